import { withTabWords } from "../locales/index";
import type { State } from "../model/store";
import type { TileGrid } from "../parts/board/grid";
import { createControls } from "../parts/setup/controls";
import { createView as createSolveView } from "../tabs/puzzle/index";
import { assign, fill, h, prefersStillness } from "../ui/dom";
import { button } from "../legacy/widgets";
import { createHeader, tabOf } from "./header";
import type { App } from "./main";

/** What a tab shows. */
export interface View {
  node: HTMLElement;
  update: (state: State) => void;
  /** What a clicker does, if it is not to scroll. */
  step?: (direction: 1 | -1) => void;
  /** Stops its work. */
  close?: () => void;
}

export type Page = { grid: TileGrid; update(): void; step(direction: 1 | -1): void; close(): void };

/** Each is fetched when first opened. */
const VIEWS = {
  search: () => import("../tabs/algorithms/search/index"),
  compare: () => import("../tabs/algorithms/compare/index"),
  learn: () => import("../tabs/learn/index"),
  why: () => import("../tabs/learn/own-board"),
  exercises: () => import("../tabs/exercises/index"),
};

/** Builds the whole page in the present language. */
export function createPage(app: App, replaced?: Page): Page {
  const { t, store, player, notices } = app;
  const focused = document.activeElement?.id;
  replaced?.close();
  const listening = new AbortController();
  const [header, controls] = [createHeader(app), createControls(app)];
  const panel = h("div", { id: "panel", class: "panel", role: "tabpanel", tabindex: -1 });
  let view: View | undefined;
  let opened = "";

  async function open(name: State["view"] | "withheld") {
    view?.close?.();
    view = undefined;
    opened = name;
    if (name === "withheld") {
      const giveUp = button(t.giveUp, () => player.giveUp());
      fill(panel, h("div", { class: "card stack" }, h("h2", {}, t.hiddenInChallenge), h("div", {}, giveUp)));
      return;
    }
    let create = createSolveView;
    if (name !== "solve") {
      fill(panel);
      const loaded = await withTabWords(t, VIEWS[name]()).catch(() => undefined);
      if (opened !== name || view || listening.signal.aborted) return;
      if (!loaded) {
        fill(
          panel,
          h("p", { class: "error", role: "alert" }, t.downloadFailed),
          button(t.reload, () => location.reload()),
        );
        return;
      }
      create = loaded.createView;
    }
    view = create(app);
    fill(panel, view.node);
    view.update(store.state);
  }

  function update() {
    const { state } = store;
    const hadFocus = document.activeElement;
    // A control that has done its work may be gone, and the keyboard must not be left with nothing.
    queueMicrotask(() => {
      const isLost =
        hadFocus &&
        (!hadFocus.isConnected || hadFocus.closest("[hidden]")) &&
        [hadFocus, document.body].includes(document.activeElement ?? hadFocus);
      if (isLost && !listening.signal.aborted) panel.focus({ preventScroll: true });
    });
    const name = state.game.challenge && state.view !== "solve" ? "withheld" : state.view;
    assign(document.documentElement, {
      "data-view": state.view,
      "data-lesson": name === "learn",
      "data-present": state.present,
      "data-figure": state.figure && (name === "search" || name === "learn"),
    });
    assign(panel, { "aria-labelledby": `tab-${tabOf(state)}` });
    header.update(state);
    notices.update(t);
    controls.update(state);
    if (name === opened) view?.update(state);
    else open(name);
  }

  function takeIn(source: File | string) {
    // The lesson has boards of its own, so this one would not be seen there.
    if (opened === "learn") store.set({ view: "solve" }, true);
    controls.open(source, "page");
  }

  const { signal } = listening;
  addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(), {
    signal,
  });
  addEventListener(
    "drop",
    (event) => {
      if (!event.dataTransfer?.files.length) return;
      event.preventDefault();
      takeIn(event.dataTransfer.files[0]);
    },
    { signal },
  );
  addEventListener(
    "paste",
    (event) => {
      if ((event.target as Element).closest?.("input, textarea, dialog")) return;
      takeIn(event.clipboardData?.getData("text") ?? "");
    },
    { signal },
  );

  document.documentElement.lang = t.tag;
  document.title = t.title;
  fill(
    document.body,
    header.node,
    h("main", {}, notices.node, h("div", { class: "columns" }, controls.node, panel, controls.fields)),
  );
  update();
  if (focused) document.getElementById(focused)?.focus();

  return {
    grid: controls.grid,
    update,
    step(direction) {
      if (view?.step) view.step(direction);
      else scrollBy({ top: direction * innerHeight * 0.7, behavior: prefersStillness() ? "auto" : "smooth" });
    },
    close() {
      listening.abort();
      view?.close?.();
    },
  };
}
