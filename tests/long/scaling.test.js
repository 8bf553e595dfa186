import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { TREE_SEARCH, treeSearch } from "../../benches/tree-search.js";

const EIGHT = "target/release/eight";

/** The command's peak memory in kB, read once it has answered all but the boards that it holds back. */
async function peakAfter(count) {
  const boards = execFileSync(EIGHT, ["scramble", "--count", count, "--seed", 1], { maxBuffer: 1 << 30 });
  const child = spawn(EIGHT, { stdio: ["pipe", "pipe", "inherit"] });
  child.stdin.write(boards);
  let answered = 0;
  await new Promise((done) =>
    child.stdout.on("data", (text) => {
      answered += String(text).split("\n").length - 1;
      if (answered >= count - 1000) done();
    }),
  );
  return finish(child);
}

/** Lets a command end, and returns its peak memory until then, in kB. */
function finish(child) {
  const [, peak] = readFileSync(`/proc/${child.pid}/status`, "utf8").match(/VmHWM:\s+(\d+)/);
  child.stdin.end();
  return Number(peak);
}

test("ten times as many boards take no more memory", { skip: !existsSync("/proc/self/status") }, async () => {
  const [few, many] = [await peakAfter(200_000), await peakAfter(2_000_000)];
  // A leak of even one byte a board would exceed this allowance.
  assert.ok(many <= few + 1024, `${few} kB, then ${many} kB`);
});

test("a log of a million boards is marked within 200 MB", { skip: !existsSync("/proc/self/status") }, async () => {
  writeFileSync("target/million.log", treeSearch(1_000_000));
  // The missing file makes it print the first verdict, and then it waits for standard input.
  const child = spawn(EIGHT, ["check-trace", ...TREE_SEARCH, "target/million.log", "target/missing.log", "-"]);
  const [verdict] = await once(child.stdout, "data");
  const peak = finish(child);
  assert.match(String(verdict), /step 1000001 is missing/);
  assert.ok(peak < 200_000, `${peak} kB`);
});
