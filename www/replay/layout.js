// Chooses the boards of the close-up, and where each goes.
//
// A search that fits is drawn whole. A large one is drawn around the boards that matter now, with the
// rest folded into counts, so that boards stay big enough to read however many there are.

import { hierarchy, tree } from "d3-hierarchy";
import { CUT_OFF, GOAL, NONE, SEEN, START } from "./replay.js";

/** @import { Frame, Replay } from "./replay.js" */

/** The most nodes that are drawn without folding. */
const WHOLE = 60;

/** The most ancestors drawn above a board. Depth-first search goes a hundred thousand deep. */
const ANCESTORS = 90;

/**
 * @typedef {object} Placed
 * @property {number} node
 * @property {number} column
 * @property {number} row
 * @property {number} folded Kept boards below it that are not drawn.
 */

/**
 * @param {Replay} replay
 * @param {Frame} frame
 * @param {number[]} anchors
 */
function around(replay, frame, anchors) {
  const { parent } = replay.trace;

  /** @type {Set<number>} */
  const spine = new Set();
  for (const anchor of anchors) {
    for (
      let node = anchor, count = 0;
      node !== NONE && !spine.has(node) && count < ANCESTORS;
      node = parent[node], count++
    )
      spine.add(node);
  }
  return new Set([...spine].flatMap((node) => [node, ...replay.children(node, frame)]));
}

/**
 * @param {Replay} replay
 * @param {Frame} frame
 */
function descendantCounts({ trace: { parent, fate } }, { first, end }) {
  const counts = new Uint32Array(end - first);
  for (let node = end - 1; node > first; node--) {
    if (parent[node] !== NONE && fate[node] !== SEEN && fate[node] !== CUT_OFF)
      counts[parent[node] - first] += counts[node - first] + 1;
  }
  return counts;
}

/**
 * @param {Replay} replay
 * @param {Frame} frame
 * @param {number} selected A node that the reader has opened, or `NONE`.
 * @param {number} rows How many rows of boards can be read at once.
 * @returns {Placed[]}
 */
export function layOut(replay, frame, selected, rows) {
  const count = frame.end - frame.first;
  if (count <= WHOLE) {
    const meeting = frame.lit.length > 0 ? [frame.current, replay.twin(frame.current, frame)] : [];
    const whole = place(
      replay,
      frame,
      new Set(Array.from({ length: count }, (_, index) => frame.first + index)),
      meeting,
    );
    const heights = whole.map(({ row }) => row);
    if (Math.max(...heights) - Math.min(...heights) + 1 <= rows) return whole;
  }
  const { side } = replay.trace;
  const inFrame = (/** @type {number} */ node) => node >= frame.first && node < frame.end;
  const touching = [frame.current, ...replay.children(frame.current, frame)]
    .map((node) => replay.twin(node, frame))
    .find(inFrame);
  // The tree that is resting is shown by the board that it will expand next.
  const resting = touching ?? frame.trees[1 - side[frame.current]].next;
  const anchors = [selected, frame.current, resting, ...frame.lit.slice(-ANCESTORS)].filter(inFrame);
  return place(replay, frame, around(replay, frame, anchors), [frame.current, resting]);
}

/**
 * @param {Replay} replay
 * @param {Frame} frame
 * @param {Set<number>} shown
 * @param {number[]} level A board of each tree to set side by side. Otherwise the roots are.
 * @returns {Placed[]}
 */
function place(replay, frame, shown, level) {
  const { parent, side, g, result } = replay.trace;
  const below = descendantCounts(replay, frame);

  const [near, far] = [START, GOAL].map((which) => {
    const tops = [...shown].filter((node) => side[node] === which && !shown.has(parent[node]));
    const branches = (/** @type {number} */ node) =>
      node === NONE ? tops : replay.children(node, frame).filter((child) => shown.has(child));
    /** @type {import("d3-hierarchy").TreeLayout<number>} */
    const tidy = tree();
    const points = tidy
      .nodeSize([1, 1])
      .separation(() => 1)(hierarchy(NONE, branches))
      .descendants()
      .slice(1);
    return points.map(({ data: node, x, children }) => ({
      node,
      column: g[node],
      row: x,
      folded: children ? 0 : below[node - frame.first],
    }));
  });

  // The goal's tree grows leftwards. An empty column stands for the moves still to find.
  const [reach, farReach] = [near, far].map((placed) => Math.max(0, ...placed.map(({ column }) => column)));
  const gap = near.length === 0 ? 0 : 1 + Math.min(Math.max((result.length ?? Infinity) - reach - farReach, 0), 1);
  const [one, other] = [near, far].map((placed) => placed.find(({ node }) => level.includes(node)));
  const lift = one && other ? one.row - other.row : 0;
  return [
    ...near,
    ...far.map((placed) => ({ ...placed, column: reach + gap + farReach - placed.column, row: placed.row + lift })),
  ];
}
