// Gives each board a fixed spot in its cell of the map's grid. This runs in the worker.

import type { Grid } from "#solver";

/**
 * The map of one puzzle. `x` and `y` are by dot, in cells; the start's cell is centred on 0, 0.
 * `length` is that of a shortest solution, `top` the highest row, and `lanes` the floor's greatest width.
 */
export type Terrain = Grid & Spots & { top: number; lanes: number };

type Spots = { x: Float32Array; y: Float32Array; length: number };

/** With this many boards a cell is filled to its edges. Fewer keep near its middle, so that moves read as steps. */
const FULL = 9;

/** From this many on, boards stray further and further into the next cell, which hides the grid. */
const CROWDED = 10;
const MOST_SPILL = 0.8;

/** Steps of these lengths, wrapped round a square, leave no clumps and no gaps (the R2 sequence). */
const EVEN_STEPS = [0.7548776662, 0.569840291];

/** A number from 0 to 1 that looks random, and is always the same for a key. */
export function noise(key: number) {
  let bits = Math.imul(key ^ (key >>> 15), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

/**
 * How many dots are in each cell.
 * @param dots Without these, all are counted.
 */
export function countByCell(
  { columns, rows }: Pick<Grid, "columns" | "rows">,
  dots?: Uint32Array,
): (column: number, row: number) => number {
  const counts = new Uint32Array(256 * 256);
  for (let index = 0; index < (dots ?? rows).length; index++) {
    const dot = dots ? dots[index] : index;
    counts[256 * rows[dot] + columns[dot]]++;
  }
  return (column, row) => (column < 0 || row < 0 ? 0 : counts[256 * row + column]);
}

/**
 * Gives a function that turns a chance into an offset from -0.5 to 0.5. The offsets lean to the fuller
 * neighbour, so that density has no steps in it.
 * @param before The boards in the cell on one side.
 */
function leaning(before: number, after: number) {
  const slope = before && after ? Math.log(after / before) / 2 : 0;
  const growth = Math.expm1(slope);
  // The inverse of the distribution whose density is proportional to exp(slope * offset).
  return (chance: number) => (slope ? Math.log1p(chance * growth) / slope : chance) - 0.5;
}

/**
 * Gives a function that places a cell's dots, one after another. What they share is worked out only once,
 * since the map waits for all 181,440 of them.
 */
function placerFor({ x, y, length }: Spots, count: ReturnType<typeof countByCell>, column: number, row: number) {
  const boards = count(column, row);
  const spread = Math.min((boards + 0.5) / FULL, 1);
  // An easy board has few columns, and so very wide ones.
  const breadth = Math.min((boards + 0.5) / FULL / Math.max(8 / length, 1), 1);
  const spill = Math.max(0, Math.min(0.3 * Math.log(boards / CROWDED), MOST_SPILL));
  const leanAcross = leaning(count(column - 1, row), count(column + 1, row));
  const leanUp = leaning(count(column, row - 1), count(column, row + 1));
  const firstChances = [0, 1].map((axis) => noise(-2 * (256 * row + column) - axis));
  let turn = 0;
  const chance = (axis: number) => (firstChances[axis] + turn * EVEN_STEPS[axis]) % 1;
  const stray = (dot: number, axis: number) => spill * (noise(4 * dot + axis + 1) - noise(4 * dot + axis + 3));
  return (dot: number) => {
    // A handful stand in a line, so that none hides another.
    const offset = boards < FULL / 2 ? (turn + 0.5) / boards - 0.5 : leanAcross(chance(0));
    x[dot] = column + breadth * offset + stray(dot, 0);
    y[dot] = row + spread * leanUp(chance(1)) + stray(dot, 1);
    // What has strayed off a side is mirrored back, and only shortest solutions may touch the floor.
    x[dot] = Math.min(Math.max(x[dot], -1 - x[dot]), 2 * length + 1 - x[dot]);
    y[dot] = Math.max(y[dot], 1.25 - y[dot]);
    turn++;
  };
}

/**
 * The floor's boards, by column. Each is ranked by the mean place of the solutions through it (its
 * barycentre), which keeps the paths from crossing much.
 */
function rankFloor(solutions: Uint32Array[]) {
  return Array.from(solutions[0], (_, column) => {
    const through = solutions.map((dots) => dots[column]);
    const barycentre = (dot: number) => {
      const places = [...through.keys()].filter((place) => through[place] === dot);
      return places.reduce((sum, place) => sum + place) / places.length;
    };
    return [...new Set(through)].sort((one, other) => barycentre(other) - barycentre(one));
  });
}

/** Gives each dot its spot. The puzzle must be one that can be solved. */
export function scatter(grid: Grid): Terrain {
  const { columns, rows, solutions } = grid;
  const x = new Float32Array(rows.length);
  const y = new Float32Array(rows.length);
  const count = countByCell(grid);
  const length = solutions[0].length - 1;
  const placers = new Map<number, (dot: number) => void>();
  let top = 0;
  for (let dot = 0; dot < rows.length; dot++) {
    const row = rows[dot];
    const cell = 256 * row + columns[dot];
    if (!placers.has(cell)) placers.set(cell, placerFor({ x, y, length }, count, columns[dot], row));
    placers.get(cell)?.(dot);
    top = Math.max(top, row);
  }
  const floor = rankFloor(solutions);
  const lanes = Math.max(...floor.map((dots) => dots.length));
  for (const [column, dots] of floor.entries()) {
    for (const [rank, dot] of dots.entries()) [x[dot], y[dot]] = [column, (rank - (dots.length - 1) / 2) / (lanes + 1)];
  }
  return { ...grid, x, y, length, top, lanes };
}
