// The two kinds of search that a map can show.

import { ChangedNodes, WAITING } from "../../trace/changed-nodes";
import type { Footprint } from "../../trace/footprint";
import { countUpTo, type Frame, NONE, type Replay } from "../../trace/replay";
import { DARK, type Dots } from "./dots";
import { ROUTE_ENDS } from "./routes";

/** A search, as the map needs it. */
export interface Marks {
  /** The dots that it ever marks. */
  dots: Uint32Array;
  /** It gives a function that brings blank dots to any step of the search. */
  begin(painted: Dots): (step: number) => void;
}

/** Every board that has been reached, in one ink for each side. */
export function footprintMarks({ dots, parents, sides, steps }: Footprint): Marks {
  return {
    dots,
    begin(painted) {
      let shown = 0;
      const mark = (index: number, change: 1 | -1) =>
        painted.mark(dots[index], parents[index], 2 * sides[index] + DARK, change);
      return (step) => {
        const wanted = countUpTo(steps, step);
        while (shown < wanted) mark(shown++, 1);
        while (shown > wanted) mark(--shown, -1);
      };
    },
  };
}

/** The boards of a replay's present round, with the frontier darker than the rest. */
export function replayMarks(replay: Replay) {
  const { dots, board, parent, side } = replay.trace;
  const dotOf = (node: number) => dots[board[node]];
  return {
    dots,
    begin(painted: Dots) {
      const changes = new ChangedNodes(replay, (node, state, change) => {
        const ink = 2 * side[node] + (state === WAITING ? DARK : 0);
        painted.mark(dotOf(node), dotOf(parent[node] === NONE ? node : parent[node]), ink, change);
      });
      return (step: number) => changes.moveTo(step);
    },
    /** The lines and the marker of a step. */
    at({ current, lit, phase }: Frame) {
      const branch = [];
      for (let node = current; node !== NONE && branch.length < ROUTE_ENDS; node = parent[node])
        branch.push(dotOf(node));
      const route = lit.map(dotOf);
      return phase === "end" && lit.length > 0 ? { route } : { route, branch, marker: dotOf(current) };
    },
  };
}
