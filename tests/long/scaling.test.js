import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { test } from "node:test";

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
  const [, peak] = readFileSync(`/proc/${child.pid}/status`, "utf8").match(/VmHWM:\s+(\d+)/);
  child.stdin.end();
  return Number(peak);
}

test("ten times as many boards take no more memory", { skip: !existsSync("/proc/self/status") }, async () => {
  const [few, many] = [await peakAfter(200_000), await peakAfter(2_000_000)];
  // A leak of even one byte a board would exceed this allowance.
  assert.ok(many <= few + 1024, `${few} kB, then ${many} kB`);
});
