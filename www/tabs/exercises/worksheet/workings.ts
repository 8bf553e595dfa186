// The answers to the questions on h and on solvability, with their working. Every number comes from the solver.

import { distance, type Position, parity, survey } from "#rules";
import type { Working } from "#solver";
import type { TextTable } from "../../../export/lists";
import type { Words } from "../../../locales";
import type { Ask } from "../../../solver/client";

/** How the key answers one board. */
export interface Solution {
  /** They are in the order of the question's prompts. */
  answers: string[];
  tables: TextTable[];
  reasons: string[];
}

/** The working of a linear conflict has the Manhattan distances in it, so two workings give all three estimates. */
export interface Estimates {
  misplaced: Working;
  conflict: Working;
}

/** A table with more tiles than this would not fit across a page. */
const TILES_ACROSS = 15;

/** A larger board has too many inversions to list. */
const MOST_LISTED_CELLS = 9;

const sum = (terms: number[]) => terms.reduce((total, term) => total + term, 0);

export async function estimate(ask: Ask, board: string, goal: string, signal: AbortSignal): Promise<Estimates> {
  return {
    misplaced: await ask("working", { heuristic: "misplaced", board, goal }, signal),
    conflict: await ask("working", { heuristic: "linear-conflict", board, goal }, signal),
  };
}

export const hasConflict = ({ conflict }: Estimates) => conflict.conflicts.length > 0;

export const isSolvable = (board: string, goal: string) => !survey(board, goal).repair;

/** A column for each of some tiles, and one for the totals. Each row has a name, and a number for each cell. */
function tablesByTile(t: Words, { cells }: Position, tiles: number[], rows: [name: string, terms: number[]][]) {
  const parts = Math.ceil(tiles.length / TILES_ACROSS);
  const across = Math.ceil(tiles.length / parts);
  return Array.from({ length: parts }, (_, part): TextTable => {
    const shown = tiles.slice(part * across, (part + 1) * across);
    const isLast = part === parts - 1;
    return {
      head: [t.byTile.tile, ...shown.map(String), ...(isLast ? [t.byTile.total] : [])],
      rows: rows.map(([name, terms]) => {
        const numbers = shown.map((tile) => terms[cells.indexOf(tile)]);
        return [name, ...numbers.map(String), ...(isLast ? [t.number(sum(terms))] : [])];
      }),
      lists: 0,
    };
  });
}

function explainConflicts(t: Words, { costs, conflicts, h }: Working) {
  const say = t.onEstimates;
  if (conflicts.length === 0) return [say.noConflict];
  const terms = [sum(costs), ...conflicts.map(({ cost }) => cost)];
  return [
    ...conflicts.map(({ tiles, isRow, cost }) => say.conflict(tiles, isRow, cost)),
    say.conflictSum(`${terms.join(" + ")} = ${h}`),
  ];
}

export function solveEstimates(
  t: Words,
  position: Position,
  goal: Position,
  { misplaced, conflict }: Estimates,
  asksConflicts: boolean,
): Solution {
  const say = t.onEstimates;
  const tiles = position.cells.filter(Boolean).sort((one, other) => one - other);
  const values = [misplaced.h, sum(conflict.costs), ...(asksConflicts ? [conflict.h] : [])];
  const least = distance(position.text, goal.text);
  return {
    answers: values.map((value) => t.number(value)),
    tables: tablesByTile(t, position, tiles, [
      [t.byTile.misplaced, misplaced.costs],
      [t.byTile.distance, conflict.costs],
    ]),
    reasons: [...(asksConflicts ? explainConflicts(t, conflict) : []), ...(least ? [say.trueDistance(least)] : [])],
  };
}

/** A board's inversions, and whether the number that no move can change in parity is odd or even. */
export function explainParity(t: Words, { text, cells, columns }: Position, isGoal: boolean) {
  const say = t.onParity;
  const { inversions, invariant } = parity(text);
  const listed = cells.length <= MOST_LISTED_CELLS ? inversions : [];
  const pairs = listed.map(([one, other]) => `(${cells[one]},\u00a0${cells[other]})`);
  const count = inversions.length;
  const sentences = [
    say.inversions(isGoal, count, pairs),
    columns % 2 === 0 ? say.withRow(count, invariant - count, invariant) : say.alone(count),
  ];
  return { inversions, text: sentences.join(" ") };
}

export function solveParity(t: Words, position: Position, goal: Position): Solution {
  const { inversions, text } = explainParity(t, position, false);
  const smallerAfter = position.cells.map(() => 0);
  for (const [cell] of inversions) smallerAfter[cell]++;
  const canBeSolved = isSolvable(position.text, goal.text);
  return {
    answers: [canBeSolved ? t.onParity.yes : t.onParity.no],
    tables: tablesByTile(t, position, position.cells.filter(Boolean), [[t.byTile.smaller, smallerAfter]]),
    reasons: [text, t.onParity.verdict(canBeSolved)],
  };
}
