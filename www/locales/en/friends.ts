// The words for the end of a game, for challenges between friends, for the daily puzzle and for the records.

import { ENGLISH } from "../grammar";

const { n, count, moves } = ENGLISH;

export type Score = { moves: string; helped: boolean; gaveUp?: boolean };

const length = ({ moves: made, helped }: Score) => `${moves(made.length)}${helped ? ", with help" : ""}`;

export default {
  challenge: "Challenge a friend",
  another: "Another puzzle",
  yourName: "Your name",
  optional: "optional",
  you: "You",
  friend: "Your friend",
  staysHidden: "Your moves stay hidden until your friend finishes or gives up.",
  untried: "Can you solve this sliding puzzle?",
  dare: (name: string, score: Score) => `${name || "I"} did it in ${length(score)}. Can you do better?`,
  shortestIs: (least: number, isLevel: boolean) =>
    isLevel ? "No way is shorter, so the best you can do is a draw." : `The shortest way takes ${moves(least)}.`,
  hiddenUntilEnd: "Your friend’s moves stay hidden until you finish or give up.",
  damaged:
    "The game in this link is damaged or missing, so its score cannot be shown. Ask your friend to send it again. You can still play the puzzle.",
  answered: (name: string) => `${name} has answered the challenge`,
  playInstead: (isAgain: boolean) =>
    `You can also ${isAgain ? "have another go" : "play it yourself"} first. The moves stay hidden until you finish.`,
  solvedBefore: (score: Score) => `You have solved this one before, in ${length(score)}.`,
  spoilt: "An answer was unlocked last time, so a new game counts as one with help.",
  showResult: "Show my result",
  result: (score: Score) => (score.gaveUp ? "gave up" : length(score)),
  wins: (name: string) => `${name} wins.`,
  youWin: "You win!",
  draw: "It is a draw.",
  helpLoses: "A game without help beats a game with help.",
  watchBoth: "Watch both games",
  bothGames: "Both games",
  sendBack: "Send my result back",
  reply: (name: string, score: Score, against: Score) =>
    score.gaveUp
      ? `${name || "I"} gave up on the puzzle that you did in ${length(against)}.`
      : `${name || "I"} did it in ${length(score)}. You took ${length(against)}.`,
  replyCopied: "The link to your result is copied. Paste it into your chat.",
  bothRoutes: "Both games are drawn on it as lines.",

  daily: "The daily puzzle",
  ofDaily: (message: string) => `This is a daily puzzle. ${message}`,
  dailyTarget: (least: number) => `It can be done in ${moves(least)}.`,
  dailyAbout: "Everyone gets this board, and it gets harder from Monday to Sunday.",
  streak: (days: number) => `Your streak is ${count(days, "day")}.`,
  comeBack: "There is a new puzzle tomorrow.",

  took: (time: string) => `Your time was ${time}.`,
  newBest: (size: string, isLength: boolean, isTime: boolean) =>
    `That is your ${isLength && isTime ? "best result and your best time" : isTime ? "best time" : "best result"} at ${size}.`,
  noRecord: {
    helped: "It sets no record, because you had help.",
    easy: "This board began too near the goal to set a record.",
  },
  daysSolved: "Daily puzzles solved",
  streakName: "Days in a row",
  lastWeek: "The last seven days",
  dayState: (date: string, isSolved: boolean) => `${date}: ${isSolved ? "solved" : "not solved"}`,
  playToday: "Play today’s puzzle",
  head: ["Size", "Moves over the shortest", "Best time"],
  extra: (extra: number, isProved: boolean) => `${isProved ? "" : "at most "}${n(extra)}`,
  inGameOf: (made: number) => `in a game of ${moves(made)}`,
  noResults: "Finish a shuffled puzzle without help, and your best result for its size will appear here.",
  keptHere: "Records are kept only in this browser, which may erase them.",
  notKept: "This browser does not let Eight store your records, so they will be lost when you close the page.",
  clear: "Clear my records",
  clearSure: "This erases your days, your streak and your best results. It cannot be undone.",
  clearNow: "Erase them",
  keep: "Keep them",
};
