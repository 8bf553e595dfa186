// How large the frontier of a recorded search grew.

import type { Trace } from "#solver";

/** For each step, the most nodes that have waited at once up to then. Step 0 is before the first expansion. */
export function frontierPeaks({ made, left, expanded, rounds }: Pick<Trace, "made" | "left" | "expanded" | "rounds">) {
  const changes = new Int32Array(expanded.length + 1);
  // A round's root is recorded while the boards of the last round still wait, but it never waits with them.
  const laterRoots = new Set(rounds.subarray(1));
  for (let node = 0; node < made.length; node++) {
    if (laterRoots.has(node)) continue;
    if (made[node] < changes.length) changes[made[node]]++;
    if (left[node] < changes.length) changes[left[node]]--;
  }
  let waiting = 0;
  let peak = 0;
  return changes.map((change) => {
    waiting += change;
    peak = Math.max(peak, waiting);
    return peak;
  });
}
