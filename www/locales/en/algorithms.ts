// The words for each algorithm, in the order in which the page lists them.

import type { Algorithm } from "#solver";
import { ENGLISH } from "../grammar";

const { moves } = ENGLISH;

/** Lines of pseudocode that are left out are made from the algorithm's row in the table, and its rules. */
export interface SearchWords {
  name: string;
  /** For charts. */
  short: string;
  start?: string;
  /** What begins a layer or a round. */
  pick?: string;
  take?: string;
  add?: string;
  /** What it drops, beside duplicates. */
  cut?: string;
  finish?: string;
  ties?: string;
  /** Why its answer is a shortest one. */
  why?: string;
  meet?: (near: number, far: number) => string;
}

const QUEUES = { start: "queue the start", add: "queue each neighbour" };
const STACKS = { take: "take the top board", add: "stack each neighbour", ties: "The first move goes on top." };

const words: Record<Algorithm, SearchWords> = {
  bidirectional: {
    name: "Bidirectional BFS",
    short: "Bidirectional",
    ...QUEUES,
    start: "queue the start and the goal",
    pick: "choose the shorter queue",
    take: "for each board in its layer:",
    finish: "stop when the two sides touch",
    ties: "If the queues are equally long, the start side goes. Once the sides touch, only the goal side finishes its layer.",
    why: "Joining the two halves gives the shortest path",
    meet: (near, far) =>
      `The sides meet, ${near} + ${far} = ${moves(near + far)} apart. Nothing is shorter: a path of ${near + far - 1} or fewer would have made them touch a layer ago.`,
  },
  table: {
    name: "Table of all boards",
    short: "Table",
    start: "queue the goal, at distance 0",
    take: "take the front board",
    add: "queue each neighbour, 1 farther",
    finish: "walk down the distances",
    ties: "First in, first out.",
    why: "Each step down was a look-up, with no more searching",
  },
  bfs: {
    name: "Breadth-first",
    short: "BFS",
    ...QUEUES,
    take: "take the front board",
    ties: "First in, first out.",
    why: "Every nearer board was made first, so nothing is shorter",
  },
  dfs: { name: "Depth-first", short: "DFS", start: "stack the start", ...STACKS },
  iddfs: {
    name: "Iterative deepening",
    short: "IDDFS",
    start: "limit = 1",
    pick: "stack the start; next time, limit + 1",
    ...STACKS,
    cut: "or drop it at the limit",
    why: "The round before found nothing, so nothing is shorter",
  },
  ucs: {
    name: "Uniform cost",
    short: "Uniform cost",
    ...QUEUES,
    why: "Every board with a lower g was expanded first, so nothing is shorter",
  },
  "hill-climbing": {
    name: "Hill climbing",
    short: "Climbing",
    start: "stand on the start",
    take: "work out h for each neighbour",
    add: "move to the lowest",
    cut: "or give up if that is no lower",
    finish: "stop on the goal",
    ties: "Equal h: the first move in the order wins.",
  },
  greedy: { name: "Greedy best-first", short: "Greedy", ...QUEUES },
  astar: {
    name: "A*",
    short: "A*",
    ...QUEUES,
    why: "No waiting board has a lower f, and h never overestimates, so nothing is shorter",
  },
  idastar: {
    name: "IDA*",
    short: "IDA*",
    start: "limit = h of the start",
    pick: "stack the start; next time, limit = the lowest f dropped",
    ...STACKS,
    cut: "or drop it if f > limit",
    why: "No lower limit held a solution, and h never overestimates, so nothing is shorter",
  },
  mm: {
    name: "Bidirectional A* (MM)",
    short: "MM",
    ...QUEUES,
    start: "queue the start and the goal",
    finish: "stop when the sides have met in no more moves than the lowest f",
    ties: "Between the sides, the start wins a tie.",
    why: "Neither side expanded a board past the middle, and nothing is shorter",
    meet: (near, far) =>
      `The best meeting is ${near} + ${far} = ${moves(near + far)} long. Nothing is shorter: no waiting board has an f below ${near + far}.`,
  },
  beam: {
    name: "Beam search",
    short: "Beam",
    start: "the start is the first layer",
    take: "for each of those:",
    add: "add each neighbour to the next",
    ties: "Equal h: the board made first is kept.",
  },
  quick: { name: "Row by row", short: "Row by row" },
};

export default words;
