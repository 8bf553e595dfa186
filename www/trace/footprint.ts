// What a search leaves on the map, without the rest of its trace. This runs in the worker.

import type { Report } from "#solver";
import { CUT_OFF, NONE, type Recording, SEEN } from "./replay";

/** Each board that a search kept, once for each side, in the order in which it was first generated. */
export interface Footprint {
  dots: Uint32Array;
  /** The dot that each was generated from, or its own for a root. */
  parents: Uint32Array;
  sides: Uint8Array;
  /** The step that generated each. */
  steps: Uint32Array;
  /** The dots of the solution that was found. */
  route: Uint32Array;
  /** Whether the search went on beyond these. */
  capped: boolean;
  result: Report;
}

export function footprintOf(
  { board, parent, side, fate, made, expanded, path, capped, result }: Recording,
  dotOfBoard: Uint32Array,
): Footprint {
  const isMarked = new Uint8Array(2 * dotOfBoard.length);
  const nodes = board
    .map((_, node) => node)
    .filter((node) => {
      const key = 2 * board[node] + side[node];
      if (fate[node] === SEEN || fate[node] === CUT_OFF || made[node] > expanded.length || isMarked[key]) return false;
      isMarked[key] = 1;
      return true;
    });
  const dotOf = (node: number) => dotOfBoard[board[node]];
  return {
    dots: nodes.map(dotOf),
    parents: nodes.map((node) => dotOf(parent[node] === NONE ? node : parent[node])),
    sides: Uint8Array.from(nodes, (node) => side[node]),
    steps: nodes.map((node) => made[node]),
    route: path.map(dotOf),
    capped,
    result,
  };
}
