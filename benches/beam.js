// Prints the mean length of `beam`'s answers at its default width, natively and in wasm.
//
//   node benches/beam.js [--only 5x5,6x6] [--boards FILE [--goal last|first]]

import { parseArgs } from "node:util";
import { BUILDS, measure } from "./builds.js";

/** The mean length that each size must reach. That of 5x5 is for Korf and Felner's fifty boards. */
const TARGETS = { "5x5": 104, "6x6": 186, "7x7": 315, "10x10": 1400, "16x16": 8000 };

const text = /** @type {const} */ ({ type: "string" });
const { values } = parseArgs({ options: { only: text, boards: text, goal: text } });
const chosen = values.only?.split(",") ?? (values.boards ? ["5x5"] : Object.keys(TARGETS));

console.log(
  "| size | boards | build | quick | beam | must reach | time, each |\n| --- | --- | --- | --- | --- | --- | --- |",
);
for (const [size, target] of Object.entries(TARGETS).filter(([size]) => chosen.includes(size))) {
  for (const build of BUILDS) {
    const [count, quick, beam, millis] = measure(build, size, values);
    const verdict = size === "5x5" && !values.boards ? "" : `${target}${beam > target ? ": MISSED" : ""}`;
    const row = [size, count, build, quick.toFixed(1), beam.toFixed(1), verdict, `${(millis / 1000).toFixed(1)} s`];
    console.log(`| ${row.join(" | ")} |`);
  }
}
