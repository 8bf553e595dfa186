// The words of a replayed search. They come with `en-tabs.js`.

import { ENGLISH } from "../grammar";
import searches from "./algorithms";

const { n, count, moves, BLANK_GOES } = ENGLISH;

const PRESS_PLAY = "Press Play, or step forward.";

/** @typedef {Record<"kept" | "seen" | "cutOff" | "passed" | "shorter", number> & { touches: boolean }} Fates */

export default {
  searches,
  algorithm: "Algorithm",
  heuristic: "Heuristic",
  order: "Move order",
  heuristics: {
    misplaced: "Misplaced tiles",
    manhattan: "Manhattan",
    "linear-conflict": "Linear conflict",
    "pattern-db": "Pattern database",
  },
  rules: {
    title: "Rules",
    names: {
      goalTest: "Goal test",
      duplicates: "Duplicates",
      ties: "Ties",
      countUndo: "Count the undoing move",
      depthLimit: "Depth limit",
      weight: "Weight of h",
      width: "Beam width",
    },
    values: {
      goalTest: { generated: "when generated", expanded: "when taken to expand" },
      duplicates: {
        seen: "drop any seen before",
        closed: "drop any expanded before",
        visited: "expand no board twice",
        path: "drop ancestors",
        parent: "drop only the parent",
        none: "keep all",
      },
      ties: { "lowest-h": "lowest h, then oldest", oldest: "oldest first", newest: "newest first" },
    },
    usual: "Default",
    usualIs: (/** @type {string} */ value) => `${value} (default)`,
    noLimit: "none",
    refusals: {
      depthLimit: "Use a whole number, or nothing for no limit.",
      weight: "Use a number from 1 up, such as 1.5.",
      width: "Use a whole number from 1 up.",
    },
    reset: "Use the defaults",
    forAll: "Each algorithm in the race follows the rules that it can use.",
    fewer: "Only the rules that this algorithm can use are shown.",
    unused: (/** @type {string[]} */ names) => `Set, but of no use to this algorithm: ${names.join(", ")}.`,
  },
  recording: "Running the search…",
  quickHasNoTree: "Row by row places tiles by rule, so it has no search to show. Choose another algorithm.",
  nothingToSearch: "There is nothing to search for. Move or shuffle the tiles.",
  partlyPlayed: (/** @type {number} */ moves) => `Searching from the board as it is after ${count(moves, "move")}.`,
  backToStart: "Back to the start",
  racing: (/** @type {number} */ speed) => `Playing ${n(speed)} steps a second. Pause to read one.`,
  scale: "Scale",
  closeUp: "Close up",
  farAway: "Far away",
  follow: "Follow",
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  fit: "Fit everything",
  treeName: "Search tree. Arrow keys go from one position to the next; plus and minus zoom.",
  legend: {
    current: "Current",
    frontier: "Frontier",
    expanded: "Expanded",
    seen: "Seen before",
    cutOff: "At the limit",
    passed: "Passed over",
    done: "Expanded or passed over",
    replaced: "Replaced by a shorter path",
    path: "Solution",
  },
  dropped: { seen: "seen", cutOff: "cut", passed: "no", replaced: "longer" },
  selected: "Selected",
  orderExpanded: "Order of expansion",
  blankGoes: "The blank’s move",
  letters: { g: "g: moves made", both: "g: moves made; h: estimate of moves left" },
  folded: "+n folded away",
  depth: (/** @type {number} */ depth) => `Depth ${n(depth)}`,
  /** @type {(limit: number, isOnF: boolean, round: number) => string} */
  bound: (limit, isOnF, round) => `${round ? `Round ${round}. ` : ""}Limit: ${isOnF ? "f" : "depth"} ≤ ${n(limit)}`,
  /** @type {(number: number, status: string, g: number, fromGoal: boolean) => string} */
  inspect: (number, status, g, fromGoal) =>
    `${number ? `#${number}: ` : ""}${status}. ${moves(g)} from the ${fromGoal ? "goal" : "start"}.`,
  working: {
    ways: {
      misplaced: "h counts the tiles that are out of place:",
      manhattan: "h adds up each tile’s rows and columns from its place:",
      "linear-conflict":
        "h adds up each tile’s rows and columns from its place, and 2 for each tile that must leave its line to let others pass:",
      "pattern-db": "h adds up the moves that each group of tiles needs, as looked up in its table:",
    },
    invitation: "Select a board to see its h add up",
    row: "in a row",
    column: "in a column",
    fromGoal: "On the goal’s side, a tile’s place is where it is in the start.",
  },
  loadBoard: "Load this position",
  layers: "Layers",
  /** @type {(counted: "stored" | "visited" | "round" | "recorded", by: string) => string} `by` is a side or a value. */
  farTitle(counted, by) {
    const boards = {
      stored: "stored",
      visited: "visited",
      round: "visited in this round",
      recorded: "when the recording ended",
    };
    const depth = counted === "stored" ? `moves from the ${by}` : "depth";
    return `Boards ${boards[counted]}, by ${by === "start" || by === "goal" ? depth : by}`;
  },
  /** @type {(visited: number, held: number) => string} */
  visitedTotal: (visited, held) => `${n(visited)} visited; at most ${n(held)} held at once`,
  oneWay: (/** @type {number} */ boards) => `Grey: one-way BFS would store ${n(boards)}`,
  /** @type {(layer: number, boards: number, value?: string) => string} */
  layerSize: (layer, boards, value) => `${value ? `${value} =` : "Depth"} ${n(layer)}: ${count(boards, "board")}`,
  /** @type {(name: string, boards: number) => string} */
  treeTotal: (name, boards) => `${name ? `${name} side` : "In all"}: ${n(boards)}`,
  /** @type {(kept: number, total: number) => string} */
  capped: (kept, total) =>
    `Only the first ${n(kept)} of ${n(total)} steps were recorded. The last step shows the full counts.`,
  counts: { expanded: "Expanded", generated: "Generated", stored: "Stored" },
  countHelp: {
    expanded: "Boards taken from the frontier to have their neighbours made",
    generated: "Neighbours made, leaving out the move that undoes the last one unless the rules count it",
    stored: "The most boards held at once",
  },
  lists: {
    open: "OPEN",
    closed: "CLOSED",
    help: { open: "The frontier, with the next board first", closed: "The boards expanded, in order" },
    /** @type {(parent: number, arrow: string) => string} */
    origin: (parent, arrow) => `${arrow} from #${parent}`,
    waiting: (/** @type {number} */ boards) => `${n(boards)} waiting`,
    done: (/** @type {number} */ boards) => count(boards, "board"),
  },
  pseudocode: "Pseudocode",
  code: {
    takeLowest: (/** @type {string} */ value) => `take the lowest ${value}`,
    keepLowest: (/** @type {number} */ width) => `keep a layer’s best ${n(width)}, by lowest h`,
    dropSeen: "or drop it if seen before",
    dropUnlessShorter: "or drop it if seen before, unless its g is now lower",
    dropExpanded: "or drop it if expanded before",
    skipExpanded: "skip it if expanded before",
    dropAncestor: "or drop it if it is an ancestor",
    dropUndo: "or drop it if it is the parent",
    dropAtDepth: (/** @type {number} */ limit) => `or drop it at depth ${n(limit)}, unless it is the goal`,
    skipAtDepth: (/** @type {number} */ limit) => `skip it if it is at depth ${n(limit)}`,
    skipAtLimit: "skip it if it is at the limit",
    lastRound: (/** @type {number} */ limit) => `give up when limit > ${n(limit)}`,
    finish: { generated: "stop when the goal is made", expanded: "stop when the goal is taken" },
  },
  ties: {
    "lowest-h": (/** @type {string} */ value) => `Equal ${value}: the lower h, then the longest waiting.`,
    oldest: (/** @type {string} */ value) => `Equal ${value}: the longest waiting goes first.`,
    newest: (/** @type {string} */ value) => `Equal ${value}: the newest goes first.`,
  },
  /** @type {(order: string, countsUndo: boolean) => string} */
  moveOrder: (order, countsUndo) =>
    `Moves are tried in the order ${[...order].join("\u00a0")}, ${countsUndo ? "even the one that undoes" : "never undoing"} the last.`,
  narration: {
    start: {
      start: `Only the start is known. ${PRESS_PLAY}`,
      goal: `The search begins at the goal, and will label every board with its distance. ${PRESS_PLAY}`,
      both: `One search begins at the start and another at the goal. ${PRESS_PLAY}`,
    },
    /** @type {(isTop: boolean, g: number, fromGoal: boolean) => string} */
    takeEnd: (isTop, g, fromGoal) =>
      `Expanded the ${isTop ? "top" : "front"} board, ${moves(g)} from the ${fromGoal ? "goal" : "start"}`,
    /** @type {(value: string, worked: string) => string} */
    takeLowest: (value, worked) => `Expanded the board with the lowest ${value} (${worked})`,
    takeNearest: (/** @type {number} */ h) => `Expanded the board that looks nearest to the goal (h = ${h})`,
    testedOnly: (/** @type {number} */ boards) => `${count(boards, "board")} at the limit tested, and not expanded.`,
    skippedAsSeen: (/** @type {number} */ boards) =>
      `Skipped ${count(boards, "board")} that had been expanded already.`,
    /** @type {(kept: number, passed: number) => string} */
    narrows: (kept, passed) => `The beam keeps ${n(kept)} of ${count(kept + passed, "board")}.`,
    /** @type {(g: number, h: number) => string} */
    takeKept: (g, h) => `Expanded the best left at depth ${n(g)} (h\u00a0=\u00a0${h})`,
    standsAt: (/** @type {number} */ h) => `Expanded this board, to find a neighbour with h below ${h}`,
    /** @type {(isGoal: boolean, own: number, other: number) => string} */
    pickSide: (isGoal, own, other) =>
      `${own === other ? `Both queues hold ${count(own, "board")}, so the ${isGoal ? "goal" : "start"} side goes first` : `The ${isGoal ? "goal" : "start"} side has the shorter queue (${n(own)} against ${n(other)}), so it takes a turn`}. Expanded its front board`,
    /** @type {(limit: number, isInformed: boolean) => string} */
    newRound: (limit, isInformed) =>
      `A round begins, with ${isInformed ? "f" : "depth"} limited to ${limit}. Expanded the start`,
    /** @type {(lead: string, fates: Fates) => string} */
    expansion(lead, { kept, seen, cutOff, passed, shorter, touches }) {
      const parts = [
        kept && `${kept} new`,
        shorter && `${shorter} reached by a shorter path`,
        seen && `${seen} seen before`,
        cutOff && `${cutOff} at the limit`,
        passed && `${passed} passed over`,
      ];
      const generated = kept + shorter + seen + cutOff + passed;
      const fates = generated > kept ? `${generated}: ${parts.filter(Boolean).join(", ")}` : count(kept, "new board");
      return `${lead}. Generated ${fates}.${touches ? " The other side has one of them too!" : ""}`;
    },
    /** @type {(left: number, letter: string) => string} */
    walk: (left, letter) =>
      left
        ? `The table says ${left} here. The first neighbour that says ${left - 1} is reached by moving the blank ${BLANK_GOES[letter]}.`
        : "The table says 0: this is the goal.",
    skipped: (/** @type {number} */ steps) => `${count(steps, "step")} later:`,
    /** @type {(length: number, why: string | undefined, least: number | undefined) => string} */
    end: (length, why, least) =>
      `Solved in ${moves(length)}. ${why ?? (least === length ? "That is the shortest, but only by luck" : `${least ? `The shortest takes only ${least}: this` : "This"} search takes the first path that it finds`)}.`,
    /** @type {(limit: string, stored: number, bound: number, isMemory: boolean) => string} */
    stopped: (limit, stored, bound, isMemory) =>
      `${limit}${bound ? `, knowing only that it takes at least ${moves(bound)}` : ""}. ${isMemory ? `It held ${n(stored)} boards; IDA* holds just one path.` : "A better heuristic would prune more."}`,
    /** @type {(limit: number, isSure: boolean) => string} */
    exhausted: (limit, isSure) =>
      `No board is left to expand within the depth limit of ${n(limit)}. ${isSure ? "So every solution is longer than that." : "This search may miss a solution, so that proves nothing."}`,
    /** @type {(length: number, least: number | undefined) => string} */
    beamEnd: (length, least) =>
      `Solved in ${moves(length)}. ${least && least < length ? `The shortest takes only ${least}: the beam passed over a board on that way` : `${least ? "That is the shortest, but a" : "A"} beam may pass over a board on the shortest way`}.`,
    beamLost: (/** @type {number} */ length) =>
      `The beam found nothing as short as going row by row, so that is the answer: ${moves(length)}. Widen it in Rules.`,
    /** @type {(isPlateau: boolean, g: number, h: number) => string} */
    stuck: (isPlateau, g, h) =>
      `Stuck ${isPlateau ? "on a plateau" : "at a local minimum"} after ${moves(g)}: h is ${h} here, and ${isPlateau ? "the best neighbour’s is the same" : "every neighbour’s is higher"}. It cannot go back.`,
  },
};
