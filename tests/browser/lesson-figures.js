// What each slide of the lesson must say. A slide is listed as every number in its text and its options,
// and then some words of its figure. The 3x3 figures are published, or come from `plain.js`. The 4x4
// ones are the package's.

import init, { solve, trace } from "../../dist/eight-solver.js";
import { SAMPLE, SAMPLE_MOVES } from "./fixtures.js";
import { bestFirst, breadthFirst, depthFirst, fromBothEnds, limitedRound, manhattan, misplaced } from "./plain.js";

const ALL_BOARDS = 362_880;
const SOLVABLE = 181_440;
const GUIDED = "614x23758";

const about = (value) => Number(value.toPrecision(2));
const n = (value) => value.toLocaleString("en");
const sum = (values) => values.reduce((total, value) => total + value);

/** The four slides of a program quote no numbers, and light one of its lines. */
const program = (...figures) => figures.map((words) => [[], words, { isLit: true }]);
const oneQueue = (end) => program("Frontier: 1", "Frontier: 0", "1 expanded", end);

function opening() {
  const { found } = fromBothEnds(SAMPLE);
  const map = `Map of all ${n(SOLVABLE)} boards`;
  return [
    [[], "Tap a tile"],
    [[19], SAMPLE_MOVES],
    [[SOLVABLE], map],
    [[], map],
    [[], map],
    [[found], `${n(found)} boards found`],
  ];
}

function problem() {
  const [, answer, ...rest] = opening();
  return [[[1043, 3, 3], "Tap a tile"], answer, [[], `2 3 4 1 5 x 7 6 8Output${SAMPLE_MOVES}`], ...rest];
}

const graph = () => [
  [[], "3 boards in a chain"],
  [[24, 6, 12, 24], "edge"],
  [[12, 4], "A ring of 12"],
  [[12], "a second ring"],
];

const parity = () => [
  [[], "1 inversion."],
  [[], "1 inversion. Tile 7 went sideways"],
  [[1, 0, 2], "1 inversion."],
  [[0, 2, 2, 2], "3 inversions. Tile 5 jumped over 2"],
  [[3, 3], "7 inversions."],
  [[1], "1 inversion."],
  [[ALL_BOARDS], "2 inversions."],
];

const bfs = () => [
  [[], "Frontier: 1"],
  [[3], "Frontier: 3"],
  [[], "A search tree of 4 boards"],
  [[], "2 expanded"],
  [[1, 2, 1, 2], "1 move134257862 moves"],
  [[5, 2], "Frontier: 5"],
  [[3], "3 moves"],
  [[], "Solved in 3 moves"],
  ...oneQueue("Frontier: 8"),
];

function dfs() {
  const board = "12357648x";
  const least = breadthFirst(board).get("12345678x");
  const { length, found } = depthFirst(board);
  return [
    [[], "Frontier: 2 (newest first)"],
    [[], "6 expanded"],
    [[least, least, least + 1, 99], "6 expanded"],
    [[length, least], `${n(found)} boards found`],
    [[found], `${n(found)} boards found`],
    [[], "Frontier: 10"],
    [[], "Frontier: 7"],
  ];
}

function deepening() {
  const board = "42356871x";
  const depths = breadthFirst(board);
  const least = depths.get("12345678x");
  const rounds = Array.from({ length: least }, (_, before) => limitedRound(board, before + 1));
  const expanded = rounds.map((round) => round.expanded);
  const last = expanded.at(-2);
  const earlier = sum(expanded.slice(0, -2));
  const held = Math.max(...rounds.map((round) => round.held));
  return [
    [[3], `${expanded[2]} expanded`],
    [[least], "Frontier: 0"],
    [[1, 2], "Round 3. Limit: depth ≤ 3"],
    [[least], `${n(sum(expanded))} expanded`],
    [[least - 1, last, ...[1, 5, 25].map((times) => about(times * earlier))], `${n(last)}All ${least - 2} rounds`],
    [[earlier], `before it${n(earlier)}`],
    [[held, depths.size], `BFS${n(depths.size)}Iterative deepening${held}`],
  ];
}

const rank = () => [
  [[], "none ticked"],
  [[9, ALL_BOARDS], "362,8799 8 7 6 5 4 3 2 1"],
  [[8, 8, 7, 1, 40_320, 2, 0, 40_320, 80_640], "?2 3 4 1 5 9 7 6 8"],
  [[40_320, 1, 1, 40_320], "So far: 40,320"],
  [[46_100], "Rank: 46,100"],
  [[46_100], "✓46,100"],
];

function bidirectional() {
  const depths = breadthFirst(SAMPLE);
  const { found, halves } = fromBothEnds(SAMPLE);
  const layer = (depth) => [...depths.values()].filter((some) => some === depth).length;
  const firstHalf = SAMPLE_MOVES.slice(0, halves[0]);
  return [
    [[19], "4 shortest solutions of 19 moves"],
    [[19, depths.size], `${n(depths.size)} boards found`],
    [[depths.size, depths.size / 2, found].map(about), `${n(depths.size)} boards found`],
    [[found, depths.size], `${n(found)} boards found`],
    [[halves[0], layer(halves[0]), 18, layer(18)], `would store ${n(depths.size)}${n(layer(18))}`],
    [[...halves, 19], `From the start${firstHalf}`],
    [[], `The answer${firstHalf}`],
    ...program("Goal: 1", "Start: 0", "Start: 3", `${n(found)} boards found`),
  ];
}

function table() {
  const { found } = fromBothEnds(SAMPLE);
  const enough = Math.ceil(SOLVABLE / found);
  const crossing = `passes it at board number ${enough}`;
  return [
    [[SOLVABLE], "181,440 boards found"],
    [[31], "From the goal: 1; 2; 4; 8; 16; 20; 39; 62; 116"],
    [[19, 18], "Here: 19"],
    [[19], SAMPLE_MOVES],
    [[Math.round(enough / 50), enough, enough * 50].map(about), `181,440One search from both ends${n(found)}`],
    [[enough, found, SOLVABLE], crossing],
    ...oneQueue("181,440 boards found"),
    [[1043], crossing],
  ];
}

function greedy() {
  const least = bestFirst(GUIDED, manhattan).length;
  const { length, expanded } = bestFirst(GUIDED, manhattan, 0);
  return [
    [[], "Goal"],
    [[misplaced(GUIDED)], `= ${misplaced(GUIDED)}`],
    [[manhattan(GUIDED)], `= ${manhattan(GUIDED)}`],
    [[], "lowest h first"],
    [[least, least], "3 expanded"],
    [[length, least], `${expanded} expanded`],
  ];
}

function astar() {
  const h = manhattan(GUIDED);
  const { length: least, expanded, taken } = bestFirst(GUIDED, manhattan);
  const blind = bestFirst(GUIDED, () => 0).expanded;
  const turn = taken.findIndex(({ parent }, before) => before > 0 && parent !== taken[before - 1].board);
  const longer = least + 2;
  return [
    [[], `f = ${h}`],
    [[1, 1, 1, 2], `${turn} expanded`],
    [[taken[turn].g + manhattan(taken[turn].board), turn + 1], `${turn + 1} expanded`],
    [[], `(lowest f first)12345678f = ${least}`],
    [[], `${h} ≤ ${least};`],
    [[longer, least, longer], `f = ${longer}`],
    [[1, least, least], `0 + ${h};`],
    [[2], `the frontier, f = ${least}`],
    [[3, least, longer], `the frontier, f = ${least}`],
    [[least, least, expanded], `${expanded} expanded`],
    [[0, blind], `${n(blind)} expanded`],
    ...oneQueue(`${expanded} expanded`),
  ];
}

function heuristics() {
  const [rough, sharp] = [misplaced(GUIDED), manhattan(GUIDED)];
  const searches = [() => 0, misplaced, manhattan].map((estimate) => bestFirst(GUIDED, estimate));
  const expanded = searches.map((search) => search.expanded);
  return [
    [[], "Goal"],
    [[rough], `Solved in ${rough} moves`],
    [[sharp], `Solved in ${sharp} moves`],
    [[], `Misplaced tiles${rough}Manhattan${sharp}Moves really left${searches[0].length}`],
    [[], `Misplaced tiles, along a shortest path: ${rough},`],
    [expanded, `${n(expanded[0])} expanded`],
    [[1], `Manhattan, along a shortest path: ${sharp}, ${sharp - 1},`],
    [[], `0 + ${sharp};`],
    [[], `along a shortest path: ${sharp}, 0,`],
  ];
}

async function idastar() {
  await init();
  const board = "14,x,13,4/7,6,1,11/9,2,15,3/5,10,8,12";
  const outOfMemory = solve(board, { algorithm: "astar", heuristic: "manhattan" }).stats.stored;
  const both = ["manhattan", "pattern-db"].map((heuristic) => ({ algorithm: "idastar", heuristic }));
  const [{ length, stats }, patterned] = both.map((options) => solve(board, options));
  const [h, patterns] = both.map((options) => trace(board, { ...options, depthLimit: 0 }).h[0]);
  return [
    [[4, 4, outOfMemory], "14134"],
    [[h], `f ≤ ${h}`],
    [[h + 2, h + 2], `f ≤ ${h + 2}`],
    [[length, ...[1, 100, 10_000].map((times) => about(times * stats.stored))], "IDA*?"],
    [[stats.stored, stats.expanded], `IDA*${stats.stored}`],
    [[], `= ${patterns}`],
    [[patterns, h, patterned.stats.expanded], `Pattern database${n(patterned.stats.expanded)}`],
    [[], "BFSyesyesbdbd"],
    [[], "Iterative deepeningyesyesbdb×d"],
    [[], "DFS, tree searchnonobmb×m"],
  ];
}

/** For each track, its chapters in order. Each is a function that gives the chapter's slides. */
export const TRACKS = {
  course: [opening, graph, parity, bfs, dfs, deepening, bidirectional, greedy, astar, heuristics, idastar],
  contest: [problem, parity, bfs, rank, bidirectional, table],
};
