// <eight-puzzle>: the page's board and player, for someone else's page.

import initRules, { play, readGoal, readLink } from "#rules";
import initSolver, { parse, readGoal as readAnyGoal, readMoves } from "#solver";
import en from "../locales/en/first-screen";
import { chooseLanguage, explain } from "../locales/index";
import zh from "../locales/zh/first-screen";
import { Answers } from "../model/answers";
import { newGame } from "../model/game";
import { Player } from "../model/player";
import { report } from "../model/problems";
import { Store } from "../model/store";
import { Latest } from "../legacy/latest";
import { shorten, type Wish } from "../solver/shorten";
import { fill, h } from "../ui/dom";
import { errorSlot } from "../legacy/widgets";
import css from "./element.css";
import { createView } from "./view";

/** Seconds that a large board is searched at most, before the best answer is played. */
const TIME_LIMIT = 5;

const styles = new CSSStyleSheet();
styles.replaceSync(css);

/** A worker cannot be started from another origin, so a large board is searched here, in slices. */
async function search(board: string, wish: Wish, signal: AbortSignal) {
  await initSolver().catch(() => Promise.reject({ code: "worker-failed" }));
  const result = await shorten(board, wish, { signal });
  signal.throwIfAborted();
  return result;
}

export type Readers = Record<"board" | "goal" | "moves", (board: string, text: string) => string>;

/** The small module reads attributes that are as Eight writes them. */
const EXACTLY: Readers = {
  board: (_, text) => play(text, "").text,
  goal: readGoal,
  moves: (board, text) => play(board, text) && text,
};

const FREELY: Readers = {
  board: (_, text) => parse(text).text,
  goal: (board, text) => readGoal(board, readAnyGoal(board, text)),
  moves: (board, text) => EXACTLY.moves(board, readMoves(text)),
};

class EightPuzzle extends HTMLElement {
  static observedAttributes = ["board", "goal", "moves", "autoplay", "lang"];

  #root = h("div", { class: "eight" });
  #store: Store | undefined;
  #build = new Latest();

  constructor() {
    super();
    const shadow = this.attachShadow({ mode: "open" });
    shadow.adoptedStyleSheets = [styles];
    shadow.append(this.#root);
    // Slide decks listen for Space and the arrows, which our own controls need.
    this.#root.addEventListener(
      "keydown",
      (event) => /^( |Enter|Arrow|Home|End)/.test(event.key) && event.stopPropagation(),
    );
  }

  connectedCallback() {
    this.#start();
  }

  attributeChangedCallback() {
    if (this.isConnected) this.#start();
  }

  disconnectedCallback() {
    this.#build.cancel();
    this.#store?.set({ playing: false, solving: null });
  }

  /** The game that the attributes describe, and what was wrong with them. */
  #read(readers: Readers) {
    const keys = readLink("").link;
    const problems: [string, unknown][] = [];
    for (const name of ["board", "goal", "moves"] as const) {
      const text = this.getAttribute(name);
      try {
        if (text) keys[name] = readers[name](keys.board, text);
      } catch (problem) {
        problems.push([name, problem]);
      }
    }
    return { game: newGame(keys), problems };
  }

  async #start() {
    this.disconnectedCallback();
    const signal = this.#build.restart();
    const language = chooseLanguage([this.closest("[lang]")?.getAttribute("lang") ?? "", ...navigator.languages]);
    const t = language === "zh" ? zh : en;
    this.#root.lang = t.tag;
    try {
      await initRules();
    } catch {
      const error = errorSlot();
      fill(this.#root, error.node);
      error.show(t.downloadFailed);
      return;
    }
    if (signal.aborted) return;

    let { game, problems } = this.#read(EXACTLY);
    if (problems.length > 0) {
      const hasReader = await initSolver().then(Boolean, () => false);
      if (signal.aborted) return;
      if (hasReader) ({ game, problems } = this.#read(FREELY));
      else problems = [[problems[0][0], { code: "worker-failed" }]];
    }
    const store = new Store({ game });
    this.#store = store;
    const answers = new Answers(new Player(store), search, TIME_LIMIT);
    fill(this.#root, createView(t, answers));
    if (problems.length > 0)
      report(store, "page", () => problems.map(([name, problem]) => `${name}: ${explain(t, problem)}`).join(" "));
    else if (this.hasAttribute("autoplay")) {
      if (game.path.moves) store.set({ playing: true });
      else answers.solve();
    }
  }
}

if (!customElements.get("eight-puzzle")) customElements.define("eight-puzzle", EightPuzzle);
