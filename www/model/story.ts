// What there is to say about a game. It is worked out afresh from the game, so it is never stale.

import { lastArrival, limits, wasted } from "#rules";
import { memo } from "../ui/dom";
import { hasPatterns } from "./answers";

/** @import { FirstWords } from "../locales/index" */
/** @import { Answers } from "./answers" */

/**
 * @typedef {object} Story
 * @property {string} title
 * @property {string} [text]
 * @property {string} [review] Of the listed moves, as a whole.
 * @property {Uint32Array} [lostGround] The numbers of the listed moves to mark.
 * @property {string} [offer] The name of a button that looks for a shorter answer.
 */

const arrivalOf = memo(lastArrival);
const wasteOf = memo(wasted);

/**
 * Sets moves that reach the goal against a shortest way.
 * @param {FirstWords} t
 * @param {Answers} answers
 * @param {string} start
 * @param {string} moves
 * @returns {Omit<Story, "title">}
 */
function review(t, answers, start, moves) {
  const { shortest } = answers.lengths(start);
  if (shortest === undefined || shortest === moves.length) return {};
  const { position, goal } = answers.player;
  const lostGround = position.cells.length <= limits().tableCells ? wasteOf(start, goal, moves) : undefined;
  const words = [t.against(moves.length, shortest), lostGround && t.review(lostGround.length)];
  return { review: words.filter(Boolean).join(" "), lostGround, offer: shortest > 0 ? t.showShortest : "" };
}

/**
 * @param {FirstWords} t
 * @param {Answers} answers
 * @param {import("./game").Answer} answer
 * @returns {Story}
 */
function tellAnswer(t, answers, answer) {
  const { start, moves, lead } = answer;
  const kind = answers.judge(answer);
  const origin = lead.at > 0 ? t.startsAfter(lead.at) : "";
  if (kind === "shortest") return { title: t.shortest(moves.length), review: origin };
  const offer = t.findShorter;
  if (kind === "longer") return { title: t.notShortest(moves.length), offer, ...review(t, answers, start, moves) };
  const lowerBound = answer.lowerBound ?? answers.lengths(start).lowerBound;
  return { title: tellLength(t, moves.length, lowerBound), review: origin, offer };
}

/**
 * An answer's length, and what is proved about it.
 * @param {FirstWords} t
 * @param {number} length
 * @param {number} [lowerBound]
 */
export function tellLength(t, length, lowerBound) {
  if (!lowerBound) return t.moveCount(length);
  return length === lowerBound ? t.shortest(length) : t.bounded(length, lowerBound);
}

/**
 * The length of the player's finished game, or 0. It stays while the game is stepped through, and
 * goes if it is overshot.
 * @param {import("./player").Player} player
 */
export function finishOf({ game: { puzzle, path }, isSolved }) {
  const finish = isSolved ? path.at : arrivalOf(puzzle.board, puzzle.goal, path.moves);
  return finish >= path.at ? finish : 0;
}

/**
 * @param {FirstWords} t
 * @param {Answers} answers
 * @returns {Story}
 */
export function tell(t, answers) {
  const { game, isSolved, isVeiled } = answers.player;
  const { puzzle, path, answer, challenge, helped } = game;
  if (challenge)
    return { title: t.challenge(answers.lengths(puzzle.board).shortest), text: t.challengeProgress(path.at) };
  if (answer && isVeiled) {
    const made = path.at - answer.lead.at;
    return {
      title: isSolved ? t.solvedIn(made, undefined) : made > 0 ? t.yourMoves(made) : t.invitation,
      text: t.answerWaits,
    };
  }
  if (answer) return tellAnswer(t, answers, answer);
  if (path.at === 0 && isSolved) return { title: t.alreadySolved, text: t.shuffleNext };
  if (!path.moves) return { title: t.invitation, text: t.invitationText(hasPatterns(puzzle.board)) };

  const finish = finishOf(answers.player);
  const reviewed = finish > 0 ? review(t, answers, puzzle.board, path.moves.slice(0, finish)) : {};
  if (!isSolved) return { title: t.yourMoves(path.at), ...reviewed };
  const { shortest } = answers.lengths(puzzle.board);
  if (helped) return { title: t.solvedWithHelp(path.at), ...reviewed };
  if (shortest === path.at) return { title: t.perfect(path.at) };
  // The title has both lengths already.
  const { lostGround } = reviewed;
  return { title: t.solvedIn(path.at, shortest), ...reviewed, review: lostGround && t.review(lostGround.length) };
}

/**
 * The words for the move that the board points out, or for the wait for one.
 * @param {FirstWords} t
 * @param {Answers} answers
 */
export function tellNextMove(t, { player, solving }) {
  const { nextMove } = player;
  if (solving?.settles && solving.phase === "running") return t.searching;
  if (!nextMove) return player.isOnAnswer && player.isSolved ? t.answerDone : "";
  const { tile, letter, hinted } = nextMove;
  return hinted ? t.hintSentence(tile, letter, hinted.kind !== "shortest") : t.nextSentence(tile, letter);
}
