// Reads a trace. The picture at a step depends on the step alone, however it was reached.

import type { Position, Profile, Rules } from "#rules";
import type { Plan, Trace } from "#solver";
import { unpack } from "./cells";
import { frontierPeaks } from "./frontier";

export const NONE = 0xffffffff;
export const [START, GOAL] = [0, 1];
export const [KEPT, SEEN, CUT_OFF, SHORTER] = [0, 1, 2, 3];

/** Above every node's index, so that a priority and an index fit in one exact number. */
export const NODE_SPAN = 2 ** 20;

/** A trace, with what the page needs beside it. */
export interface Recording extends Omit<Trace, "h"> {
  /** A student's estimates need not be whole. */
  h: Uint16Array | Float64Array;
  plan: Plan;
  /** The lower bound that the search itself reached. */
  proved: number;
  isTuned: boolean;
  branching?: number;
}

export interface Frame {
  step: number;
  phase: "start" | "expand" | "meet" | "walk" | "end";
  /** The nodes on show are those from `first` up to `end`. */
  first: number;
  end: number;
  round: number;
  /** The node that the step is about. */
  current: number;
  /** The part of the solution that is lit. */
  lit: number[];
  /** Whether the search has gone beyond what was recorded. */
  isPastCap: boolean;
}

/** The number of items of a rising list that are at most some value. */
export function countUpTo(list: ArrayLike<number>, value: number) {
  let [low, high] = [0, list.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (list[middle] <= value) low = middle + 1;
    else high = middle;
  }
  return low;
}

export class Replay {
  profile: Profile;
  rules: Rules;
  /** The trees that it grows. */
  sides: number[];
  expansions: number;
  meets: boolean;
  last: number;
  /** A depth-first search lets boards go, unless it must remember them. */
  holdsAll: boolean;
  /** What becomes of a new board that is never expanded. */
  dropped: "cutOff" | "passed";
  firstChild: Uint32Array;
  /** By side, then by board: the first node that holds it. */
  holder: Uint32Array[];
  /** By node: the next one that holds its board, by a shorter path. */
  heir: Uint32Array;
  layerEnds: number[];
  /** By side: the nodes that it stores, in order. */
  members: Uint32Array[];
  /** By step: the greatest size that the frontier has had. */
  #frontierPeaks: Int32Array;

  constructor(
    readonly trace: Recording & { dots: Uint32Array },
    readonly start: Position,
  ) {
    const { parent, board, side, fate, path, capped, plan } = trace;
    const { roots, frontier } = plan.profile;
    this.profile = plan.profile;
    this.rules = plan.rules;
    this.sides = { start: [START], goal: [GOAL], both: [START, GOAL] }[roots];
    this.expansions = trace.expanded.length;
    this.meets = roots === "both" && path.length > 0 && !capped;
    // After the last expansion come the meeting or the walk down the table, and then the result.
    const walk = roots === "goal" && !capped ? path.length : 0;
    this.last = this.expansions + Number(this.meets) + walk + 1;
    this.holdsAll =
      frontier !== "rounds" && (frontier !== "stack" || ["seen", "closed", "visited"].includes(plan.rules.duplicates));

    this.dropped = frontier === "single" || frontier === "beam" ? "passed" : "cutOff";

    this.firstChild = new Uint32Array(parent.length).fill(NONE);
    this.holder = [START, GOAL].map(() => new Uint32Array(trace.cells.length / start.cells.length).fill(NONE));
    this.heir = new Uint32Array(parent.length).fill(NONE);
    for (let node = parent.length - 1; node >= 0; node--) {
      if (parent[node] !== NONE) this.firstChild[parent[node]] = node;
      if (fate[node] !== KEPT && fate[node] !== SHORTER) continue;
      this.heir[node] = this.holder[side[node]][board[node]];
      this.holder[side[node]][board[node]] = node;
    }
    this.layerEnds = this.#findLayerEnds();
    this.#frontierPeaks = frontierPeaks(trace);
    // A board at the depth limit never waits, but a search that holds all boards holds that too.
    const holdsCutOff = this.holdsAll && frontier !== "single";
    this.members = [START, GOAL].map((tree) =>
      parent
        .map((_, node) => node)
        .filter((node) => side[node] === tree && fate[node] !== SEEN && (fate[node] !== CUT_OFF || holdsCutOff)),
    );
  }

  /** The steps at which a run of like expansions ends: a layer, a value of f, or a round. */
  #findLayerEnds() {
    const { expanded, g, f, side, rounds } = this.trace;
    let layerOf = (node: number): number => 2 * g[node] + side[node];
    if (this.profile.evaluation && this.profile.frontier !== "beam") layerOf = (node) => f[node];
    if (this.profile.frontier === "rounds") layerOf = (node) => countUpTo(rounds, node);
    const ends = [0];
    for (let step = 1; step < this.expansions; step++) {
      if (layerOf(expanded[step - 1]) !== layerOf(expanded[step])) ends.push(step);
    }
    for (let step = Math.max(this.expansions, 1); step <= this.last; step++) ends.push(step);
    return ends;
  }

  /** Boards are numbered in order of expansion, so a board's number is its step. Until then it has 0. */
  number(node: number, frame: Frame) {
    const { left, expanded } = this.trace;
    return left[node] <= frame.step && expanded[left[node] - 1] === node ? left[node] : 0;
  }

  /** Whether a step is the last of a layer. */
  endsLayer(step: number) {
    return this.layerEnds[countUpTo(this.layerEnds, step) - 1] === step;
  }

  leap(step: number, direction: 1 | -1) {
    return (
      this.layerEnds[direction > 0 ? countUpTo(this.layerEnds, step) : countUpTo(this.layerEnds, step - 1) - 1] ?? step
    );
  }

  position(node: number) {
    return unpack(this.trace.cells, this.trace.board[node], this.start);
  }

  children(node: number, { end }: Frame) {
    const children = [];
    for (let child = this.firstChild[node]; child < end && this.trace.parent[child] === node; child++)
      children.push(child);
    return children;
  }

  /** The same board in the other tree, if that has reached it. */
  twin(node: number, { end }: Frame) {
    const { side, board, fate } = this.trace;
    let twin = this.holder[1 - side[node]][board[node]];
    while (twin < end && this.heir[twin] < end) twin = this.heir[twin];
    return twin < end && (fate[node] === KEPT || fate[node] === SHORTER) && this.heir[node] >= end ? twin : NONE;
  }

  status(node: number, frame: Frame): "frontier" | "expanded" | "seen" | "cutOff" | "passed" | "replaced" | "path" {
    const { step } = frame;
    const { fate, made, left, replaced, expanded } = this.trace;
    if (made[node] > this.expansions) return "path";
    if (replaced[node] <= step) return "replaced";
    if (fate[node] === SEEN) return "seen";
    if (fate[node] === CUT_OFF) return this.dropped;
    if (left[node] <= step) return expanded[left[node] - 1] === node ? "expanded" : this.#whySkipped(node, frame);
    return node === this.takenAt(step) ? "path" : "frontier";
  }

  /** A node leaves the frontier unexpanded at the depth limit, or because its board was expanded while it waited. */
  #whySkipped(node: number, frame: Frame) {
    const isLimitOnF = this.profile.frontier === "rounds" && this.profile.informed;
    const limit = (isLimitOnF ? this.rules.depthLimit : this.bound(frame)) ?? Infinity;
    return this.rules.duplicates === "visited" && this.trace.g[node] < limit ? "seen" : this.dropped;
  }

  /** The goal's node leaves the frontier when the search ends with it. */
  takenAt(step: number) {
    return step === this.last && this.profile.roots === "start" ? (this.trace.path.at(-1) ?? NONE) : NONE;
  }

  /**
   * How many boards this step took from the frontier but did not expand. Those `dropped` were at a limit or outside
   * a beam, and those `seen` had been expanded while they waited.
   */
  skipped(frame: Frame) {
    const counts = { dropped: 0, seen: 0 };
    const isLimited = this.rules.goalTest === "expanded" && this.bound(frame) !== undefined;
    if (!isLimited && this.profile.frontier !== "beam" && this.rules.duplicates !== "visited") return counts;
    for (const node of this.#membersBetween(START, frame.first, frame.end)) {
      if (this.trace.left[node] !== frame.step) continue;
      const status = this.status(node, frame);
      if (status === this.dropped) counts.dropped++;
      if (status === "seen") counts.seen++;
    }
    return counts;
  }

  /** The frontier, with the next to be taken first. */
  open({ step, first, end }: Frame, side: number) {
    const { left, priority } = this.trace;
    const taken = this.takenAt(step);
    const made = this.#membersBetween(side, first, end);
    const open = new Uint32Array(made.length);
    let count = 0;
    for (let index = 0; index < made.length; index++) {
      if (left[made[index]] > step && made[index] !== taken) open[count++] = made[index];
    }
    const waiting = open.subarray(0, count);
    if (this.profile.frontier === "queue") return waiting;
    // Sorting plain numbers is many times faster than sorting with a comparison.
    const keys = new Float64Array(waiting).map((node) => priority[node] * NODE_SPAN + node).sort();
    return waiting.map((_, index) => keys[index] % NODE_SPAN);
  }

  #membersBetween(side: number, first: number, end: number) {
    const members = this.members[side];
    return members.subarray(countUpTo(members, first - 1), countUpTo(members, end - 1));
  }

  /** The nodes expanded in this round, in order, less any that a shorter path has replaced. */
  closed({ step, first }: Frame, tree: number) {
    const { expanded, side, replaced, left } = this.trace;
    // A later round begins by expanding its root.
    const round = expanded.subarray(first === 0 ? 0 : left[first] - 1, step);
    const isWhole = this.profile.roots !== "both" && !this.profile.reopens;
    if (isWhole) return side[first] === tree ? round : new Uint32Array();
    return round.filter((node) => side[node] === tree && replaced[node] > step);
  }

  counts({ step, end }: Frame) {
    const { result, stored, rounds } = this.trace;
    if (step > this.expansions) return result.stats;
    const roots = countUpTo(rounds, end - 1) + Number(this.profile.roots !== "start");
    return {
      expanded: step,
      generated: end - roots,
      stored: step ? stored[step - 1] : roots,
      frontier: this.#frontierPeaks[step],
    };
  }

  /** The bound of a deepening search, or else the depth limit, if there is either. */
  bound({ round, isPastCap }: Frame) {
    const { bounds, result, proved } = this.trace;
    if (this.profile.frontier !== "rounds") return this.rules.depthLimit ?? undefined;
    if (!isPastCap) return bounds[round];
    return result.reason === "exhausted" ? (this.rules.depthLimit ?? undefined) : proved || undefined;
  }

  frame(wanted: number): Frame {
    const { expanded, made, rounds, path, capped, side } = this.trace;
    const step = Math.min(wanted, this.last);
    const after = step - this.expansions;
    let current = expanded[Math.min(step, this.expansions) - 1] ?? 0;
    const round = Math.max(countUpTo(rounds, current) - 1, 0);
    let first = rounds[round] ?? 0;
    let end = Math.min(countUpTo(made, Math.min(step, this.expansions)), rounds[round + 1] ?? NONE);

    let phase: Frame["phase"] = step === 0 ? "start" : "expand";
    let lit: number[] = [];
    if (after > 0) {
      phase = step === this.last ? "end" : this.meets ? "meet" : "walk";
      const meeting = path.findIndex((node) => side[node] === GOAL) - 1;
      lit = [
        ...(phase === "meet" ? path.subarray(meeting, meeting + 2) : phase === "walk" ? path.subarray(0, after) : path),
      ];
      current = (this.meets ? path[meeting] : lit.at(-1)) ?? current;
      if (capped && path.length > 0) [first, end] = [path[0], made.length];
    }
    return { step, phase, first, end, round, current, lit, isPastCap: capped && after > 0 };
  }
}
