// What a search leaves on the map, without the rest of its trace. This runs in the worker.

import { CUT_OFF, NONE, SEEN } from "./replay";

/**
 * Each board that a search kept, once for each side, in the order in which it was first generated.
 * @typedef {object} Footprint
 * @property {Uint32Array} dots
 * @property {Uint32Array} parents The dot that each was generated from, or its own for a root.
 * @property {Uint8Array} sides
 * @property {Uint32Array} steps The step that generated each.
 * @property {Uint32Array} route The dots of the solution that was found.
 * @property {boolean} capped Whether the search went on beyond these.
 * @property {import("#solver").Report} result
 */

/**
 * @param {import("#solver").Trace} trace
 * @param {Uint32Array} dotOfBoard
 * @returns {Footprint}
 */
export function footprintOf({ board, parent, side, fate, made, expanded, path, capped, result }, dotOfBoard) {
  const isMarked = new Uint8Array(2 * dotOfBoard.length);
  const nodes = board
    .map((_, node) => node)
    .filter((node) => {
      const key = 2 * board[node] + side[node];
      if (fate[node] === SEEN || fate[node] === CUT_OFF || made[node] > expanded.length || isMarked[key]) return false;
      isMarked[key] = 1;
      return true;
    });
  const dotOf = (/** @type {number} */ node) => dotOfBoard[board[node]];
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
