// The words of the Exercises tab.

import type { Ruling, Slip, Verdict } from "#solver";
import { ENGLISH, precisely } from "../grammar";

const { n, count, moves } = ENGLISH;

const oddOrEven = (value: number) => (value % 2 ? "odd" : "even");

type SheetFault = "too-few-boards" | "too-few-variants" | "too-few-untied" | "too-many-boards" | "variants-too-hard";
type Candidate = { g: number; h: number; made: number; side: number; letter: string };
type Finding = Record<"step" | "earlier", number> &
  Record<"board" | "taken" | "waiting", string> & { length: number | null };

export default {
  exercises: {
    check: "Check an answer",
    worksheet: "Worksheet",
    predict: "Predict the next node",
    program: "Write a program",
  },
  right: "✓ Right",
  wrong: "✕ Not right",
  undecided: "Eight could not tell",
  checkTask: (board: string, goal: string) => `Give the blank’s moves from ${board} to ${goal}, or write “unsolvable”.`,
  yourAnswer: "Your answer",
  answerExample: "ulld, or Up Left, or ↑←, or R2U3",
  emptyAnswer: "Write your moves first, or “unsolvable”.",
  check: "Check",
  checking: "Checking…",
  watchIt: "Watch these moves",
  firstWasted: (number: number) => `Move ${number} is the first that loses ground.`,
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
    "right-length": (length) =>
      `A shortest solution does have ${moves(length)}. No moves were given, so only this length was checked.`,
    "wrong-length": (length, least) =>
      `No moves were given, but only the length ${n(length)}. A shortest solution ${least ? `has ${moves(least)}` : "cannot have that length"}.`,
    unproved: (length) =>
      `No moves were given, but only the length ${n(length)}. The search for a shortest solution ran out of time.`,
  } as Record<Verdict, (length: number, least: number, illegal: number) => string>,
  questionHelp: {
    paths: "The sheet has different boards, for the present size and goal.",
    search:
      "Each variant has a page and a board of its own. Eight chooses boards that give this search about the same amount of work.",
    estimates: "Each variant has several random boards. The key shows how each value of h adds up, tile by tile.",
    parity: "Each variant has several random boards. Chance decides which can be solved, so their order is no clue.",
  },
  unsolvableOnSheet: (boards: string[]) =>
    `This sheet has ${boards.length > 1 ? "boards" : "a board"} that cannot reach the goal: ${boards.join("; ")}. Check whether two tiles were swapped by mistake.`,
  lastingLink: "The link to this page will always give the same boards.",
  question: "Question",
  questions: {
    solve: "Find a shortest solution",
    tree: "Draw the search tree",
    lists: "List OPEN and CLOSED",
    estimates: "Work out h",
    conflicts: "Work out h with conflicts",
    solvable: "Can it be solved?",
  },
  sheetFields: {
    puzzles: "Puzzles",
    from: "Shortest solution, from",
    to: "to",
    variants: "Variants",
    moves: "Moves from the goal",
    expansions: "Expansions to show",
    each: "Boards in each",
  },
  tieFree: "Free of ties",
  matching: "Matching boards…",
  keyNotReady: "The pages are still being worked out",
  sheetFaults: {
    "too-few-boards": (found) =>
      `Only ${count(found, "board")} lie at those distances. Widen the range, or ask for fewer.`,
    "too-few-variants": (found) =>
      `Only ${count(found, "board")} could be found at that distance. Change it, or ask for fewer.`,
    "too-few-untied": (found, tried) =>
      `Of ${count(tried, "board")} tried at that distance, ${n(found)} were free of ties. Ask for fewer expansions or variants, or change the distance.`,
    "too-many-boards": (most) =>
      `At this size, an exam can have at most ${count(most, "board")} in all. Ask for fewer variants, or fewer boards in each.`,
    "variants-too-hard": () =>
      "This search takes too long on boards so far from the goal. Ask for fewer moves, or choose another search.",
  } as Record<SheetFault, (found: number, tried: number) => string>,
  variantEffort: (least: number, most: number) =>
    least === most
      ? `Every variant’s whole search expands ${count(most, "board")}.`
      : `The variants’ whole searches expand from ${n(least)} to ${n(most)} boards.`,
  variantTies: (tied: number) =>
    tied
      ? `In ${count(tied, "variant")}, the rule for ties decides a step that is asked for.`
      : "No tie decides a step that is asked for.",
  variantsStraight: (straight: number) =>
    `In ${count(straight, "variant")}, A* never leaves its first branch, so a student who forgets g would still be right. Allowing ties, or another heuristic, may give harder ones.`,
  variant: (number: number) => `Variant ${number}`,
  searchTask: {
    tree: (steps: number) =>
      `Draw the search tree after ${count(steps, "expansion")}, or when the search ends if that is sooner. Number the boards in the order of their expansion.`,
    lists: (steps: number) =>
      `List OPEN and CLOSED after each of the first ${count(steps, "expansion")}, or until the search ends.`,
  },
  writeValues: (letters: string) => `Write ${letters} by each board.`,
  blankMoves: "The moves u, d, l and r take the blank up, down, left and right.",
  byTile: {
    tile: "Tile",
    total: "Total",
    misplaced: "Misplaced",
    distance: "Distance",
    smaller: "Smaller tiles after it",
  },
  onEstimates: {
    task: "For each board, work out the estimates below. Show your working.",
    definitions:
      "Each heuristic h estimates the number of moves to the goal. A tile is misplaced if it is not where the goal has it. The Manhattan distance adds up how many rows and columns each tile is from its place. The blank is never counted.",
    conflictDefinition:
      "Two tiles are in linear conflict if they are in a row or a column where both belong, but in the wrong order. For each row and column, find the fewest tiles that must leave it to end its conflicts. Add 2 to the Manhattan distance for each of those tiles.",
    misplaced: "Misplaced tiles:",
    manhattan: "Manhattan distance:",
    withConflicts: "With linear conflicts:",
    noConflict: "No tiles are in linear conflict.",
    conflict: (tiles: number[], isRow: boolean, cost: number) =>
      `Tiles ${tiles.slice(0, -1).join(", ")} and ${tiles.at(-1)} conflict in their ${isRow ? "row" : "column"}, which adds ${cost}.`,
    conflictSum: (sum: string) => `That makes ${sum}.`,
    trueDistance: (length: number) => `For comparison, a shortest solution has ${moves(length)}.`,
    appraisal: (found: number, all: number) => `There is a linear conflict on ${n(found)} of ${count(all, "board")}.`,
  },
  onParity: {
    task: "Decide whether each board can reach the goal by sliding tiles.",
    advice: "Give a reason for each answer. You do not need to find any moves.",
    prompt: "Can it be solved?",
    yes: "Yes",
    no: "No",
    definition:
      "Read the tiles row by row, leaving out the blank. Each pair with the larger tile first is an inversion.",
    oddWidth:
      "The width is odd, so no move changes whether the number of inversions is odd or even. That is called the board’s parity. A board can be solved exactly when it has the same parity as the goal.",
    evenWidth:
      "The width is even, so add the blank’s row to the number of inversions. No move changes whether that sum is odd or even. That is called the board’s parity. A board can be solved exactly when it has the same parity as the goal. Rows count from 0 at the top here. Counting from 1, or from the bottom, gives other sums but the same answers.",
    inversions: (isGoal: boolean, found: number, pairs: string[]) =>
      `${isGoal ? "The goal" : "This board"} has ${count(found, "inversion")}${pairs.length > 0 ? `: ${pairs.join(", ")}` : ""}.`,
    alone: (found: number) => `That number is ${oddOrEven(found)}.`,
    withRow: (found: number, row: number, sum: number) =>
      `Its blank is in row ${row}, and ${n(found)} + ${row} = ${n(sum)} is ${oddOrEven(sum)}.`,
    verdict: (isSolvable: boolean): string =>
      isSolvable
        ? "The goal has the same parity, so this board can be solved."
        : "The goal has the opposite parity, so this board cannot be solved.",
    appraisal: (found: number, all: number) =>
      `This exam has ${count(all, "board")}, of which ${n(found)} can be solved.`,
  },

  lastRoundOnly: "If a new round begins, draw only the last round’s tree.",
  paperLink: "This link makes the sheet and its key again:",
  makeSheet: "Make a sheet",
  sheetForOtherGoal: "The pages below were made for another goal. Make a new sheet to use the present one.",
  worksheetPage: "Page",
  sheet: "Sheet",
  answerKey: "Answer key",
  print: "Print",
  sheetTitle: "Sliding-tile puzzles",
  sheetTask: "Find a shortest way from each board to the goal. Write where the blank goes: u, d, l or r.",
  keyNote: "The letters say where the blank goes. Other answers of the same length may be right too.",
  nameLine: "Name: ______________________",
  predictQuestion: (step: number, areNeighbours: boolean) =>
    `${step ? `After ${count(step, "step")}` : "At the start"}, these boards are ${areNeighbours ? "the neighbours" : "among those waiting"}. Which is expanded next?`,
  queueSizes: (start: number, goal: number) => `The start queue holds ${n(start)}, and the goal queue ${n(goal)}.`,
  candidate: ({ g, h, made, side, letter }: Candidate, isInformed: boolean, hasSides: boolean): string[] => [
    (hasSides ? `${side ? "Goal" : "Start"} side, ` : "") +
      (isInformed ? `g = ${g}, h = ${h}` : `${hasSides ? "depth" : "Depth"} ${n(g)}`),
    letter ? `added at step ${n(made)} by move ${letter}` : "there from the start",
  ],
  predict: {
    lowest: (algorithm: string, value: string, worked: string) => `${algorithm} takes the lowest ${value}: ${worked}.`,
    deepest: (g: number) => `A stack gives back the deepest board, here at depth ${n(g)}.`,
    inBeam: (width: number, g: number, h: number) =>
      `This beam expands at most ${n(width)} at depth ${n(g)} before it goes deeper, lowest h first: here ${h}.`,
    oldest: "A queue gives back the board that has waited longest.",
    turn: (isGoal: boolean, isMidLayer: boolean) =>
      isMidLayer
        ? `The ${isGoal ? "goal" : "start"} side must finish its layer. `
        : `A new layer goes to the shorter queue, or to the start on a tie: the ${isGoal ? "goal" : "start"} side. `,
    joined: ({ made, letter }: Candidate) =>
      letter
        ? `The correct board was added at step ${n(made)} by move ${letter} (within a step, boards come in move order).`
        : "The correct board was there from the start.",
  },
  answered: "This question has been answered",
  nextQuestion: "Next",
  startAgain: "Start again",
  score: (right: number, asked: number) => `${right} of ${asked} right`,
  predictDone: (right: number, asked: number) =>
    `The search has no more choices to make.${asked ? ` You got ${right} of ${asked} right.` : ""}`,
  admissible: (over: number, boards: number) =>
    over
      ? `✕ Not admissible: it overestimates on ${n(over)} of ${n(boards)} boards`
      : `✓ Admissible on all ${n(boards)} boards`,
  consistent: (drops: number) =>
    drops
      ? `✕ Not consistent: ${n(drops)} of the possible moves lower it by more than 1`
      : "✓ Consistent: no move lowers it by more than 1",
  notZeroAtGoal: (value: number) => `✕ Not consistent: it is ${value} at the goal, and must be 0 there`,
  valued: (value: number, distance: number) => `h = ${precisely(value)}, needs ${distance}`,
  effort: (own: number, manhattan: number) =>
    `With it, A* expands ${n(Math.round(own))} boards on average over 100 sample puzzles. With Manhattan distance it expands ${n(Math.round(manhattan))}.`,
  plotTitle: "Your estimate against the truth",
  plotNote:
    "The band runs from your lowest estimate to your highest, around their mean. An admissible one never rises above the dashed line.",
  trueDistance: "True distance",
  perfectLine: "a perfect estimate",
  trace: {
    title: "Check a search",
    task: (board: string, goal: string) =>
      `Have your program search from ${board} to ${goal}, and print each board as it expands it. Eight passes over any other text, and finds the first step that breaks the rules.`,
    list: "What your program printed",
    held: (lines: number) =>
      `A list of ${n(lines)} lines is ready to check. It is too long to show; paste another to replace it.`,
    empty: "Paste what your program printed first, or open a file of it.",
    isStrict: "Also hold it to the ties and the move order under Rules",
    rulings: {
      solved: ({ step, length }) =>
        `${count(step - 1, "step")}, all legal, reach the goal${length === null ? "" : ` in ${moves(length)}`}.`,
      parity: () => "Your program says without a search that this board is unsolvable, and that is so.",
      unreadable: () =>
        "This text has no board with the tiles of this puzzle. Eight looked for boards on one line, in lists and in grids.",
      unproved: ({ step }) =>
        `By step ${n(step)} the search holds too many copies of its boards to tell which it took. Set its ties under Rules, and tick the box above.`,
      unsolved: ({ step }) => `${count(step - 1, "step")}, all legal. This search cannot reach the goal.`,
      "not-the-start": ({ step, board }) => `Step ${n(step)} takes ${board}, but must take the start.`,
      "out-of-turn": ({ step, taken, waiting }) =>
        `Step ${n(step)} takes ${taken} while a board with ${waiting} waits.`,
      "wrong-tie": ({ step, taken }) =>
        `Step ${n(step)} breaks a tie at ${taken} against the rule for ties or the move order.`,
      repeated: ({ step, board, earlier }) =>
        `Step ${n(step)} takes ${board}, which step ${n(earlier)} has expanded already.`,
      "not-generated": ({ step, board }) => `Step ${n(step)} takes ${board}, which no expanded board leads to.`,
      dropped: ({ step, board }) =>
        `Step ${n(step)} takes ${board}, which is past a limit or was dropped as a duplicate.`,
      "past-the-goal": ({ step }) => `Step ${n(step)} comes after the goal was found.`,
      "stops-early": ({ step, waiting }) =>
        `It stops early: step ${n(step)} is missing, and a board with ${waiting} waits ahead of the goal.`,
    } as Record<Ruling, (facts: Finding) => string>,
    slips: {
      "keeps-first-path": "ignores a shorter path to a board that it has seen",
      "forgets-g": "forgets g, and goes by h alone",
      "forgets-h": "forgets h, and goes by g alone",
      "counts-blank": "counts the blank in h",
    } as Record<Slip, string>,
    cause: (slip: string) => `Your list fits a search that ${slip}.`,
    setting: (name: string, value: string) => `${name} to “${value}”`,
    fits: (settings: string[]) => `Your list fits other rules. To accept it, set ${settings.join(", and ")}.`,
    line: (line: number, isLast: boolean) =>
      isLast ? `The last board is on line ${n(line)}.` : `That board is on line ${n(line)}.`,
    depth: (g: number) => `depth ${n(g)}`,
    taken: (step: number) => `✕ step ${n(step)}`,
    waits: "✓ waits",
    tree: "Your search’s tree before that step. Grey boards were expanded, in the order of their numbers.",
    part: "Only the last moves to the marked boards are drawn.",
  },
};
