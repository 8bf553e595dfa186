// What the worker can be asked to do.

import { allBoards, audit, check, parse, readBoards, readGoal, readLink, scramble, solve } from "#solver";
import { searchInSlices } from "./slices.js";

/** @import { Progress, SolveOptions } from "#solver" */
/** @typedef {{ signal: AbortSignal, onProgress: (progress: Progress) => void }} Control */
/** @typedef {{ board: string, options: SolveOptions }} Puzzle */

/** A first run also pays for tables and for compiling, so a short search is timed again, warm. */
const SHORT_MILLIS = 200;

/** Browsers blur their clocks, so a search is repeated for at least this long. */
const MEASURABLE_MILLIS = 12;

/**
 * Pattern databases take a second or so to make. Until they have been, a board is first tried for
 * this long without them; the answer is the same either way.
 */
const TRIAL_SECONDS = 0.5;
let hasPatterns = false;

/** Someone is waiting with a hand on the keyboard, so these go ahead of any search. */
export const READING_TASKS = {
  /**
   * A goal that the Goal field refused for the last board may suit this one.
   * @param {{ bytes: Uint8Array, goal: string, size: string, refusedGoal?: string }} request
   */
  readBoards({ bytes, goal, size, refusedGoal }) {
    const list = readBoards(bytes, goal, size);
    const [only, second] = list.entries;
    if (!refusedGoal || second || "fault" in only || only.goal) return list;
    try {
      only.goal = parse(refusedGoal, { size: parse(only.board).size }).text;
    } catch {}
    return list;
  },

  /** @param {{ board: string, text: string }} request */
  readGoal: ({ board, text }) => readGoal(board, text),

  /** @param {{ address: string }} request */
  readLink: ({ address }) => readLink(address),
};

export const TASKS = {
  ...READING_TASKS,

  /** @param {Puzzle} request @param {Control} control */
  async solve({ board, options }, control) {
    const cells = parse(board).cells.length;
    if (!options.algorithm && !hasPatterns && cells > 10 && cells <= 16) {
      const trial = await searchInSlices(
        board,
        { ...options, heuristic: "linear-conflict", timeLimit: TRIAL_SECONDS },
        control,
      );
      if (!trial.result.reason) return trial.result;
    }
    const { result } = await searchInSlices(board, options, control);
    hasPatterns ||= result.heuristic === "pattern-db";
    return result;
  },

  /** @param {Puzzle & { nodes?: number }} request @param {Control} control */
  trace: ({ board, options, nodes = 2 ** 30 }, control) => searchInSlices(board, options, { ...control, nodes }),

  /** @param {Puzzle} request @param {Control} control */
  async measure({ board, options }, control) {
    const { moves: _, ...result } = (await searchInSlices(board, options, control)).result;
    if (result.stats.millis < SHORT_MILLIS) {
      const started = performance.now();
      let runs = 0;
      for (; performance.now() - started < MEASURABLE_MILLIS; runs++) solve(board, options);
      result.stats.millis = (performance.now() - started) / runs;
    }
    const { generated } = result.stats;
    return { ...result, branching: result.length && generated ? 0 : undefined };
  },

  /**
   * The mean boards expanded over the same seeded boards at one distance.
   * @param {{ length: number, count: number, options: SolveOptions }} request
   */
  average({ length, count, options }) {
    let total = 0;
    for (let seed = 0; seed < count; seed++) {
      total += solve(scramble({ goal: options.goal, length, seed }), options).stats.expanded;
    }
    return total / count;
  },

  /** @param {Puzzle & { answer: string }} request */
  check: ({ board, answer, options }) => check(board, answer, options),

  /** @param {{ goal: string }} request */
  allBoards: ({ goal }) => allBoards(goal),

  /** @param {{ goal: string, values: Float64Array }} request */
  audit: ({ goal, values }) => audit(goal, values),
};
