// The textbooks' experiment: the mean work of several searches at each depth. The chart, the table and
// the files all show these numbers. This has no DOM, and every change gives a new `Experiment`.

import { counts } from "#rules";
import type { Ask } from "../../../solver/client";
import type { Means } from "../../../solver/tasks";
import { changedRules } from "../../../trace/algorithms";
import { type Entrant, type Search, type SharedRules, searchOf } from "./entrants";

export const BOARDS_PER_DEPTH = 100;
export const DEEPEST = 30;

/** A changed rule needs the plain searches, which are many times slower than the tuned ones. */
const DEEPEST_WITH_RULES = 24;

/** A search is left out once it generates more boards than this, because its next depth would take too long. */
export const MOST_GENERATED = 300_000;

const SECONDS_PER_BOARD = 2;

/** The chart has a line for each. Their order is that of `LOOKS` in `growth-chart.tsx`. */
const ENTRANTS: Entrant[] = [
  { algorithm: "iddfs" },
  { algorithm: "bfs" },
  { algorithm: "astar", heuristic: "misplaced" },
  { algorithm: "idastar", heuristic: "manhattan" },
  { algorithm: "bidirectional" },
  { algorithm: "astar", heuristic: "manhattan" },
  { algorithm: "astar", heuristic: "linear-conflict" },
  { algorithm: "greedy", heuristic: "manhattan" },
];

/** The places, in that list, of the searches that the textbooks' table has. */
export const IN_TEXTBOOK = [0, 1, 2, 5];

/** One search at one depth. It has either its means, or the reason why it has none. */
export type Cell = Means | { reason: "left-out" | "unfinished" };

export interface Experiment {
  goal: string;
  rules: SharedRules;
  searches: Search[];
  /** A row has a cell for each search. There are no rows until the experiment has begun. */
  rows: { depth: number; cells: Cell[] }[];
}

/** @param goal It has at most nine cells, so that every board's depth is known. */
export function planExperiment(goal: string, rules: SharedRules): Experiment {
  const searches = ENTRANTS.map((entrant) => searchOf(entrant, goal, rules, SECONDS_PER_BOARD));
  return { goal, rules, searches, rows: [] };
}

/** The command that prints the board which the experiment uses at a depth, for the seed S. */
export const scrambleCommand = (goal: string, depth: number | "D") =>
  `eight scramble --goal ${goal} --length ${depth} --seed S`;

/** How much of the experiment has been done, from 0 to 1. */
export function shareDone({ rows }: Experiment) {
  const cells = rows.flatMap((row) => row.cells);
  return cells.filter(({ reason }) => reason !== "unfinished").length / (cells.length || 1);
}

function blankRows({ goal, rules, searches }: Experiment): Experiment["rows"] {
  const limit = changedRules(rules).length > 0 ? DEEPEST_WITH_RULES : DEEPEST;
  const deepest = Math.min(limit, counts(goal).length - 1);
  return Array.from({ length: Math.floor(deepest / 2) }, (_, row) => ({
    depth: 2 * row + 2,
    cells: searches.map(() => ({ reason: "unfinished" })),
  }));
}

/** Fills the cells that are still unfinished, from the shallowest down. So it can go on from where it was stopped. */
export async function runExperiment(
  ask: Ask,
  earlier: Experiment,
  signal: AbortSignal,
  onProgress: (experiment: Experiment) => void,
) {
  let rows = earlier.rows.length > 0 ? earlier.rows : blankRows(earlier);
  for (const [row, { depth }] of rows.entries()) {
    for (const [column, options] of earlier.searches.entries()) {
      const { cells } = rows[row];
      if (cells[column].reason !== "unfinished") continue;
      const above: Cell | undefined = rows[row - 1]?.cells[column];
      const isLeftOut = above && (above.reason || above.generated > MOST_GENERATED);
      const cell: Cell = isLeftOut
        ? { reason: "left-out" }
        : await ask("average", { length: depth, count: BOARDS_PER_DEPTH, options }, signal);
      rows = rows.with(row, { depth, cells: cells.with(column, cell) });
      onProgress({ ...earlier, rows });
    }
  }
}
