// The box for a student's code. It is saved as it is typed, in one place that every tab shares.

import { button, VERBATIM } from "../../legacy/widgets";
import type { Words } from "../../locales/index";
import { saveSettings, settings, storedSettings } from "../../model/settings";
import { h } from "../../ui/dom";

const STARTER = `function heuristic(board, goal, columns) {
  let misplaced = 0;
  for (let cell = 0; cell < board.length; cell++) {
    if (board[cell] !== 0 && board[cell] !== goal[cell]) misplaced++;
  }
  return misplaced;
}
`;

/** What was typed in this tab, kept while the reader looks elsewhere. */
let typed: string | undefined;

export function createEditor(t: Words, onChange: () => void) {
  const field = h("textarea", { ...VERBATIM, id: "heuristic-code", class: "source", rows: 9, wrap: "off" });

  /** Code that another tab has saved since this one last read or wrote it. */
  function otherCode() {
    const { heuristicCode: code } = storedSettings();
    return typeof code === "string" && code !== settings.heuristicCode && code !== typed ? code : undefined;
  }

  function save() {
    saveSettings({ heuristicCode: field.value });
    conflict.hidden = true;
  }

  function takeOther() {
    [settings.heuristicCode, typed] = [otherCode() ?? settings.heuristicCode, undefined];
    field.value = settings.heuristicCode || STARTER;
    conflict.hidden = true;
  }

  const choice = (label: string, choose: () => void): HTMLElement =>
    button(label, () => {
      choose();
      field.focus();
      onChange();
    });
  const conflict = h(
    "div",
    { class: "buttons", role: "status" },
    h("p", { class: "error" }, t.otherCode),
    choice(t.keepMyCode, save),
    choice(t.takeOtherCode, takeOther),
  );

  /** A tab in which nothing was typed has nothing to lose, so it follows the others. */
  function catchUp() {
    if (typed === undefined) takeOther();
    else [field.value, conflict.hidden] = [typed, otherCode() === undefined];
  }

  function onStorage() {
    if (otherCode() === undefined) return;
    catchUp();
    if (conflict.hidden) onChange();
  }

  field.addEventListener("input", () => {
    typed = field.value;
    if (otherCode() === undefined) save();
    else conflict.hidden = false;
    onChange();
  });
  addEventListener("storage", onStorage);
  catchUp();
  return { field, conflict, close: () => removeEventListener("storage", onStorage) };
}
