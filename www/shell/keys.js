import { pressKey } from "../board/gestures.js";

/** What clickers send, and the direction of each. */
const CLICKER = /** @type {Record<string, 1 | -1>} */ ({
  PageDown: 1,
  " ": 1,
  ArrowRight: 1,
  PageUp: -1,
  ArrowLeft: -1,
});

/**
 * The keys that work anywhere on the page.
 * @param {import("../main.js").App} app
 * @param {() => import("./page.js").Page} currentPage
 */
export function listenToKeys({ store, player }, currentPage) {
  addEventListener("keydown", (event) => {
    const target = /** @type {HTMLElement} */ (event.target);
    if (event.defaultPrevented || document.querySelector("dialog")) return;
    const { present, game, editing } = store.state;
    const takesKeys = target.matches?.("input:not([type=checkbox]), textarea, select");
    const key = event.key.toLowerCase();

    if (editing && key === "escape") store.set({ editing: "" });
    else if (present && key === "escape") store.set({ present: false });
    else if (present && CLICKER[event.key] && (key.startsWith("page") || !takesKeys)) {
      // Space still presses a button that was reached with Tab.
      if (key === " " && target.matches("button:focus-visible, summary:focus-visible") && !target.dataset.clicked)
        return;
      event.preventDefault();
      currentPage().step(event.shiftKey ? -1 : CLICKER[event.key]);
    } else if (takesKeys) return;
    else if ((event.ctrlKey || event.metaKey) && (key === "z" || key === "y")) {
      event.preventDefault();
      if (key === "y" || event.shiftKey) player.redo();
      else player.undo();
    } else if ((store.state.view === "solve" || game.challenge) && key.startsWith("arrow"))
      pressKey(currentPage().grid, event);
  });

  // After a choice by pointer the arrows are meant for the tiles, and in Size they would shuffle.
  // Someone who is going through the list by keyboard stays in it.
  let usesKeys = false;
  for (const type of ["keydown", "pointerdown"]) {
    addEventListener(type, ({ target }) => {
      usesKeys = type === "keydown" && target instanceof HTMLSelectElement;
    });
  }
  addEventListener("change", ({ target }) => {
    const { view, present } = store.state;
    if (target instanceof HTMLSelectElement && !usesKeys && view === "solve" && !present)
      currentPage().grid.node.focus({ preventScroll: true, focusVisible: false });
  });

  // A key press makes a clicked button look keyboard-focused, so the click is noted.
  addEventListener("pointerup", (event) => {
    const clicked = /** @type {Element} */ (event.target).closest?.("button, summary");
    if (!(clicked instanceof HTMLElement)) return;
    clicked.dataset.clicked = "true";
    clicked.addEventListener("blur", () => delete clicked.dataset.clicked, { once: true });
  });

  addEventListener("fullscreenchange", () => document.fullscreenElement || store.set({ present: false }));
  store.subscribe(({ present }) => !present && document.fullscreenElement && document.exitFullscreen().catch(() => {}));
}
