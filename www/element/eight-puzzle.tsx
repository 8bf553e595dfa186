// <eight-puzzle>: the page's board and player, for someone else's page.

import "../styles/tokens.css";
import "../styles/base.css";
import "../styles/helpers.css";
import "./element.css";
import { render } from "preact";
import initRules from "#rules";
import initSolver from "#solver";
import { chooseLanguage, explain } from "../locales";
import en from "../locales/en/first-screen";
import enFaults from "../locales/en/later-faults";
import zh from "../locales/zh/first-screen";
import zhFaults from "../locales/zh/later-faults";
import { Answers, type Search } from "../model/answers";
import { newGame } from "../model/game";
import { DEFAULT_LINK } from "../model/link";
import { Notation } from "../model/notation";
import { Player } from "../model/player";
import { report } from "../model/problems";
import { Store } from "../model/store";
import { readFreely } from "../solver/read-freely";
import { shorten } from "../solver/shorten";
import { styleSheet } from "../styles/sheet";
import { Context, ErrorNote } from "../ui";
import { guardSecondClicks } from "../ui/second-click";
import { ElementView } from "./view";

/** Seconds that a large board is searched at most, before the best answer is played. */
const TIME_LIMIT = 5;

/** A worker cannot be started from another origin, so the full module runs on the host page's thread. */
const loadSolver = () => initSolver().catch(() => Promise.reject({ code: "worker-failed" }));

const search: Search = async (board, wish, signal) => {
  await loadSolver();
  const result = await shorten(board, wish, { signal });
  signal.throwIfAborted();
  return result;
};

const notation = new Notation((request) => loadSolver().then(() => readFreely(request)));

/** The game that an element's attributes describe, and what was wrong with them. */
async function readAttributes(element: HTMLElement) {
  const keys = { ...DEFAULT_LINK, challenge: element.hasAttribute("challenge") };
  const problems: [string, unknown][] = [];
  for (const name of ["board", "goal", "moves"] as const) {
    const text = element.getAttribute(name);
    try {
      if (text) keys[name] = await (name === "board" ? notation.board(text) : notation[name](keys.board, text));
    } catch (problem) {
      problems.push([name, problem]);
    }
  }
  return { game: newGame(keys), problems };
}

/** The class is made inside a function, because `HTMLElement` does not exist where a server renders a page. */
function defineElement() {
  class EightPuzzle extends HTMLElement {
    static observedAttributes = ["board", "goal", "moves", "challenge", "autoplay", "lang"];

    #root = Object.assign(document.createElement("div"), { className: "eight" });
    #store?: Store;
    /** It counts the starts, so that a slow one can tell that it has been overtaken. */
    #starts = 0;

    constructor() {
      super();
      const shadow = this.attachShadow({ mode: "open" });
      shadow.adoptedStyleSheets = [styleSheet()];
      shadow.append(this.#root);
      guardSecondClicks(this.#root);
      // Slide decks listen for Space and the arrows, which our own controls need.
      this.#root.addEventListener("keydown", (event) => {
        if (/^( |Enter|Arrow|Home|End)/.test(event.key)) event.stopPropagation();
      });
    }

    connectedCallback() {
      this.#start();
    }

    attributeChangedCallback() {
      if (this.isConnected) this.#start();
    }

    disconnectedCallback() {
      this.#starts++;
      this.#store?.set({ playing: false, solving: null });
    }

    async #start() {
      this.disconnectedCallback();
      const start = this.#starts;
      const language = chooseLanguage([this.closest("[lang]")?.getAttribute("lang") ?? "", ...navigator.languages]);
      const t = language === "zh" ? { ...zh, laterFaults: zhFaults } : { ...en, laterFaults: enFaults };
      this.#root.lang = t.tag;
      try {
        await initRules();
      } catch {
        render(<ErrorNote message={t.downloadFailed} />, this.#root);
        return;
      }
      const { game, problems } = await readAttributes(this);
      if (start !== this.#starts) return;

      const store = new Store({ game });
      const player = new Player(store);
      const answers = new Answers(player, search, TIME_LIMIT);
      this.#store = store;
      if (problems.length > 0) {
        report(store, "page", () => problems.map(([name, problem]) => `${name}: ${explain(t, problem)}`).join(" "));
      } else if (this.hasAttribute("autoplay") && !game.challenge) {
        if (game.path.moves) store.set({ playing: true });
        else answers.solve();
      }
      render(
        <Context.Provider key={start} value={{ t, store, player, answers }}>
          <ElementView />
        </Context.Provider>,
        this.#root,
      );
    }
  }
  customElements.define("eight-puzzle", EightPuzzle);
}

if (globalThis.customElements && !customElements.get("eight-puzzle")) defineElement();
