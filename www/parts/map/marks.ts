// The two kinds of search that a map can show.

import { Census, WAITING } from "../../trace/changed-nodes";
import { countUpTo, NONE } from "../../trace/replay";
import { DARK } from "./dots";
import { ROUTE_ENDS } from "./view";

/** @import { Frame, Replay } from "../../trace/replay" */
/** @import { Marks } from "./view" */

/**
 * Every board that has been reached, in one ink for each side.
 * @param {import("../../trace/footprint").Footprint} footprint
 * @returns {Marks}
 */
export function footprintMarks({ dots, parents, sides, steps }) {
  return {
    dots,
    begin(stipple) {
      let shown = 0;
      /** @type {(index: number, change: 1 | -1) => void} */
      const mark = (index, change) => stipple.mark(dots[index], parents[index], 2 * sides[index] + DARK, change);
      return (step) => {
        const wanted = countUpTo(steps, step);
        while (shown < wanted) mark(shown++, 1);
        while (shown > wanted) mark(--shown, -1);
      };
    },
  };
}

/**
 * The boards of a replay's present round, with the frontier darker than the rest.
 * @param {Replay} replay
 */
export function replayMarks(replay) {
  const { dots, board, parent, side } = replay.trace;
  const dotOf = (/** @type {number} */ node) => dots[board[node]];
  return {
    dots,
    /** @type {Marks["begin"]} */
    begin(stipple) {
      const census = new Census(replay, (node, state, change) => {
        const ink = 2 * side[node] + (state === WAITING ? DARK : 0);
        stipple.mark(dotOf(node), dotOf(parent[node] === NONE ? node : parent[node]), ink, change);
      });
      return (step) => census.moveTo(step);
    },
    /**
     * The lines and the marker of a step.
     * @param {Frame} frame
     */
    at({ current, lit, phase }) {
      const branch = [];
      for (let node = current; node !== NONE && branch.length < ROUTE_ENDS; node = parent[node])
        branch.push(dotOf(node));
      const route = lit.map(dotOf);
      return phase === "end" && lit.length > 0 ? { route } : { route, branch, marker: dotOf(current) };
    },
  };
}
