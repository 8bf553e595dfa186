// A game keeps three things apart: the puzzle, the path taken from its start, and the answer that
// is being followed. It is a value. Each function here returns a new one, so anything that was said
// about a game can tell by `===` whether it still applies.

import { lastArrival, play, standing } from "#rules";

/** @typedef {{ board: string, goal: string }} Puzzle */

/**
 * @typedef {object} Path
 * @property {string} moves From the puzzle's start. Those beyond `at` were undone.
 * @property {number} at How many lead to the board on screen.
 * @property {number[]} pushes Values of `at` in the middle of one tap that pushed several tiles.
 */

/**
 * @typedef {object} Answer
 * @property {Path} lead The way to its start.
 * @property {string} start
 * @property {string} moves
 * @property {"shortest" | "unproved" | "longer" | "given"} kind A given one came in a link, with no verdict.
 * @property {number} [lowerBound] No answer has fewer moves.
 */

/**
 * @typedef {object} Game
 * @property {Puzzle} puzzle
 * @property {Path} path
 * @property {Answer | null} answer
 * @property {boolean} challenge Whether answers are withheld.
 * @property {boolean} helped Whether the player has been shown a move, which ends any credit.
 * @property {Game | null} before What Undo returns to, straight after a leap.
 * @property {Game | null} after What Redo returns to, straight after a leap was undone.
 */

/**
 * The moves that are listed and stepped through: the answer if one is open, and otherwise the path.
 * @typedef {object} Line
 * @property {string} start
 * @property {string} moves
 * @property {number} step How many of them have been made.
 * @property {number} astray How many moves the board is from that step.
 */

/** @typedef {Pick<import("#rules").Link, "board" | "goal" | "moves" | "at" | "challenge">} GameKeys */

/** @type {Path} */
export const NO_MOVES = { moves: "", at: 0, pushes: [] };

/**
 * Moves that end at the goal are an answer, and any others are a path.
 * @param {Puzzle & Partial<GameKeys>} keys
 * @returns {Game}
 */
export function newGame({ board, goal, moves: given = "", at = 0, challenge = false }) {
  // In a challenge, moves that have not been made yet would give the answer away.
  const moves = challenge ? given.slice(0, at) : given;
  const solves = moves !== "" && lastArrival(board, goal, moves) === moves.length;
  return {
    puzzle: { board, goal },
    path: { moves, at, pushes: [] },
    answer: solves ? { lead: NO_MOVES, start: board, moves, kind: "given" } : null,
    challenge: challenge && !solves,
    helped: solves || (moves !== "" && !challenge),
    before: null,
    after: null,
  };
}

/**
 * @param {Game} game
 * @param {Partial<Game>} changes
 * @returns {Game} With no leap to undo or redo.
 */
export function moveOn(game, changes = {}) {
  return { ...game, ...changes, before: null, after: null };
}

/**
 * A leap is a change that no move takes back: a swap, a new puzzle, a jump along the list, or the
 * loss of an answer. One stray tap can cause it, so Undo returns from it whole.
 * @param {Game} from
 * @param {Game} to
 * @returns {Game}
 */
export function leap(from, to) {
  return { ...to, before: from, after: null };
}

/**
 * What is on screen, as a link's keys.
 * @param {Game} game
 * @returns {GameKeys}
 */
export function keysOf(game) {
  const { puzzle, path, challenge } = game;
  const { start, moves, step, astray } = lineOf(game);
  if (astray) return { ...puzzle, moves: taken(path).moves, at: path.at, challenge };
  return { board: start, goal: puzzle.goal, moves, at: step, challenge };
}

/**
 * A path without its undone moves.
 * @param {Path} path
 * @returns {Path}
 */
export function taken({ moves, at, pushes }) {
  return { moves: moves.slice(0, at), at, pushes: pushes.filter((middle) => middle < at) };
}

/**
 * @param {Game} game
 * @returns {Line}
 */
export function lineOf({ puzzle, path, answer }) {
  if (!answer) return { start: puzzle.board, moves: path.moves, step: path.at, astray: 0 };
  const { along, astray } = standing(answer.lead.moves, answer.moves, taken(path).moves);
  return { start: answer.start, moves: answer.moves, step: along, astray };
}

/**
 * Makes the moves of one tap, in place of any that were undone.
 * @param {Game} game
 * @param {string} letters
 * @returns {Game}
 */
export function slide(game, letters) {
  const before = taken(game.path);
  const moves = before.moves + letters;
  const middles = [...letters.slice(1)].map((_, index) => before.at + 1 + index);
  const next = moveOn(game, { path: { moves, at: moves.length, pushes: [...before.pushes, ...middles] } });
  if (lastArrival(game.puzzle.board, game.puzzle.goal, moves) < moves.length) return next;
  // A player who arrives by another way has no more use for the answer.
  return { ...next, challenge: false, answer: lineOf(next).astray ? null : next.answer };
}

/**
 * Goes to a step of the line.
 * @param {Game} game
 * @param {number} step
 * @returns {Game}
 */
export function seek(game, step) {
  if (!game.answer) return moveOn(game, { path: { ...game.path, at: step } });
  const { lead, moves } = game.answer;
  return moveOn(game, { path: { moves: lead.moves + moves, at: lead.at + step, pushes: lead.pushes } });
}

/**
 * Goes back or forward along the path by one tap.
 * @param {Game} game
 * @param {1 | -1} direction
 * @returns {Game}
 */
function retrace(game, direction) {
  let at = game.path.at + direction;
  while (game.path.pushes.includes(at)) at += direction;
  return moveOn(game, { path: { ...game.path, at } });
}

/**
 * The moves of the tap that led to the board on screen, and the board that they were made on.
 * @param {Game} game
 */
export function lastTap(game) {
  const { puzzle, path } = game;
  if (path.at === 0) return undefined;
  const before = retrace(game, -1).path;
  return { before: positionAfter(puzzle, before), letters: path.moves.slice(before.at, path.at) };
}

/**
 * @param {Game} game
 * @returns {Game | null} The game before the last tap or leap, if there was one.
 */
export function undo(game) {
  if (game.before) return { ...game.before, after: game };
  return game.path.at > 0 ? retrace(game, -1) : null;
}

/**
 * @param {Game} game
 * @returns {Game | null}
 */
export function redo(game) {
  const { path, after } = game;
  // A copy, or a search that was dropped with that game would seem to be running again.
  if (after) return { ...after };
  return path.at < path.moves.length ? retrace(game, 1) : null;
}

/**
 * The board that a path leads to.
 * @param {Puzzle} puzzle
 * @param {Path} path
 */
export function positionAfter(puzzle, path) {
  return play(puzzle.board, path.moves.slice(0, path.at));
}

/**
 * Opens an answer, at its start.
 * @param {Game} game
 * @param {Answer} answer
 */
export function openAnswer(game, answer) {
  const opened = seek({ ...game, answer, challenge: false, helped: true }, 0);
  return game.answer || game.path.at > answer.lead.at ? leap(game, opened) : opened;
}

/**
 * @param {Game} game
 * @returns {Game} With only the moves made, or Redo would go on giving the answer.
 */
export function closeAnswer(game) {
  return leap(game, { ...game, answer: null, path: taken(game.path) });
}
