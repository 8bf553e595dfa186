import { effect, signal } from "@preact/signals";
import { render } from "preact";
import init from "#rules";
import { chooseLanguage, type FirstWords, loadWords } from "../locales";
import { Answers } from "../model/answers";
import { Intake } from "../model/intake";
import { Player, SPEEDS } from "../model/player";
import { report } from "../model/problems";
import { saveSettings, settings } from "../model/settings";
import { Store } from "../model/store";
import { ask, prepare } from "../solver/client";
import { styleSheet } from "../styles/sheet";
import { type App, afterMoment } from "../ui";
import { guardSecondClicks } from "../ui/second-click";
import { Address } from "./address";
import { listenToClicker } from "./clicker";
import { timeGames } from "./clock";
import { acceptDropsAndPastes } from "./drops";
import { keepFocus, listenToKeys } from "./keys";
import { keepForOffline } from "./offline";
import { Page } from "./page";
import { askReader } from "./reader";

const languageFor = (linked: string) => chooseLanguage([linked, settings.language, ...navigator.languages]);

/** A store that starts with the saved settings, and saves them as they change. */
function storeWithSettings() {
  const store = new Store({
    speed: SPEEDS.includes(settings.speed) ? settings.speed : 1,
    meter: settings.meter,
    notation: settings.notation === "tiles" ? "tiles" : "letters",
  });
  effect(() => {
    const { speed, meter, notation } = store.state;
    const hasChanged = speed !== settings.speed || meter !== settings.meter || notation !== settings.notation;
    if (hasChanged) saveSettings({ speed, meter, notation });
  });
  return store;
}

/** The words of the store's language. The old ones stay until those of a new language have arrived. */
async function wordsFor(store: Store) {
  const words = signal<FirstWords>(await loadWords(languageFor(store.state.lang)));
  effect(() => {
    const language = languageFor(store.state.lang);
    loadWords(language).then(
      (loaded) => {
        if (language === languageFor(store.state.lang)) words.value = loaded;
      },
      () => report(store, "page", (t) => t.downloadFailed),
    );
  });
  return words;
}

/** The code for this is downloaded only once there is a challenge to remember. */
function rememberContests(player: Player) {
  let isStarted = false;
  effect(() => {
    if (isStarted || !player.game.contest) return;
    isStarted = true;
    // If it cannot be downloaded, the challenge's card says so.
    import("../model/played").then((played) => played.rememberContests(player)).catch(() => {});
  });
}

export async function start() {
  // The link cannot be read before the wasm is here, but its language can be fetched meanwhile.
  await Promise.all([init(), loadWords(languageFor(/lang=(\w+)/.exec(location.href)?.[1] ?? ""))]);
  const store = storeWithSettings();
  const player = new Player(store);
  const answers = new Answers(player, (board, wish, ...control) => ask("shorten", { board, wish }, ...control));
  const address = new Address(store, player);
  const app: App = { store, player, answers, address, intake: new Intake(store, player, askReader), clicker: {} };
  await address.ready;
  // The other tabs ask the solver as soon as they open, so it is downloaded while their own code is.
  if (store.state.view !== "solve") prepare();
  const words = await wordsFor(store);

  document.adoptedStyleSheets = [styleSheet()];
  document.body.replaceChildren();
  guardSecondClicks(window);
  listenToClicker(app);
  listenToKeys(app);
  keepFocus();
  timeGames(app);
  rememberContests(player);
  acceptDropsAndPastes(app);
  render(<Page app={app} words={words} />, document.body);
  keepForOffline();
  // The first formatter is slow to make (see locales/grammar.ts), so one is made while the reader looks at the board.
  afterMoment().then(() => new Intl.NumberFormat(words.value.tag));
}
