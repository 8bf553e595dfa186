import { distance, play, solveSmall } from "#rules";
import { ask, Latest } from "../solver/client.js";

/** @import { Player } from "./player.js" */
/** @import { Solving } from "../state/store.js" */

/** Seconds to look for a hint, or for the length to compare a game with. */
const ASIDE_LIMIT = 8;

/** Gets answers for the board on screen: at once for small boards, and from the worker for large. */
export class Answers {
  #work = new Latest();
  /** The puzzle that `#work` is for. */
  #subject = "";
  /** @type {Map<string, number | undefined>} Shortest lengths of large boards, where asked for. */
  #lengths = new Map();
  #measuring = new Latest();

  /**
   * @param {Player} player
   * @param {(problem: unknown) => void} report
   */
  constructor(player, report) {
    this.player = player;
    this.store = player.store;
    this.report = report;
    this.store.subscribe(({ solving }) => {
      if (this.#subject && (!solving || this.#subject !== this.#key(player.position.text))) this.#end();
    });
  }

  /** @param {string} board */
  #key(board) {
    return `${board} ${this.store.state.goal}`;
  }

  #end() {
    this.#subject = "";
    this.#work.cancel();
  }

  /** @param {Partial<Solving>} changes */
  #note(changes) {
    const { solving } = this.store.state;
    if (solving) this.store.set({ solving: { ...solving, ...changes } });
  }

  /**
   * Finds a shortest answer. For a large board, the state shows the search until it ends.
   * @param {number | undefined} timeLimit
   * @param {(moves: string) => void} use
   */
  async #find(timeLimit, use) {
    const [board, { goal }] = [this.player.position.text, this.store.state];
    if (this.player.survey.repair) return;
    const moves = solveSmall(board, goal);
    if (moves !== undefined) return use(moves);

    this.#measuring.cancel();
    for (const [key, length] of this.#lengths) if (length === undefined) this.#lengths.delete(key);
    const signal = this.#work.restart();
    this.#subject = this.#key(board);
    this.store.set({ playing: false, solving: { phase: "running", lowerBound: 0, expanded: 0, quick: "" } });
    try {
      this.#note({ quick: (await ask("solve", { board, options: { goal, algorithm: "quick" } }, signal)).moves });
      const result = await ask("solve", { board, options: { goal, timeLimit } }, signal, ({ lowerBound, stats }) =>
        this.#note({ lowerBound, expanded: stats.expanded }),
      );
      const { reason, lowerBound, stats } = result;
      if (result.moves === undefined)
        return this.#note({ phase: "stopped", reason, lowerBound, expanded: stats.expanded });
      this.#lengths.set(this.#key(board), result.length);
      use(result.moves);
    } catch (problem) {
      this.cancel();
      this.report(problem);
    }
  }

  /** @param {{ playing?: boolean, timeLimit?: number }} how */
  solve({ playing = true, timeLimit } = {}) {
    if (!this.player.isSolved) this.#find(timeLimit, (moves) => this.player.follow(moves, "solver", playing));
  }

  /** @returns {Promise<boolean>} Whether the search gave up, so that no move is known to be best. */
  async hint() {
    await this.#find(ASIDE_LIMIT, (moves) =>
      this.store.set({ playing: false, solving: null, hint: moves.slice(0, 1) }),
    );
    return this.store.state.solving?.phase === "stopped";
  }

  cancel() {
    this.store.set({ solving: null });
  }

  /**
   * The length of a shortest answer from the start, if known. For a large board the first call
   * starts a search, and the store is nudged when it ends.
   */
  shortestLength() {
    const { board, goal, solving } = this.store.state;
    if (play(board, "").cells.length <= 9) return distance(board, goal);
    const key = this.#key(board);
    if (!this.#lengths.has(key) && !solving) {
      this.#lengths = new Map([[key, undefined]]);
      ask("solve", { board, options: { goal, timeLimit: ASIDE_LIMIT } }, this.#measuring.restart()).then(
        ({ length }) => {
          this.#lengths.set(key, length);
          this.store.set({});
        },
        this.report,
      );
    }
    return this.#lengths.get(key);
  }
}
