import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { play } from "#rules";
import { scramble, solve } from "#solver";
import t from "../../www/locales/en/tabs";
import { PRESETS, presetOf } from "../../www/parts/rules/presets";
import { TASKS } from "../../www/solver/tasks";
import { planExperiment, runExperiment, shareDone } from "../../www/tabs/algorithms/compare/experiment";
import { lineUp, runRace, standingOf } from "../../www/tabs/algorithms/compare/race";
import { experimentRows, raceRows } from "../../www/tabs/algorithms/compare/rows";
import { NO_RULES, searchFor } from "../../www/trace/algorithms";
import { ask, idle } from "./page.js";

const START = "23415x768";
const GOAL = "12345678x";
const RULES = { ...NO_RULES, order: "udlr" };
const signal = new AbortController().signal;
const never = () => new Promise(() => {});

/** Rows with a header, as objects. */
const records = ([names, ...rows]) =>
  rows.map((row) => Object.fromEntries(names.map((name, column) => [name, row[column]])));

describe("the race", () => {
  function race(fakeAsk, onProgress = () => {}, start = START, goal = GOAL) {
    const solver = { ask: fakeAsk, loadTerrain: async () => ({ length: 19 }) };
    return runRace(solver, lineUp(play(start, ""), play(goal, ""), RULES, false), signal, onProgress);
  }

  /** A solver on which one kind of BFS run stops early, as if it had run out of time. */
  const slowAt = (slowTask) => async (task, request) => {
    if (task !== slowTask || request.options.algorithm !== "bfs") return ask(task, request);
    const answer = await ask(task, { ...request, options: { ...request.options, depthLimit: 5 } });
    Object.assign(answer.result ?? answer, { reason: "time-limit" });
    return answer;
  };

  test("a lane that finished is finished on its map, though its recording ran out of time", async () => {
    const finished = await race(slowAt("footprint"));
    const [bfs] = finished.lanes;
    assert.deepEqual(standingOf(t, bfs, 19, Infinity, false), {
      work: "21,971 expanded (not all drawn)",
      outcome: "19 moves, shortest",
    });
    assert.equal(bfs.route.length, 20);
    const [row] = records(raceRows(finished));
    assert.deepEqual([row.status, row.length, row.expanded, row.reason], ["solved", 19, 21971, undefined]);
  });

  test("a lane that ran out of time has no solution on its map, though its recording found one", async () => {
    const finished = await race(slowAt("measure"));
    const [bfs] = finished.lanes;
    assert.equal(standingOf(t, bfs, 19, Infinity, false).outcome, "out of time");
    assert.equal(bfs.route, undefined);
    assert.equal(records(raceRows(finished))[0].reason, "time-limit");
  });

  test("its file has the longest queue of a plain breadth-first search", async () => {
    const seen = new Set([START]);
    const queue = [START];
    let longest = 1;
    while (!seen.has(GOAL)) {
      const board = queue.shift();
      const blank = board.indexOf("x");
      const places = [
        blank > 2 && blank - 3,
        blank < 6 && blank + 3,
        blank % 3 > 0 && blank - 1,
        blank % 3 < 2 && blank + 1,
      ];
      for (const place of places.filter((place) => place !== false)) {
        const next = [...board].with(blank, board[place]).with(place, "x").join("");
        if (!seen.has(next)) queue.push(next);
        seen.add(next);
      }
      longest = Math.max(longest, queue.length);
    }
    const [bfs] = records(raceRows(await race(ask)));
    assert.equal(bfs.frontier, longest);
  });

  test("a map keeps its outcome back until the clock reaches it", async () => {
    const astar = (await race(ask)).lanes[3];
    assert.deepEqual(standingOf(t, astar, 19, 313, false), { work: "313 expanded", outcome: "" });
    assert.deepEqual(standingOf(t, astar, 19, 314, false), { work: "314 expanded", outcome: "19 moves, shortest" });
  });

  test("the quick searches run first, and a race that has been reported never changes", async () => {
    const reports = [];
    await race(ask, (report) => reports.push(report));
    const done = reports.map(({ lanes }) => lanes.filter(({ result }) => result).map(({ search }) => search.algorithm));
    assert.deepEqual(done.slice(0, 4), [[], ["greedy"], ["greedy"], ["bidirectional", "greedy"]]);
    assert.ok(reports.every(({ isFinished }) => !isFinished));
  });

  test("a large board is not recorded, and a search that refuses it does not end the race", async () => {
    const tasks = new Set();
    function refuseBfs(task, request) {
      tasks.add(task);
      return request.options.algorithm === "bfs" ? Promise.reject({ code: "too-large" }) : ask(task, request);
    }
    const finished = await race(refuseBfs, () => {}, "1,2,3,4/5,6,7,8/9,10,x,11", "1,2,3,4/5,6,7,8/9,10,11,x");
    assert.deepEqual([...tasks], ["measure"]);
    const outcomes = records(raceRows(finished)).map(({ length, reason }) => reason ?? length);
    assert.deepEqual(outcomes, ["too-large", 1, 1, 1, 1]);
  });

  test("any other fault ends the race", async () => {
    const fault = { code: "worker-failed" };
    await assert.rejects(
      race(() => Promise.reject(fault)),
      fault,
    );
  });
});

describe("the presets of Rules", () => {
  function countsOf(preset, algorithm, board, goal, heuristic = "manhattan") {
    const { stats } = solve(board, searchFor({ ...PRESETS[preset], algorithm, heuristic }, goal));
    return [stats.expanded, stats.generated];
  }

  test("Columbia's gives the counts that its assignment publishes", () => {
    assert.equal(countsOf("columbia", "bfs", "12534x678", "first")[0], 10);
    assert.equal(countsOf("columbia", "dfs", "12534x678", "first")[0], 181_437);
  });

  test("Nilsson's gives his figure, which has the start and 13 more nodes", () => {
    assert.deepEqual(countsOf("nilsson", "astar", "2831647x5", "snail", "misplaced"), [6, 13]);
  });

  test("the others give the counts that docs/algorithms.md publishes for A*", () => {
    for (const [preset, expected] of Object.entries({
      usual: [314, 532],
      princeton: [435, 746],
      closedOnly: [322, 546],
      closedSet: [314, 532],
      cycles: [435, 746],
      tree: [44_717, 124_796],
    }))
      assert.deepEqual(countsOf(preset, "astar", START, GOAL), expected, preset);
  });

  test("each is known by its rules, and not once another rule has been changed", () => {
    for (const [name, rules] of Object.entries(PRESETS)) {
      assert.equal(presetOf({ ...rules, algorithm: "bfs" }), name);
      assert.equal(presetOf({ ...rules, depthLimit: 0 }), undefined);
    }
  });
});

describe("the experiment", () => {
  const SMALL = { expanded: 1, generated: 2, branching: 1 };

  async function run(fakeAsk, experiment) {
    let latest = experiment;
    await runExperiment(fakeAsk, experiment, signal, (grown) => {
      latest = grown;
    });
    return latest;
  }

  for (const [name, changes, expected, deepest] of [
    ["the default rules", {}, [4320, 298, 75], 30],
    ["the textbook's rules", PRESETS.textbook, [6806, 637, 170], 24],
  ]) {
    test(`at depth 14, BFS and the two A*s generate the known means under ${name}`, async () => {
      const only14 = async (task, request) =>
        request.length === 14 && /^(bfs|astar)$/.test(request.options.algorithm) ? ask(task, request) : SMALL;
      const experiment = await run(only14, planExperiment(GOAL, { ...RULES, ...changes }));
      const rows = records(experimentRows(experiment)).filter((row) => row.depth === 14 && row.mean_generated > 2);
      assert.deepEqual(
        rows.slice(0, 3).map((row) => Math.round(row.mean_generated)),
        expected,
      );
      assert.equal(experiment.rows.at(-1).depth, deepest);
    });
  }

  test("its file says how to make the same boards, and those give the known mean", async () => {
    const rows = records(experimentRows(await run(async () => SMALL, planExperiment(GOAL, RULES))));
    const { seeds, command } = rows.find(({ depth }) => depth === 14);
    assert.deepEqual([seeds, command], ["0 to 99", "eight scramble --goal 12345678x --length 14 --seed S"]);
    let generated = 0;
    for (let seed = 0; seed <= 99; seed++)
      generated += solve(scramble({ goal: GOAL, length: 14, seed }), { algorithm: "astar" }).stats.generated;
    assert.equal(Math.round(generated / 100), 75);
  });

  test("a search is left out once it has grown too large or has stopped, and the others go on", async () => {
    async function fake(_, { length, options }) {
      if (length === 4 && options.algorithm === "iddfs") return { ...SMALL, generated: 1e6 };
      return length === 4 && options.algorithm === "bfs" ? { reason: "memory-limit" } : SMALL;
    }
    const experiment = await run(fake, planExperiment("1,2/3,x", RULES));
    assert.deepEqual(
      experiment.rows.map(({ depth, cells }) => [
        depth,
        ...cells.slice(0, 3).map((cell) => cell.reason ?? cell.generated),
      ]),
      [
        [2, 2, 2, 2],
        [4, 1e6, "memory-limit", 2],
        [6, "left-out", "left-out", 2],
      ],
    );
    assert.equal(shareDone(experiment), 1);
  });

  test("it goes on from where it was stopped", async () => {
    let asked = 0;
    let half;
    runExperiment(
      async () => (++asked > 12 ? never() : SMALL),
      planExperiment("1,2/3,x", RULES),
      signal,
      (grown) => {
        half = grown;
      },
    );
    await idle();
    assert.equal(shareDone(half), 0.5);
    asked = 0;
    const whole = await run(async () => ++asked && SMALL, half);
    assert.deepEqual([asked, shareDone(whole), shareDone(half)], [12, 1, 0.5]);
  });

  test("the worker can be called off between boards, however quick each is", async () => {
    const controller = new AbortController();
    const request = { length: 2, count: 100, options: { goal: GOAL, algorithm: "bfs" } };
    const means = TASKS.average(request, { signal: controller.signal });
    controller.abort();
    await assert.rejects(means, { name: "AbortError" });
  });
});
