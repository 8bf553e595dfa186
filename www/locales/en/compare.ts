// The words of the Compare view.

import { ENGLISH } from "../grammar";

const { n, moves } = ENGLISH;

export default {
  shortHeuristics: {
    misplaced: "misplaced",
    manhattan: "Manhattan",
    "linear-conflict": "linear conflict",
    "pattern-db": "patterns",
  },
  raceTitle: "The race, in boards expanded",
  showAll: "Show all",
  showFewer: "Show five",
  mapsNote:
    "Every board is a dot. The start is bottom left, the goal bottom right, and the higher a board, the longer the detour through it. All searches expand boards on one clock, which speeds up as it goes.",
  savedMapsNote:
    "The start is bottom left and the goal bottom right. The higher a board, the longer the detour through it.",
  expandedCount: (boards: number, isPartial: boolean) => `${n(boards)} expanded${isPartial ? " (not all drawn)" : ""}`,
  raceLength: (length: number, least: number) =>
    `${moves(length)}, ${length === least ? "shortest" : `${n(length - least)} extra`}`,
  raceAgain: "Race again",
  barsNote: "The bar behind each name shows the boards that it expanded, on a logarithmic scale.",
  figuresTitle: "The figures",
  figuresNote:
    "Stored is the most boards that a search held at once, and Peak frontier is the most that waited to be expanded. Branching is the b for which b + b² + … up to the solution’s length equals the boards generated. † marks the time of a plain search, which is slower for each board than a tuned one. The Table search’s counts are for making its table once, and its time is for one look-up. Pattern tables are made before the timing starts.",
  columns: {
    length: "Moves",
    shortest: "Shortest",
    expanded: "Expanded",
    generated: "Generated",
    stored: "Stored",
    frontier: "Peak frontier",
    millis: "Time",
    branching: "Branching",
  },
  gaveUp: {
    "time-limit": "out of time",
    "memory-limit": "out of memory",
    exhausted: "at depth limit",
    stuck: "stuck",
  },
  comparisonFigures: { race: "Race", figures: "Figures", chart: "Growth chart", table: "Growth table" },
  experiment: {
    title: "How the work grows",
    showAs: "Show as",
    forms: { chart: "Chart", table: "Table" },
    across: "Moves in the shortest solution",
    up: "↑ Mean boards generated",
    depth: "Depth",
    generatedBy: (search: string) => `${search}: generated`,
    boards: (boards: number, goal: string) =>
      `Each figure is the mean over ${boards} random boards whose shortest solution to the goal ${goal} has exactly that many moves. All such boards are equally likely, so one may be drawn twice.`,
    seeds: (last: number) =>
      `Every search gets the same boards, one for each seed from 0 to ${last}. To repeat the experiment, this command prints the board for depth D and seed S:`,
    leftOut: (most: number) =>
      `A search is left out of the greater depths once its mean passes ${n(most)}, or once it has stopped on a board.`,
    keys: {
      chart: "The scale is logarithmic.",
      table: "b* is the b for which b + b² + … up to the solution’s length equals the boards generated.",
    },
    unfinished: (percent: number) =>
      `Unfinished: ${percent}% of these numbers have been worked out so far. Wait for the rest, or save what there is.`,
    waiting: "This goes on when the race has ended.",
    pause: "Pause",
    resume: "Continue",
  },
};
