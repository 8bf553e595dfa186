// The race and the experiment as rows of plain values, for the table of figures and for CSV files.

import { rulesAsKeys } from "../../../export/caption";
import { profileOf } from "../../../trace/algorithms";
import { expandsBoards } from "./entrants";
import { BOARDS_PER_DEPTH, type Experiment, scrambleCommand } from "./experiment";
import { type Lane, type Race, shortestLength } from "./race";

/** These are also the names of the columns in the CSV file. */
export const COLUMNS = [
  "length",
  "shortest",
  "expanded",
  "generated",
  "stored",
  "frontier",
  "millis",
  "branching",
] as const;

export type Column = (typeof COLUMNS)[number];

/** The figures of one lane. Those that would mean nothing for its search are left out. */
export function figuresOf(race: Race, { result, search }: Lane): Partial<Record<Column, number | boolean>> {
  if (!result) return {};
  const { length, stats, branching } = result;
  const least = shortestLength(race);
  const shortest = length === undefined || least === undefined ? undefined : length === least;
  if (!expandsBoards(search)) return { length, shortest, millis: stats.millis };
  // The work of making a table has nothing to do with the length of this one solution.
  const isTable = profileOf(search.algorithm).roots === "goal";
  return { length, shortest, ...stats, branching: isTable ? undefined : branching };
}

export function raceRows(race: Race) {
  const rows = race.lanes.map((lane) => {
    const { search, result, refusal } = lane;
    const figures = figuresOf(race, lane);
    const reason = result ? (result.stuck?.at ?? result.reason) : (refusal?.code ?? "unfinished");
    const values = COLUMNS.map((column) => figures[column]);
    const inputs = [race.start.text, race.goal.text, rulesAsKeys(search)];
    return [search.algorithm, search.heuristic, result?.status, ...values, reason, ...inputs];
  });
  return [["algorithm", "heuristic", "status", ...COLUMNS, "reason", "start", "goal", "rules"], ...rows];
}

const MEANS = ["expanded", "generated", "branching", "frontier"] as const;

export function experimentRows({ searches, rows, goal }: Experiment) {
  const lines = rows.flatMap(({ depth, cells }) =>
    cells.map((cell, column) => {
      const search = searches[column];
      const means = MEANS.map((name) => (cell.reason ? undefined : cell[name]));
      const inputs = [BOARDS_PER_DEPTH, goal, rulesAsKeys(search)];
      const source = [`0 to ${BOARDS_PER_DEPTH - 1}`, scrambleCommand(goal, depth)];
      return [search.algorithm, search.heuristic, depth, ...means, cell.reason, ...inputs, ...source];
    }),
  );
  const meanNames = MEANS.map((name) => `mean_${name}`);
  const inputNames = ["boards", "goal", "rules", "seeds", "command"];
  return [["algorithm", "heuristic", "depth", ...meanNames, "reason", ...inputNames], ...lines];
}
