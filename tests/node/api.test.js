import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import init, * as api from "../../dist/eight-solver.js";
import { buildCommand } from "./command.js";

const { check, parse, rank, scramble, solve, trace, unrank } = api;
const early = await (async () => solve("12345678x"))().catch((error) => error);
const { memory } = await init();

const DEEP = "15,14,1,6/9,11,4,12/x,10,7,3/13,8,5,2";
const HARDEST = "x,12,9,13/15,11,10,14/3,7,5,6/4,8,2,1";

test("the exports are the promised ones", () => {
  assert.deepEqual(Object.keys(api), [
    "check",
    "default",
    "initSync",
    "parse",
    "rank",
    "scramble",
    "solve",
    "trace",
    "unrank",
  ]);
});

test("a call before init says so", () => assert.equal(early.code, "not-loaded"));

test("solve returns plain JSON for each outcome", () => {
  const { stats, ...solved } = solve("2 3 4 1 5 x 7 6 8");
  assert.deepEqual(solved, {
    status: "solved",
    moves: "ullddrurdllurdruldr",
    length: 19,
    shortest: true,
    algorithm: "bidirectional",
  });
  assert.deepEqual(Object.keys(stats), ["expanded", "generated", "stored", "millis", "frontier"]);
  assert.equal(solve("12345687x").status, "unsolvable");
  const stopped = solve(HARDEST, { timeLimit: 0.05 });
  assert.deepEqual([stopped.status, stopped.reason, stopped.lowerBound <= 80], ["stopped", "time-limit", true]);
  assert.deepEqual(JSON.parse(JSON.stringify(stopped)), stopped);
});

test("a board is text, an array, rows or a parsed board", () => {
  const flat = [2, 8, 3, 1, 6, 4, 7, 0, 5];
  for (const board of [
    "2831647x5",
    flat,
    new Uint8Array(flat),
    [
      [2, 8, 3],
      [1, 6, 4],
      [7, null, 5],
    ],
    parse(flat),
    { ...parse("12345678x"), cells: flat },
    flat.map(String),
    flat.map((tile) => tile || -1),
    { ...flat, length: 9 },
  ]) {
    assert.equal(solve(board, { goal: "snail" }).moves, "uuldr");
  }
  assert.equal(solve(flat, { goal: [1, 2, 3, 8, 0, 4, 7, 6, 5], letters: "tile" }).moves, "ddrul");
  assert.equal(solve([4, 1, 2, 5, 0, 3], { size: "2x3" }).length, 5);
  assert.deepEqual(parse("[[4,1,2],[5,0,3]]"), {
    text: "4,1,2/5,x,3",
    size: "2x3",
    rows: 2,
    columns: 3,
    cells: [4, 1, 2, 5, 0, 3],
    blank: 4,
  });
});

const BAD_CALLS = [
  ["duplicate-tile", () => solve("11345678x")],
  ["ambiguous-size", () => solve([4, 1, 2, 5, 0, 3])],
  ["unknown-option", () => solve("12345678x", { gaol: "last" })],
  ["bad-value", () => solve("12345678x", { algorithm: "magic" })],
  ["bad-value", () => solve("12345678x", { order: "uudd" })],
  ["bad-value", () => solve("12345678x", { timeLimit: Number.NaN })],
  ["bad-value", () => solve("12345678x", "snail")],
  ["unused-rule", () => solve("12345678x", { algorithm: "bfs", weight: 2 })],
  ["bad-value", () => solve("12345678x", { algorithm: "astar", weight: 0.5 })],
  ["bad-value", () => solve("12345678x", { algorithm: "astar", weight: "2" })],
  ["bad-value", () => solve("12345678x", { algorithm: "astar", countUndo: "no" })],
  ["bad-value", () => solve("12345678x", { algorithm: "astar", depthLimit: 1.5 })],
  ["bad-value", () => solve([1, 2, 3, 4, 5, 6, 7, 8.5, 0])],
  ["bad-value", () => solve(undefined)],
  ["bad-value", () => solve(Symbol("board"), { goal: Object.create(null) })],
  [
    "uneven-rows",
    () =>
      parse([
        [1, 2, 3],
        [4, 5],
        [0, 6, 7, 8],
      ]),
  ],
  ["bad-value", () => solve({ cells: [1, 2, 3, 0], columns: -2 })],
  ["no-board", () => solve([])],
  ["duplicate-tile", () => parse(JSON.parse("[[2,2],[1,2],[3,0]]"))],
  ["wrong-count", () => parse([77, 1, 2, 3, 4, 5, 6, 7, 0, 8])],
  ["goal-conflict", () => solve("start 1x2345678 goal x12345678", { goal: "last" })],
  ["column-order", () => solve("matrix(c(1,4,7,2,5,0,3,6,8), 3)")],
  ["goal-size", () => solve("12345678x", { goal: "1,2/3,x" })],
  ["bad-size", () => scramble({ size: "17x2" })],
  ["too-far", () => scramble({ length: 32 })],
  ["bad-value", () => unrank(362880)],
  ["bad-move", () => check("12345678x", "q")],
];

test("bad input throws an Error with a code, and the module stays usable", () => {
  for (const [code, call] of [...BAD_CALLS, ["line-too-long", () => solve("1".repeat(5 << 20))]]) {
    assert.throws(call, (error) => error instanceof Error && error.code === code, String(call));
    assert.equal(solve("1234567x8").moves, "r");
  }
});

test("an array longer than any board is refused by its length", () => {
  const huge = new Proxy({}, { get: (_, key) => (key === "length" ? 2e8 : assert.fail(`${String(key)} was read`)) });
  for (const call of [() => parse(huge), () => parse([huge]), () => solve("12345678x", { goal: huge })]) {
    assert.throws(call, { code: "bad-size" });
  }
});

test("a caller's exception reaches the caller, however often, and the module stays usable", () => {
  const mine = new RangeError("mine");
  const fail = () => {
    throw mine;
  };
  const failing = (object, key) => Object.defineProperty(object, key, { get: fail, enumerable: true });
  const detached = new Uint8Array(9);
  structuredClone(detached.buffer, { transfer: [detached.buffer] });
  for (let round = 0; round < 2000; round++) {
    for (const call of [
      () => parse(failing([1, 2, 3, 0], 2)),
      () => parse([failing([1, 2], 1), [3, 0]]),
      () => parse(failing({}, "cells")),
      () => solve("12345678x", failing({}, "goal")),
      () => solve("12345678x", failing({}, "timeLimit")),
      () => scramble(new Proxy({}, { ownKeys: fail })),
    ]) {
      assert.throws(call, (error) => error === mine);
    }
    assert.throws(() => parse(detached), { code: "no-board" });
  }
  assert.equal(solve("1234567x8").moves, "r");
});

test("a goal in the text is the board's goal", () => {
  const text = "Start:\n2 8 3\n1 6 4\n7 0 5\nGoal:\n1 2 3\n8 0 4\n7 6 5";
  assert.equal(solve(text).moves, "uuldr");
  assert.equal(solve(text, { goal: "snail" }).moves, "uuldr");
  assert.equal(check(text, "6 8 2 1 8").verdict, "shortest");
});

test("4 MiB of any text is read within 128 MB", async () => {
  const fresh = await import("../../dist/eight-solver.js?large");
  const { memory: own } = await fresh.default();
  const filled = (piece, before = "", after = "") => before + piece.repeat(((4 << 20) - 9) / piece.length) + after;
  for (const text of [
    filled("\n"),
    filled("1\n"),
    filled("1 "),
    filled("["),
    filled("1,\n", "["),
    filled("0,", "[{},", "0]"),
    filled("[],", "[", "[]]"),
    filled('"a":{},', "{", '"b":1}'),
    filled("12345678x\n"),
    filled("Title\n"),
  ]) {
    assert.throws(
      () => fresh.parse(text),
      (error) => typeof error.code === "string",
    );
    assert.ok(own.buffer.byteLength <= 128 << 20, `${text.slice(0, 12)}: ${own.buffer.byteLength >> 20} MB`);
  }
});

test("a message says which argument is at fault, and how", () => {
  assert.throws(() => solve("12345678x", { goal: "11345678x" }), /^Error: goal: line 1, column 2: tile 1/);
  assert.throws(() => unrank("5"), /not a string/);
});

test("rank, unrank, scramble, check and trace", () => {
  assert.deepEqual(
    [rank("23415x768"), rank("23415x768", { blank: "first" }), unrank(46100)],
    [46100, 92306, "23415x768"],
  );
  assert.equal(solve(scramble({ length: 17, goal: "snail" }), { goal: "snail" }).length, 17);
  assert.equal(check("1234567x8", "l").verdict, "opposite-letters");
  const { result, expanded, path } = trace("23415x768", { algorithm: "astar" });
  assert.deepEqual([expanded.length, path.length], [result.stats.expanded, 20]);
});

test("the rules are options", () => {
  const counts = (options) => Object.values(solve("23415x768", { algorithm: "astar", ...options }).stats).slice(0, 2);
  assert.deepEqual(counts({ ties: "newest" }), [374, 631]);
  assert.deepEqual(counts({ duplicates: "parent" }), [435, 746]);
  assert.deepEqual(counts({ countUndo: true }), [314, 845]);
  assert.deepEqual(counts({ weight: 2 }), [139, 239]);
  assert.equal(solve("12534x678", { goal: "first", algorithm: "dfs", goalTest: "expanded" }).stats.expanded, 181437);
  const { status, reason, lowerBound } = solve("23415x768", { algorithm: "iddfs", depthLimit: 15 });
  assert.deepEqual([status, reason, lowerBound], ["stopped", "exhausted", 16]);
});

test("a seed gives the same board as in the command", () => {
  const words = ["scramble", "--size", "4x4", "--seed", "9"];
  assert.equal(scramble({ size: "4x4", seed: 9 }), execFileSync(buildCommand(), words, { encoding: "utf8" }).trim());
});

test("100,000 calls, good and bad, do not grow the memory", async () => {
  // A fresh instance, so that memory freed by earlier tests cannot hide a leak.
  const fresh = await import("../../dist/eight-solver.js?fresh");
  const { memory: own } = await fresh.default();
  const boards = Array.from({ length: 499 }, (_, seed) => scramble({ seed }));
  const bad = [["11345678x"], ["12345678x", { gaol: 1 }], [[1, 2, "three"]], ["12345678x", { goal: "1,2/3,x" }]];
  const run = (calls) => {
    for (let call = 0; call < calls; call++) {
      if (call % 3 === 0) assert.throws(() => fresh.solve(...bad[call % 4]));
      else
        assert.equal(
          fresh.solve(boards[call % 499], { algorithm: [undefined, "table", "astar", "idastar"][call % 4] }).status,
          "solved",
        );
    }
  };
  run(6000);
  const before = own.buffer.byteLength;
  run(100_000);
  assert.equal(own.buffer.byteLength, before);
});

test("the deepest searches, one after another, stay within 128 MB", () => {
  const wide = scramble({ size: "16x16", seed: 1 });
  for (const goal of ["last", "snail"]) solve(scramble({ size: "4x4", goal, seed: 1 }), { goal, timeLimit: 1 });
  for (const board of [DEEP, scramble({ size: "2x8", seed: 1 }), scramble({ size: "5x5", seed: 1 }), wide]) {
    for (const algorithm of ["bidirectional", "bfs", "dfs", "astar", "ucs"]) {
      assert.equal(trace(board, { algorithm, heuristic: "misplaced", timeLimit: 0 }).result.reason, "memory-limit");
    }
    solve(board, { timeLimit: 0.5 });
  }
  const five = scramble({ size: "5x5", seed: 1 });
  assert.equal(solve(five, { algorithm: "beam", width: 2 ** 32 - 1, timeLimit: 3 }).status, "solved");
  assert.ok(memory.buffer.byteLength <= 128 << 20, `${memory.buffer.byteLength >> 20} MB`);
});

test("pattern tables for several shapes, and then long traces, stay within 128 MB", async () => {
  const fresh = await import("../../dist/eight-solver.js?shapes");
  const { memory: own } = await fresh.default();
  for (const size of ["4x4", "2x8", "8x2", "3x5"]) {
    fresh.solve(fresh.scramble({ size, seed: 1 }), { algorithm: "idastar", heuristic: "pattern-db", timeLimit: 0.1 });
  }
  const hardest = "x,12,9,13/15,11,10,14/3,7,5,6/4,8,2,1";
  for (const run of [fresh.solve, fresh.trace]) {
    for (const options of [{ algorithm: "astar" }, { algorithm: "mm" }, { algorithm: "astar", duplicates: "none" }]) {
      const outcome = run(hardest, { ...options, timeLimit: 0 });
      assert.equal((outcome.result ?? outcome).reason, "memory-limit");
    }
  }
  assert.ok(own.buffer.byteLength <= 128 << 20, `${own.buffer.byteLength >> 20} MB`);
});

test("4 MiB of any text is marked or refused within 128 MB", async () => {
  const fresh = await import("../../dist/eight-solver.js?answers");
  const { memory: own } = await fresh.default();
  for (const piece of [
    "\n",
    "1\n",
    "1 ",
    "[",
    "u ",
    "ud",
    "u\n",
    "r9",
    "u q ",
    "1 a ",
    "1 2 3 q ",
    "1 2:",
    "-1\n",
    "23415x768\n",
    "case 1\n",
  ]) {
    const text = `Output\n${piece.repeat(((4 << 20) - 9) / piece.length)}`;
    let outcome;
    try {
      outcome = fresh.check("23415x768", text).verdict;
    } catch (error) {
      outcome = error.code;
    }
    assert.equal(typeof outcome, "string", piece);
    assert.ok(own.buffer.byteLength <= 128 << 20, `${piece}: ${own.buffer.byteLength >> 20} MB`);
  }
});

test("check finds an answer among other text, and says when it is a length alone", () => {
  assert.equal(check("123x56478", "Enter a board:\npath: ['Down', 'Right', 'Right']\nnodes: 4").moves, "drr");
  const { correct, verdict, statedLength, moves } = check("123x56478", "Solved in 3 moves");
  assert.deepEqual([correct, verdict, statedLength, moves], [true, "right-length", 3, ""]);
  assert.throws(() => check("123x56478", "Searching\nDone"), { code: "no-answer" });
});
