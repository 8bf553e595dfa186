// An answer for a large board. Two searches take turns: a beam, which brings the length down, and the
// default search, which brings the lower bound up and may end with a shortest answer.

import { Search, type Stop } from "#solver";
import { type Control, giveWay } from "./slices";

export interface Wish {
  goal: string;
  /** In seconds. */
  timeLimit?: number;
  /** Whether to go on after the beam, however far off a proof looks. */
  persists: boolean;
  width?: number;
  /** An answer that only a shorter one may replace. */
  known?: { moves: string; lowerBound: number };
}

/** The moves are shortest if there are as many as the bound. */
export interface Finding {
  moves: string;
  lowerBound: number;
  expanded: number;
  /** The limit that ended the search, if one did. */
  reason?: Stop;
}

const BEAM_MILLIS = 10;
const PROOF_MILLIS = 3;

/** Two more rounds of IDA* close a gap of this many moves, which takes seconds. Three take minutes. */
const NEAR = 4;

/** Once the beam's answer is proved, how long to wait for the one that every other search gives. */
const GRACE_MILLIS = 1000;

/** @param board One that can reach the goal. */
export async function shorten(
  board: string,
  { goal, timeLimit, persists, width, known }: Wish,
  { signal, onProgress }: Control<Finding>,
): Promise<Finding> {
  const beam = new Search(board, { goal, timeLimit, algorithm: "beam", width }, undefined, true);
  const proof = new Search(board, { goal, timeLimit }, undefined, true);
  let moves = known?.moves ?? "";
  let isShortening = true;
  let deadline = Infinity;
  try {
    for (;;) {
      isShortening &&= !beam.runFor(BEAM_MILLIS);
      const { moves: shortest, reason } = proof.runFor(isShortening ? PROOF_MILLIS : BEAM_MILLIS)?.result ?? {};
      const offered = shortest ?? beam.takeAnswer() ?? moves;
      if (!moves || offered.length < moves.length) moves = offered;
      const one = beam.progress();
      const other = proof.progress();
      const expanded = one.stats.expanded + other.stats.expanded;
      if (shortest !== undefined) {
        return { moves: moves === known?.moves ? moves : shortest, lowerBound: shortest.length, expanded };
      }

      const found = { moves, lowerBound: Math.max(one.lowerBound, other.lowerBound, known?.lowerBound ?? 0), expanded };
      const gap = moves.length - found.lowerBound;
      if (gap === 0) deadline = Math.min(deadline, performance.now() + GRACE_MILLIS);
      if (reason && gap > 0) return { ...found, reason };
      if (reason || performance.now() > deadline || !(isShortening || persists || gap <= NEAR)) return found;
      onProgress?.(found);
      await giveWay();
      signal.throwIfAborted();
    }
  } finally {
    beam.free();
    proof.free();
  }
}
