// A game keeps three things apart: the puzzle, the path taken from its start, and the answer that
// is being followed. It is a value. Each function here returns a new one, so anything that was said
// about a game can tell by `===` whether it still applies.

import { lastArrival, play, standing } from "#rules";
import type { Link } from "./link";

export interface Puzzle {
  board: string;
  goal: string;
  /** Whether it is a copy of a puzzle in someone's hand. Its answer is then followed one push at a time. */
  entered?: boolean;
  /** If the real puzzle skips a number, that number. See `numberOn`. */
  missing?: number;
}

export interface Path {
  /** From the puzzle's start. Those beyond `at` were undone. */
  moves: string;
  /** How many lead to the board on screen. */
  at: number;
  /** Values of `at` in the middle of one tap that pushed several tiles. */
  pushes: number[];
}

export interface Answer {
  /** The way to its start. */
  lead: Path;
  start: string;
  moves: string;
  /** A given one came in a link, with no verdict. */
  kind: "shortest" | "unproved" | "longer" | "given";
  /** No answer has fewer moves. */
  lowerBound?: number;
}

/** How someone's game ended. */
export interface Score {
  moves: string;
  helped: boolean;
  /** If this is set, the moves do not reach the goal. */
  gaveUp?: boolean;
}

/** What a challenge is part of: a day's puzzle, a friend's game, or a friend's reply to another game. */
export type Contest = Partial<Pick<Link, "daily" | "rival" | "name" | "replyTo" | "replyToName">>;

export interface Game {
  puzzle: Puzzle;
  path: Path;
  answer: Answer | null;
  /** The moves that the player last made by hand, without those undone. They stay while an answer is watched. */
  own: string;
  /** Whether answers are withheld. */
  challenge: boolean;
  /** Whether the player has been shown a move, which ends any credit. */
  helped: boolean;
  /** It outlasts the challenge, so that the two games can be compared. */
  contest?: Contest;
  /** The player's best ending so far. It stays as it is, whatever they watch or undo afterwards. */
  score?: Score;
  /** What Undo returns to, straight after a leap. */
  before: Game | null;
  /** What Redo returns to, straight after a leap was undone. */
  after: Game | null;
}

/** The moves that are listed and stepped through: the answer if one is open, and otherwise the path. */
export interface Line {
  start: string;
  moves: string;
  /** How many of them have been made. */
  step: number;
  /** How many moves the board is from that step. */
  astray: number;
}

export type GameKeys = Pick<
  Link,
  "board" | "goal" | "entered" | "missing" | "moves" | "at" | "challenge" | keyof Contest
>;

export const NO_MOVES: Path = { moves: "", at: 0, pushes: [] };

/** Moves that end at the goal are an answer, and any others are a path. */
export function newGame(keys: Puzzle & Partial<GameKeys>): Game {
  const { board, goal, entered, missing, moves: given = "", at = 0, daily, rival, name, replyTo, replyToName } = keys;
  const isContest = Boolean(daily || rival || (keys.challenge && (name || replyTo)));
  const challenge = Boolean(keys.challenge) || isContest;
  // In a challenge, moves that have not been made yet would give the answer away.
  const moves = challenge ? given.slice(0, at) : given;
  const solves = moves !== "" && lastArrival(board, goal, moves) === moves.length;
  return {
    puzzle: entered && !challenge ? { board, goal, entered, missing } : { board, goal },
    path: { moves, at, pushes: [] },
    answer: solves ? { lead: NO_MOVES, start: board, moves, kind: "given" } : null,
    challenge: challenge && !solves,
    contest: isContest && !solves ? { daily, rival, name, replyTo, replyToName } : undefined,
    own: solves ? "" : moves.slice(0, at),
    helped: solves,
    before: null,
    after: null,
  };
}

/** The game with some changes, and with no leap to undo or redo. */
export function moveOn(game: Game, changes: Partial<Game> = {}): Game {
  return { ...game, ...changes, before: null, after: null };
}

/**
 * A leap is a change that no move takes back: a new puzzle, a jump along the list, or the
 * loss of an answer. One stray tap can cause it, so Undo returns from it whole.
 */
export function leap(from: Game, to: Game): Game {
  return { ...to, before: from, after: null };
}

/** What is on screen, as a link's keys. */
export function keysOf(game: Game): Partial<GameKeys> {
  const { puzzle, path, challenge, contest } = game;
  const { start, moves, step, astray } = lineOf(game);
  if (astray) return { ...puzzle, moves: taken(path).moves, at: path.at, challenge };
  return { ...puzzle, ...(challenge && contest), board: start, moves, at: step, challenge };
}

/** A path without its undone moves. */
export function taken({ moves, at, pushes }: Path): Path {
  return { moves: moves.slice(0, at), at, pushes: pushes.filter((middle) => middle < at) };
}

export function lineOf({ puzzle, path, answer }: Game): Line {
  if (!answer) return { start: puzzle.board, moves: path.moves, step: path.at, astray: 0 };
  const { along, astray } = standing(answer.lead.moves, answer.moves, taken(path).moves);
  return { start: answer.start, moves: answer.moves, step: along, astray };
}

/** Makes the moves of one tap, in place of any that were undone. */
export function slide(game: Game, letters: string): Game {
  const before = taken(game.path);
  const moves = before.moves + letters;
  const middles = [...letters.slice(1)].map((_, index) => before.at + 1 + index);
  const path = { moves, at: moves.length, pushes: [...before.pushes, ...middles] };
  const next = moveOn(game, { path, own: moves });
  if (lastArrival(game.puzzle.board, game.puzzle.goal, moves) < moves.length) return next;
  // A player who arrives by another way has no more use for the answer.
  const answer = lineOf(next).astray ? null : next.answer;
  return { ...next, challenge: false, answer, score: betterOf(game.score, { moves, helped: game.helped }) };
}

/** Finishing without help beats finishing with it, which beats giving up. After that, fewer moves win. */
export function compareScores(one: Score, other: Score) {
  const rank = ({ gaveUp, helped }: Score) => (gaveUp ? 2 : Number(helped));
  const length = ({ gaveUp, moves }: Score) => (gaveUp ? 0 : moves.length);
  return rank(one) - rank(other) || length(one) - length(other);
}

export const betterOf = (earlier: Score | undefined, later: Score) =>
  earlier && compareScores(earlier, later) <= 0 ? earlier : later;

export function giveUp(game: Game): Game {
  const score = { moves: taken(game.path).moves, helped: game.helped, gaveUp: true };
  return moveOn(game, { challenge: false, helped: true, score });
}

/** Goes to a step of the line. */
export function seek(game: Game, step: number): Game {
  if (!game.answer) return moveOn(game, { path: { ...game.path, at: step } });
  const { lead, moves } = game.answer;
  const pushes = [...lead.pushes];
  for (let middle = 1; game.puzzle.entered && middle < moves.length; middle++)
    if (isMidPush(game.puzzle, moves, middle)) pushes.push(lead.at + middle);
  return moveOn(game, { path: { moves: lead.moves + moves, at: lead.at + step, pushes } });
}

/** On a real puzzle, a thumb makes several moves in one line as a single push. */
export const isMidPush = (puzzle: Puzzle, moves: string, step: number) =>
  Boolean(puzzle.entered) && step > 0 && step < moves.length && moves[step] === moves[step - 1];

/** The step that is one push before or after this one. */
export function stepBeside(puzzle: Puzzle, moves: string, step: number, direction: 1 | -1) {
  let next = step + direction;
  while (isMidPush(puzzle, moves, next)) next += direction;
  return next;
}

/** Goes back or forward along the path by one tap. */
function retrace(game: Game, direction: 1 | -1): Game {
  let at = game.path.at + direction;
  while (game.path.pushes.includes(at)) at += direction;
  // Redo along an answer makes the solver's moves, which are not the player's own.
  const isOwn = game.own === taken(game.path).moves && (direction < 0 || !game.answer);
  return moveOn(game, { path: { ...game.path, at }, own: isOwn ? game.path.moves.slice(0, at) : game.own });
}

/** The moves of the tap that led to the board on screen, and the board that they were made on. */
export function lastTap(game: Game) {
  const { puzzle, path } = game;
  if (path.at === 0) return undefined;
  const before = retrace(game, -1).path;
  return { before: positionAfter(puzzle, before), letters: path.moves.slice(before.at, path.at) };
}

/** @returns The game before the last tap or leap, if there was one. */
export function undo(game: Game): Game | null {
  if (game.before) return { ...game.before, after: game };
  return game.path.at > 0 ? retrace(game, -1) : null;
}

export function redo(game: Game): Game | null {
  const { path, after } = game;
  // A copy, or a search that was dropped with that game would seem to be running again.
  if (after) return { ...after };
  return path.at < path.moves.length ? retrace(game, 1) : null;
}

/** The board that a path leads to. */
export function positionAfter(puzzle: Puzzle, path: Path) {
  return play(puzzle.board, path.moves.slice(0, path.at));
}

/** Opens an answer, at its start. */
export function openAnswer(game: Game, answer: Answer) {
  const opened = seek({ ...game, answer, challenge: false, helped: true }, 0);
  return game.answer || game.path.at > answer.lead.at ? leap(game, opened) : opened;
}

/** @returns With only the moves made, or Redo would go on giving the answer. */
export function closeAnswer(game: Game): Game {
  return leap(game, { ...game, answer: null, path: taken(game.path) });
}

/** For a board that is off its answer, the button that leads back to the answer. */
export function wayBack({ path, answer }: Game): "undo" | "redo" | "step" {
  const lead = answer?.lead.moves ?? "";
  if (taken(path).moves.startsWith(lead)) return "undo";
  return path.moves.startsWith(lead) ? "redo" : "step";
}
