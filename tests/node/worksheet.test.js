import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { initSync as initRules, play } from "#rules";
import { initSync as initSolver, solve } from "#solver";
import { escapeLatex } from "../../www/export/latex";
import { tablesAt } from "../../www/export/lists";
import { lastThatFits, treeAt } from "../../www/export/tree";
import en from "../../www/locales/en/first-screen";
import enTabs from "../../www/locales/en/tabs";
import { TASKS } from "../../www/solver/tasks";
import { matchVariants } from "../../www/tabs/exercises/worksheet/boards";
import { profiles } from "../../www/trace/algorithms";
import { Replay } from "../../www/trace/replay";

initRules({ module: readFileSync("dist/eight-rules_bg.wasm") });
initSolver({ module: readFileSync("dist/eight-solver_bg.wasm") });

let seed = 14;
Math.random = () => {
  seed = (seed * 48271) % 2147483647;
  return seed / 2147483647;
};

const [t, goal] = [{ ...en, ...enTabs }, play("12345678x", "")];
const recorder = (options) => async (board) =>
  new Replay(
    await TASKS.trace({ board, options, nodes: 1000 }, { signal: new AbortController().signal }),
    play(board, ""),
  );

test("thirty eight-move variants are different boards that take A* the same work", async () => {
  const boards = await matchVariants(goal, { count: 30, length: 8, expansions: 5 }, recorder({ algorithm: "astar" }));
  const results = boards.map((board) => solve(board, { algorithm: "astar" }));
  assert.equal(new Set(boards).size, 30);
  const efforts = results.map(({ stats }) => stats.expanded);
  assert.ok(Math.max(...efforts) - Math.min(...efforts) <= 1, `${efforts}`);
  assert.ok(results.every(({ length }) => length === 8));
});

test("where it can, a question tells A* from a search that forgets g", async () => {
  const boards = await matchVariants(
    goal,
    { count: 4, length: 10, expansions: 6 },
    recorder({ algorithm: "astar", heuristic: "misplaced" }),
  );
  for (const board of boards) {
    const { g, expanded } = (await recorder({ algorithm: "astar", heuristic: "misplaced" })(board)).trace;
    assert.notDeepEqual(
      Array.from(expanded.subarray(0, 6), (node) => g[node]),
      [0, 1, 2, 3, 4, 5],
      board,
    );
  }
});

test("a variant that is free of ties expands the same boards under every rule for them", async () => {
  const wanted = { count: 8, length: 12, expansions: 4, isTieFree: true };
  for (const board of await matchVariants(goal, wanted, recorder({ algorithm: "astar" }))) {
    const orders = new Set();
    for (const ties of ["lowest-h", "oldest", "newest"]) {
      const replay = await recorder({ algorithm: "astar", ties })(board);
      orders.add(Array.from(replay.trace.expanded.subarray(0, 4), (node) => replay.position(node).cells).join());
    }
    assert.equal(orders.size, 1, board);
  }
  // Two moves from the goal there are four boards (OEIS A089473).
  await assert.rejects(matchVariants(goal, { ...wanted, length: 2 }, recorder({ algorithm: "astar" })), { tried: 4 });
});

test("every search's tree has its boards apart and in the picture, under the names of its table", async () => {
  for (const [algorithm, { frontier }] of profiles()) {
    if (frontier === "absent") continue;
    const replay = await recorder({ algorithm })("413x25786");
    const frame = replay.frame(lastThatFits(replay));
    const [{ cards, edges, width, height }, [steps, boards]] = [treeAt(t, replay, frame), tablesAt(t, replay, frame)];
    assert.equal(cards.length, frame.end - frame.first, algorithm);
    assert.ok(edges.length >= cards.length - replay.sides.length, algorithm);
    for (const card of cards) {
      assert.ok(card.x > 0 && card.x + 3 < width && card.y > 0 && card.y + 4 < height, algorithm);
      assert.ok(cards.every((other) => other === card || other.y !== card.y || Math.abs(other.x - card.x) > 5));
      if (card.number) assert.equal(steps.rows[card.number][steps.head.indexOf("Expanded")], card.name, algorithm);
      if (card.name)
        assert.equal(
          boards.rows.find(([name]) => name === card.name)[1],
          card.position.cells.join("").replace("0", "x"),
        );
    }
  }
});

test("text stays text in LaTeX", () => {
  assert.equal(escapeLatex("\\input{a_b} 5% $&#"), "\\textbackslash{}input\\{a\\_b\\} 5\\% \\$\\&\\#");
  assert.equal(escapeLatex("--seed"), "-{}-seed");
});
