// The words of the Export dialog, and of the figures that it saves.

import { ENGLISH } from "../grammar";

const { n, count, moves, BLANK_GOES } = ENGLISH;

export default {
  what: "What to export",
  treeChoice: "Tree",
  tree: "Search tree",
  lists: "OPEN and CLOSED",
  moves: "Moves",
  preview: "Preview",
  expansions: "Expansions",
  outOf: (all: number) => `of ${n(all)}`,
  badStep: (all: number) => `Give a whole number of expansions, from 0 to ${n(all)}.`,
  tooLarge: (most: number) =>
    `A tree or a table can have at most ${n(most)} boards, and by then this search has more. Take fewer expansions, or an easier board.`,
  unwieldy: "This tree is too large to read on one slide or page, or as a GIF. SVG and TikZ can be zoomed.",
  useFirst: (steps: number) => `Take the first ${count(steps, "expansion")}`,
  formats: {
    svg: "Save SVG",
    png: "Save PNG",
    tikz: "Save TikZ",
    gif: "Save GIF",
    steps: "Save each step",
    markdown: "Save Markdown",
    latex: "Save LaTeX",
    csv: "Save CSV",
  },
  latexIsEnglish: "LaTeX files are in English, so that any installation can compile them.",
  working: "Making the file",
  drawing: (number: number, all: number) => `Picture ${number} of ${all}`,
  encoding: "Encoding…",
  failed:
    "The file could not be made. The browser may be short of memory, or offline. Try again, or save a smaller figure.",
  unfinished: "Unfinished: some of these searches were still running, or had been cancelled.",

  titleOf: (search: string, figure: string) => `${figure}: ${search}`,
  puzzle: (start: string, goal: string) => `Start ${start}, goal ${goal} (row by row; x is the blank).`,
  search: (name: string, heuristic: string, value: string) =>
    `${name}${value && `, lowest ${value} first`}.${heuristic && ` h is ${heuristic}, leaving out the blank.`}`,
  heuristics: {
    misplaced: "the number of misplaced tiles",
    manhattan: "the Manhattan distance",
    "linear-conflict": "the Manhattan distance with linear conflicts",
    "pattern-db": "from a pattern database",
  },
  goalTest: {
    generated: "A board is tested for the goal when it is generated.",
    expanded: "A board is tested for the goal when it is taken to be expanded.",
  },
  duplicates: {
    seen: "A board seen before is dropped.",
    reopen: "A board seen before is dropped, unless its g is now lower.",
    closed: "A new board is dropped only if it has been expanded already, so a board may be expanded twice.",
    visited:
      "A new board is dropped only if it has been expanded already. A board that was expanded while it waited is skipped.",
    path: "A board that repeats an ancestor is dropped.",
    parent: "Only a board made by undoing the last move is dropped.",
    none: "No board is dropped as a duplicate.",
  },
  turns: "The side with the shorter queue goes next, and expands one whole layer.",
  width: (width: number) =>
    `Every new board is kept, and joins OPEN. With a layer’s first expansion, all of that layer but the ${n(width)} with the lowest h leave OPEN. Those that stay are expanded lowest h first.`,
  depthLimit: (limit: number) => `Boards at depth ${n(limit)} are not expanded.`,
  rules: (changes: string[]) => `${changes.join(". ")}. Otherwise each algorithm has its default rules.`,
  counts: (expanded: number, generated: number) => `${n(expanded)} expanded, ${n(generated)} generated.`,
  peakFrontier: (boards: number) => `At its largest, the frontier held ${count(boards, "board")}.`,
  fullStop: ".",
  solved: (length: number) => `Solved in ${moves(length)}.`,
  gaveUp: (reason: string) => `Stopped: ${reason}.`,
  treeKey: {
    always:
      "Grey boards were expanded, in the order of their circled numbers. Capitals name the boards. u, d, l and r say where the blank goes.",
    dropped: "Dashed boards were dropped: seen before, cut at the limit, not chosen, or longer than a later path.",
    bold: "The heavy line is the solution.",
    twoTrees: "The goal’s tree grows up from the bottom, and = joins a board that both trees hold.",
    rounds: "Only this round’s tree is drawn, and its numbers and names go on from the earlier rounds.",
    values: { g: "g is the moves made.", both: "g is the moves made, and h the estimate of those left." },
  },
  listsKey: (value: string) =>
    `Boards are named A, B, C and so on as they are generated, leaving out any that are dropped. OPEN has the next board first${value && `, and each board’s ${value} in brackets`}.`,
  columns: {
    step: "Step",
    limit: "Limit",
    expanded: "Expanded",
    name: "Name",
    board: "Board",
    parent: "Parent",
    move: "Move",
  },
  movesTitle: (length: number, solves: boolean) =>
    solves ? `A solution in ${moves(length)}` : `A game of ${moves(length)}`,
  movesKey: "u, d, l and r say where the blank goes. The tile that has just moved is blue.",
  moveStatus: (step: number, all: number, letter?: string) =>
    letter ? `Move ${step} of ${all}: the blank goes ${BLANK_GOES[letter]}.` : "The start.",
  waves: "The coloured boards are those that bidirectional BFS reached, under its default rules.",
};
