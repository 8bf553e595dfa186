import { showsLesson } from "../model/store";
import { pressKey } from "../parts/board/gestures";
import { listenToClicker } from "./clicker";
import type { App } from "./main";
import type { Page } from "./page";

/** The keys that work anywhere on the page. */
export function listenToKeys({ store, player }: App, currentPage: () => Page) {
  listenToClicker(store, (direction) => currentPage().step(direction));
  addEventListener("keydown", (event) => {
    const target = event.target as HTMLElement;
    if (event.defaultPrevented || document.querySelector("dialog")) return;
    const { present, game, editing, view } = store.state;
    const takesKeys = target.matches?.("input:not([type=checkbox]), textarea, select");
    const key = event.key.toLowerCase();

    if (editing && key === "escape") store.set({ editing: "" });
    else if (present && key === "escape") store.set({ present: false });
    else if (takesKeys || showsLesson(store.state)) return;
    else if ((event.ctrlKey || event.metaKey) && (key === "z" || key === "y")) {
      event.preventDefault();
      if (key === "y" || event.shiftKey) player.redo();
      else player.undo();
    } else if ((view === "solve" || game.challenge) && key.startsWith("arrow")) pressKey(currentPage().grid, event);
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

  addEventListener("fullscreenchange", () => document.fullscreenElement || store.set({ present: false }));
  store.subscribe(({ present }) => !present && document.fullscreenElement && document.exitFullscreen().catch(() => {}));
}
