import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { explain } from "../../locales";
import type { FieldName } from "../../model/intake";
import { Field, useFirstScreen } from "../../ui";

interface TextFieldProps {
  field: FieldName;
  /** It is called once Enter or a paste has loaded a puzzle. */
  onEntered?(): void;
  /** A control to go beside the text. */
  children?: ComponentChildren;
}

/** Whether the mouse is down on a button. Tiles do not count, because they act before it is released. */
function useButtonHeld() {
  const isHeld = useRef(false);
  useLayoutEffect(() => {
    const listening = new AbortController();
    function note({ type, target }: Event) {
      isHeld.current =
        type === "mousedown" && target instanceof Element && Boolean(target.closest("button:not(.tile)"));
    }
    for (const type of ["mousedown", "mouseup"]) addEventListener(type, note, { signal: listening.signal });
    return () => listening.abort();
  }, []);
  return isHeld;
}

/** The Board or the Goal field. It applies its text on Enter, on a paste and on being left. */
export function TextField({ field, onEntered, children }: TextFieldProps) {
  const { t, player, intake } = useFirstScreen();
  const input = useRef<HTMLTextAreaElement>(null);
  const pasted = useRef("");
  const isButtonHeld = useButtonHeld();
  const fault = intake.fault(field);
  const error = fault && (fault.code === "goal-size" ? t.goalWaits(String(fault.goal)) : explain(t, fault));

  const attention = intake.attention.value;
  useLayoutEffect(() => {
    if (attention?.field !== field || !fault) return;
    input.current?.focus();
    document.getElementById(`${input.current?.id}-error`)?.scrollIntoView({ block: "nearest" });
  }, [attention]);

  async function enter(paste = "") {
    if (await intake.commit(field, paste)) onEntered?.();
  }

  /** As in an address bar, what comes next replaces the text. A slip is mended where it is clicked. */
  function selectAll() {
    const area = input.current;
    if (area?.value === intake.present(field) && area.selectionStart === area.selectionEnd) area.select();
  }

  function onFocus() {
    player.pause();
    selectAll();
  }

  /** The click that brings the focus also puts the caret down, which would undo the selection. */
  function onPointerDown() {
    if (document.activeElement !== input.current) input.current?.addEventListener("click", selectAll, { once: true });
  }

  function onPaste({ clipboardData }: ClipboardEvent) {
    const area = input.current as HTMLTextAreaElement;
    const isWriting = intake.isTyping(field) || area.selectionStart !== area.selectionEnd;
    if (!isWriting) area.select();
    pasted.current = clipboardData?.getData("text").replaceAll("\r\n", "\n") ?? "";
  }

  function type(text: string, { inputType }: InputEvent) {
    intake.type(field, text);
    if (inputType === "insertFromPaste") enter(pasted.current);
  }

  function leave() {
    if (!intake.text(field).trim()) intake.discard(field);
    else if (intake.isTyping(field)) intake.commit(field);
  }

  /** A new puzzle can move the button that is being pressed from under the mouse, so it waits for the release. */
  function onBlur() {
    if (isButtonHeld.current) addEventListener("mouseup", leave, { once: true });
    else leave();
  }

  return (
    <Field
      label={t[field]}
      inputRef={input}
      // It is a text area, because an input would join the rows of a pasted grid.
      rows={1}
      enterkeyhint="go"
      value={intake.text(field)}
      error={error}
      onFocus={onFocus}
      onPointerDown={onPointerDown}
      onPaste={onPaste}
      onType={type}
      onBlur={onBlur}
      onEnter={enter}
      onEscape={() => intake.discard(field)}
    >
      {children}
    </Field>
  );
}
