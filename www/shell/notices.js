import { fill, h } from "../dom.js";
import { iconButton } from "../widgets.js";

const TOAST_MILLIS = 4000;

/** Messages that belong to no one field. */
export class Notices {
  closeName = "";
  #error = h("div");
  #offer = h("div");
  #toast = h("p", { class: "toast", role: "status" });
  #timer = 0;
  node = h("div", { class: "notices" }, this.#error, this.#offer, this.#toast);

  /**
   * @param {HTMLElement} slot
   * @param {import("../dom.js").Child[]} content
   */
  #banner(slot, ...content) {
    fill(
      slot,
      h(
        "div",
        { class: "banner" },
        content,
        iconButton("close", this.closeName, () => fill(slot)),
      ),
    );
  }

  /** @param {string} message It stays until dismissed, or replaced by another or by none. */
  error(message) {
    if (message) this.#banner(this.#error, h("p", { class: "error", role: "alert" }, message));
    else fill(this.#error);
  }

  /**
   * @param {string} message
   * @param {HTMLButtonElement} action
   */
  offer(message, action) {
    this.#banner(this.#offer, h("p", { role: "status" }, message), action);
  }

  /** @param {string} message It goes by itself. */
  toast(message) {
    this.#toast.textContent = message;
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => fill(this.#toast), TOAST_MILLIS);
  }
}
