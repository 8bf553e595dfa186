// What has been entered so far in "Enter my puzzle", and the puzzle that it makes.

import type { Outline } from "#photo";
import { play, readGoal, survey } from "#rules";
import { numberOn, textOf } from "../trace/cells";
import { emptyFilling, type Filling, fullFilling, GAP, upTo } from "./filling";
import type { Puzzle } from "./game";

/** An image as a `data:` address, and where the tiles are in it. */
export interface Shot {
  image: string;
  width: number;
  height: number;
  outline: Outline;
}

export type Kind = "numbers" | "picture";

export interface Draft {
  kind: Kind;
  /** A picture's pieces have the numbers of their places in the finished picture, counted from 1. */
  board: Filling;
  /** The finished puzzle in Eight's tiles, if the user has said how it looks. */
  goal?: number[];
  /** The cells that were hard to read, and that the user has not set yet. */
  doubtful: number[];
  /** Other ways in which the pieces of a picture might go together, as values of `board.cells`. */
  otherGuesses?: number[][];
  photo?: Shot;
  /** The photo's tiles, as if seen from straight above. */
  straight?: string;
  /** An image of a picture puzzle when it is finished. */
  finished?: Shot;
  /** Whether it began as the board on screen, to be put right after a slip. */
  isCorrection?: boolean;
  /** When a picture puzzle is being corrected, the picture that its tiles already have. */
  picture?: string;
}

export function emptyDraft(rows: number, columns: number): Draft {
  return { kind: "numbers", board: emptyFilling(rows, columns), doubtful: [] };
}

/** A draft that holds the board on screen, so that it can be put right. */
export function draftOf({ board, goal, missing }: Puzzle, picture?: string): Draft {
  const { rows, columns, cells } = play(board, "");
  const numbers = cells.map((tile) => numberOn(tile, missing));
  return {
    kind: picture ? "picture" : "numbers",
    board: fullFilling(rows, columns, numbers),
    goal: survey(board, goal).goal.cells,
    doubtful: [],
    isCorrection: true,
    picture,
  };
}

/** A new reading of the same numbered puzzle keeps what the user has said about its goal. */
export function withGoalOf(earlier: Draft | null, read: Draft): Draft {
  const isSameSize = earlier?.board.rows === read.board.rows && earlier.board.columns === read.board.columns;
  return isSameSize && earlier.kind === "numbers" && read.kind === "numbers" ? { ...read, goal: earlier.goal } : read;
}

/** The number that no tile of a full board has. It is usually the number of cells. */
export function missingFrom({ cells }: Filling) {
  return upTo(cells.length + 1).find((number) => !cells.includes(number)) ?? cells.length;
}

/** A full board in Eight's tiles, which skip no number. This undoes `numberOn`. */
export function tilesOf(filling: Filling) {
  const missing = missingFrom(filling);
  return filling.cells.map(Number).map((number) => (number > missing ? number - 1 : number));
}

/** The tiles in order, with the gap in one cell. */
export const inOrder = (cells: number, gap: number) => upTo(cells).slice(1).toSpliced(gap, 0, GAP);

/** Unless the user says otherwise, the gap belongs where the missing tile would be. */
export const goalOf = ({ board, goal }: Draft) => goal ?? inOrder(board.cells.length, missingFrom(board) - 1);

/** The puzzle that a full draft makes. */
export function puzzleOf(draft: Draft): Puzzle {
  const { rows, columns, cells } = draft.board;
  const write = (tiles: number[]) => play(textOf({ rows, columns, cells: tiles }), "").text;
  const board = write(tilesOf(draft.board));
  const missing = missingFrom(draft.board);
  // Pieces have no numbers of their own, so they simply take Eight's.
  const skipsNumber = draft.kind === "numbers" && missing < cells.length;
  return { board, goal: readGoal(board, write(goalOf(draft))), entered: true, missing: skipsNumber ? missing : 0 };
}

/** Shows the next guess at a picture. The present arrangement goes to the back of the queue, so it is not lost. */
export function nextGuess(draft: Draft): Draft {
  const [next, ...rest] = draft.otherGuesses ?? [];
  return { ...draft, board: { ...draft.board, cells: next }, otherGuesses: [...rest, draft.board.cells.map(Number)] };
}

/** Exchanges what is at two places of the finished picture. One of them may be the gap's. */
export function swapPlaces(board: Filling, one: number, other: number): Filling {
  const swapped = new Map([
    [one + 1, other + 1],
    [other + 1, one + 1],
  ]);
  return { ...board, cells: board.cells.map((number) => swapped.get(Number(number)) ?? number) };
}

/** Exchanges what is in two cells of the board. */
export function swapCells(board: Filling, one: number, other: number): Filling {
  const { cells } = board;
  return { ...board, cells: cells.with(one, cells[other]).with(other, cells[one]) };
}
