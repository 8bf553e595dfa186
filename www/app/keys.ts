// The keys that work anywhere on the page, and where the keyboard's focus goes.

import { effect } from "@preact/signals";
import { isInLesson } from "../model/store";
import { focusBoard, isForField } from "../parts/board/board";
import type { App } from "../ui";

export function listenToKeys({ store, player }: App) {
  addEventListener("keydown", (event) => {
    if (event.defaultPrevented || document.querySelector("dialog")) return;
    const { present, view } = store.state;
    const key = event.key.toLowerCase();
    const isUndoKey = (event.ctrlKey || event.metaKey) && (key === "z" || key === "y");

    if (present && key === "escape") store.set({ present: false });
    // The lesson and the exercises do not show the player's game, so it must not change there.
    else if (isUndoKey && !isForField(event) && view !== "exercises" && !isInLesson(store.state)) {
      event.preventDefault();
      if (key === "y" || event.shiftKey) player.redo();
      else player.undo();
    }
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
    if (target instanceof HTMLSelectElement && !usesKeys && view === "solve" && !present) focusBoard();
  });

  addEventListener("fullscreenchange", () => document.fullscreenElement || store.set({ present: false }));
  effect(() => {
    if (!store.state.present && document.fullscreenElement) document.exitFullscreen().catch(() => {});
  });
}

/**
 * A control that has done its work may be gone, and the keyboard must not be left with nothing. The
 * focus then goes to the nearest box around that control that has `tabindex="-1"`.
 */
export function keepFocus() {
  let path: EventTarget[] = [];
  addEventListener("focusin", (event) => {
    path = event.composedPath();
  });
  new MutationObserver(() => {
    const [focused, ...boxes] = path.filter((target) => target instanceof HTMLElement);
    if (!focused || focused.isConnected || document.activeElement !== document.body) return;
    boxes.find((box) => box.isConnected && box.getAttribute("tabindex") === "-1")?.focus({ preventScroll: true });
  }).observe(document.body, { childList: true, subtree: true });
}
