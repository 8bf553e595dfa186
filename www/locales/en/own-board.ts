// The words of Learn's figures for the player's own board.

import { ENGLISH, signed } from "../grammar";

const { n, count, moves } = ENGLISH;

/** What one move did to the inversions. */
export type Jump = { tile: number; made: number; undone: number };

const evenOrOdd = (value: number) => (value % 2 ? "odd" : "even");

export default {
  ownBoardIntro: "Three ideas from the lesson, on your own board.",
  toLesson: "Go to the lesson",
  parityTitle: "Why half of all boards are out of reach",
  parityIntro: "Read the tiles row by row, skipping the blank. An inversion is a pair with the larger tile first.",
  parityPicture: "The tiles in a row, with an arc over each inversion",
  noInversions: "No inversions",
  inversions: (pairs: number) => `${count(pairs, "inversion")}.`,
  moveToSee: "Slide a tile and watch the count.",
  inversionChange: ({ tile, made, undone }: Jump) =>
    made + undone
      ? `Tile ${tile} jumped over ${count(made + undone, "tile")}: ${made} made (thick), ${undone} undone (dashed), a change of ${signed(made - undone)}.`
      : `Tile ${tile} went sideways, which leaves the order as it was: a change of 0.`,
  inversionChanges: (jumps: Jump[]) =>
    `${jumps.length} tiles moved: ${jumps.map(({ tile, made, undone }) => `${signed(made - undone)} for tile ${tile}`).join(", ")}. In all, a change of ${signed(jumps.reduce((sum, { made, undone }) => sum + made - undone, 0))}.`,
  parityRule: (jumped: number, isEvenWidth: boolean) =>
    `A sideways move keeps the order. A move up or down jumps one tile over ${count(jumped, "other")}, and each jump makes or undoes an inversion. ${
      isEvenWidth
        ? "That is an odd change, but the blank’s row (counted from 0) changes by 1 too, so their sum stays even or stays odd for ever."
        : `So the count changes by ${jumped === 2 ? "0 or 2" : "an even number"}, and stays even or stays odd for ever.`
    }`,
  parityVerdict: (own: number, goal: number, isEvenWidth: boolean) =>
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
  rankIs: (rank: number) => `The terms add up to ${n(rank)}.`,
  rankSlot: (slots: number) => `That is this board’s slot in a visited array of ${n(slots)}.`,
  unrankTitle: "And back again",
  rank: "Rank",
  unrankHelp:
    "Each quotient says how many of the unused values to skip, from the smallest. The remainder goes on to the next cell.",
  spaceTitle: "The whole space",
  spaceSummary: (boards: number, farthest: number) =>
    `${n(boards)} boards can reach this goal, and none needs more than ${moves(farthest)}.`,
  spaceOwn: (distance: number, boards: number) =>
    `This one needs ${distance}${boards > 1 ? `, as do ${count(boards - 1, "other")}` : ""}.`,
  spaceOutside: "This one is not among them.",
  spaceHelp: "Boards by their distance from the goal. Click a bar to load one of its boards.",
  spaceTooLarge: (size: string, cells: number) =>
    `This chart needs the distance of every board, and ${size} has too many to hold. It is drawn for up to ${cells} cells.`,
  boardsAt: (boards: number, distance: number) => `${moves(distance)}: ${count(boards, "position")}`,
};
