// A student's code. It is saved as it is typed, in one place that all the browser's tabs share.

import { signal } from "@preact/signals";
import { keptSignal } from "../kept";
import { saveSettings, storedSettings } from "../settings";

const STARTER = `function heuristic(board, goal, columns) {
  let misplaced = 0;
  for (let cell = 0; cell < board.length; cell++) {
    if (board[cell] !== 0 && board[cell] !== goal[cell]) misplaced++;
  }
  return misplaced;
}
`;

function storedCode() {
  const { heuristicCode } = storedSettings();
  return typeof heuristicCode === "string" ? heuristicCode : "";
}

export class Code {
  #stored = signal(storedCode());
  /** What was typed in this tab, and the stored code that it may replace without asking. */
  #draft = keptSignal<{ text: string; replaces: string } | null>("eight-code", null);

  /** A tab in which nothing was typed has nothing to lose, so it follows the others. */
  get text() {
    return this.#draft.value?.text ?? (this.#stored.value || STARTER);
  }

  /** Why this tab's code is not saved, if it is not. */
  get trouble() {
    const draft = this.#draft.value;
    if (!draft || draft.text === this.#stored.value) return undefined;
    return draft.replaces === this.#stored.value ? "refused" : "conflict";
  }

  /** Call this when another tab may have saved its code. */
  refresh() {
    this.#stored.value = storedCode();
  }

  type(text: string) {
    const replaces = this.trouble === "conflict" ? (this.#draft.value?.replaces ?? "") : this.#stored.value;
    this.#draft.value = { text, replaces };
    this.refresh();
    if (this.trouble !== "conflict") this.keepOwn();
  }

  keepOwn() {
    const { text } = this;
    saveSettings({ heuristicCode: text });
    this.refresh();
    this.#draft.value = { text, replaces: this.#stored.value };
  }

  takeOther() {
    this.#draft.value = null;
  }
}
