// The worker's part in marking a student's program.

import { allBoards, checkBoards, markHeuristic, mostSteps, ProgramRun } from "#marking";
import { mapDots, solve } from "#solver";
import { frontierPeaks } from "../trace/frontier";
import { countUpTo, type Recording } from "../trace/replay";
import type { Control } from "./slices";

export type SearchName = "bfs" | "bidirectional" | "astar";

/** What a program did with one board. */
export interface RunLog {
  search: SearchName;
  start: string;
  goal: string;
  /** The boards, with spaces between them. */
  expanded: string;
  /** For A*: the student's estimate of each board that the search met. */
  values: Float64Array;
  /** What the program returned, unless it was stopped first. */
  answer?: string;
}

function withRun<Result>(log: RunLog, use: (run: ProgramRun) => Result) {
  const run = new ProgramRun(log.search, log.start, log.goal, log.expanded, log.values, log.answer);
  try {
    return use(run);
  } finally {
    run.free();
  }
}

/** @param ours Our own search of the same board, whose plan says how to draw this kind of search. */
export function recordingOf(log: RunLog, steps: number, ours: Recording): Recording & { dots: Uint32Array } {
  const trace = withRun(log, (run) => run.trace(steps));
  const { expanded, stored, made, cells } = trace;
  const toTenths = (values: Float64Array) => values.map((value) => Math.round(10 * value) / 10);
  const stats = {
    ...ours.result.stats,
    expanded: expanded.length,
    generated: made.length - countUpTo(made, 0),
    stored: stored.at(-1) ?? 0,
    frontier: frontierPeaks(trace)[expanded.length],
  };
  const result = { ...ours.result, stats };
  return { ...ours, ...trace, h: toTenths(trace.h), f: toTenths(trace.f), result, dots: mapDots(log.goal, cells) };
}

export const PROGRAM_TASKS = {
  /** The boards that a search is tried on. The student's own, if there is one, comes last. */
  checks({ search, goal, own }: { search: SearchName; goal: string; own?: string }) {
    const starts = [...checkBoards(search, goal), ...(own ? [own] : [])];
    return starts.map((start, index) => ({
      start,
      isOwn: Boolean(own) && index === starts.length - 1,
      length: solve(start, { goal }).length ?? 0,
      mostSteps: mostSteps(start, goal),
    }));
  },

  boardsMet: (log: RunLog) => withRun(log, (run) => run.boardsMet()),

  markRun: (log: RunLog) => withRun(log, (run) => run.mark()),

  /** Every board that can reach a goal, each as its cells with x for the blank. */
  allBoards({ goal, cells }: { goal: string; cells: number }) {
    const all = allBoards(goal).join("").replaceAll("0", "x");
    return Array.from({ length: all.length / cells }, (_, index) => all.slice(index * cells, (index + 1) * cells));
  },

  /** It reports as it goes, or on a slow device the page would take the long silence for a dead worker. */
  markHeuristic: ({ goal, values }: { goal: string; values: Float64Array }, { onProgress }: Control<object>) =>
    markHeuristic(goal, values, () => onProgress?.({})),
};
