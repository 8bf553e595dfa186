import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { initSync as initRules, play } from "#rules";
import { initSync as initSolver, trace } from "#solver";
import en from "../../www/locales/en/first-screen";
import enTabs from "../../www/locales/en/tabs";
import zh from "../../www/locales/zh/first-screen";
import zhTabs from "../../www/locales/zh/tabs";
import { searchInSlices } from "../../www/solver/slices";
import { NO_RULES, profiles, searchFor } from "../../www/trace/algorithms";
import { ChangedNodes, DONE, WAITING } from "../../www/trace/changed-nodes";
import { Layers } from "../../www/trace/layers";
import { narrate } from "../../www/trace/narration";
import { pseudocode, tieBreak } from "../../www/trace/pseudocode";
import { GOAL, NONE, Replay, START } from "../../www/trace/replay";
import { chooseShape, compose } from "../../www/trace/scene";
import { buildCommand } from "./command.js";

initRules({ module: readFileSync("dist/eight-rules_bg.wasm") });
initSolver({ module: readFileSync("dist/eight-solver_bg.wasm") });

test("a search that has no heuristic records no estimates", () => {
  for (const algorithm of ["bfs", "dfs", "iddfs", "ucs"]) {
    const { h } = trace("413x25786", { algorithm, depthLimit: 6 });
    assert.deepEqual([...new Set(h)], [0], algorithm);
  }
});

async function replayOf(board, options, nodes = 2 ** 30) {
  return new Replay(
    await searchInSlices(board, options, { signal: new AbortController().signal, nodes }),
    play(board, ""),
  );
}

const VALUES = {
  goalTest: "expanded",
  duplicates: "path",
  ties: "newest",
  countUndo: true,
  depthLimit: 6,
  weight: 4.5,
  width: 3,
};

/** Each search under its default rules, and with each rule that it takes changed. */
const SEARCHES = [...profiles()]
  .filter(([, { frontier }]) => frontier !== "absent")
  .flatMap(([algorithm, { rules }]) => [
    { algorithm },
    ...rules.map((rule) => ({ algorithm, [rule]: VALUES[rule] })),
    ...(rules.includes("duplicates") ? ["closed", "visited"] : []).map((duplicates) => ({ algorithm, duplicates })),
  ]);

test("IDA* says that a board it drops is over its limit, and iterative deepening that it is at it", async () => {
  for (const [algorithm, wording] of [
    ["idastar", /\d over the limit/],
    ["iddfs", /\d at the limit/],
  ]) {
    const replay = await replayOf("23415x768", { algorithm }, 1000);
    assert.match(narrate({ ...en, ...enTabs }, replay, replay.frame(1)).sentence, wording);
  }
});

const SMALL = "x,5,2/1,4,3";

test("the page's lists are those that the command prints", async () => {
  const eight = buildCommand();
  for (const [board, options] of [
    ...SEARCHES.map((options) => [SMALL, options]),
    ["8672543x1", { algorithm: "astar", weight: 3 }],
  ]) {
    const flags = Object.entries(options).map(
      ([name, value]) => `--${name.replace(/[A-Z]/, "-$&").toLowerCase()}${value === true ? "" : `=${value}`}`,
    );
    const words = ["trace", "--board", board, "--format", "json", "--steps", "300", ...flags];
    const { steps } = JSON.parse(spawnSync(eight, words, { maxBuffer: 1e9 }).stdout);
    const replay = await replayOf(board, options);
    assert.equal(steps.length, Math.min(replay.expansions, 300) + 1);
    for (const printed of steps) {
      const frame = replay.frame(printed.step);
      for (const list of ["open", "closed"]) {
        const nodes = [START, GOAL].flatMap((side) => [...replay[list](frame, side)]);
        assert.deepEqual(
          nodes.map((node) => [node - frame.first + 1, replay.trace.g[node]]),
          printed[list].map(({ node, g }) => [node, g]),
          `${list} at step ${printed.step} of ${flags}`,
        );
      }
    }
  }
});

test("where the far view counts boards stored, it adds up to the counter", async () => {
  for (const options of [...SEARCHES, { algorithm: "astar", heuristic: "pattern-db" }]) {
    const replay = await replayOf("23415x768", options);
    if (!replay.holdsAll) continue;
    const layers = new Layers(replay);
    for (const step of [0, 3, replay.expansions, replay.expansions >> 1]) {
      const frame = replay.frame(step);
      const drawn = layers
        .at(frame)
        .kept.flatMap((kept) => [...kept])
        .reduce((sum, boards) => sum + boards);
      assert.equal(drawn, replay.counts(frame).stored, `${JSON.stringify(options)} at ${step}`);
    }
  }
});

test("an informed search is charted by f, which never passes the shortest length among boards expanded", async () => {
  const replay = await replayOf("23415x768", { algorithm: "astar" });
  const layers = new Layers(replay);
  const { kept, waiting } = layers.at(replay.frame(replay.last));
  const values = [...kept[START].keys()].map((column) => layers.layerAt(START, column));
  assert.deepEqual(values, [9, 11, 13, 15, 17, 19, 21]);
  assert.deepEqual([...waiting[START].subarray(0, 5)], [0, 0, 0, 0, 0]);
  assert.equal(waiting[START][6], kept[START][6]);
});

test("the changes holds the lists' boards, by whatever jumps a step is reached", async () => {
  for (const options of SEARCHES) {
    const replay = await replayOf("4,5,x/1,2,3", options, 3000);
    const held = { [DONE]: new Set(), [WAITING]: new Set() };
    const changes = new ChangedNodes(replay, (node, state, change) => held[state][change > 0 ? "add" : "delete"](node));
    for (let jump = 0; jump < 40; jump++) {
      const frame = replay.frame(((jump * jump * 37) % 1009) % (replay.expansions + 1));
      changes.moveTo(frame.step);
      const [open, closed] = ["open", "closed"].map((list) =>
        [START, GOAL].flatMap((side) => [...replay[list](frame, side)]),
      );
      const where = `${JSON.stringify(options)} at ${frame.step}`;
      assert.deepEqual(held[WAITING], new Set(open), where);
      // A board at a depth limit is done with, though it was never expanded.
      assert.deepEqual(new Set([...held[DONE]].filter((node) => replay.number(node, frame))), new Set(closed), where);
    }
  }
});

test("a board that was expanded while it waited is shown and told as skipped", async () => {
  const replay = await replayOf("23415x768", { algorithm: "bfs", duplicates: "visited", depthLimit: 8 });
  const { left, expanded, board, made } = replay.trace;
  const node = left.findIndex((step, node) => step !== NONE && step > made[node] && expanded[step - 1] !== node);
  const frame = replay.frame(left[node]);
  assert.ok(expanded.subarray(0, frame.step - 1).some((earlier) => board[earlier] === board[node]));
  assert.equal(replay.status(node, replay.frame(frame.step - 1)), "frontier");
  assert.equal(replay.status(node, frame), "seen");
  const { sentence, line } = narrate({ ...en, ...enTabs }, replay, frame);
  assert.match(sentence, /^Skipped 1 board that had been expanded already/);
  assert.equal(line, "skip");
});

test("Nilsson's breadth-first tree is seen whole on a phone, numbered in order of expansion", async () => {
  const replay = await replayOf("2831647x5", { algorithm: "bfs", goal: "snail", order: "lurd" });
  const [frame, room] = [replay.frame(replay.last), { width: 334, height: 290 }];
  const { spots } = compose(replay, frame, { shape: chooseShape(replay, room), room, selected: NONE, unfolds: false });
  assert.equal(spots.size, 47);
  const inReadingOrder = [...spots.values()].sort((one, other) => one.y - other.y || one.x - other.x);
  assert.deepEqual(
    inReadingOrder.map(({ node }) => replay.number(node, frame)),
    inReadingOrder.map((_, index) => (index < 26 ? index + 1 : 0)),
  );
});

test("a folded tree accounts for every board, by whatever jumps a step is reached", async () => {
  const [replay, room] = [await replayOf("23415x768", { algorithm: "bfs" }), { width: 900, height: 400 }];
  for (const step of [500, 501, 499, 9000, 8990, 200]) {
    const frame = replay.frame(step);
    const { spots } = compose(replay, frame, { shape: chooseShape(replay, room), room, selected: NONE, unfolds: true });
    const kept = [...spots.values()].filter(({ node }) => replay.status(node, frame) !== "seen");
    assert.equal(
      kept.reduce((sum, { folded }) => sum + 1 + folded, 0),
      replay.counts(frame).stored,
    );
  }
});

test("the peak frontier is the longest that OPEN has been, and ends as the solver's own count", async () => {
  for (const [algorithm, { frontier }] of profiles()) {
    if (frontier === "absent") continue;
    for (const rules of [{}, { duplicates: "visited", goalTest: "expanded", depthLimit: 9 }]) {
      const choices = { ...NO_RULES, ...rules, algorithm, heuristic: "manhattan", order: "udlr" };
      const replay = await replayOf("4,1,2/5,3,x", searchFor(choices, "last"));
      let longest = 0;
      for (let step = 0; step <= replay.expansions; step++) {
        const frame = replay.frame(step);
        const waiting = replay.sides.flatMap((side) => [...replay.open(frame, side)]);
        longest = Math.max(longest, waiting.length);
        assert.equal(replay.counts(frame).frontier, longest, `${algorithm} at step ${step}`);
      }
      assert.equal(replay.counts(replay.frame(replay.last)).frontier, longest, algorithm);
    }
  }
});

test("the goal waits until A* takes it, and no longer", async () => {
  const replay = await replayOf("23415x768", { algorithm: "astar" });
  const [goal, before, end] = [replay.trace.path.at(-1), replay.frame(replay.expansions), replay.frame(replay.last)];
  assert.equal(replay.open(before, START)[0], goal);
  assert.deepEqual([...replay.open(end, START)], [...replay.open(before, START)].slice(1));
  assert.deepEqual([replay.status(goal, before), replay.status(goal, end)], ["frontier", "path"]);
});

test("every step of every search has whole words in both languages, and a line of its pseudocode", async () => {
  for (const options of [
    ...SEARCHES,
    { algorithm: "idastar", depthLimit: 0 },
    { algorithm: "astar", depthLimit: 0 },
    { algorithm: "hill-climbing", depthLimit: 1 },
  ]) {
    for (const replay of [await replayOf(SMALL, options), await replayOf(SMALL, options, 6)]) {
      for (const t of [
        { ...en, ...enTabs },
        { ...zh, ...zhTabs },
      ]) {
        const code = pseudocode(t, replay.trace.plan);
        for (let step = 0; step <= replay.last; step++) {
          const { sentence, line } = narrate(t, replay, replay.frame(step), undefined);
          const where = `${JSON.stringify(options)} at ${step}: ${sentence}`;
          assert.doesNotMatch(
            `${sentence}|${tieBreak(t, replay.trace.plan)}`,
            /undefined|NaN|^\||\|$|: \.|：。/,
            where,
          );
          assert.ok(
            code.some((item) => item.line === line),
            where,
          );
        }
      }
    }
  }
});
