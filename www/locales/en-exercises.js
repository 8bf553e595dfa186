// The words of the Exercises tab. They come with `en-tabs.js`.

import { ENGLISH } from "./grammar.js";

const { n, count, moves } = ENGLISH;

/** @typedef {{ g: number, h: number, made: number, side: number, letter: string }} Candidate */

export default {
  exercises: {
    check: "Check an answer",
    worksheet: "Worksheet",
    predict: "Predict the next node",
    heuristic: "Test your heuristic",
  },
  right: "✓ Right",
  wrong: "✕ Not right",
  /** @type {(board: string, goal: string) => string} */
  checkTask: (board, goal) => `Give the blank’s moves from ${board} to ${goal}, or write “unsolvable”.`,
  yourAnswer: "Your answer",
  answerExample: "ulld, or Up Left, or ↑←, or R2U3",
  check: "Check",
  checking: "Checking…",
  watchIt: "Watch these moves",
  firstWasted: (/** @type {number} */ number) => `Move ${number} is the first that loses ground.`,
  /** @type {Record<import("#solver").Verdict, (length: number, least: number, illegal: number) => string>} */
  verdicts: {
    shortest: (length) => `Every move is legal, it reaches the goal, and ${moves(length)} is the shortest possible.`,
    longer: (length, least) =>
      `Every move is legal and it reaches the goal, but it is not the shortest: ${n(length)} against ${least}.`,
    solves: (length) => `It reaches the goal in ${moves(length)}. The search for a shorter answer ran out of time.`,
    unsolvable: () => "This board is indeed unsolvable.",
    "wrongly-unsolvable": () => "This board can be solved.",
    "no-solution": () => "This board is unsolvable, so no moves can be right.",
    "opposite-letters": () =>
      "It only works with the letters read as tile directions. Here they say where the blank goes, so swap u with d, and l with r.",
    backwards: () =>
      "It only works read backwards. A path traced from the goal through its parents has to be reversed.",
    "from-goal": () =>
      "It is backwards: it leads from the goal to the start. Reverse it, then swap u with d, and l with r.",
    illegal: (_length, _least, illegal) => `Move ${illegal} is illegal: it takes the blank off the board.`,
    "misses-goal": () => "Every move is legal, but it does not end at the goal.",
  },
  worksheetHelp: "Different boards for the present size and goal. The page’s link gives this same sheet for ever.",
  sheetCount: "Puzzles",
  sheetFrom: "Shortest solution, from",
  sheetTo: "to",
  makeSheet: "Make a sheet",
  makeSheetFirst: "Make a sheet first",
  worksheetPage: "Page",
  sheet: "Sheet",
  answerKey: "Answer key",
  print: "Print",
  sheetTitle: "Sliding-tile puzzles",
  sheetTask: "Find a shortest way from each board to the goal. Write where the blank goes: u, d, l or r.",
  keyNote: "The letters say where the blank goes. Other answers of the same length may be right too.",
  nameLine: "Name: ______________________",
  predictQuestion: (/** @type {number} */ step, /** @type {boolean} */ areNeighbours) =>
    `${step ? `After ${count(step, "step")}` : "At the start"}, these boards are ${areNeighbours ? "the neighbours" : "among those waiting"}. Which is expanded next?`,
  /** @type {(start: number, goal: number) => string} */
  queueSizes: (start, goal) => `The start queue holds ${n(start)}, and the goal queue ${n(goal)}.`,
  /** @type {(node: Candidate, isInformed: boolean, hasSides: boolean) => string[]} */
  candidate: ({ g, h, made, side, letter }, isInformed, hasSides) => [
    (hasSides ? `${side ? "Goal" : "Start"} side, ` : "") +
      (isInformed ? `g = ${g}, h = ${h}` : `${hasSides ? "depth" : "Depth"} ${n(g)}`),
    letter ? `added at step ${n(made)} by move ${letter}` : "there from the start",
  ],
  predict: {
    /** @type {(algorithm: string, value: string, worked: string) => string} */
    lowest: (algorithm, value, worked) => `${algorithm} takes the lowest ${value}: ${worked}.`,
    deepest: (/** @type {number} */ g) => `A stack gives back the deepest board, here at depth ${n(g)}.`,
    oldest: "A queue gives back the board that has waited longest.",
    /** @type {(isGoal: boolean, isMidLayer: boolean) => string} */
    turn: (isGoal, isMidLayer) =>
      isMidLayer
        ? `The ${isGoal ? "goal" : "start"} side must finish its layer. `
        : `A new layer goes to the shorter queue, or to the start on a tie: the ${isGoal ? "goal" : "start"} side. `,
    joined: (/** @type {Candidate} */ { made, letter }) =>
      letter
        ? `The right board was added at step ${n(made)} by move ${letter} (within a step, boards come in move order).`
        : "The right board was there from the start.",
  },
  answered: "This question has been answered",
  nextQuestion: "Next",
  startAgain: "Start again",
  /** @type {(right: number, asked: number) => string} */
  score: (right, asked) => `${right} of ${asked} right`,
  /** @type {(right: number, asked: number) => string} */
  predictDone: (right, asked) =>
    `The search has no more choices to make.${asked ? ` You got ${right} of ${asked} right.` : ""}`,
  heuristicHelp: (/** @type {number} */ seconds) =>
    `Estimate the moves left. The arrays “board” and “goal” list the cells row by row, with 0 for the blank. Your function is run on every solvable board, cut off from this page and the network, for at most ${seconds} seconds.`,
  auditUsesEight: "This size has too many boards to try them all, so the test uses 3×3.",
  yourCode: "Your function, in JavaScript",
  test: "Test it",
  testing: "Trying every board…",
  reportOutdated: "You have changed the code since this test.",
  /** @type {(over: number, boards: number) => string} */
  admissible: (over, boards) =>
    over
      ? `✕ Not admissible: it overestimates on ${n(over)} of ${n(boards)} boards`
      : `✓ Admissible on all ${n(boards)} boards`,
  consistent: (/** @type {number} */ drops) =>
    drops
      ? `✕ Not consistent: it falls by more than 1 across ${moves(drops)}`
      : "✓ Consistent: no move lowers it by more than 1",
  /** @type {(value: number, distance: number) => string} */
  valued: (value, distance) => `h = ${n(value)}, needs ${distance}`,
  /** @type {(own: number, manhattan: number) => string} */
  effort: (own, manhattan) =>
    `With it, A* expands ${n(Math.round(own))} boards on average over 100 seeded puzzles. With Manhattan distance it expands ${n(Math.round(manhattan))}.`,
  plotTitle: "Your estimate against the truth",
  plotNote:
    "The band runs from your lowest estimate to your highest, around their mean. An admissible one never rises above the dashed line.",
  trueDistance: "True distance",
  perfectLine: "a perfect estimate",
};
