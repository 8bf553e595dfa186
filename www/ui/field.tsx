// Labelled controls, and the errors that go under them.

import "./field.css";
import type { ComponentChildren } from "preact";
import { useId, useRef } from "preact/hooks";
import { Button } from "./button";

/** Attributes for a field of boards, moves or code, which a phone's keyboard must not improve. */
export const VERBATIM = {
  spellcheck: false,
  autocapitalize: "off",
  // Safari's `autocorrect` is a boolean property, for which the text "off" would mean true. This name sets the attribute.
  autoCorrect: "off",
  autocomplete: "off",
} as const;

/** A `keydown` listener that acts on Enter. Shift and Enter still makes a new line. */
export const onEnter = (action: () => unknown) => (event: KeyboardEvent) => {
  // In Safari, only its key code gives away the Enter that ends a run of Chinese input.
  if (event.key !== "Enter" || event.shiftKey || event.isComposing || event.keyCode === 229) return;
  event.preventDefault();
  action();
};

/** A label beside its control. The child is a function, which is given the id that the control must have. */
export function Labelled({ label, children }: { label: string; children(id: string): ComponentChildren }) {
  const id = useId();
  return (
    <div class="labelled">
      <label for={id}>{label}</label>
      {children(id)}
    </div>
  );
}

interface SelectProps<Value extends string> {
  options: Partial<Record<Value, string>>;
  value: string;
  onChoose(value: Value): unknown;
  /** What to call a value that is not among the options. */
  otherLabel?: string;
  id?: string;
  "aria-label"?: string;
}

export function Select<Value extends string>({
  options,
  value,
  onChoose,
  otherLabel,
  ...attributes
}: SelectProps<Value>) {
  return (
    <select {...attributes} value={value} onChange={(event) => onChoose(event.currentTarget.value as Value)}>
      {Object.entries<string | undefined>(options).map(([option, label]) => (
        <option key={option} value={option}>
          {label}
        </option>
      ))}
      {/* This one exists only while it is selected, because iOS would list a hidden option. */}
      {!(value in options) && (
        <option value={value} disabled>
          {otherLabel ?? value}
        </option>
      )}
    </select>
  );
}

export function LabelledSelect<Value extends string>({ label, ...props }: SelectProps<Value> & { label: string }) {
  return <Labelled label={label}>{(id) => <Select id={id} {...props} />}</Labelled>;
}

interface CheckboxProps {
  label: string;
  checked: boolean;
  onChange(checked: boolean): unknown;
  disabled?: boolean;
}

export function Checkbox({ label, onChange, ...attributes }: CheckboxProps) {
  return (
    <label class="check">
      <input type="checkbox" {...attributes} onChange={(event) => onChange(event.currentTarget.checked)} />
      {label}
    </label>
  );
}

export function FileButton({ label, onOpen }: { label: string; onOpen(file: File): unknown }) {
  const picker = useRef<HTMLInputElement>(null);
  function open(input: HTMLInputElement) {
    if (input.files?.[0]) onOpen(input.files[0]);
    // Otherwise choosing the same file again would not count as a change.
    input.value = "";
  }
  return (
    <>
      <Button onClick={() => picker.current?.click()}>{label}</Button>
      <input ref={picker} type="file" hidden onChange={(event) => open(event.currentTarget)} />
    </>
  );
}

/** An error, which exists only while there is something to say. A field names its `id` in `aria-describedby`. */
export function ErrorNote({ message, id }: { message?: string | false; id?: string }) {
  return message ? (
    <p class="error" role="alert" id={id}>
      {message}
    </p>
  ) : null;
}

/** The attributes that tie a field to its `ErrorNote`. */
export const describedBy = (errorId: string, message?: string | false) =>
  message ? { "aria-invalid": true, "aria-describedby": errorId } : {};
