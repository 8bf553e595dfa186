import { withTabWords } from "../locales/index";
import { report } from "../model/problems";
import { saveSettings } from "../model/settings";
import type { State } from "../model/store";
import { assign, h, setText } from "../ui/dom";
import { button, copyText } from "../legacy/widgets";
import { isOnDisk, linkToScreen } from "./address";
import type { App } from "./main";

/** The figures for the player's own board belong to Learn. */
export const tabOf = ({ view }: State) => (view === "why" ? "learn" : view);

export function createHeader(app: App) {
  const { t, store, player } = app;
  const views = Object.keys(t.views) as (keyof typeof t.views)[];
  const tabs = views.map((view, index) => {
    const open = () => store.set({ view, playing: false, editing: "" }, true);
    const onkeydown = (event: KeyboardEvent) => {
      const next = { ArrowRight: index + 1, ArrowLeft: index - 1, Home: 0, End: -1 }[event.key];
      if (next === undefined) return;
      event.preventDefault();
      const tab = tabs.at(next % tabs.length);
      tab?.focus();
      tab?.click();
    };
    return button(t.views[view], open, { role: "tab", id: `tab-${view}`, "aria-controls": "panel", onkeydown });
  });

  const present = button(
    "",
    () => {
      const entering = !store.state.present;
      store.set({ present: entering });
      // A refusal leaves presenter mode in a window, which will do.
      if (entering) document.documentElement.requestFullscreen?.().catch(() => {});
      present.blur();
    },
    { class: "quiet present" },
  );

  async function share(event: MouseEvent) {
    if (event.detail === 2) return;
    player.pause();
    try {
      // Safari only allows copying during the click itself, so it cannot wait for the dialog.
      const copied = !isOnDisk() && copyText(linkToScreen(store.state));
      (await withTabWords(t, import("../dialogs/share/index"))).openShare(app, await copied);
    } catch {
      report(store, "page", (words) => words.downloadFailed);
    }
  }

  const other = t.language === "en" ? "zh" : "en";
  const switchLanguage = () => {
    saveSettings({ language: other });
    store.set({ lang: other });
  };

  const icon = document.querySelector("link[rel=icon]")?.getAttribute("href");
  const node = h(
    "header",
    {},
    h("h1", {}, h("img", { src: icon, alt: "", width: 26, height: 26 }), h("span", {}, "Eight")),
    h("div", { class: "tabs", role: "tablist", "aria-label": t.tabs }, tabs),
    h(
      "div",
      { class: "tools" },
      present,
      button(t.share, share, { class: "quiet" }),
      button(t.otherLanguage, switchLanguage, { class: "quiet", id: "language", lang: other }),
    ),
  );

  return {
    node,
    update(state: State) {
      for (const [index, view] of views.entries()) {
        const isOpen = view === tabOf(state);
        assign(tabs[index], { "aria-selected": isOpen, tabindex: isOpen ? 0 : -1 });
      }
      setText(present, state.present ? t.leavePresent : t.present);
    },
  };
}
