// Reads a trace. The picture at a step depends on the step alone, however it was reached.

/** @import { Trace } from "#solver" */
/** @import { Position } from "#rules" */

export const NONE = 0xffffffff;
export const [START, GOAL] = [0, 1];
export const [KEPT, SEEN, CUT_OFF, SHORTER] = [0, 1, 2, 3];

/** How much of the front of each queue is shown. */
const QUEUE_FRONT = 5;

/**
 * @typedef {object} Frame
 * @property {number} step
 * @property {"start" | "expand" | "meet" | "walk" | "end"} phase
 * @property {number} first The nodes on show are those from `first` up to `end`.
 * @property {number} end
 * @property {number} round
 * @property {number} current The node that the step is about.
 * @property {number[]} lit The part of the solution that is lit.
 * @property {Tree[]} trees By side.
 */

/**
 * @typedef {object} Tree
 * @property {Uint32Array} kept Boards at each depth.
 * @property {Uint32Array} waiting Those of them that are in the frontier.
 * @property {number} queued The size of the frontier.
 * @property {number[]} front Its first few nodes, in order.
 */

/**
 * The number of items of a rising list that are at most some value.
 * @param {ArrayLike<number>} list
 * @param {number} value
 */
function countUpTo(list, value) {
  let [low, high] = [0, list.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (list[middle] <= value) low = middle + 1;
    else high = middle;
  }
  return low;
}

export class Replay {
  /**
   * @param {Trace} trace
   * @param {Position} start
   */
  constructor(trace, start) {
    const { result, parent, board, side, fate, g, path, capped } = trace;
    this.trace = trace;
    this.start = start;
    this.algorithm = result.algorithm;
    this.expansions = trace.expanded.length;
    this.meets = this.algorithm === "bidirectional" && path.length > 0 && !capped;
    // After the last expansion come the meeting or the walk down the table, and then the result.
    const walk = this.algorithm === "table" ? path.length : 0;
    this.last = this.expansions + Number(this.meets) + walk + 1;

    this.firstChild = new Uint32Array(parent.length).fill(NONE);
    /** By side, then by board: the node that holds it. */
    this.holder = [START, GOAL].map(() => new Uint32Array(trace.cells.length / start.cells.length).fill(NONE));
    /** By side: the number of layers that it ever has. */
    this.depths = [0, 0];
    for (let node = parent.length - 1; node >= 0; node--) {
      this.depths[side[node]] = Math.max(this.depths[side[node]], g[node] + 1);
      if (parent[node] !== NONE) this.firstChild[parent[node]] = node;
      if (fate[node] === KEPT) this.holder[side[node]][board[node]] = node;
    }
    this.layerEnds = this.#findLayerEnds();
    /** By side: its kept nodes, in order. */
    this.members = [START, GOAL].map((tree) =>
      parent
        .map((_, node) => node)
        .filter((node) => side[node] === tree && (fate[node] === KEPT || fate[node] === SHORTER)),
    );
  }

  /** The steps at which a run of like expansions ends: a layer, a value of f or h, or a round. */
  #findLayerEnds() {
    const { expanded, g, h, side, rounds } = this.trace;
    /** @type {(node: number) => number} */
    let layerOf = (node) => 2 * g[node] + side[node];
    if (this.algorithm === "astar") layerOf = (node) => g[node] + h[node];
    if (this.algorithm === "greedy") layerOf = (node) => h[node];
    if (this.deepens) layerOf = (node) => countUpTo(rounds, node);
    const ends = [0];
    for (let step = 1; step < this.expansions; step++) {
      if (layerOf(expanded[step - 1]) !== layerOf(expanded[step])) ends.push(step);
    }
    for (let step = Math.max(this.expansions, 1); step <= this.last; step++) ends.push(step);
    return ends;
  }

  get deepens() {
    return this.algorithm === "iddfs" || this.algorithm === "idastar";
  }

  get isInformed() {
    return Boolean(this.trace.result.heuristic);
  }

  /**
   * @param {number} step
   * @param {1 | -1} direction
   */
  leap(step, direction) {
    return (
      this.layerEnds[direction > 0 ? countUpTo(this.layerEnds, step) : countUpTo(this.layerEnds, step - 1) - 1] ?? step
    );
  }

  /** @param {number} node */
  position(node) {
    const { rows, columns, cells } = this.start;
    const offset = this.trace.board[node] * cells.length;
    return { rows, columns, cells: [...this.trace.cells.subarray(offset, offset + cells.length)] };
  }

  /**
   * @param {number} node
   * @param {Frame} frame
   */
  children(node, { end }) {
    const children = [];
    for (let child = this.firstChild[node]; child < end && this.trace.parent[child] === node; child++)
      children.push(child);
    return children;
  }

  /**
   * The same board in the other tree, if that has reached it.
   * @param {number} node
   * @param {Frame} frame
   */
  twin(node, { end }) {
    const twin = this.holder[1 - this.trace.side[node]][this.trace.board[node]];
    return twin < end && this.trace.fate[node] === KEPT ? twin : NONE;
  }

  /**
   * @param {number} node
   * @param {Frame} frame
   * @returns {"frontier" | "expanded" | "seen" | "cutOff"}
   */
  status(node, { step }) {
    const { fate, left, expanded } = this.trace;
    if (fate[node] === SEEN) return "seen";
    if (fate[node] === CUT_OFF) return "cutOff";
    if (left[node] > step) return "frontier";
    // One that left without being expanded gave way to a shorter path.
    return expanded[left[node] - 1] === node ? "expanded" : "seen";
  }

  /** @param {Frame} frame */
  counts({ step, end }) {
    const { result, stored, rounds, side } = this.trace;
    if (step > this.expansions) return result.stats;
    const roots = countUpTo(rounds, end - 1) + Number(side[0] === GOAL || this.algorithm === "bidirectional");
    return { expanded: step, generated: end - roots, stored: step ? stored[step - 1] : roots };
  }

  /**
   * @param {number} wanted
   * @returns {Frame}
   */
  frame(wanted) {
    const { expanded, made, rounds, path, capped, side, layers } = this.trace;
    const step = Math.min(wanted, this.last);
    const after = step - this.expansions;
    let current = expanded[Math.min(step, this.expansions) - 1] ?? 0;
    const round = Math.max(countUpTo(rounds, current) - 1, 0);
    let [first, end] = [
      rounds[round] ?? 0,
      Math.min(countUpTo(made, Math.min(step, this.expansions)), rounds[round + 1] ?? NONE),
    ];
    const trees = [START, GOAL].map((tree) => this.#tally(tree, first, end, step));

    /** @type {Frame["phase"]} */
    let phase = step === 0 ? "start" : "expand";
    /** @type {number[]} */
    let lit = [];
    if (after > 0) {
      phase = step === this.last ? "end" : this.meets ? "meet" : "walk";
      const meeting = path.findIndex((node) => side[node] === GOAL) - 1;
      lit = [
        ...(phase === "meet" ? path.subarray(meeting, meeting + 2) : phase === "walk" ? path.subarray(0, after) : path),
      ];
      current = (this.meets ? path[meeting] : lit.at(-1)) ?? current;
      if (capped && path.length > 0) [first, end] = [path[0], made.length];
      // Layer sizes were noted to the very end, even where the nodes were not.
      for (const [tree, sizes] of layers.entries()) {
        if (!capped || sizes.length === 0) continue;
        const kept = sizes;
        trees[tree] = {
          kept,
          waiting: kept.map((size, depth) => (depth === kept.length - 1 ? size : 0)),
          queued: 0,
          front: [],
        };
      }
    }
    return { step, phase, first, end, round, current, lit, trees };
  }

  /**
   * @param {number} tree
   * @param {number} first
   * @param {number} end
   * @param {number} step
   * @returns {Tree}
   */
  #tally(tree, first, end, step) {
    const [{ g, left, priority }, members] = [this.trace, this.members[tree]];
    const [kept, waiting] = [new Uint32Array(this.depths[tree]), new Uint32Array(this.depths[tree])];
    const front = new Uint32Array(QUEUE_FRONT + 1);
    let [queued, deepest] = [0, -1];
    for (let index = countUpTo(members, first - 1), last = countUpTo(members, end - 1); index < last; index++) {
      const node = members[index];
      kept[g[node]]++;
      deepest = Math.max(deepest, g[node]);
      if (left[node] <= step) continue;
      waiting[g[node]]++;
      let place = Math.min(queued++, QUEUE_FRONT);
      for (; place > 0 && priority[front[place - 1]] > priority[node]; place--) front[place] = front[place - 1];
      front[place] = node;
    }
    return {
      kept: kept.subarray(0, deepest + 1),
      waiting: waiting.subarray(0, deepest + 1),
      queued,
      front: [...front.subarray(0, Math.min(queued, QUEUE_FRONT))],
    };
  }
}
