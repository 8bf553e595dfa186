// Labelled controls, and the errors that go under them.

import "./field.css";
import type { ComponentChildren, InputHTMLAttributes, Ref, TextareaHTMLAttributes } from "preact";
import { useId, useRef } from "preact/hooks";
import { Button } from "./button";

/** A phone's keyboard must not improve boards, moves or code. */
const VERBATIM = {
  spellcheck: false,
  autocapitalize: "off",
  // Safari's `autocorrect` is a boolean property, for which the text "off" would mean true. This name sets the attribute.
  autoCorrect: "off",
  autocomplete: "off",
} as const;

type Attributes = InputHTMLAttributes<HTMLInputElement> & TextareaHTMLAttributes<HTMLTextAreaElement>;

interface FieldProps extends Omit<Attributes, "ref"> {
  label: string;
  error?: string | false;
  onType(text: string, event: InputEvent): unknown;
  /** Shift and Enter still makes a new line. */
  onEnter?(): unknown;
  onEscape?(): unknown;
  inputRef?: Ref<HTMLTextAreaElement>;
  /** What goes after the text, in the same row. */
  children?: ComponentChildren;
}

/** A box to type in. With `rows` it is a text area, and with more than one row its label is above it. */
export function Field({ label, error, onType, onEnter, onEscape, inputRef, children, ...attributes }: FieldProps) {
  const id = useId();
  const Control = (attributes.rows ? "textarea" : "input") as "textarea";

  function onKeyDown(event: KeyboardEvent) {
    if (event.key === "Escape") onEscape?.();
    // In Safari, only its key code gives away the Enter that ends a run of Chinese input.
    if (!onEnter || event.key !== "Enter" || event.shiftKey || event.isComposing || event.keyCode === 229) return;
    event.preventDefault();
    onEnter();
  }

  return (
    <>
      <div class={Number(attributes.rows) > 1 ? "stack tight" : "labelled row"}>
        <label for={id}>{label}</label>
        <Control
          ref={inputRef}
          id={id}
          aria-invalid={error ? true : undefined}
          aria-describedby={error ? `${id}-error` : undefined}
          {...VERBATIM}
          {...(attributes as TextareaHTMLAttributes<HTMLTextAreaElement>)}
          onInput={(event) => onType(event.currentTarget.value, event)}
          onKeyDown={onKeyDown}
        />
        {children}
      </div>
      <ErrorNote id={`${id}-error`} message={error} />
    </>
  );
}

interface SelectProps<Value extends string> {
  label: string;
  /** Whether the label is only for a screen reader. */
  isBare?: boolean;
  options: Partial<Record<Value, string>>;
  value: string;
  onChoose(value: Value): unknown;
  /** What to call a value that is not among the options. */
  otherLabel?: string;
}

export function Select<Value extends string>(props: SelectProps<Value>) {
  const { label, isBare, options, value, onChoose, otherLabel = value } = props;
  const id = useId();
  return (
    <div class="labelled row">
      <label for={id} class={isBare ? "unseen" : undefined}>
        {label}
      </label>
      <select id={id} value={value} onChange={(event) => onChoose(event.currentTarget.value as Value)}>
        {Object.entries<string | undefined>(options).map(([option, name]) => (
          <option key={option} value={option}>
            {name}
          </option>
        ))}
        {/* This one exists only while it is selected, because iOS would list a hidden option. */}
        {!(value in options) && (
          <option value={value} disabled>
            {otherLabel}
          </option>
        )}
      </select>
    </div>
  );
}

interface CheckboxProps {
  label: ComponentChildren;
  checked: boolean;
  onChange(checked: boolean): unknown;
  disabled?: boolean;
  /** With a name, it is one of a group of radio buttons. */
  name?: string;
}

export function Checkbox({ label, onChange, ...attributes }: CheckboxProps) {
  const type = attributes.name ? "radio" : "checkbox";
  return (
    <label class="check row">
      <input type={type} {...attributes} onChange={(event) => onChange(event.currentTarget.checked)} />
      <span>{label}</span>
    </label>
  );
}

interface FileButtonProps
  extends Pick<InputHTMLAttributes<HTMLInputElement>, "id" | "accept" | "capture" | "multiple"> {
  label: string;
  onOpen(...files: File[]): unknown;
}

export function FileButton({ label, onOpen, ...attributes }: FileButtonProps) {
  const picker = useRef<HTMLInputElement>(null);
  function open(input: HTMLInputElement) {
    if (input.files?.length) onOpen(...input.files);
    // Otherwise choosing the same file again would not count as a change.
    input.value = "";
  }
  return (
    <>
      <Button onClick={() => picker.current?.click()}>{label}</Button>
      <input ref={picker} type="file" hidden {...attributes} onChange={(event) => open(event.currentTarget)} />
    </>
  );
}

/** An error, which exists only while there is something to say. */
export function ErrorNote({ message, id }: { message?: string | false; id?: string }) {
  return message ? (
    <p class="error wrong" role="alert" id={id}>
      {message}
    </p>
  ) : null;
}
