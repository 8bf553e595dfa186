// A replay in smaller steps than expansions: a board is taken, then its neighbours come one by one.
// Each of these moments is one line of a program.

import type { Frame, Replay } from "../../trace/replay";
import { countUpTo, SEEN } from "../../trace/replay";

export type Line = "start" | "take" | "add" | "seen" | "finish";

/** The moment at which each step takes its board. The table has 181,440 steps, so a program's slides share these. */
const keptTakings = new WeakMap<Replay, Replay["trace"]["expanded"]>();

/** @param replay It must be of a search with a single round. */
export function momentsOf(replay: Replay) {
  const { made, fate, expanded } = replay.trace;
  const roots = countUpTo(made, 0);
  const takings = keptTakings.get(replay) ?? expanded.map((_, before) => countUpTo(made, before) - roots + before + 1);
  keptTakings.set(replay, takings);
  const searched = replay.expansions + made.length - roots;
  return {
    last: searched + replay.last - replay.expansions,
    /** The moment at which a step takes its board. */
    taking: (step: number) => takings[step - 1],
    at(moment: number): { frame: Frame; line: Line } {
      if (moment === 0) return { frame: replay.frame(0), line: "start" };
      if (moment > searched) return { frame: replay.frame(replay.expansions + moment - searched), line: "finish" };
      const step = countUpTo(takings, moment);
      const frame = { ...replay.frame(step), end: roots + moment - step };
      if (moment === takings[step - 1]) return { frame, line: "take" };
      return { frame, line: fate[frame.end - 1] === SEEN ? "seen" : "add" };
    },
  };
}
