import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { initSync } from "#marking";
import { TASKS } from "../../www/solver/tasks";

initSync({ module: readFileSync("dist/eight-marking_bg.wasm") });

// The page gives up on a worker that is silent for 20 seconds, and a slow device needs longer for these 200 searches.
test("the audit of `return 1` gives a sign of life before each of its searches", () => {
  let signs = 0;
  const values = new Float64Array(181_440).fill(1);
  const { audit } = TASKS.markHeuristic({ goal: "12345678x", values }, { onProgress: () => signs++ });
  assert.deepEqual([signs, audit.overestimates, audit.consistent], [200, 1, false]);
});
