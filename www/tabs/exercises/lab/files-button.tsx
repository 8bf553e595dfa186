import { FileButton } from "../../../ui";

/** A button that opens one program, or several. */
export function FilesButton({ id, label, onOpen }: { id: string; label: string; onOpen(files: File[]): unknown }) {
  return <FileButton id={id} label={label} accept=".py,.js" multiple onOpen={(...files) => onOpen(files)} />;
}
