// The race and the experiment as tables of text.

import type { Words } from "../../../locales";
import { whyStopped } from "../../../trace/narration";
import { nameOf } from "./entrants";
import { type Cell, type Experiment, IN_TEXTBOOK } from "./experiment";
import { excuseOf, type Lane, type Race } from "./race";
import { COLUMNS, type Column, figuresOf } from "./rows";

const unbroken = (text: string) => text.replaceAll(" ", "\u00a0");

function cellsOf(t: Words, race: Race, lane: Lane, isRunning: boolean) {
  const { result, expanded } = lane;
  if (!result) return isRunning && expanded > 0 ? ["", "", t.number(expanded), "…"] : [excuseOf(t, lane, isRunning)];
  const figures = figuresOf(race, lane);
  return COLUMNS.map((column: Column) => {
    const value = figures[column];
    // A search that stopped has no solution, so its reason takes the place of the length.
    if (value === undefined) return (column === "length" && whyStopped(t, result)) || "–";
    if (typeof value === "boolean") return value ? t.yes : t.no;
    if (column === "millis") return unbroken((!result.isTuned && expanded > 0 ? "† " : "") + t.time(value));
    return column === "branching" ? value.toFixed(2) : t.number(value);
  });
}

export const raceTable = (t: Words, race: Race, isRunning: boolean) => ({
  head: [t.algorithm, ...COLUMNS.map((column) => t.columns[column])],
  rows: race.lanes.map((lane) => [nameOf(t, lane.search), ...cellsOf(t, race, lane, isRunning)]),
});

function writeMean(t: Words, cell: Cell, mean: "generated" | "branching") {
  if (!cell.reason) return mean === "branching" ? cell.branching.toFixed(2) : t.number(Math.round(cell.generated));
  if (cell.reason === "unfinished") return "…";
  return cell.reason === "left-out" || mean === "branching" ? "–" : t.gaveUp[cell.reason];
}

/** The table that textbooks print: boards generated and the effective branching factor, by depth. */
export function textbookTable(t: Words, { searches, rows }: Experiment) {
  const names = IN_TEXTBOOK.map((column) => nameOf(t, searches[column]));
  return {
    head: [t.experiment.depth, ...names.map(t.experiment.generatedBy), ...names.map((name) => `${name}: b*`)],
    rows: rows.map(({ depth, cells }) => [
      String(depth),
      ...IN_TEXTBOOK.map((column) => writeMean(t, cells[column], "generated")),
      ...IN_TEXTBOOK.map((column) => writeMean(t, cells[column], "branching")),
    ]),
  };
}
