import { distance, limits, play, solveSmall, wayOn } from "#rules";
import { Latest } from "../solver/latest";
import { lineOf, NO_MOVES, positionAfter, taken } from "./game";

/** @import { Stop } from "#solver" */
/** @import { Finding, Wish } from "../solver/shorten" */
/** @import { Answer, Game, Path } from "./game" */
/** @import { Player } from "./player" */

/** @typedef {(board: string, wish: Wish, signal: AbortSignal, onProgress?: (found: Finding) => void) => Promise<Finding>} Search */

/**
 * A search on a large board that has not settled on an answer yet.
 * @typedef {object} Solving
 * @property {Game} game It ends when this is no longer the game, so it never swaps an answer in use.
 * @property {"running" | "stopped" | "failed"} phase
 * @property {boolean} settles Whether it takes the best answer at its time limit, without asking.
 * @property {number} expanded
 * @property {Answer} [best]
 * @property {Stop} [reason] Why it stopped.
 * @property {unknown} [fault] Why it failed.
 */

/** @typedef {{ shortest?: number, best?: number, lowerBound?: number }} Lengths What is known of a board's answers. */

/** Seconds to look for the length to compare a game with. */
const MEASURE_LIMIT = 8;

/** Where pattern tables will soon find the shortest, a beam this wide is enough to be going on with. */
const STOPGAP_WIDTH = 1000;

/** @param {string} board Whether it is small enough for pattern tables, and so for a proof. */
export const hasPatterns = (board) => play(board, "").cells.length <= limits().patternCells;

/**
 * Seconds to search when any short answer will do. Pattern tables are worth a wait.
 * @param {string} board
 */
const briefLimit = (board) => (hasPatterns(board) ? 3 : 0.5);

/** Finds answers: at once for small boards, and by a search in the background for large ones. */
export class Answers {
  #work = new Latest();
  #measuring = new Latest();
  /** @type {{ subject: string, lengths: Lengths } | undefined} */
  #measured;

  /**
   * @param {Player} player
   * @param {Search} search
   * @param {number} [settleAfter] For a search that shares the page's thread: it runs only when
   * asked for, and takes its best answer after this many seconds.
   */
  constructor(player, search, settleAfter) {
    this.player = player;
    this.store = player.store;
    this.search = search;
    this.settleAfter = settleAfter;
    this.store.subscribe(() => this.solving || this.#work.cancel());
  }

  get solving() {
    const { solving, game } = this.store.state;
    return solving?.game === game ? solving : undefined;
  }

  /** @param {Partial<Solving>} changes */
  #note(changes) {
    if (this.solving) this.store.set({ solving: { ...this.solving, ...changes } });
  }

  /**
   * @param {Path} lead The way to the board to solve.
   * @param {{ timeLimit?: number, settles: boolean, persists?: boolean }} how
   * @param {(answer: Answer) => void} use
   */
  async #find(lead, { timeLimit, settles, persists }, use) {
    const { game, goal, survey } = this.player;
    const start = positionAfter(game.puzzle, lead).text;
    if (survey.repair || start === survey.goal.text) return;
    const moves = solveSmall(start, goal);
    if (moves !== undefined) return use({ lead, start, moves, kind: "shortest" });

    const known = this.#known(lead, start);
    // The worker does one thing at a time, and this is the thing that was asked for.
    this.#measuring.cancel();
    if (this.#measured?.lengths.shortest === undefined) this.#measured = undefined;
    const signal = this.#work.restart();
    this.store.set({ playing: false, solving: { game, phase: "running", settles, expanded: 0 } });
    /** @type {(found: Finding) => Answer} */
    const answerOf = ({ moves, lowerBound }) => {
      return { lead, start, moves, lowerBound, kind: moves.length === lowerBound ? "shortest" : "unproved" };
    };
    /** @param {Finding} found */
    const note = (found) => this.#note({ best: answerOf(found), expanded: found.expanded });
    try {
      const found = await this.#search(start, { timeLimit, persists, known }, signal, note);
      if (settles || !found.reason) use(answerOf(found));
      else this.#note({ phase: "stopped", reason: found.reason, best: answerOf(found), expanded: found.expanded });
    } catch (fault) {
      if (!signal.aborted) this.#note({ phase: "failed", fault });
    }
  }

  /** The open answer, or else the one that hints have been following. */
  get #inUse() {
    const { game, hint } = this.store.state;
    return game.answer ?? (hint?.game.puzzle === game.puzzle ? hint.answer : undefined);
  }

  /**
   * A new search must not do worse than going back to the answer in use, or lose what it has proved.
   * @param {Path} lead
   * @param {string} start The board that it leads to.
   */
  #known(lead, start) {
    const answer = this.solving?.best ?? this.#inUse;
    if (!answer) return undefined;
    const lowerBound = answer.start === start ? (answer.lowerBound ?? this.lengths(start).lowerBound) : 0;
    return { moves: wayOn(answer.lead.moves, answer.moves, lead.moves), lowerBound: lowerBound ?? 0 };
  }

  /**
   * If an answer is the open one, the reader keeps their place, and only its verdict changes.
   * @param {Answer | undefined} answer
   */
  #renew(answer) {
    const { game } = this.player;
    const isOpen = answer && game.answer?.start === answer.start && game.answer.moves === answer.moves;
    if (isOpen) this.store.set({ game: { ...game, answer: { ...answer, lead: game.answer?.lead ?? answer.lead } } });
    return isOpen;
  }

  /** Ends the search, and plays the best answer so far. */
  playBest() {
    const best = this.solving?.best;
    if (this.#renew(best)) this.player.toggle();
    else if (best) this.player.follow(best);
  }

  /**
   * @param {boolean} playing An answer that finds the reader on another tab waits there instead.
   * @returns {(answer: Answer) => void}
   */
  #follower(playing) {
    const { view } = this.store.state;
    return (answer) => this.player.follow(answer, playing && this.store.state.view === view);
  }

  /**
   * Opens an answer for the board on screen. Someone who has strayed from an answer that was not
   * the shortest wants the way on, and not a long wait.
   * @param {boolean} playing
   */
  solve(playing = true) {
    const { game, position } = this.player;
    const isContent = game.answer !== null && this.judge(game.answer) !== "shortest";
    const timeLimit = this.settleAfter ?? (isContent ? briefLimit(position.text) : undefined);
    const how = { timeLimit, settles: timeLimit !== undefined };
    this.#find(taken(game.path), how, this.#follower(playing));
  }

  /**
   * Opens an answer from the start of the moves that are listed. If one is open already, or there is
   * to be no time limit, only a shortest one will do.
   * @param {Path} lead
   * @param {number} [timeLimit]
   * @param {boolean} playing
   */
  solveFrom(lead = this.player.game.answer?.lead ?? NO_MOVES, timeLimit = undefined, playing = true) {
    const follow = this.#follower(playing);
    const persists = this.player.game.answer !== null || timeLimit === 0;
    this.#find(lead, { timeLimit, settles: false, persists }, (found) => this.#renew(found) || follow(found));
  }

  /** Hints keep to one answer while they are taken. A new unproved one each time could go in circles. */
  hint() {
    const { game } = this.player;
    /** @param {Answer} answer */
    const show = (answer) => {
      // Off an open answer, the hint would only lead farther from it, so the new one takes its place.
      if (this.player.line.astray) this.player.follow(answer, false);
      const helped = { ...this.player.game, helped: true };
      this.store.set({ game: helped, hint: { game: helped, answer }, playing: false });
    };
    const { cells, text } = this.player.position;
    const known = this.#inUse && { ...this.#inUse, kind: this.judge(this.#inUse) };
    // A small board always has a best move to hand.
    const willDo = known && (known.kind === "shortest" || cells.length > limits().tableCells);
    if (willDo && lineOf({ ...game, answer: known }).astray === 0) show(known);
    else this.#find(taken(game.path), { timeLimit: briefLimit(text), settles: true }, show);
  }

  cancel() {
    this.#renew(this.solving?.best);
    this.store.set({ solving: null });
  }

  /**
   * @param {Answer} answer A link is never taken at its word, so a given answer is measured.
   * @returns {Answer["kind"]}
   */
  judge({ kind, start, moves }) {
    if (kind !== "given") return kind;
    const { shortest, best = shortest ?? Infinity } = this.lengths(start);
    return moves.length === shortest ? "shortest" : moves.length > best ? "longer" : kind;
  }

  /**
   * For a large board the first call starts a search, and the store is nudged as it learns more.
   * @param {string} board
   * @returns {Lengths}
   */
  lengths(board) {
    const { goal } = this.player;
    if (play(board, "").cells.length <= limits().tableCells) return { shortest: distance(board, goal) };
    const subject = `${board} ${goal}`;
    if (this.#measured?.subject === subject) return this.#measured.lengths;
    /** @type {Lengths} */
    const lengths = {};
    if (this.settleAfter || this.solving?.phase === "running") return lengths;
    this.#measured = { subject, lengths };
    // No one asked for this, so a failure only leaves the lengths unknown.
    this.#measure(board, lengths).catch(() => {});
    return lengths;
  }

  /**
   * @param {string} board
   * @param {Lengths} lengths
   */
  async #measure(board, lengths) {
    /** @param {Finding} found */
    const learn = ({ moves: { length }, lowerBound }) => {
      if (length === lengths.best && lowerBound === lengths.lowerBound) return;
      Object.assign(lengths, { best: length, lowerBound, shortest: length === lowerBound ? length : undefined });
      this.store.set({});
    };
    learn(await this.#search(board, { timeLimit: MEASURE_LIMIT }, this.#measuring.restart(), learn));
  }

  /**
   * @param {string} board
   * @param {Partial<Wish>} how
   * @param {AbortSignal} signal
   * @param {(found: Finding) => void} onProgress
   */
  #search(board, { timeLimit, persists = false, known }, signal, onProgress) {
    const aim = hasPatterns(board) ? { persists: true, width: STOPGAP_WIDTH } : { persists };
    return this.search(board, { goal: this.player.goal, timeLimit, known, ...aim }, signal, onProgress);
  }
}
