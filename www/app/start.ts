import init from "#rules";
import { chooseLanguage, loadWords } from "../locales/index";
import { Answers } from "../model/answers";
import { Player } from "../model/player";
import { report } from "../model/problems";
import { saveSettings, settings } from "../model/settings";
import { Store } from "../model/store";
import { ask } from "../solver/client";
import { Address } from "./address";
import { listenToKeys } from "./keys";
import type { App } from "./main";
import { Notices } from "./notices";
import { keepForOffline } from "./offline";
import { createPage } from "./page";

const languageFor = (linked: string) => chooseLanguage([linked, settings.language, ...navigator.languages]);

export async function start() {
  // The link cannot be read before the wasm is here, but its language can be fetched meanwhile.
  await Promise.all([init(), loadWords(languageFor(/lang=(\w+)/.exec(location.href)?.[1] ?? ""))]);
  const store = new Store({
    speed: [0.5, 1, 2, 4, 16].includes(settings.speed) ? settings.speed : 1,
    meter: settings.meter,
    notation: settings.notation === "tiles" ? "tiles" : "letters",
  });
  const [address, player, notices] = [new Address(store), new Player(store), new Notices(store)];
  const answers = new Answers(player, (board, wish, ...control) => ask("shorten", { board, wish }, ...control));
  await address.ready;
  let language = languageFor(store.state.lang);
  const app: App = { store, address, player, answers, notices, t: await loadWords(language) };
  let page = createPage(app);
  listenToKeys(app, () => page);

  async function changeLanguage() {
    const wanted = language;
    const words = await loadWords(wanted);
    if (wanted !== language) return;
    app.t = words;
    page = createPage(app, page);
  }

  store.subscribe(({ speed, meter, notation, lang }) => {
    if (speed !== settings.speed || meter !== settings.meter || notation !== settings.notation)
      saveSettings({ speed, meter, notation });
    page.update();
    if (languageFor(lang) === language) return;
    language = languageFor(lang);
    changeLanguage().catch(() => report(store, "page", (t) => t.downloadFailed));
  });
  keepForOffline(app);
}
