import { distance, limits, play, solveSmall } from "#rules";
import { Latest } from "../solver/latest.js";
import { lineOf, NO_MOVES, positionAfter, taken } from "../state/game.js";

/** @import { Progress, Report, SolveOptions, Stop } from "#solver" */
/** @import { Answer, Game, Path } from "../state/game.js" */
/** @import { Player } from "./player.js" */

/** @typedef {(board: string, options: SolveOptions, signal: AbortSignal, onProgress?: (progress: Progress) => void) => Promise<Report>} Search */

/**
 * A search on a large board that has no shortest answer yet.
 * @typedef {object} Solving
 * @property {Game} game It ends when this is no longer the game.
 * @property {"running" | "stopped" | "failed"} phase
 * @property {boolean} settles Whether it soon takes the row-by-row answer, without asking.
 * @property {number} lowerBound
 * @property {number} expanded
 * @property {Answer} [rowByRow]
 * @property {Stop} [reason] Why it stopped.
 * @property {unknown} [fault] Why it failed.
 */

/** @typedef {{ shortest?: number, rowByRow?: number }} Lengths Of the answers known for a board. */

/** Seconds to look for the length to compare a game with. */
const MEASURE_LIMIT = 8;

/**
 * Seconds to look for a shortest answer when a longer one will do. A 4x4 needs a second or two for
 * its tables; a larger board is solved at once or not at all.
 * @param {number} cells
 */
const briefLimit = (cells) => (cells <= limits().patternCells ? 3 : 0.5);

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
   * asked for, and takes the row-by-row answer after this many seconds.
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
   * @param {{ timeLimit?: number, settles: boolean }} how
   * @param {(answer: Answer) => void} use
   */
  async #find(lead, { timeLimit, settles }, use) {
    const { game, goal, survey } = this.player;
    const start = positionAfter(game.puzzle, lead).text;
    if (survey.repair || start === survey.goal.text) return;
    const moves = solveSmall(start, goal);
    if (moves !== undefined) return use({ lead, start, moves, kind: "shortest" });

    // The worker does one thing at a time, and this is the thing that was asked for.
    this.#measuring.cancel();
    if (this.#measured?.lengths.shortest === undefined) this.#measured = undefined;
    const signal = this.#work.restart();
    this.store.set({ playing: false, solving: { game, phase: "running", settles, lowerBound: 0, expanded: 0 } });
    try {
      const quick = await this.search(start, { goal, algorithm: "quick" }, signal);
      /** @type {Answer} */
      const rowByRow = { lead, start, moves: quick.moves ?? "", kind: "longer" };
      this.#note({ rowByRow });
      const result = await this.search(start, { goal, timeLimit }, signal, ({ lowerBound, stats }) =>
        this.#note({ lowerBound, expanded: stats.expanded }),
      );
      const { reason, lowerBound, stats } = result;
      if (result.moves !== undefined) use({ lead, start, moves: result.moves, kind: "shortest" });
      else if (settles) use(rowByRow);
      else this.#note({ phase: "stopped", reason, lowerBound, expanded: stats.expanded });
    } catch (fault) {
      if (!signal.aborted) this.#note({ phase: "failed", fault });
    }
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
   * Opens an answer for the board on screen. Someone who has strayed from a longer answer wants
   * the way on, and not a long wait.
   * @param {boolean} playing
   */
  solve(playing = true) {
    const { game, position } = this.player;
    const wasLonger = game.answer !== null && this.judge(game.answer) === "longer";
    const timeLimit = this.settleAfter ?? (wasLonger ? briefLimit(position.cells.length) : undefined);
    const how = { timeLimit, settles: timeLimit !== undefined };
    this.#find(taken(game.path), how, this.#follower(playing));
  }

  /**
   * Opens a shortest answer from the start of the moves that are listed.
   * @param {Path} lead
   * @param {number} [timeLimit]
   * @param {boolean} playing
   */
  solveFrom(lead = this.player.game.answer?.lead ?? NO_MOVES, timeLimit = undefined, playing = true) {
    this.#find(lead, { timeLimit, settles: false }, this.#follower(playing));
  }

  /** Hints keep to one answer while they are taken. A new longer one each time could go in circles. */
  hint() {
    const { game, hint } = this.store.state;
    /** @param {Answer} answer */
    const show = (answer) => {
      // Off an open answer, the hint would only lead farther from it, so the new one takes its place.
      if (this.player.line.astray) this.player.follow(answer, false);
      const helped = { ...this.player.game, helped: true };
      this.store.set({ game: helped, hint: { game: helped, answer }, playing: false });
    };
    const cells = this.player.position.cells.length;
    const known = game.answer
      ? { ...game.answer, kind: this.judge(game.answer) }
      : hint?.game.puzzle === game.puzzle && hint.answer;
    // A small board always has a best move to hand.
    const willDo = known && (known.kind === "shortest" || (known.kind === "longer" && cells > limits().tableCells));
    if (willDo && lineOf({ ...game, answer: known }).astray === 0) show(known);
    else this.#find(taken(game.path), { timeLimit: briefLimit(cells), settles: true }, show);
  }

  cancel() {
    this.store.set({ solving: null });
  }

  /**
   * @param {Answer} answer A link is never taken at its word, so a given answer is measured.
   * @returns {Answer["kind"]}
   */
  judge({ kind, start, moves }) {
    if (kind !== "given") return kind;
    const { shortest, rowByRow = Number.POSITIVE_INFINITY } = this.lengths(start);
    if (shortest !== undefined) return moves.length === shortest ? "shortest" : "longer";
    return moves.length >= rowByRow ? "longer" : kind;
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
    this.#measure(board, goal, lengths).catch(() => {});
    return lengths;
  }

  /**
   * @param {string} board
   * @param {string} goal
   * @param {Lengths} lengths
   */
  async #measure(board, goal, lengths) {
    const signal = this.#measuring.restart();
    /** @param {Lengths} learnt */
    const learn = (learnt) => {
      Object.assign(lengths, learnt);
      this.store.set({});
    };
    const { length: rowByRow } = await this.search(board, { goal, algorithm: "quick" }, signal);
    // On an easy board row by row may be a shortest way, so it counts once the search drags on.
    const onProgress = () => lengths.rowByRow ?? learn({ rowByRow });
    learn({ shortest: (await this.search(board, { goal, timeLimit: MEASURE_LIMIT }, signal, onProgress)).length });
  }
}
