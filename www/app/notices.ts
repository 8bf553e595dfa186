import { problemAt } from "../model/problems";
import { fill, h } from "../ui/dom";
import { iconButton } from "../ui/widgets";

/** @import { FirstWords } from "../locales/index" */

const TOAST_MILLIS = 4000;

/** Most text is read sooner than this, and needs no word. */
const SLOW_MILLIS = 400;

/** @type {(t: FirstWords, close: () => void, ...content: Element[]) => HTMLElement} */
const banner = (t, close, ...content) => h("div", { class: "banner" }, content, iconButton("close", t.close, close));

/** Messages that belong to no one control. */
export class Notices {
  #error = h("div");
  #offer = h("div");
  #toast = h("p", { class: "toast", role: "status" });
  #timer = 0;
  node = h("div", { class: "notices" }, this.#error, this.#offer, this.#toast);

  /** @param {import("../model/store").Store} store */
  constructor(store) {
    this.store = store;
  }

  /** @param {FirstWords} t */
  update(t) {
    const message = problemAt(t, this.store.state, "page");
    if (message === this.#error.textContent) return;
    const dismiss = () => this.store.set({ problem: null });
    fill(this.#error, message && banner(t, dismiss, h("p", { class: "error", role: "alert" }, message)));
  }

  /**
   * @param {FirstWords} t
   * @param {string} message
   * @param {HTMLButtonElement} action
   */
  offer(t, message, action) {
    const dismiss = () => fill(this.#offer);
    fill(this.#offer, banner(t, dismiss, h("p", { role: "status" }, message), action));
  }

  /**
   * Says so if reading is slow, as a large file or the first download of the reader may be.
   * @template Result
   * @param {FirstWords} t
   * @param {Result | Promise<Result>} reading
   * @param {AbortSignal} signal
   */
  async whileReading(t, reading, signal) {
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

  /** @param {string} message It goes by itself. */
  toast(message) {
    this.#toast.textContent = message;
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => fill(this.#toast), TOAST_MILLIS);
  }
}
