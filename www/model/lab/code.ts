// A student's code for one task and language. It is saved as it is typed, in one place that all the browser's tabs share.

import { type Signal, signal } from "@preact/signals";
import { keptSignal } from "../kept";
import { storedSettings } from "../settings";
import { changeStored, readStored } from "../storage";

const KEY = "eight-programs";
const VERSION = 1;

/** @returns `null` if nothing has been saved under this name. */
function storedCode(name: string) {
  // Version 1 of the settings holds one program, which counts until the same one is saved here.
  const fromSettings = name === "heuristic.js" ? storedSettings().heuristicCode || null : null;
  const code = readStored(KEY)[name] ?? fromSettings;
  return typeof code === "string" ? code : null;
}

export class Code {
  #stored: Signal<string | null>;
  /** What was typed in this tab, and the stored code that it may replace without asking. */
  #draft: Signal<{ text: string; replaces: string | null } | null>;

  #earlier: Signal<string | null>;
  /** The text that a file or the starter last brought. Until it is edited, nothing is lost by replacing it. */
  #brought = "";

  /** @param name The name that it has as a file, such as `astar.py`. */
  constructor(
    readonly name: string,
    readonly starter: string,
  ) {
    this.#stored = signal(storedCode(name));
    this.#earlier = signal(storedCode(`${name} earlier`));
    this.#draft = keptSignal(`eight-code ${name}`, null);
  }

  /** A tab in which nothing was typed has nothing to lose, so it follows the others. */
  get text() {
    return this.#draft.value?.text ?? this.#stored.value ?? this.starter;
  }

  /** Why this tab's code is not saved, if it is not. */
  get trouble() {
    const draft = this.#draft.value;
    if (!draft || draft.text === this.#stored.value) return undefined;
    return draft.replaces === this.#stored.value ? "refused" : "conflict";
  }

  /** Call this when another tab may have saved its code. */
  refresh() {
    this.#stored.value = storedCode(this.name);
  }

  type(text: string) {
    const replaces = this.trouble === "conflict" ? (this.#draft.value?.replaces ?? null) : this.#stored.value;
    this.#draft.value = { text, replaces };
    this.refresh();
    if (this.trouble !== "conflict") this.keepOwn();
  }

  /** The student's own code that a file or the starter last took the place of, unless that is the present text. */
  get earlier() {
    return this.#earlier.value === this.text ? null : this.#earlier.value;
  }

  /** Puts other text in place of the whole code, which can then be brought back. */
  replace(text: string) {
    if (![text, this.starter, this.#brought, ""].includes(this.text)) {
      this.#earlier.value = this.text;
      changeStored(KEY, { [`${this.name} earlier`]: this.text });
    }
    this.#brought = text;
    this.type(text);
  }

  /** If the present text has been edited, it becomes the earlier code in its turn. */
  bringBack() {
    if (this.earlier !== null) this.replace(this.earlier);
    this.#brought = "";
  }

  keepOwn() {
    const { text } = this;
    changeStored(KEY, { version: VERSION, [this.name]: text });
    this.refresh();
    this.#draft.value = { text, replaces: this.#stored.value };
  }

  takeOther() {
    this.#draft.value = null;
  }
}
