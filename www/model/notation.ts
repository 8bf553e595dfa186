// Reads one board, goal or list of moves, for a link or for the element's attributes.
//
// The first screen's module knows only the way in which Eight itself writes these. Any other text goes
// to the full reader, which is downloaded only then.

import { play, readGoal } from "#rules";
import type { FreeText } from "../solver/read-freely";

/** Turns text in any spelling into the way that Eight writes it. It rejects with a fault. */
export type FreeReader = (request: FreeText) => Promise<string>;

/** The result of a function of the rules, or `undefined` if they refuse its arguments. */
export function ifAccepted<Result>(read: () => Result) {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/** The board, if the text is one as Eight writes it. */
export const exactBoard = (text: string) => ifAccepted(() => play(text, ""));

/** The goal as a link writes it, if the text is exactly a goal for this board. */
export const fitGoal = (board: string, text: string) => ifAccepted(() => readGoal(board, text));

export class Notation {
  constructor(private readFreely: FreeReader) {}

  /** @param size If it is given, the board must have this size. */
  async board(text: string, size?: string) {
    const exact = exactBoard(text);
    const fits = exact && (size === undefined || exact.size === size);
    return fits ? exact.text : this.readFreely({ kind: "board", text, size });
  }

  async goal(board: string, text: string) {
    return fitGoal(board, text) ?? readGoal(board, await this.readFreely({ kind: "goal", text, board }));
  }

  async moves(board: string, text: string) {
    const moves = /^[udlr]*$/.test(text) ? text : await this.readFreely({ kind: "moves", text });
    // Playing them refuses a move that would leave the board.
    play(board, moves);
    return moves;
  }
}
