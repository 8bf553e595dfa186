// The challenges that were last played on this device. They are remembered so that a result is not lost with its
// browser tab, and so that a puzzle whose answer has been seen cannot be won unaided in a new one.

import { effect } from "@preact/signals";
import { betterOf, moveOn, type Score } from "./game";
import { packGame, unpackGame } from "./packed-game";
import type { Player } from "./player";
import { changeStored, readStored } from "./storage";

const KEY = "eight-played";
const MOST_PUZZLES = 100;

interface Played {
  puzzle: string;
  /** The player's best ending, packed as in a link. */
  game?: string;
  /** Whether any further game on it has had help. */
  isSpoilt: boolean;
}

function readPlayed(): Played[] {
  const { puzzles } = readStored(KEY);
  return Array.isArray(puzzles) ? puzzles.filter((entry) => typeof entry?.puzzle === "string") : [];
}

/** What is remembered of the puzzle on screen. */
export function playedBefore(player: Player) {
  const entry = readPlayed().find(({ puzzle }) => puzzle === player.puzzleName);
  return { score: unpackGame(player.puzzle, String(entry?.game)), isSpoilt: entry?.isSpoilt === true };
}

export const forgetPlayed = () => changeStored(KEY, { puzzles: [] });

/** Keeps the player and the storage in step, for as long as the page is open. */
export function rememberContests(player: Player) {
  effect(() => {
    const { contest, puzzle, score } = player.game;
    if (!contest) return;
    const earlier = playedBefore(player);
    if (earlier.isSpoilt) player.noteHelp();
    const isSpoilt = player.helpedPuzzles.has(player.puzzleName);
    const best = score ? betterOf(earlier.score, score) : earlier.score;
    if (best === earlier.score && isSpoilt === earlier.isSpoilt) return;
    const others = readPlayed().filter((entry) => entry.puzzle !== player.puzzleName);
    const entry: Played = { puzzle: player.puzzleName, game: best && packGame(puzzle, best), isSpoilt };
    changeStored(KEY, { version: 1, puzzles: [...others, entry].slice(-MOST_PUZZLES) });
  });
}

/** Ends the challenge with a game that was finished earlier. */
export function reopen({ game, store }: Player, score: Score) {
  const { moves, helped } = score;
  const path = { moves, at: moves.length, pushes: [] };
  store.set({ game: moveOn(game, { path, own: moves, helped, score, challenge: false }) }, true);
}
