// A presenter's clicker is a keyboard with two keys. They step, wherever the mouse has left the focus.

import { type App, prefersStillness } from "../ui";

/** What clickers send, and the direction of each. */
const DIRECTIONS = {
  PageDown: 1,
  " ": 1,
  ArrowRight: 1,
  ArrowDown: 1,
  PageUp: -1,
  ArrowLeft: -1,
  ArrowUp: -1,
} as Record<string, 1 | -1>;

const TYPED_IN = "textarea, input:is([type=text], [type=number])";
const TAKE_SPACE = "button, summary, select, input";
const TAKE_ARROWS = "select, input, [role=tab], [role=application], [role=listbox], [role=toolbar] *, .source-lines";

export function listenToClicker({ store, clicker }: App) {
  /** A control that was reached with Tab keeps its keys, or a keyboard could not work it. */
  let isTabbing = false;
  const onPointer = () => {
    isTabbing = false;
  };
  addEventListener("pointerdown", onPointer, { capture: true });

  function onKey(event: KeyboardEvent) {
    const { key, shiftKey, ctrlKey, metaKey, altKey } = event;
    const target = event.target as HTMLElement;
    const { present } = store.state;
    isTabbing ||= key === "Tab";
    // Someone reading the lesson needs the other keys to scroll.
    const isOurs = key in DIRECTIONS && (present || (store.state.view === "learn" && /Left|Right|Page/.test(key)));
    if (!isOurs || ctrlKey || metaKey || altKey || document.querySelector("dialog")) return;
    // At a desk, tiles or a slider that were clicked keep their arrows too.
    const mayKeep = isTabbing || !(present || target.matches?.("[role=tab]"));
    const isTaken = mayKeep && target.matches?.(key === " " ? TAKE_SPACE : TAKE_ARROWS);
    if (!key.startsWith("Page") && (isTaken || target.matches?.(TYPED_IN))) return;
    event.preventDefault();
    event.stopPropagation();
    // A button that was clicked would still be pressed when Space comes up.
    if (present && !isTabbing) document.getElementById("panel")?.focus({ preventScroll: true });
    const direction = shiftKey ? -1 : DIRECTIONS[key];
    if (clicker.step) clicker.step(direction);
    else scrollBy({ top: direction * innerHeight * 0.7, behavior: prefersStillness() ? "auto" : "smooth" });
  }
  addEventListener("keydown", onKey, { capture: true });
}
