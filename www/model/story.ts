// What there is to say about a game. It is worked out afresh from the game, so it is never stale.

import { distance, limits, wasted } from "#rules";
import type { FirstWords } from "../locales";
import { type Answers, hasPatterns } from "./answers";
import { type Answer, lastTap, wayBack } from "./game";
import type { Player } from "./player";

export interface Story {
  title: string;
  text?: string;
  /** Of the listed moves, as a whole. */
  review?: string;
  /** The numbers of the listed moves to mark. */
  lostGround?: Uint32Array;
  /** The name of a button that looks for a shorter answer. */
  offer?: string;
}

/** Sets moves that reach the goal against a shortest way. */
function review(t: FirstWords, answers: Answers, start: string, moves: string): Omit<Story, "title"> {
  const { shortest } = answers.lengths(start);
  if (shortest === undefined || shortest === moves.length) return {};
  const { position, goal } = answers.player;
  const lostGround = position.cells.length <= limits().tableCells ? wasted(start, goal, moves) : undefined;
  const words = [t.against(moves.length, shortest), lostGround && t.review(lostGround.length)];
  return { review: words.filter(Boolean).join(" "), lostGround, offer: shortest > 0 ? t.showShortest : "" };
}

function tellAnswer(t: FirstWords, answers: Answers, answer: Answer): Story {
  const { start, moves, lead } = answer;
  const kind = answers.judge(answer);
  const origin = lead.at > 0 ? t.startsAfter(lead.at) : "";
  if (kind === "shortest") return { title: t.shortest(moves.length), review: origin };
  const offer = t.findShorter;
  if (kind === "longer") return { title: t.notShortest(moves.length), offer, ...review(t, answers, start, moves) };
  const lowerBound = answer.lowerBound ?? answers.lengths(start).lowerBound;
  return { title: tellLength(t, moves.length, lowerBound), review: origin, offer };
}

/** An answer's length, and what is proved about it. */
export function tellLength(t: FirstWords, length: number, lowerBound?: number) {
  if (!lowerBound) return t.moveCount(length);
  return length === lowerBound ? t.shortest(length) : t.bounded(length, lowerBound);
}

export function tell(t: FirstWords, answers: Answers): Story {
  const { game, finish, isSolved, isVeiled, isCoached } = answers.player;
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
  if (!path.moves && isCoached) return { title: t.invitation };
  if (!path.moves) return { title: t.invitation, text: t.invitationText(hasPatterns(puzzle.board)) };

  const reviewed = finish > 0 ? review(t, answers, puzzle.board, path.moves.slice(0, finish)) : {};
  if (path.at === 0) return { title: t.movesToReplay(path.moves.length), ...reviewed };
  if (!isSolved) return { title: t.yourMoves(path.at), ...reviewed };
  const { shortest } = answers.lengths(puzzle.board);
  if (!helped && shortest === path.at) return { title: t.perfect(path.at) };
  // The title has both lengths, so that a phone shows them without scrolling.
  const title = helped ? t.solvedWithHelp(path.at, shortest) : t.solvedIn(path.at, shortest);
  const { lostGround } = reviewed;
  return { ...reviewed, title, review: lostGround && t.review(lostGround.length) };
}

/** The words for the move that the board points out, or for the wait for one. */
export function tellNextMove(t: FirstWords, { player, solving }: Answers) {
  const { nextMove } = player;
  if (solving?.settles && solving.phase === "running") return t.searching;
  if (!nextMove) return player.isOnAnswer && player.isSolved ? t.answerDone : "";
  const { tiles, letters, hinted } = nextMove;
  const sentence = t.slide(String(tiles[0]), letters[0]);
  return hinted && hinted.kind !== "shortest" ? `${sentence} ${t.mayNotBeShortest}` : sentence;
}

/** The sentence over the list of moves. Along an answer the board names the next move, so this names none. */
export function tellLastMove(t: FirstWords, { game, line, tiles, notation }: Player) {
  const { moves, step, astray } = line;
  if (astray) return t.astray(astray, { undo: t.undo, redo: t.redo, step: t.stepBack }[wayBack(game)]);
  if (step === 0 || game.answer) return t.listKey(step, moves.length, notation === "tiles");
  return t.moveSentence(step, moves.length, moves[step - 1], tiles[step - 1]);
}

/** How far the board is from the goal, and whether the last tap brought it nearer. */
export function tellMovesLeft(t: FirstWords, player: Player) {
  const { game, position, goal } = player;
  if (game.challenge || player.survey.repair) return "";
  const left = distance(position.text, goal);
  if (left === undefined) return player.nextMove ? "" : t.meterTooLarge(limits().tableCells);
  const before = player.isOnAnswer ? undefined : lastTap(game)?.before;
  return t.meter(left, before && left < Number(distance(before.text, goal)));
}
