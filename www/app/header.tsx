import "./header.css";
import { useRef, useState } from "preact/hooks";
import type { ShareProps } from "../dialogs/share/index";
import type { Link } from "../model/link";
import { saveSettings } from "../model/settings";
import { Button, copyText, dialogOnDemand, isOnDisk, linkToScreen, useFirstScreen } from "../ui";
import { TAB_OF_VIEW, TABS, type Tab } from "./tabs";

const ShareDialog = dialogOnDemand(async () => (await import("../dialogs/share/index")).ShareDialog);

export function Header() {
  const { t, store } = useFirstScreen();
  const { present } = store.state;
  const otherLanguage = t.language === "en" ? "zh" : "en";

  function togglePresenting(event: MouseEvent) {
    store.set({ present: !present });
    // A refusal leaves presenter mode in a window, which will do.
    if (!present) document.documentElement.requestFullscreen?.().catch(() => {});
    (event.target as HTMLElement).blur();
  }

  function switchLanguage() {
    saveSettings({ language: otherLanguage });
    store.set({ lang: otherLanguage });
  }

  return (
    <header class="not-in-figure not-printed">
      <h1 class="row">
        <img src={document.querySelector("link[rel=icon]")?.getAttribute("href") ?? ""} alt="" width={26} height={26} />
        <span>Eight</span>
      </h1>
      <TabList />
      <div class="tools">
        <Button class="quiet present" onClick={togglePresenting}>
          {present ? t.leavePresent : t.present}
        </Button>
        <ShareButton />
        <Button class="quiet" id="language" lang={otherLanguage} onClick={switchLanguage}>
          {t.otherLanguage}
        </Button>
      </div>
    </header>
  );
}

function TabList() {
  const { t, store } = useFirstScreen();
  const { view } = store.state;
  const lastOfAlgorithms = useRef<Link["view"]>("search");
  if (TAB_OF_VIEW[view] === "algorithms") lastOfAlgorithms.current = view;

  function open(tab: Tab) {
    const views = {
      puzzle: "solve",
      algorithms: lastOfAlgorithms.current,
      learn: "learn",
      exercises: "exercises",
    } as const;
    store.set({ view: views[tab], playing: false }, true);
  }

  function onKeyDown(event: KeyboardEvent) {
    const index = TABS.indexOf(TAB_OF_VIEW[view]);
    const next = { ArrowRight: index + 1, ArrowLeft: index - 1, Home: 0, End: -1 }[event.key];
    if (next === undefined) return;
    event.preventDefault();
    const tab = TABS[(next + TABS.length) % TABS.length];
    document.getElementById(`tab-${tab}`)?.focus();
    open(tab);
  }

  return (
    <div class="tabs" role="tablist" aria-label={t.tabs} onKeyDown={onKeyDown}>
      {TABS.map((tab) => (
        <Button
          key={tab}
          id={`tab-${tab}`}
          role="tab"
          aria-controls="panel"
          aria-selected={tab === TAB_OF_VIEW[view]}
          tabIndex={tab === TAB_OF_VIEW[view] ? 0 : -1}
          onClick={() => open(tab)}
        >
          {t.tabNames[tab]}
        </Button>
      ))}
    </div>
  );
}

function ShareButton() {
  const { t, store, player, intake } = useFirstScreen();
  const [opened, setOpened] = useState<Omit<ShareProps, "onClose">>();

  async function share() {
    player.pause();
    // Safari only allows copying during the click itself, so nothing is waited for unless it must be.
    if (!intake.isSettled && !(await intake.settle())) return;
    // A solved board is of no use to a friend, and its link would show them every move.
    if (player.hasWon && player.isSolved && store.state.view === "solve") return setOpened({ opensOn: "challenge" });
    const link = linkToScreen(store.state);
    setOpened({ opensOn: "position", firstCopy: isOnDisk() ? undefined : { link, wasAllowed: await copyText(link) } });
  }

  return (
    <>
      <Button class="quiet" once onClick={share}>
        {t.share}
      </Button>
      {opened && <ShareDialog {...opened} onClose={() => setOpened(undefined)} />}
    </>
  );
}
