import { h } from "../dom.js";
import { explain } from "../locales/index.js";
import { refusalIn } from "../state/problems.js";
import { errorSlot, onEnter, VERBATIM } from "../widgets.js";
import { boardsIn } from "./intake.js";

/**
 * The Board or the Goal field. It applies its text on Enter, on paste and on leaving, and keeps
 * text that is refused.
 * @param {import("../main.js").App} app
 * @param {"board" | "goal"} name
 * @param {() => string} present What it shows otherwise.
 * @param {(text: string) => void} apply It throws to refuse.
 * @param {() => void} [onEntered] After Enter or a paste has loaded a puzzle.
 */
export function createTextField(app, name, present, apply, onEntered) {
  const { t, store, player } = app;
  // A text area, because an input would join the rows of a pasted grid.
  const input = h("textarea", { ...VERBATIM, rows: 1, enterkeyhint: "go" });
  const error = errorSlot(input);
  /** @type {object | undefined} The puzzle that was on screen while text was typed and not yet applied. */
  let typedOver;
  const isTyping = () => typedOver === player.game.puzzle;

  function revert() {
    typedOver = undefined;
    store.set({ refusals: { ...store.state.refusals, [name]: undefined } });
  }

  function commit() {
    if (!isTyping()) return;
    const text = input.value;
    typedOver = undefined;
    try {
      if (text !== present()) apply(text);
      revert();
    } catch (/** @type {any} */ problem) {
      const refusal = { text, fault: problem.fault ?? problem, game: player.game };
      store.set({ refusals: { ...store.state.refusals, [name]: refusal }, playing: false, solving: null });
    }
  }

  function enter() {
    const { puzzle } = player.game;
    commit();
    if (player.game.puzzle !== puzzle) onEntered?.();
  }

  function update() {
    // Or Undo could bring that puzzle back, and what is shown by then would pass for typing.
    if (!isTyping()) typedOver = undefined;
    const refusal = isTyping() ? undefined : refusalIn(store.state, name);
    const text = refusal?.text ?? present();
    if (!isTyping() && input.value !== text) input.value = text;
    const isWaiting = refusal?.fault.code === "goal-size";
    error.show(refusal ? (isWaiting ? t.goalWaits(refusal.fault.goal) : explain(t, refusal.fault)) : "");
  }

  // As in an address bar, what comes next replaces the text. A slip is mended where it is clicked.
  const selectAll = () => input.value === present() && input.selectionStart === input.selectionEnd && input.select();
  input.addEventListener("focus", () => {
    player.pause();
    selectAll();
  });
  input.addEventListener("pointerdown", () => {
    if (document.activeElement !== input) input.addEventListener("click", selectAll, { once: true });
  });
  input.addEventListener("paste", ({ clipboardData }) => {
    // Only a piece of a board goes in at the caret, and only into a board that is being written.
    const isPiece = () => "fault" in boardsIn(app, clipboardData?.getData("text").slice(0, 9999) ?? "").entries[0];
    const isWriting = isTyping() || input.selectionStart !== input.selectionEnd;
    if (!isWriting || !isPiece()) input.select();
  });
  input.addEventListener("input", (event) => {
    typedOver = player.game.puzzle;
    if (/** @type {InputEvent} */ (event).inputType === "insertFromPaste") enter();
    else update();
  });
  input.addEventListener("blur", () => (input.value.trim() ? commit() : revert()));
  input.addEventListener("keydown", (event) => event.key === "Escape" && revert());
  onEnter(input, enter);
  return { input, error, commit, update };
}
