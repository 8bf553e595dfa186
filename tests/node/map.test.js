import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { dotsAlong, initSync as initRules, play } from "#rules";
import { initSync as initSolver, solve } from "#solver";
import { project } from "../../www/parts/map/projection";
import { boardAt } from "../../www/parts/map/terrain";
import { TASKS } from "../../www/solver/tasks";

initRules({ module: readFileSync("dist/eight-rules_bg.wasm") });
initSolver({ module: readFileSync("dist/eight-solver_bg.wasm") });

const PUZZLES = [
  ["23415x768", "12345678x", 181_440],
  ["2831647x5", "1238x4765", 181_440],
  ["4,5,x/1,2,3", "1,2,3/4,5,x", 360],
  ["1,2/x,3", "1,2/3,x", 12],
];

const terrainOf = (start, goal) => ({ ...TASKS.map({ start, goal }), start: play(start, "") });
const footprint = (board, options) => TASKS.footprint({ board, options }, { signal: new AbortController().signal });

test("a dot's board is as far from both ends as its place says", () => {
  for (const [start, goal, boards] of PUZZLES) {
    const terrain = terrainOf(start, goal);
    assert.equal(terrain.rows.length, boards);
    for (let dot = 0; dot < boards; dot += Math.ceil(boards / 40)) {
      const { position, fromStart, fromGoal } = boardAt(terrain, dot);
      const text = position.cells
        .map((tile, cell) => `${cell % position.columns ? "," : "/"}${tile || "x"}`)
        .join("")
        .slice(1);
      const lengths = [start, goal].map((end) => solve(text, { goal: end, algorithm: "astar" }).length);
      assert.deepEqual([fromStart, fromGoal], lengths, text);
      assert.deepEqual([...dotsAlong(text, goal, "")], [dot]);
    }
  }
});

test("every dot is drawn inside the axes, and on the floor only if it is on a shortest solution", () => {
  for (const [start, goal] of PUZZLES) {
    const terrain = terrainOf(start, goal);
    const onSolutions = new Set(
      TASKS.solutions({ start, goal }).flatMap((moves) => [...dotsAlong(start, goal, moves)]),
    );
    const { xs, ys, box } = project(terrain, { width: 334, height: 290, em: 13 }, false);
    const dots = [...xs.keys()];
    assert.deepEqual(new Set(dots.filter((dot) => ys[dot] >= box.floorTop)), onSolutions);
    assert.deepEqual(
      dots.filter((dot) => !(xs[dot] >= box.left && xs[dot] <= box.right && ys[dot] > 0 && ys[dot] < box.bottom)),
      [],
    );
  }
});

test("a footprint has each board that a search stored, and its solution", async () => {
  const [start, goal] = PUZZLES[0];
  for (const algorithm of ["bfs", "bidirectional", "astar", "greedy"]) {
    const { dots, route, result } = await footprint(start, { algorithm });
    assert.equal(dots.length, result.stats.stored, algorithm);
    assert.deepEqual([...new Set(route)], [...dotsAlong(start, goal, result.moves)]);
  }
});
