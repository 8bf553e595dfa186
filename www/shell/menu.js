import { assign, h } from "../dom.js";
import { button } from "../widgets.js";

/**
 * A button that drops a list of links. It is not a popover, which Safari 16 and Firefox 115 lack.
 * @param {string} name
 * @param {HTMLAnchorElement[]} links
 * @param {AbortSignal} signal Ends its listening to the window.
 */
export function createMenu(name, links, signal) {
  const list = h("div", { id: "menu", class: "menu" }, links);
  const opener = button(name, () => show(list.hidden === true), { class: "quiet", "aria-controls": list.id });
  const node = h("div", {}, opener, list);

  /** @param {boolean} isOpen */
  function show(isOpen) {
    list.hidden = !isOpen;
    assign(opener, { "aria-expanded": isOpen });
  }

  /** @param {Event} event */
  const closeFromOutside = ({ target }) => target instanceof Node && !node.contains(target) && show(false);
  addEventListener("pointerdown", closeFromOutside, { signal });
  addEventListener("focusin", closeFromOutside, { signal });
  /** @param {KeyboardEvent} event */
  function closeOnEscape(event) {
    if (event.key !== "Escape" || list.hidden) return;
    event.preventDefault();
    show(false);
    opener.focus();
  }
  addEventListener("keydown", closeOnEscape, { signal, capture: true });
  // Left on the menu's button, the focus would take a clicker's Space.
  list.addEventListener("click", () => document.getElementById("panel")?.focus({ preventScroll: true }));
  show(false);
  return node;
}
