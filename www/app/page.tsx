import type { Signal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { FirstWords } from "../locales";
import { type App, Context, dialogOnDemand, useFirstScreen } from "../ui";
import { Header } from "./header";
import { Notices } from "./notices";
import { TabPanel } from "./tabs";

const ListDialog = dialogOnDemand(async () => (await import("../dialogs/files/index")).ListDialog);
const EntryDialog = dialogOnDemand(async () => (await import("../dialogs/entry/index")).EntryDialog);

/** Style sheets read the page's modes from the root element, which is outside what Preact draws. */
function Modes() {
  const { store, player } = useFirstScreen();
  const { view, present, figure } = store.state;
  const isFigure = figure && (view === "search" || view === "learn") && !player.isChallenge;
  useLayoutEffect(() => {
    const root = document.documentElement;
    root.dataset.view = view;
    root.toggleAttribute("data-present", present);
    root.toggleAttribute("data-figure", isFigure);
  }, [view, present, isFigure]);
  return null;
}

function OpenList() {
  const { store } = useFirstScreen();
  const { listing, isListOpen } = store.state;
  if (!listing || !isListOpen) return null;
  return <ListDialog listing={listing} onClose={() => store.set({ isListOpen: false })} />;
}

function OpenEntry() {
  const { store } = useFirstScreen();
  const { entering } = store.state;
  // Closing a dialog returns to where the page was when it opened, and the new board must be in sight then.
  useLayoutEffect(() => {
    if (entering) scrollTo({ top: 0 });
  }, [entering]);
  return entering && <EntryDialog request={entering} onClose={() => store.set({ entering: null })} />;
}

export function Page({ app, words }: { app: App; words: Signal<FirstWords> }) {
  const t = words.value;
  useLayoutEffect(() => {
    document.documentElement.lang = t.tag;
    document.title = t.title;
  }, [t]);
  return (
    <Context.Provider value={useMemo(() => ({ ...app, t }), [t])}>
      <Modes />
      <Header />
      <main>
        <Notices />
        <TabPanel />
      </main>
      <OpenList />
      <OpenEntry />
    </Context.Provider>
  );
}
