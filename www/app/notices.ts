import type { FirstWords } from "../locales/index";
import { problemAt } from "../model/problems";
import type { Store } from "../model/store";
import { fill, h } from "../ui/dom";
import { iconButton } from "../legacy/widgets";

const TOAST_MILLIS = 4000;

/** Most text is read sooner than this, and needs no word. */
const SLOW_MILLIS = 400;

const banner: (t: FirstWords, close: () => void, ...content: Element[]) => HTMLElement = (t, close, ...content) =>
  h("div", { class: "banner" }, content, iconButton("close", t.close, close));

/** Messages that belong to no one control. */
export class Notices {
  store: Store;
  #error = h("div");
  #offer = h("div");
  #toast = h("p", { class: "toast", role: "status" });
  #timer = 0;
  node = h("div", { class: "notices" }, this.#error, this.#offer, this.#toast);

  constructor(store: Store) {
    this.store = store;
  }

  update(t: FirstWords) {
    const message = problemAt(t, this.store.state, "page");
    if (message === this.#error.textContent) return;
    const dismiss = () => this.store.set({ problem: null });
    fill(this.#error, message && banner(t, dismiss, h("p", { class: "error", role: "alert" }, message)));
  }

  offer(t: FirstWords, message: string, action: HTMLButtonElement) {
    const dismiss = () => fill(this.#offer);
    fill(this.#offer, banner(t, dismiss, h("p", { role: "status" }, message), action));
  }

  /** Says so if reading is slow, as a large file or the first download of the reader may be. */
  async whileReading<Result>(t: FirstWords, reading: Result | Promise<Result>, signal: AbortSignal) {
    const timer = setTimeout(() => {
      clearTimeout(this.#timer);
      this.#toast.textContent = t.reading;
    }, SLOW_MILLIS);
    const end = () => {
      clearTimeout(timer);
      signal.removeEventListener("abort", end);
      if (this.#toast.textContent === t.reading) fill(this.#toast);
    };
    signal.addEventListener("abort", end);
    return Promise.resolve(reading).finally(end);
  }

  /** @param message It goes by itself. */
  toast(message: string) {
    this.#toast.textContent = message;
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => fill(this.#toast), TOAST_MILLIS);
  }
}
