// What the worker can be asked to do.

import {
  allBoards,
  audit,
  check,
  checkTrace,
  mapDots,
  mapGrid,
  mapSolutions,
  parse,
  readBoards,
  readGoal,
  readLink,
  scramble,
  solve,
  working,
} from "#solver";
import { footprintOf } from "../trace/footprint";
import { scatter } from "../trace/scatter";
import { shorten } from "./shorten";
import { searchInSlices } from "./slices";

/** @import { Heuristic, Report, SolveOptions } from "#solver" */
/** @import { Control, Recording } from "./slices" */
/** @typedef {Report & { branching?: number, isTuned: boolean, isSure: boolean }} Measured `isSure` to be shortest. */
/** @typedef {{ board: string, options: SolveOptions }} Puzzle */

/** A first run also pays for compiling, so a short search is timed again, warm. */
const SHORT_MILLIS = 200;

/** Browsers blur their clocks, so a search is repeated for at least this long. */
const MEASURABLE_MILLIS = 12;

/** Someone is waiting with a hand on the keyboard, so these go ahead of any search. */
export const URGENT_TASKS = {
  /**
   * A goal that the Goal field refused for the last board may suit this one.
   * @param {{ text: string, goal: string, size: string, refusedGoal?: string }} request
   */
  readBoards({ text, goal, size, refusedGoal }) {
    const list = readBoards(text, goal, size);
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

  /** @param {{ heuristic: Heuristic, board: string, goal: string }} request */
  working: ({ heuristic, board, goal }) => working(heuristic, board, goal),
};

/**
 * @param {Puzzle & { nodes?: number }} request
 * @param {Control} control
 * @returns {Promise<Recording & { dots: Uint32Array }>} With the map's dot for each board, if there is a map.
 */
async function trace({ board, options, nodes = 2 ** 30 }, control) {
  const recording = await searchInSlices(board, options, { ...control, nodes });
  return { ...recording, dots: mapDots(recording.plan.goal, recording.cells) };
}

export const TASKS = {
  ...URGENT_TASKS,

  /** @param {Puzzle} request @param {Control} control */
  solve: async ({ board, options }, control) =>
    (await searchInSlices(board, options, { ...control, answerOnly: true })).result,

  /**
   * @param {{ board: string, wish: import("./shorten").Wish }} request
   * @param {import("./slices").Control<import("./shorten").Finding>} control
   */
  shorten: ({ board, wish }, control) => shorten(board, wish, control),

  trace,

  /** @param {{ start: string, goal: string }} request */
  map: ({ start, goal }) => scatter(mapGrid(start, goal)),

  /** @param {{ start: string, goal: string }} request */
  solutions: ({ start, goal }) => mapSolutions(start, goal),

  /** @param {Puzzle} request @param {Control} control */
  async footprint(request, control) {
    const recording = await trace(request, control);
    return footprintOf(recording, recording.dots);
  },

  /**
   * @param {{ board: string, options: SolveOptions & { goal: string } }} request The goal is a board.
   * @param {Control} control
   * @returns {Promise<Measured>}
   */
  async measure({ board, options }, control) {
    // Solving the goal itself makes any tables, which are no part of the search's time or its limit.
    solve(options.goal, options);
    const { result: whole, plan, isTuned, branching } = await searchInSlices(board, options, control);
    const { moves: _, ...result } = whole;
    if (result.stats.millis < SHORT_MILLIS) {
      const started = performance.now();
      let runs = 0;
      for (; performance.now() - started < MEASURABLE_MILLIS; runs++) solve(board, options);
      result.stats.millis = (performance.now() - started) / runs;
    }
    return { ...result, branching, isTuned, isSure: plan.shortest };
  },

  /**
   * A search's mean work over the same seeded boards at one distance, or why it stopped on one of them.
   * @param {{ length: number, count: number, options: SolveOptions }} request
   * @param {Control} control
   */
  async average({ length, count, options }, control) {
    const means = { expanded: 0, generated: 0, branching: 0, reason: /** @type {Report["reason"]} */ (undefined) };
    for (let seed = 0; seed < count && !means.reason; seed++) {
      const { result, branching = 0 } = await searchInSlices(
        scramble({ goal: options.goal, length, seed }),
        options,
        control,
      );
      means.expanded += result.stats.expanded;
      means.generated += result.stats.generated;
      means.branching += branching;
      means.reason = result.reason;
    }
    return {
      ...means,
      expanded: means.expanded / count,
      generated: means.generated / count,
      branching: means.branching / count,
    };
  },

  /** @param {Puzzle & { answer: string }} request */
  check: ({ board, answer, options }) => check(board, answer, options),

  /** @param {Puzzle & { list: string, isOrdered: boolean }} request */
  checkTrace: ({ board, list, options, isOrdered }) => checkTrace(board, list, options, isOrdered),

  /** @param {{ goal: string }} request */
  allBoards: ({ goal }) => allBoards(goal),

  /** @param {{ goal: string, values: Float64Array }} request */
  audit: ({ goal, values }) => audit(goal, values),
};
