// The words of the lesson: those of its controls and its figures, and the sentences of its slides.

import { ENGLISH, signed } from "../grammar";
import slides from "./slides";

const { n, count, moves } = ENGLISH;
const rounded = new Intl.NumberFormat("en", { maximumSignificantDigits: 2 }).format;
const boards = (value: number) => count(value, "board");

/** What one move did to the inversions. */
type Jump = { tile: number; made: number; undone: number };

export default {
  ...slides,
  titles: {
    start: "How search works",
    problem: "The contest problem",
    graph: "Boards and moves",
    parity: "Half are out of reach",
    bfs: "Breadth-first search",
    dfs: "Depth-first search",
    deepening: "Iterative deepening",
    rank: "Have I seen this?",
    bidirectional: "From both ends",
    table: "A table of all answers",
    greedy: "Estimates and greed",
    astar: "A* search",
    heuristics: "Making an estimate",
    idastar: "When memory runs out",
    own: "Your own puzzle",
  },
  chapter: (number: number, title: string) => (number > 0 ? `${number}. ${title}` : title),
  contents: "Chapters",
  track: "Track",
  tracks: { course: "Course", contest: "Contest" },
  takeTrack: {
    course: "For the whole subject, take the course track.",
    contest: "If you are training for a contest, take the contest track.",
  },
  resumed: "You are back where you left off.",
  handout: {
    open: "Handout",
    close: "Back to the lesson",
    print: "Print",
    progress: (done: number, all: number) => `Preparing the handout: ${done} of ${all} chapters are ready.`,
    titles: { course: "How search works: a course on the 8-puzzle", contest: "Solving the contest problem HDU 1043" },
  },
  back: "Back",
  next: "Next",
  again: "Play again",
  predict: "Predict:",
  right: "✓ Right.",
  wrong: "✕ Not quite.",
  number: n,
  boards,
  about: (value: number) => `About ${rounded(Math.round(value))}`,
  changeBoard: "Try another board",
  reset: "Reset",
  isOwn: "This is the chapter’s own board",
  useOwn: "Use the chapter’s own board",
  openInSearch: "Open this on the Algorithms tab",
  writeIt: {
    bfs: "Write your own BFS.",
    bidirectional: "Write your own search from both ends.",
    heuristic: "Write your own heuristic.",
    astar: "Write your own A*.",
  },
  openInFull: "Open this board as your own puzzle",
  lineHint: "The highlighted line is the one that is running.",
  foldHint: "A number with a plus sign counts boards that are not drawn.",
  stepHint: "You can step through it with the slider.",
  program: "The program",
  language: "Programming language",
  misfit: {
    size: (size: string) => `This chapter needs a ${size} board.`,
    unsolvable: "This board cannot reach the goal, so there is nothing to search for.",
    near: (least: number) =>
      `This chapter needs a board that is at least ${moves(least)} from the goal. Slide more tiles, or press Shuffle.`,
    far: (most: number) =>
      `This chapter needs a board that is at most ${moves(most)} from the goal. Press Shuffle to get one.`,
    hard: "This board takes too long to search here.",
  },

  estimates: {
    none: "No estimate",
    misplaced: "Misplaced tiles",
    manhattan: "Manhattan",
    patchy: "A made-up estimate",
    database: "Pattern database",
  },

  summary: {
    head: ["Search", "Complete", "Optimal", "Time", "Memory"],
    names: {
      bfs: "BFS",
      ucs: "Uniform cost",
      dfsGraph: "DFS, graph search",
      dfsTree: "DFS, tree search",
      limited: "DFS with a limit",
      deepening: "Iterative deepening",
      bidirectional: "Bidirectional BFS",
      greedy: "Greedy",
      astar: "A*",
      idastar: "IDA*",
    },
    answers: { yes: "yes", no: "no", ifAdmissible: "yes†" },
    key: "† if h is admissible. A board has b neighbours, the shortest answer has d moves, the longest path has m moves, the limit is L moves, and there are n boards.",
  },

  figures: {
    tried: (made: number, isSolved: boolean) =>
      isSolved
        ? `Solved in ${moves(made)}!`
        : made
          ? `${moves(made)} so far`
          : "Tap a tile beside the gap. A tile that is in its place has an orange mark.",
    node: "node",
    neighbour: "neighbour",
    edge: "edge",
    rings: (drawn: number, size: number, rings: number) =>
      drawn < size
        ? `${boards(drawn)} in a chain, with the start in the middle.`
        : `A ring of ${boards(size)}, with the start and the goal on it.${rings > 1 ? " Apart from it, a second ring of as many, with no goal." : ""}`,
    arcs: "The tiles in a row, with an arc over each inversion",
    noInversions: "No inversions",
    inversions: (pairs: number) => `${count(pairs, "inversion")}.`,
    moveToSee: "Slide a tile and watch the count.",
    jump: ({ tile, made, undone }: Jump) =>
      made + undone
        ? `Tile ${tile} jumped over ${count(made + undone, "tile")}: ${made} made (thick), ${undone} undone (dashed), a change of ${signed(made - undone)}.`
        : `Tile ${tile} went sideways, which leaves the order as it was: a change of 0.`,
    jumps: (jumps: Jump[]) =>
      `${jumps.length} tiles moved: ${jumps.map(({ tile, made, undone }) => `${signed(made - undone)} for tile ${tile}`).join(", ")}. In all, a change of ${signed(jumps.reduce((sum, { made, undone }) => sum + made - undone, 0))}.`,
    terms: "The terms of the rank",
    termRows: { cell: "Cell", smaller: "Smaller after it", factorial: "Times", product: "Term" },
    tree: (size: number) => `A search tree of ${boards(size)}.`,
    frontier: "Frontier",
    order: { queue: "(oldest first)", stack: "(newest first)" },
    lowestFirst: (value: string) => `(lowest ${value} first)`,
    counted: (name: string, size: number) => `${name}: ${n(size)}`,
    expanded: (expanded: number) => `${n(expanded)} expanded`,
    foundSoFar: (found: number) => `${boards(found)} found`,
    heldSoFar: (held: number) => `most held at once: ${n(held)}`,
    found: "Boards found",
    held: "Most boards held at once",
    expandedBoards: "Boards expanded",
    expandedByIda: "Boards that IDA* expands",
    emptyArray: "A box for every board, and none ticked yet.",
    ownBox: (all: number) => `One box of ${n(all)}, ticked when this board is found.`,
    sorted: "Ranks, and their boards",
    sumSoFar: (sum: number, isWhole: boolean) => `${isWhole ? "Rank" : "So far"}: ${n(sum)}`,
    layers: (fromStart: string, fromGoal: string, oneWay: string) =>
      `Boards in each layer. ${fromStart && `From the start: ${fromStart}. `}From the goal: ${fromGoal}.${oneWay && ` One search alone: ${oneWay}.`}`,
    meeting: "They touch",
    fromStart: "From the start",
    fromGoal: "From the goal",
    joined: "The answer",
    here: "Here:",
    once: "One table",
    each: "A search for each",
    oneSearch: "One search from both ends",
    questions: "Boards solved",
    costs: (whole: number, each: number, enough: number) =>
      `The table’s line stays level at ${boards(whole)}. The searches’ line rises by ${boards(each)} with each board that is solved, and passes it at board number ${n(enough)}.`,
    groupCost: (cost: number) => moves(cost),
    g: "g: moves made",
    h: "h: estimate of moves left",
    trueLength: (least: number) => `The shortest answer: ${moves(least)}`,
    alongSolution: "A shortest path, start to goal →",
    partOfSolution: "Only some boards are shown.",
    waits: (f: number) => ["▲ This board is in", `the frontier, f = ${f}`],
    rival: ["Goal, the", "long way"],
    reallyLeft: "Moves really left",
    onThisBoard: "For this board",
    relaxed: (canJump: boolean): string => (canJump ? "Tiles may jump" : "Tiles may overlap"),
    soFar: (made: number) => `${moves(made)} so far`,
    solvedIn: (made: number) => `Solved in ${moves(made)}`,
    movesAlongPath: "Moves made along a shortest path",
    valuesAlongPath: (name: string, values: string) => `${name}, along a shortest path: ${values}.`,
    input: "Input",
    output: "Output",
    estimates: (pairs: string) => `h and the moves really left, along a shortest path: ${pairs}.`,
    sums: (sums: string, least: number, longer: number | undefined) =>
      `g + h along a shortest path: ${sums}. None is above ${least}.${longer ? ` The goal by a longer path has ${longer} + 0.` : ""}`,
  },
};
