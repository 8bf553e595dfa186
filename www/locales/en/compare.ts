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
  raceNote: (seconds: number) =>
    `The scale is logarithmic, and a shorter bar wins. ✓ always finds a shortest answer, ≈ makes no such promise, ✕ found no answer: it was stuck, met a limit, or took over ${seconds} seconds.`,
  figuresTitle: "The figures",
  figuresNote:
    "The table’s counts are for making it, once; its time is for a look-up. Pattern tables are made before the clock starts. † is the whole time of a plain search, which is slower for each board than a tuned one. Branching is the b for which b + b² + … up to the solution’s length equals the boards generated.",
  columns: {
    length: "Moves",
    shortest: "Shortest",
    expanded: "Expanded",
    generated: "Generated",
    stored: "Stored",
    millis: "Time",
    branching: "Branching",
  },
  gaveUp: {
    "time-limit": "out of time",
    "memory-limit": "out of memory",
    exhausted: "at depth limit",
    stuck: "stuck",
  },
  growthTitle: "How the work grows",
  growthNote: (boards: number) =>
    `Boards expanded, on a log scale: the mean over ${boards} seeded 3×3 boards at each depth, under the default rules, worked out in your browser just now.`,
  savedGrowthNote: (boards: number, goal: string) =>
    `The mean over ${boards} seeded boards at each depth, with the goal ${goal} and each algorithm’s default rules. The scale is logarithmic.`,
  solutionDepth: "Moves in the shortest solution",
  meanExpanded: "↑ Mean boards expanded",
  experiment: {
    title: "The classic experiment",
    help: (boards: number) =>
      `Boards generated, and the effective branching factor b*, at each depth: the means over ${boards} seeded boards, under the rules chosen above.`,
    run: "Run the experiment",
    depth: "Depth",
    generated: "generated",
    boards: (boards: number, goal: string) =>
      `Means over ${boards} seeded boards at each depth, with the goal ${goal}. Shallow depths have fewer boards, so they repeat.`,
    key: (most: number) =>
      `b* is the b for which b + b² + … up to the solution’s length equals the boards generated. A search is left out (–) once its mean passes ${n(most)}, or once it has stopped on a board.`,
  },
};
