// Chooses the boards of the questions on h and on solvability, for which any distance from the goal will do.

import { type Position, play, shuffle, swap } from "#rules";
import { MOST_SHEET_BOARDS } from "../../../model/link";
import { layersOf } from "./boards";

export interface Amount {
  variants: number;
  each: number;
}

/** The boards that are tried for one with a linear conflict. A 2x2 has none. */
const PATIENCE = 40;

/** If a variant of two had to have both kinds, each answer would give the other away. */
const LEAST_MIXED = 3;

/** The most boards that an exam can have. Chance may make all of them solvable, and the goal is never one. */
export function mostBoards(goal: Position) {
  const solvable = layersOf(goal)?.reduce((sum, boards) => sum + boards) ?? Infinity;
  return Math.min(MOST_SHEET_BOARDS, solvable - 1);
}

/** A swap of two tiles pairs each solvable board with an unsolvable one, so the two kinds look alike. */
function randomBoard(goal: Position, isSolvable: boolean) {
  const board = shuffle(goal.text);
  if (isSolvable) return board;
  const { cells } = play(board, "");
  return swap(board, cells.indexOf(1), cells.indexOf(2));
}

/** It gives random boards, and `take` marks one as used so that it is not given again. */
function dealer(goal: Position, { variants, each }: Amount) {
  if (variants * each > mostBoards(goal)) throw { code: "too-many-boards", found: mostBoards(goal) };
  const used = new Set([goal.text]);
  return {
    draw(isSolvable: boolean) {
      let board = goal.text;
      while (used.has(board)) board = randomBoard(goal, isSolvable);
      return board;
    },
    take(board: string) {
      used.add(board);
      return board;
    },
  };
}

/** A toss for each board, so that neither the order nor the number of the solvable ones can be guessed. */
function tossCoins(count: number): boolean[] {
  const tosses = Array.from({ length: count }, () => Math.random() < 0.5);
  return count >= LEAST_MIXED && new Set(tosses).size === 1 ? tossCoins(count) : tosses;
}

/** Variants in which some boards can be solved, and some cannot. */
export function mixedBoards(goal: Position, amount: Amount) {
  const { draw, take } = dealer(goal, amount);
  return Array.from({ length: amount.variants }, () =>
    tossCoins(amount.each).map((isSolvable) => take(draw(isSolvable))),
  );
}

/**
 * Variants of solvable boards.
 * @param isWanted At least half of each variant's boards pass this test, if such boards can be found.
 */
export async function solvableBoards(goal: Position, amount: Amount, isWanted: (board: string) => Promise<boolean>) {
  const { draw, take } = dealer(goal, amount);
  const variants: string[][] = Array.from({ length: amount.variants }, () => []);
  for (const boards of variants) {
    while (boards.length < amount.each) {
      let board = draw(true);
      const tries = boards.length < amount.each / 2 ? PATIENCE : 0;
      for (let tried = 0; tried < tries && !(await isWanted(board)); tried++) board = draw(true);
      boards.splice(Math.floor(Math.random() * (boards.length + 1)), 0, take(board));
    }
  }
  return variants;
}
