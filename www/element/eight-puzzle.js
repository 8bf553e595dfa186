// <eight-puzzle>: the page's board and player, for someone else's page.

import initRules, { play, readGoal, readMoves, shuffle, solveSmall } from "#rules";
import initSolver from "#solver";
import { TileGrid } from "../board/grid.js";
import { Player } from "../board/player.js";
import { createTimeline } from "../board/timeline.js";
import { fill, h, setText } from "../dom.js";
import en from "../locales/en.js";
import { chooseLanguage, explain } from "../locales/index.js";
import zh from "../locales/zh.js";
import { searchInSlices } from "../solver/slices.js";
import { Store } from "../state/store.js";
import { block, button, errorSlot } from "../widgets.js";

/** @import { Words } from "../locales/index.js" */

/** Seconds that a large board is searched before a longer answer is played. */
const TIME_LIMIT = 5;

const styles = new CSSStyleSheet();
// @ts-expect-error The build writes in the text of element.css.
styles.replaceSync(ELEMENT_STYLES);

class EightPuzzle extends HTMLElement {
  static observedAttributes = ["board", "goal", "moves", "autoplay", "lang"];

  #root = h("div", { class: "eight" });
  /** @type {Player | undefined} */
  #player;
  /** Ends with each build, and with each search of a large board. */
  #build = new AbortController();
  #search = new AbortController();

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
    this.#build.abort();
    this.#search.abort();
    this.#player?.store.set({ playing: false });
  }

  async #start() {
    this.disconnectedCallback();
    this.#build = new AbortController();
    const { signal } = this.#build;
    const language = chooseLanguage([this.closest("[lang]")?.getAttribute("lang") ?? "", ...navigator.languages]);
    const t = language === "zh" ? zh : en;
    const error = errorSlot();
    this.#root.lang = t.tag;
    try {
      await initRules();
    } catch {
      fill(this.#root, error.node);
      error.show(t.downloadFailed);
      return;
    }
    if (signal.aborted) return;

    const store = new Store();
    /** @type {string[]} */
    const problems = [];
    /** @type {["board" | "goal" | "moves", (board: string, text: string) => string][]} */
    const readers = [
      ["board", (_, text) => play(text, "").text],
      ["goal", readGoal],
      ["moves", readMoves],
    ];
    for (const [name, read] of readers) {
      const text = this.getAttribute(name);
      try {
        if (text) store.set({ [name]: read(store.state.board, text) });
      } catch (problem) {
        problems.push(`${name}: ${explain(t, problem)}`);
      }
    }
    error.show(problems.join(" "));
    const player = new Player(store);
    this.#player = player;
    this.#draw(t, player, error);
    if (!this.hasAttribute("autoplay") || problems.length > 0) return;
    if (store.state.moves) store.set({ playing: true });
    else this.#solve(t, player, error);
  }

  /**
   * @param {Words} t
   * @param {Player} player
   * @param {ReturnType<typeof errorSlot>} error
   */
  #draw(t, player, error) {
    const { store } = player;
    const [grid, timeline] = [new TileGrid(t, (letters) => player.slide(letters)), createTimeline(t, player)];
    const solve = button(t.solve, () => this.#solve(t, player, error), { class: "primary" });
    const mix = button(t.shuffle, () => player.load(shuffle(player.survey.goal.text)));
    const status = h("p", { role: "status" });
    fill(this.#root, grid.node, h("div", { class: "actions" }, solve, mix), error.node, status, timeline.node);

    const update = () => {
      const { position, survey, slides, isSolved } = player;
      const { moves, author, solving, playing } = store.state;
      if (!solving) this.#search.abort();
      grid.show({ position, goal: survey.goal, slides, millis: playing ? player.moveMillis * 0.75 : undefined });
      const verdict = { solver: t.shortest, quick: t.notShortest, player: undefined, link: undefined }[author];
      const standing = survey.repair ? t.unsolvable : isSolved && t.alreadySolved;
      block(solve, standing);
      setText(status, solving ? t.searching : (verdict?.(moves.length) ?? (standing || "")));
      timeline.node.hidden = !moves;
      timeline.update();
    };
    store.subscribe(update);
    update();
  }

  /**
   * A worker cannot be started from another origin, so a large board is searched here, in slices.
   * @param {Words} t
   * @param {Player} player
   * @param {ReturnType<typeof errorSlot>} error
   */
  async #solve(t, player, error) {
    const [board, { goal }] = [player.position.text, player.store.state];
    if (player.survey.repair) return;
    const moves = solveSmall(board, goal);
    if (moves !== undefined) return player.follow(moves, "solver");

    this.#search.abort();
    this.#search = new AbortController();
    const { signal } = this.#search;
    player.store.set({ playing: false, solving: { phase: "running", lowerBound: 0, expanded: 0, quick: "" } });
    try {
      await initSolver();
      let { result } = await searchInSlices(board, { goal, timeLimit: TIME_LIMIT }, { signal });
      if (result.moves === undefined)
        ({ result } = await searchInSlices(board, { goal, algorithm: "quick" }, { signal }));
      signal.throwIfAborted();
      player.follow(result.moves ?? "", result.shortest ? "solver" : "quick");
    } catch {
      if (signal.aborted) return;
      player.store.set({ solving: null });
      error.show(t.downloadFailed);
    }
  }
}

if (!customElements.get("eight-puzzle")) customElements.define("eight-puzzle", EightPuzzle);
