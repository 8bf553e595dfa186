// A challenge between two friends: who is in it, who has won, and what they send each other.

import { signal } from "@preact/signals";
import { compareScores, type Game, type Score } from "./game";
import type { Link } from "./link";
import { LONGEST_NAME, tidyName } from "./name";
import { packGame, unpackGame } from "./packed-game";
import { saveSettings, settings } from "./settings";

export interface Entrant extends Score {
  /** It is empty if they gave none. */
  name: string;
  /** Whether this is the person at the screen. */
  isReader: boolean;
}

/** The reader's game, and then the friend's. */
export type Match = [Entrant, Entrant];

/** The name that goes with the player's challenges and replies, as it was typed. */
export const typedName = signal(settings.name);

export function setName(name: string) {
  typedName.value = name;
  saveSettings({ name });
}

export const ownName = () => tidyName([...typedName.value].slice(0, LONGEST_NAME).join(""));

/** Whoever sent the link, unless their game cannot be trusted. */
export function senderOf({ puzzle, contest }: Game): Entrant | undefined {
  const score = unpackGame(puzzle, contest?.rival ?? "");
  return score && { ...score, name: contest?.name ?? "", isReader: false };
}

/** In a reply, the game that began it. The reader is usually the one who played that game. */
function challengerOf({ puzzle, contest }: Game): Entrant | undefined {
  const score = unpackGame(puzzle, contest?.replyTo ?? "");
  const name = contest?.replyToName ?? "";
  return score && { ...score, name, isReader: name === "" || name === ownName() };
}

/** Whether the link is a reply that is only being read. If the reader finishes its puzzle, their new game counts. */
export const isReadingReply = (game: Game) => (!game.score || game.score.gaveUp) && challengerOf(game) !== undefined;

/** Whether the link was meant to hold a game that cannot be read. A game that was given up can only be part of a reply. */
export function isDamaged(game: Game) {
  const { rival, name, replyTo } = game.contest ?? {};
  if (!rival && !name && !replyTo) return false;
  const sender = senderOf(game);
  const isReply = Boolean(replyTo || sender?.gaveUp);
  return !sender || (isReply && !challengerOf(game));
}

/** The two games to compare, once there are two. */
export function matchOf(game: Game): Match | undefined {
  const own = isReadingReply(game) ? challengerOf(game) : game.score && { ...game.score, name: "", isReader: true };
  const sender = senderOf(game);
  return own && sender && !isDamaged(game) ? [own, sender] : undefined;
}

/** There is none in a draw. */
export function winnerOf([one, other]: Match) {
  const difference = compareScores(one, other);
  if (difference === 0) return undefined;
  return difference < 0 ? one : other;
}

function keysWith({ puzzle, contest }: Game, score?: Score): Partial<Link> {
  const sent = score && { rival: packGame(puzzle, score), name: ownName() };
  return { daily: contest?.daily, board: puzzle.board, goal: puzzle.goal, challenge: true, ...sent };
}

/** The keys of a challenge to this game's puzzle. If the player has finished it, they hold that game. */
export const challengeKeys = (game: Game) => keysWith(game, game.score?.gaveUp ? undefined : game.score);

/** The keys of a reply. It holds both games, so the friend's browser need not remember anything. */
export function replyKeys(game: Game): Partial<Link> {
  return { ...keysWith(game, game.score), replyTo: game.contest?.rival, replyToName: game.contest?.name };
}
