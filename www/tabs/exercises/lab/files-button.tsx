import { useRef } from "preact/hooks";
import { Button } from "../../../ui";

/** A button that opens one program, or several. */
export function FilesButton({ id, label, onOpen }: { id: string; label: string; onOpen(files: File[]): unknown }) {
  const picker = useRef<HTMLInputElement>(null);
  function open(input: HTMLInputElement) {
    if (input.files?.length) onOpen([...input.files]);
    // Otherwise choosing the same files again would not count as a change.
    input.value = "";
  }
  return (
    <>
      <Button onClick={() => picker.current?.click()}>{label}</Button>
      <input
        ref={picker}
        id={id}
        type="file"
        accept=".py,.js"
        multiple
        hidden
        onChange={(event) => open(event.currentTarget)}
      />
    </>
  );
}
