// What the worker can be asked to do.

import { checkTrace } from "#marking";
import type { Heuristic, Report, SolveOptions } from "#solver";
import { advise, check, mapDots, mapGrid, mapSolutions, parse, readBoards, scramble, solve, working } from "#solver";
import { footprintOf } from "../trace/footprint";
import type { Recording } from "../trace/replay";
import { scatter } from "../trace/scatter";
import { PROGRAM_TASKS, type RunLog, recordingOf } from "./programs";
import { readFreely } from "./read-freely";
import type { Finding, Wish } from "./shorten";
import { shorten } from "./shorten";
import type { Control } from "./slices";
import { giveWay, searchInSlices } from "./slices";

export interface Measured extends Report {
  branching?: number;
  isTuned: boolean;
  /** Whether the search finds a shortest answer on every board. */
  isSure: boolean;
}

/** A search's mean work over several boards, or the reason why it stopped on one of them. */
export type Means =
  | { reason?: undefined; expanded: number; generated: number; branching: number; frontier: number }
  | { reason: NonNullable<Report["reason"]> };

export type Puzzle = { board: string; options: SolveOptions };

/** A first run also pays for compiling, so a short search is timed again, warm. */
const SHORT_MILLIS = 200;

/** Browsers blur their clocks, so a search is repeated for at least this long. */
const MEASURABLE_MILLIS = 12;

const BOARDS_PER_SLICE = 5;

/** Someone is waiting with a hand on the keyboard, so these go ahead of any search. */
export const URGENT_TASKS = {
  /** A goal that the Goal field refused for the last board may suit this one. */
  readBoards({ text, goal, size, refusedGoal }: { text: string; goal: string; size: string; refusedGoal?: string }) {
    const list = readBoards(text, goal, size);
    const [only, second] = list.entries;
    if (!refusedGoal || second || "fault" in only || only.goal) return list;
    try {
      only.goal = parse(refusedGoal, { size: parse(only.board).size }).text;
    } catch {}
    return list;
  },

  readFreely,

  advise: ({ start, goal, moves }: { start: string; goal: string; moves: string }) =>
    advise(start, goal, moves) ?? undefined,

  working: ({ heuristic, board, goal }: { heuristic: Heuristic; board: string; goal: string }) =>
    working(heuristic, board, goal),
};

/** @returns With the map's dot for each board, if there is a map. */
async function trace(
  { board, options, nodes = 2 ** 30 }: Puzzle & { nodes?: number },
  control: Control,
): Promise<Recording & { dots: Uint32Array }> {
  const recording = await searchInSlices(board, options, { ...control, nodes });
  return { ...recording, dots: mapDots(recording.plan.goal, recording.cells) };
}

/** These need the marking module, which the worker downloads when it is first asked for one of them. */
export const MARKING_TASKS = {
  checkTrace: ({ board, list, options, isOrdered }: Puzzle & { list: string; isOrdered: boolean }) =>
    checkTrace(board, list, options, isOrdered),

  ...PROGRAM_TASKS,

  /** A student's search, up to some step, and our own search of the same board. */
  async traceRun({ log, steps = 2 ** 30 }: { log: RunLog; steps?: number }, control: Control) {
    // A student's program is given every successor, so ours counts them all too.
    const options: SolveOptions = { algorithm: log.search, heuristic: "manhattan", goal: log.goal, countUndo: true };
    // The starter tests for the goal as it takes a board, and its counts should be comparable with ours.
    if (log.search === "bfs") options.goalTest = "expanded";
    const ours = await trace({ board: log.start, options }, control);
    return { ours, theirs: recordingOf(log, steps, ours) };
  },
};

export const TASKS = {
  ...URGENT_TASKS,
  ...MARKING_TASKS,

  solve: async ({ board, options }: Puzzle, control: Control) =>
    (await searchInSlices(board, options, { ...control, answerOnly: true })).result,

  shorten: ({ board, wish }: { board: string; wish: Wish }, control: Control<Finding>) => shorten(board, wish, control),

  trace,

  map: ({ start, goal }: { start: string; goal: string }) => scatter(mapGrid(start, goal)),

  solutions: ({ start, goal }: { start: string; goal: string }) => mapSolutions(start, goal),

  async footprint(request: Puzzle, control: Control) {
    const recording = await trace(request, control);
    return footprintOf(recording, recording.dots);
  },

  /** Times a search. Its goal must be written out as a board. */
  async measure(
    { board, options }: { board: string; options: SolveOptions & { goal: string } },
    control: Control,
  ): Promise<Measured> {
    // Solving the goal itself makes any tables, which are no part of the search's time or its limit.
    solve(options.goal, options);
    const { result, plan, isTuned, branching } = await searchInSlices(board, options, control);
    if (result.stats.millis < SHORT_MILLIS) {
      const started = performance.now();
      let runs = 0;
      for (; performance.now() - started < MEASURABLE_MILLIS; runs++) solve(board, options);
      result.stats.millis = (performance.now() - started) / runs;
    }
    return { ...result, branching, isTuned, isSure: plan.shortest };
  },

  /** Runs a search on `count` seeded boards, each of which is `length` moves from the goal. */
  async average(
    { length, count, options }: { length: number; count: number; options: SolveOptions },
    control: Control,
  ): Promise<Means> {
    const sums = { expanded: 0, generated: 0, branching: 0, frontier: 0 };
    for (let seed = 0; seed < count; seed++) {
      const board = scramble({ goal: options.goal, length, seed });
      const { result, branching = 0 } = await searchInSlices(board, options, control);
      if (result.reason) return { reason: result.reason };
      sums.expanded += result.stats.expanded;
      sums.generated += result.stats.generated;
      sums.branching += branching;
      sums.frontier += result.stats.frontier;
      // A search that ends in its first slice never gives way, and a hundred of them would hold up the next task.
      if (seed % BOARDS_PER_SLICE === 0) await giveWay();
      control.signal.throwIfAborted();
    }
    return {
      expanded: sums.expanded / count,
      generated: sums.generated / count,
      branching: sums.branching / count,
      frontier: sums.frontier / count,
    };
  },

  check: ({ board, answer, options }: Puzzle & { answer: string }) => check(board, answer, options),
};
