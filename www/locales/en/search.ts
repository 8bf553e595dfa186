// The words of a replayed search.

import { ENGLISH } from "../grammar";
import searches from "./algorithms";

const { n, count, moves, BLANK_GOES } = ENGLISH;

const PRESS_PLAY = "Press Play, or step forward.";

type Fates = Record<"kept" | "seen" | "cutOff" | "passed" | "shorter", number> & {
  touches: boolean;
  isOver: boolean;
};

export default {
  changePuzzle: "Change the puzzle",
  tryAgain: "Try again",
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
    usualIs: (value: string) => `${value} (default)`,
    noLimit: "none",
    refusals: {
      depthLimit: "Use a whole number, or nothing for no limit.",
      weight: "Use a number from 1 up, such as 1.5.",
      width: "Use a whole number from 1 up.",
    },
    conventions: "Conventions",
    presets: {
      usual: "Eight’s defaults",
      textbook: "The textbook’s table of search costs",
      nilsson: "Left, up, right, down (Nilsson)",
      columbia: "Late goal test (Columbia)",
      princeton: "Never undo a move (Princeton)",
      closedOnly: "Compare with CLOSED only",
      closedSet: "Graph search with a closed set",
      cycles: "Tree search that avoids cycles",
      tree: "Plain tree search",
    },
    ownRules: "Your own rules",
    forAll: "Each algorithm in the race follows the rules that it can use.",
    fewer: "Only the rules that this algorithm can use are shown.",
    unused: (names: string[]) => `Set, but of no use to this algorithm: ${names.join(", ")}.`,
  },
  recording: "Running the search…",
  quickHasNoTree: "Row by row places tiles by rule, so it has no search to show. Choose another algorithm.",
  nothingToSearch: "There is nothing to search for. Move or shuffle the tiles.",
  partlyPlayed: (moves: number) => `Searching from the board as it is after ${count(moves, "move")}.`,
  backToStart: "Back to the start",
  racing: (speed: number) => `Playing ${n(speed)} steps a second. Pause to read one.`,
  algorithmViews: { search: "Search", compare: "Compare" },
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
    overLimit: "Over the limit",
    passed: "Passed over",
    done: "Expanded or passed over",
    replaced: "Replaced by a shorter path",
    path: "Solution",
  },
  dropped: { seen: "seen", cutOff: "cut", passed: "no", replaced: "longer" },
  selected: "Selected",
  orderExpanded: "❶ Order of expansion",
  blankGoes: "→ The blank’s move",
  letters: { g: "g: moves made", both: "g: moves made; h: estimate of moves left" },
  folded: "+n folded away",
  depth: (depth: number) => `Depth ${n(depth)}`,
  bound: (limit: number, isOnF: boolean, round: number) =>
    `${round ? `Round ${round}. ` : ""}Limit: ${isOnF ? "f" : "depth"} ≤ ${n(limit)}`,
  inspect: (number: number, status: string, g: number, fromGoal: boolean) =>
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
  /** `by` is a side or a value. */
  farTitle(counted: "stored" | "visited" | "round" | "recorded", by: string) {
    const boards = {
      stored: "stored",
      visited: "visited",
      round: "visited in this round",
      recorded: "when the recording ended",
    };
    const depth = counted === "stored" ? `moves from the ${by}` : "depth";
    return `Boards ${boards[counted]}, by ${by === "start" || by === "goal" ? depth : by}`;
  },
  visitedTotal: (visited: number, held: number) => `${n(visited)} visited; at most ${n(held)} held at once`,
  oneWay: (boards: number) => `Grey: one-way BFS would store ${n(boards)}`,
  layerSize: (layer: number, boards: number, value?: string) =>
    `${value ? `${value} =` : "Depth"} ${n(layer)}: ${count(boards, "board")}`,
  treeTotal: (name: string, boards: number) => `${name ? `${name} side` : "In all"}: ${n(boards)}`,
  capped: (kept: number, total: number) =>
    `Only the first ${n(kept)} of ${n(total)} steps were recorded. The last step shows the full counts.`,
  counts: { expanded: "Expanded", generated: "Generated", stored: "Stored", frontier: "Peak frontier" },
  countHelp: {
    expanded: "Boards taken from the frontier to have their neighbours made",
    generated: "Neighbours made, leaving out the move that undoes the last one unless the rules count it",
    stored: "The most boards held at once",
    frontier: "The most boards that have waited in OPEN at once",
  },
  lists: {
    open: "OPEN",
    closed: "CLOSED",
    help: { open: "The frontier, with the next board first", closed: "The boards expanded, in order" },
    origin: (parent: number, arrow: string) => `${arrow} from #${parent}`,
    waiting: (boards: number) => `${n(boards)} waiting`,
    done: (boards: number) => count(boards, "board"),
  },
  pseudocode: "Pseudocode",
  code: {
    takeLowest: (value: string) => `take the lowest ${value}`,
    keepLowest: (width: number) => `keep a layer’s best ${n(width)}, by lowest h`,
    dropSeen: "or drop it if seen before",
    dropUnlessShorter: "or drop it if seen before, unless its g is now lower",
    dropExpanded: "or drop it if expanded before",
    skipExpanded: "skip it if expanded before",
    dropAncestor: "or drop it if it is an ancestor",
    dropUndo: "or drop it if it is the parent",
    dropAtDepth: (limit: number) => `or drop it at depth ${n(limit)}, unless it is the goal`,
    skipAtDepth: (limit: number) => `skip it if it is at depth ${n(limit)}`,
    skipAtLimit: "skip it if it is at the limit",
    lastRound: (limit: number) => `give up when limit > ${n(limit)}`,
    finish: { generated: "stop when the goal is made", expanded: "stop when the goal is taken" },
  },
  ties: {
    "lowest-h": (value: string) => `Equal ${value}: the lower h, then the longest waiting.`,
    oldest: (value: string) => `Equal ${value}: the longest waiting goes first.`,
    newest: (value: string) => `Equal ${value}: the newest goes first.`,
  },
  moveOrder: (order: string, countsUndo: boolean) =>
    `Moves are tried in the order ${[...order].join("\u00a0")}, ${countsUndo ? "even the one that undoes" : "never undoing"} the last.`,
  narration: {
    start: {
      start: `Only the start is known. ${PRESS_PLAY}`,
      goal: `The search begins at the goal, and will label every board with its distance. ${PRESS_PLAY}`,
      both: `One search begins at the start and another at the goal. ${PRESS_PLAY}`,
    },
    takeEnd: (isTop: boolean, g: number, fromGoal: boolean) =>
      `Expanded the ${isTop ? "top" : "front"} board, ${moves(g)} from the ${fromGoal ? "goal" : "start"}`,
    takeLowest: (value: string, worked: string) => `Expanded the board with the lowest ${value} (${worked})`,
    takeNearest: (h: number) => `Expanded the board that looks nearest to the goal (h = ${h})`,
    testedOnly: (boards: number) => `${count(boards, "board")} at the limit tested, and not expanded.`,
    skippedAsSeen: (boards: number) => `Skipped ${count(boards, "board")} that had been expanded already.`,
    narrows: (kept: number, passed: number) => `The beam keeps ${n(kept)} of ${count(kept + passed, "board")}.`,
    takeKept: (g: number, h: number) => `Expanded the best left at depth ${n(g)} (h\u00a0=\u00a0${h})`,
    standsAt: (h: number) => `Expanded this board, to find a neighbour with h below ${h}`,
    pickSide: (isGoal: boolean, own: number, other: number) =>
      `${own === other ? `Both queues hold ${count(own, "board")}, so the ${isGoal ? "goal" : "start"} side goes first` : `The ${isGoal ? "goal" : "start"} side has the shorter queue (${n(own)} against ${n(other)}), so it takes a turn`}. Expanded its front board`,
    newRound: (limit: number, isInformed: boolean) =>
      `A round begins, with ${isInformed ? "f" : "depth"} limited to ${limit}. Expanded the start`,
    expansion(lead: string, { kept, seen, cutOff, passed, shorter, touches, isOver }: Fates) {
      const parts = [
        kept && `${kept} new`,
        shorter && `${shorter} reached by a shorter path`,
        seen && `${seen} seen before`,
        cutOff && `${cutOff} ${isOver ? "over" : "at"} the limit`,
        passed && `${passed} passed over`,
      ];
      const generated = kept + shorter + seen + cutOff + passed;
      const fates = generated > kept ? `${generated}: ${parts.filter(Boolean).join(", ")}` : count(kept, "new board");
      return `${lead}. Generated ${fates}.${touches ? " The other side has one of them too!" : ""}`;
    },
    walk: (left: number, letter: string) =>
      left
        ? `The table says ${left} here. The first neighbour that says ${left - 1} is reached by moving the blank ${BLANK_GOES[letter]}.`
        : "The table says 0: this is the goal.",
    skipped: (steps: number) => `${count(steps, "step")} later:`,
    end: (length: number, why: string | undefined, least: number | undefined) =>
      `Solved in ${moves(length)}. ${why ?? (least === length ? "That is the shortest, but only by luck" : `${least ? `The shortest takes only ${least}: this` : "This"} search takes the first path that it finds`)}.`,
    stopped: (limit: string, stored: number, bound: number, isMemory: boolean) =>
      `${limit}${bound ? `, knowing only that it takes at least ${moves(bound)}` : ""}. ${isMemory ? `It held ${n(stored)} boards; IDA* holds just one path.` : "A better heuristic would prune more."}`,
    exhausted: (limit: number, isSure: boolean) =>
      `No board is left to expand within the depth limit of ${n(limit)}. ${isSure ? "So every solution is longer than that." : "This search may miss a solution, so that proves nothing."}`,
    beamEnd: (length: number, least: number | undefined) =>
      `Solved in ${moves(length)}. ${least && least < length ? `The shortest takes only ${least}: the beam passed over a board on that way` : `${least ? "That is the shortest, but a" : "A"} beam may pass over a board on the shortest way`}.`,
    beamLost: (length: number) =>
      `The beam found nothing as short as going row by row, so that is the answer: ${moves(length)}. Widen it in Rules.`,
    stuck: (isPlateau: boolean, g: number, h: number) =>
      `Stuck ${isPlateau ? "on a plateau" : "at a local minimum"} after ${moves(g)}: h is ${h} here, and ${isPlateau ? "the best neighbour’s is the same" : "every neighbour’s is higher"}. It cannot go back.`,
  },
};
