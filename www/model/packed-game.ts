// A game as a link holds it. `docs/links.md` gives the format, which must stay readable for good.
//
// The link holds no score. The moves are played again, and the score is what comes of that.

import { lastArrival, play } from "#rules";
import type { Puzzle, Score } from "./game";
import { ifAccepted } from "./notation";

const VERSION = "1";
const LETTERS = "udlr";

// The bits of the digit that follows the version.
const HELPED = 1;
const GAVE_UP = 2;
/** The last digit of the moves holds one move and not two. */
const ODD = 4;

/** It shows up a link that was cut short or casually edited. With no server, nothing can stop a forger. */
function checksum(text: string) {
  const sum = [...text].reduce((earlier, sign) => (earlier * 31 + sign.charCodeAt(0)) % 65_521, 0);
  return sum.toString(16).padStart(4, "0");
}

export function packGame({ board }: Puzzle, { moves, helped, gaveUp }: Score) {
  const flags = (helped ? HELPED : 0) + (gaveUp ? GAVE_UP : 0) + (moves.length % 2 ? ODD : 0);
  const digitOf = ([first, second = "u"]: string) =>
    (LETTERS.indexOf(first) * 4 + LETTERS.indexOf(second)).toString(16);
  const body = VERSION + flags + moves.replace(/..?/g, digitOf);
  return body + checksum(board + body);
}

/** @returns Nothing if the text is damaged, or if its moves do not end as it says that they do. */
export function unpackGame(puzzle: Puzzle, text: string): Score | undefined {
  const flags = Number(text[1]);
  const movesOf = (digit: string) => LETTERS[Number.parseInt(digit, 16) >> 2] + LETTERS[Number.parseInt(digit, 16) % 4];
  const pairs = text.slice(2, -4).replace(/./g, movesOf);
  const moves = flags & ODD ? pairs.slice(0, -1) : pairs;
  const score = { moves, helped: Boolean(flags & HELPED), gaveUp: Boolean(flags & GAVE_UP) };
  if (packGame(puzzle, score) !== text) return undefined;
  if (!ifAccepted(() => play(puzzle.board, moves))) return undefined;
  const arrives = moves !== "" && lastArrival(puzzle.board, puzzle.goal, moves) === moves.length;
  return arrives === score.gaveUp ? undefined : score;
}
