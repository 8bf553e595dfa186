import init from "#rules";
import { Answers } from "./board/answers.js";
import { Player } from "./board/player.js";
import { chooseLanguage, explain, loadWords } from "./locales/index.js";
import { listenToKeys } from "./shell/keys.js";
import { Notices } from "./shell/notices.js";
import { keepForOffline } from "./shell/offline.js";
import { createPage } from "./shell/page.js";
import { followAddress, readAddress } from "./state/address.js";
import { saveSettings, settings } from "./state/settings.js";
import { Store } from "./state/store.js";

/**
 * What every part of the page is given.
 * @typedef {object} App
 * @property {Store} store
 * @property {Player} player
 * @property {Answers} answers
 * @property {Notices} notices
 * @property {import("./locales/index.js").Words} t The words of the present language.
 */

/** @param {string} linked */
const languageFor = (linked) => chooseLanguage([linked, settings.language, ...navigator.languages]);

async function start() {
  // The link cannot be read before the wasm is here, but its language can be fetched meanwhile.
  await Promise.all([init(), loadWords(languageFor(/lang=(\w+)/.exec(location.href)?.[1] ?? ""))]);
  const { link, problems } = readAddress();
  const speed = [0.5, 1, 2, 4, 16].includes(settings.speed) ? settings.speed : 1;
  const store = new Store({ ...link, speed, meter: settings.meter });
  const [player, notices] = [new Player(store), new Notices()];
  let language = languageFor(link.lang);
  const answers = new Answers(player, (problem) => notices.error(explain(app.t, problem)));
  /** @type {App} */
  const app = { store, player, answers, notices, t: await loadWords(language) };
  let page = createPage(app);

  /** @param {typeof problems} found */
  const report = (found) =>
    notices.error(found.map(([key, fault]) => app.t.badLink(key, explain(app.t, fault))).join(" "));
  report(problems);
  followAddress(store, report);
  listenToKeys(app, () => page);

  async function changeLanguage() {
    const wanted = language;
    const words = await loadWords(wanted);
    if (wanted !== language) return;
    app.t = words;
    page = createPage(app, page);
  }

  store.subscribe((state) => {
    if (state.challenge && state.at > 0 && player.isSolved) return store.set({ challenge: false });
    if (state.speed !== settings.speed || state.meter !== settings.meter)
      saveSettings({ speed: state.speed, meter: state.meter });
    page.update();
    if (languageFor(state.lang) === language) return;
    language = languageFor(state.lang);
    changeLanguage().catch(() => notices.error(app.t.downloadFailed));
  });
  keepForOffline(app);
}

start().catch((error) => dispatchEvent(new CustomEvent("eight-failed", { detail: error?.message ?? error })));
