// The words of the tabs and dialogs that are fetched when first opened.

import { ENGLISH, signed } from "../grammar";
import exercises from "./exercises";
import saving from "./export";
import map from "./map";
import search from "./search";

const { n, count, moves } = ENGLISH;

/** @typedef {{ tile: number, made: number, undone: number }} Jump What one move did to the inversions. */

const evenOrOdd = (/** @type {number} */ value) => (value % 2 ? "odd" : "even");

export default {
  ...search,
  ...exercises,
  map,
  saving,

  // The Compare tab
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
  /** @type {(boards: number, isPartial: boolean) => string} */
  expandedCount: (boards, isPartial) => `${n(boards)} expanded${isPartial ? " (not all drawn)" : ""}`,
  /** @type {(length: number, least: number) => string} */
  raceLength: (length, least) => `${moves(length)}, ${length === least ? "shortest" : `${n(length - least)} extra`}`,
  raceAgain: "Race again",
  raceNote: (/** @type {number} */ seconds) =>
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
  growthNote: (/** @type {number} */ boards) =>
    `Boards expanded, on a log scale: the mean over ${boards} seeded 3×3 boards at each depth, under the default rules, worked out in your browser just now.`,
  /** @type {(boards: number, goal: string) => string} */
  savedGrowthNote: (boards, goal) =>
    `The mean over ${boards} seeded boards at each depth, with the goal ${goal} and each algorithm’s default rules. The scale is logarithmic.`,
  solutionDepth: "Moves in the shortest solution",
  meanExpanded: "↑ Mean boards expanded",
  experiment: {
    title: "The classic experiment",
    help: (/** @type {number} */ boards) =>
      `Boards generated, and the effective branching factor b*, at each depth: the means over ${boards} seeded boards, under the rules chosen above.`,
    run: "Run the experiment",
    depth: "Depth",
    generated: "generated",
    /** @type {(boards: number, goal: string) => string} */
    boards: (boards, goal) =>
      `Means over ${boards} seeded boards at each depth, with the goal ${goal}. Shallow depths have fewer boards, so they repeat.`,
    key: (/** @type {number} */ most) =>
      `b* is the b for which b + b² + … up to the solution’s length equals the boards generated. A search is left out (–) once its mean passes ${n(most)}, or once it has stopped on a board.`,
  },

  // Learn's figures for the player's own board. The lesson's words are in `en-lesson.js`.
  ownBoardIntro: "Three ideas from the lesson, on your own board.",
  toLesson: "Go to the lesson",
  parityTitle: "Why half of all boards are out of reach",
  parityIntro: "Read the tiles row by row, skipping the blank. An inversion is a pair with the larger tile first.",
  parityPicture: "The tiles in a row, with an arc over each inversion",
  noInversions: "No inversions",
  inversions: (/** @type {number} */ pairs) => `${count(pairs, "inversion")}.`,
  moveToSee: "Slide a tile and watch the count.",
  /** @param {Jump} jump */
  inversionChange: ({ tile, made, undone }) =>
    made + undone
      ? `Tile ${tile} jumped over ${count(made + undone, "tile")}: ${made} made (thick), ${undone} undone (dashed), a change of ${signed(made - undone)}.`
      : `Tile ${tile} went sideways, which leaves the order as it was: a change of 0.`,
  /** @param {Jump[]} jumps */
  inversionChanges: (jumps) =>
    `${jumps.length} tiles moved: ${jumps.map(({ tile, made, undone }) => `${signed(made - undone)} for tile ${tile}`).join(", ")}. In all, a change of ${signed(jumps.reduce((sum, { made, undone }) => sum + made - undone, 0))}.`,
  /** @type {(jumped: number, isEvenWidth: boolean) => string} */
  parityRule: (jumped, isEvenWidth) =>
    `A sideways move keeps the order. A move up or down jumps one tile over ${count(jumped, "other")}, and each jump makes or undoes an inversion. ${
      isEvenWidth
        ? "That is an odd change, but the blank’s row (counted from 0) changes by 1 too, so their sum stays even or stays odd for ever."
        : `So the count changes by ${jumped === 2 ? "0 or 2" : "an even number"}, and stays even or stays odd for ever.`
    }`,
  /** @type {(own: number, goal: number, isEvenWidth: boolean) => string} */
  parityVerdict: (own, goal, isEvenWidth) =>
    `${isEvenWidth ? "That sum" : "The count"} is ${own} here (${evenOrOdd(own)}) and ${goal} at the goal (${evenOrOdd(goal)}), so the goal ${(own - goal) % 2 ? "can never" : "can"} be reached. Swapping two tiles turns one kind into the other, so there are equally many of each.`,
  rankTitle: "How a board becomes a number",
  rankIntro:
    "To ask “have I seen this board?” in one step, the search gives each board its place in the sorted list of all boards: its Cantor rank.",
  blankCounts: "What the blank counts as",
  blankLargest: "Blank is largest",
  blankZero: "Blank is 0",
  rankRows: {
    cell: "Cell",
    smaller: "Smaller after it",
    factorial: "Times",
    product: "Term",
    rest: "What is left",
    divide: "Divide by",
    quotient: "Quotient",
    chosen: "Cell",
  },
  rankIs: (/** @type {number} */ rank) => `The terms add up to ${n(rank)}.`,
  rankSlot: (/** @type {number} */ slots) => `That is this board’s slot in a visited array of ${n(slots)}.`,
  unrankTitle: "And back again",
  rank: "Rank",
  unrankHelp:
    "Each quotient says how many of the unused values to skip, from the smallest. The remainder goes on to the next cell.",
  spaceTitle: "The whole space",
  /** @type {(boards: number, farthest: number) => string} */
  spaceSummary: (boards, farthest) =>
    `${n(boards)} boards can reach this goal, and none needs more than ${moves(farthest)}.`,
  /** @type {(distance: number, boards: number) => string} */
  spaceOwn: (distance, boards) =>
    `This one needs ${distance}${boards > 1 ? `, as do ${count(boards - 1, "other")}` : ""}.`,
  spaceOutside: "This one is not among them.",
  spaceHelp: "Boards by their distance from the goal. Click a bar to load one of its boards.",
  spaceTooLarge: (/** @type {string} */ size, /** @type {number} */ cells) =>
    `This chart needs the distance of every board, and ${size} has too many to hold. It is drawn for up to ${cells} cells.`,
  /** @type {(boards: number, distance: number) => string} */
  boardsAt: (boards, distance) => `${moves(distance)}: ${count(boards, "position")}`,

  // Sharing and files
  linkKind: "What to share",
  linkKinds: {
    position: ["This position", "Just what is on screen now."],
    challenge: ["A challenge", "The answer is hidden. Its length is shown, if that can be proved."],
    replay: ["A replay of my moves", "From the start, ready to play."],
  },
  noMovesYet: "There are no moves to replay yet",
  link: "Link",
  copy: "Copy",
  send: "Send…",
  linkCopied: "The link is copied.",
  qrName: "QR code of the link",
  qrSize: "Full size",
  qrTooLong: "This link is too long for a QR code.",
  loopback:
    "This address only works on your own computer, so others cannot open it. To publish the site, run “make build” and upload the dist folder to any static host, such as GitHub Pages.",
  embed: "Put it in your own page",
  elementSnippet: "Just the puzzle",
  frameSnippet: "The whole page, in a frame",
  figureSnippet: "Only the figure and its step buttons, for slides",
  onDisk:
    "This copy of Eight is a file on your computer, so a link to it would work for nobody else. Send them a saved copy instead. Or put eight.html on a website, such as your course’s, and add the part from # onwards to its address.",
  oneFile: "Take Eight with you",
  downloadOneFile: "Download eight.html.",
  oneFileHelp: "It is all of Eight in one file, which opens from a USB stick or a course site, and needs no network.",
  saveCopy: "Save a copy",
  saveCopyHelp: "One file that opens on what you chose above.",
  savePicture: "Save a picture",
  thePosition: "This position",
  theStrip: "The solution, as a strip",
  solveFirst: "There are no moves to draw yet",
  stripTooLong: "There are too many moves to draw",
  nothingSaved: "If nothing was saved",
  holdPicture: "Press and hold the picture to save it, or open this page in your phone’s own browser.",
  copyInstead: "Copy the text instead, or open this page in your phone’s own browser.",
  nothingPrinted: "If nothing was printed",
  openElsewhere: "The browser inside an app may not print. Open this link in your usual one.",
  listTitle: (/** @type {number} */ boards, /** @type {number} */ faults) =>
    `${boards ? count(boards, "puzzle") : "No puzzles"} found${faults ? `, ${n(faults)} not readable` : ""}`,
  listGoal: (/** @type {string} */ goal) => `Goal: ${goal}`,
  mayBePair: "Is this one puzzle: a start, and then its goal?",
  useAsGoal: "Use the second as the goal",
  answeredSoFar: (/** @type {number} */ done, /** @type {number} */ all) => `${n(done)} of ${n(all)} answered.`,
  solveRest: "Solve the rest",
  listHelp: "Pick one to load it.",
  listCut: (/** @type {number} */ boards) =>
    `Only the first ${n(boards)} are listed; the eight command takes any number.`,
  onLine: (/** @type {number} */ line) => `Line ${line}`,
  solveAll: "Solve all",
  copyAnswers: "Copy answers",
  saveAnswers: "Save answers",
};
