// The real solver, as a chapter sees it: it is set to one puzzle, and it answers each question only once.

import { distance, play, survey } from "#rules";
import type { Heuristic, SolveOptions } from "#solver";
import { loadTerrain } from "../../parts/map/terrain";
import { ask } from "../../solver/client";
import { Replay } from "../../trace/replay";

/** A trace of this many nodes is quick to make, and is enough for the first steps of any search. */
export const FIRST_NODES = 500;

export type Solver = ReturnType<typeof solverFor>;

/** Only the chapter that searches nothing may have a goal other than `last`. */
export function solverFor(board: string, goalName: string, signal: AbortSignal) {
  const start = play(board, "");
  const { goal } = survey(board, goalName);
  const answers = new Map<string, Promise<unknown>>();

  /** The slides of a chapter ask many of the same questions. */
  function once<Answer>(question: unknown[], findOut: () => Promise<Answer>) {
    const key = JSON.stringify(question);
    if (!answers.has(key)) answers.set(key, findOut());
    return answers.get(key) as Promise<Answer>;
  }

  const trace = (options: SolveOptions, nodes?: number) => ask("trace", { board, options, nodes }, signal);
  return {
    start,
    goal,
    /** The length of a shortest answer, on a board of up to nine cells. */
    least: () => distance(board, goalName) ?? 0,
    replay: (options: SolveOptions, nodes?: number) =>
      once(["replay", options, nodes], async () => new Replay(await trace(options, nodes), start)),
    result: (options: SolveOptions) => once(["result", options], async () => (await trace(options, 0)).result),
    footprint: (options: SolveOptions) =>
      once(["footprint", options], () => ask("footprint", { board, options }, signal)),
    working: (heuristic: Heuristic, on = board) =>
      once(["working", heuristic, on], () => ask("working", { heuristic, board: on, goal: goal.text }, signal)),
    terrain: () => once(["terrain"], () => loadTerrain(start, goal, signal)),
  };
}
