// Prints how the command's time grows with the number of boards, and with the work that it marks, and how it shrinks with threads.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { TREE_SEARCH, treeSearch } from "./tree-search.js";

const EIGHT = "target/release/eight";

/** @param {string} words */
const scramble = (words) =>
  execFileSync(EIGHT, ["scramble", "--seed", "1043", ...words.split(" ")], { maxBuffer: 1 << 30 });

/** @type {(input: Buffer, ...words: string[]) => number} In seconds. */
function once(input, ...words) {
  const started = performance.now();
  const { status } = spawnSync(EIGHT, words, { input, stdio: ["pipe", "ignore", "inherit"] });
  // A log that is cut off at some length is marked to its end, and then found to stop early.
  assert.equal(status, words[0] === "check-trace" ? 1 : 0);
  return (performance.now() - started) / 1000;
}

/** @type {typeof once} The best of three. */
const time = (...run) => Math.min(...[1, 2, 3].map(() => once(...run)));

/** @type {(work: string, one: number, other: number, ratio: number) => void} */
const row = (work, one, other, ratio) =>
  console.log(`| ${work} | ${one.toFixed(2)} s, ${other.toFixed(2)} s | ${ratio.toFixed(1)}x |`);

/** The slowest kind of 4x4 board: 80 moves. */
const HARDEST = Buffer.from("x,12,9,13/15,11,10,14/3,7,5,6/4,8,2,1\n");

console.log("| the command | times | ratio |\n| --- | --- | --- |");
const [few, many] = [100_000, 1_000_000].map((count) => time(scramble(`--count ${count}`)));
row("100,000 and 1,000,000 3x3 boards", few, many, many / few);
const [alone, together] = [1, availableParallelism()].map((threads) =>
  time(scramble("--count 100 --size 4x4"), "--threads", String(threads)),
);
row(`100 4x4 boards on 1 thread and on ${availableParallelism()}`, alone, together, alone / together);
const [one, all] = [1, availableParallelism()].map((threads) =>
  once(HARDEST, "--time-limit", "0", "--threads", String(threads)),
);
row(`an 80-move 4x4 on 1 thread and on ${availableParallelism()}`, one, all, one / all);
const sizes = ["4x4", "3x4"].map((size) =>
  String(scramble(`--count 20 --size ${size}`))
    .trim()
    .split("\n"),
);
const [grouped, mixed] = [sizes.flat(), sizes[0].flatMap((board, index) => [board, sizes[1][index]])].map((boards) =>
  time(Buffer.from(boards.join("\n"))),
);
row("twenty 4x4 and twenty 3x4 boards, grouped and alternating", grouped, mixed, mixed / grouped);

const folder = mkdtempSync(join(tmpdir(), "eight-"));
const [boards, answers] = [scramble("--count 20 --size 4x4"), join(folder, "answers.txt")];
writeFileSync(answers, execFileSync(EIGHT, { input: boards }));
const [single, twenty] = [1, 20].map((files) =>
  time(boards, "check", "--shortest", "-", ...Array(files).fill(answers)),
);
row("`check` of twenty 4x4 boards, with 1 file of answers and with 20", single, twenty, twenty / single);
rmSync(folder, { recursive: true });

const [short, long] = [100_000, 1_000_000].map((count) => time(treeSearch(count), "check-trace", "-", ...TREE_SEARCH));
row("`check-trace` of a tree search, with 100,000 and 1,000,000 boards", short, long, long / short);
