// What a finished game adds to the records.

import { effect, signal, untracked } from "@preact/signals";
import type { Answers } from "./answers";
import type { Game, Puzzle } from "./game";
import { addDay, addResult, isQuicker, isShorter, refreshRecords } from "./records";

export interface Win {
  puzzle: Puzzle;
  moves: string;
  /** There is no time if the clock did not see the game begin. */
  millis?: number;
  /** Why the game cannot set a record. */
  obstacle?: "helped" | "easy";
  isBestLength?: boolean;
  isBestTime?: boolean;
}

/** The last game that was finished since the page opened. */
export const lastWin = signal<Win | undefined>(undefined);

let stopWatching = () => {};

/** It is called once, for the move that reached the goal. So a reload or Back never counts a game again. */
export function keepWin(answers: Answers, { puzzle, path, helped, contest }: Game, millis?: number) {
  const win = { puzzle, moves: path.moves, millis };
  stopWatching();
  lastWin.value = helped ? { ...win, obstacle: "helped" } : win;
  if (helped) return;
  if (contest?.daily) addDay(contest.daily);

  const { size, cells } = answers.player.position;
  const earlier = refreshRecords().best[size];
  // On a large board, what is known of the shortest way improves for some seconds.
  stopWatching = effect(() => {
    // Otherwise Undo could return to this game, and bring back a record that has been cleared since.
    if (answers.player.puzzle !== puzzle) return stopWatching();
    const { shortest, lowerBound: least = shortest } = answers.lengths(puzzle.board);
    if (least === undefined) return;
    // Otherwise one tap on a board that is nearly solved would hold both records for good.
    if (least < cells.length) {
      lastWin.value = { ...win, obstacle: "easy" };
      return;
    }
    const moves = win.moves.length;
    const length = { moves, least, isProved: shortest !== undefined || moves === least };
    untracked(() => addResult(size, length, millis));
    lastWin.value = {
      ...win,
      isBestLength: isShorter(length, earlier?.length),
      isBestTime: isQuicker(millis, earlier?.millis),
    };
  });
}
