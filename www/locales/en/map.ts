// The words of the map.

import { ENGLISH } from "../grammar";

const { n, count, moves } = ENGLISH;

export type Facts = (fromStart: number, fromGoal: number, detour: number) => string[];

const facts: Facts = (fromStart, fromGoal, detour) => [
  `${moves(fromStart)} from the start`,
  `${moves(fromGoal)} from the goal`,
  detour ? `A detour of ${moves(detour)}` : "On a shortest solution",
];

export default {
  name: "Map",
  up: "↑ Detour: extra moves to go through a board",
  across: (solutions: number) =>
    `${solutions > 1 ? `All ${solutions} shortest solutions` : "The shortest solution"}, move by move →`,
  drawing: "Drawing the map of every board…",
  key: {
    cloud: "Each dot is a board",
    fromStart: "Search from the start",
    fromGoal: "From the goal",
    current: "Current, and its path",
    now: "Now",
    ways: "Shortest solutions",
    found: "The solution found",
    answer: "This answer",
    own: "Your moves",
    wasted: "Lost ground",
  },
  facts,
  toLoad: { mouse: "Click to load it", keys: "Press Enter to load it" },
  keys: "Arrow keys go from dot to dot, and Enter loads a board.",
  tooLarge: (cells: number) => `Only boards of up to ${cells} cells have a map`,
  loaded: "Board loaded. Undo goes back.",
  failed: "The map could not be drawn.",
  describe: ({ rows, solutions, length }: { rows: ArrayLike<number>; solutions: unknown[]; length: number }) =>
    `Map of all ${n(rows.length)} boards. Its floor runs from the start to the goal, and holds ${count(solutions.length, "shortest solution")} of ${moves(length)}. The higher a board, the longer the detour through it.`,
  waves: (boards: number) => `Searches from both ends met on the floor after reaching ${count(boards, "board")}.`,
  effort: (expanded: number) => `The search has expanded ${count(expanded, "board")}.`,
  here: (...place: Parameters<Facts>) => `The current board: ${facts(...place).join(". ")}.`,
  route: (length: number, least: number) =>
    `The route takes ${moves(length)}, ${length === least ? "all along the floor" : `${n(length - least)} more than the floor`}.`,
};
