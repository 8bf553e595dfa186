// Prints Eight's speed against other solvers, natively and in wasm.
//
//   node benches/peers.js [--only WORK,WORK] [--boards FILE [--goal last|first]]

import { parseArgs } from "node:util";
import { BUILDS, measure } from "./builds.js";

/** Each work's name, its title, the peer, the ratio that it must reach, and its fresh processes. */
const WORKS = /** @type {const} */ ([
  ["bidirectional", "bidirectional BFS, 3x3", "pathfinding", 8, 1],
  ["astar", "A*, Manhattan, 3x3", "pathfinding", 2, 1],
  ["idastar", "IDA*, Manhattan, 3x3", "pathfinding", 2, 1],
  ["make-table", "making the 3x3 table", "slidy", 15, 9],
  ["look-up", "an answer from the table", "slidy", 3, 1],
  ["fifteen", "shortest 4x4, with set-up", "slidy", 5, 1],
]);

const text = /** @type {const} */ ({ type: "string" });
const { values } = parseArgs({ options: { only: text, boards: text, goal: text } });

console.log(
  "| work | boards | peer | build | Eight, each | peer, each | ratio | must reach |\n| --- | --- | --- | --- | --- | --- | --- | --- |",
);
const chosen = values.only?.split(",") ?? (values.boards ? ["fifteen"] : WORKS.map(([name]) => name));
for (const [name, title, peer, target, processes] of WORKS.filter(([name]) => chosen.includes(name))) {
  for (const build of BUILDS) {
    const runs = Array.from({ length: processes }, () => measure(build, name, values));
    const [ours, theirs, count] = [0, 1, 2].map(
      (figure) => runs.map((run) => run[figure]).sort((a, b) => a - b)[processes >> 1],
    );
    const each = (/** @type {number} */ millis) =>
      millis < count ? `${Number(((1000 * millis) / count).toPrecision(3))} µs` : `${(millis / count).toFixed(1)} ms`;
    const verdict = `${target}x${theirs / ours < target ? ": MISSED" : ""}`;
    console.log(
      `| ${[title, count, peer, build, each(ours), each(theirs), `${(theirs / ours).toFixed(1)}x`, verdict].join(" | ")} |`,
    );
  }
}
