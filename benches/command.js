// Prints how the command's time grows with the number of boards, and shrinks with threads.

import { execFileSync } from "node:child_process";
import { availableParallelism } from "node:os";

const EIGHT = "target/release/eight";

/** @param {string} words */
const scramble = (words) =>
  execFileSync(EIGHT, ["scramble", "--seed", "1043", ...words.split(" ")], { maxBuffer: 1 << 30 });

/** @type {(input: Buffer, ...words: string[]) => number} The best of three, in seconds. */
const time = (input, ...words) =>
  Math.min(
    ...[1, 2, 3].map(() => {
      const started = performance.now();
      execFileSync(EIGHT, words, { input, stdio: ["pipe", "ignore", "inherit"] });
      return (performance.now() - started) / 1000;
    }),
  );

/** @type {(work: string, one: number, other: number, ratio: number) => void} */
const row = (work, one, other, ratio) =>
  console.log(`| ${work} | ${one.toFixed(2)} s, ${other.toFixed(2)} s | ${ratio.toFixed(1)}x |`);

console.log("| the command | times | ratio |\n| --- | --- | --- |");
const [few, many] = [100_000, 1_000_000].map((count) => time(scramble(`--count ${count}`)));
row("100,000 and 1,000,000 3x3 boards", few, many, many / few);
const [alone, together] = [1, availableParallelism()].map((threads) =>
  time(scramble("--count 100 --size 4x4"), "--threads", String(threads)),
);
row(`100 4x4 boards on 1 thread and on ${availableParallelism()}`, alone, together, alone / together);
