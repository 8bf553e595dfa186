// Counts a search's boards by layer: by depth, or by the value that an informed search goes by.

import { ChangedNodes, WAITING } from "./changed-nodes";
import { type Frame, GOAL, type Replay, START } from "./replay";

/** More layers than this share columns. */
const MOST_COLUMNS = 90;

export class Layers {
  isByValue: boolean;
  layerOf: (node: number) => number;
  /** By side: one more than its highest layer. */
  reach: number[];
  lowest: number;
  span: number;
  /** The layers to a column. */
  share: number;
  columns: number;
  counts: { kept: Int32Array[]; waiting: Int32Array[] };
  changes: ChangedNodes;
  /** @param leastDepths The columns reach at least this deep, to have room for a backdrop. */
  constructor(
    readonly replay: Replay,
    leastDepths = 0,
  ) {
    const { g, f, side, made, layers, result } = replay.trace;
    this.isByValue = replay.profile.informed && replay.profile.frontier !== "beam";
    this.layerOf = (node) => (this.isByValue ? Math.floor(f[node]) : g[node]);

    let lowest = Infinity;
    let parities = 0;
    this.reach = replay.members.map((nodes, tree) => {
      let reach = layers[tree].length;
      for (const node of nodes) {
        if (made[node] > replay.expansions) break;
        const layer = this.layerOf(node);
        reach = Math.max(reach, layer + 1);
        lowest = Math.min(lowest, layer);
        parities |= 1 << (layer % 2);
      }
      return reach;
    });
    const [near, far] = this.reach;
    // By depth, the goal's tree is counted from the right, and both share the column where they meet.
    const depths = near && far ? (result.length ?? near + far + 1) + 1 : near + far;
    this.lowest = lowest;
    this.span = this.isByValue ? Math.max(near, far) - lowest : Math.max(depths, leastDepths, 1);
    // Under Manhattan distance f goes up in twos, which would leave every other column empty.
    const gap = this.isByValue && parities !== 3 ? 2 : 1;
    this.share = gap * Math.ceil(this.span / gap / MOST_COLUMNS);
    this.columns = Math.ceil(this.span / this.share);

    const blank = () => [START, GOAL].map(() => new Int32Array(this.columns));
    this.counts = { kept: blank(), waiting: blank() };
    this.changes = new ChangedNodes(replay, (node, state, change) => {
      const column = this.columnOf(side[node], this.layerOf(node));
      this.counts.kept[side[node]][column] += change;
      if (state === WAITING) this.counts.waiting[side[node]][column] += change;
    });
  }

  columnOf(side: number, layer: number) {
    return Math.floor((side === GOAL && !this.isByValue ? this.span - 1 - layer : layer - this.lowest) / this.share);
  }

  /** The first layer of a column, as one side counts. */
  layerAt(side: number, column: number) {
    return side === GOAL && !this.isByValue ? this.span - 1 - column * this.share : this.lowest + column * this.share;
  }

  /** Adds up layer sizes, which are given by depth, into columns. */
  byColumn(side: number, sizes: ArrayLike<number>) {
    const sums = new Int32Array(this.columns);
    for (let depth = 0; depth < sizes.length; depth++) sums[this.columnOf(side, depth)] += sizes[depth];
    return sums;
  }

  /** By side and then by column: the boards kept, and those of them that are in the frontier. */
  at({ step, isPastCap }: Frame) {
    const { layers } = this.replay.trace;
    this.changes.moveTo(step);
    if (!isPastCap || layers.every(({ length }) => length === 0)) return this.counts;
    // Layer sizes were noted to the very end, even where the nodes were not.
    const lastOnly = layers.map((sizes) => sizes.map((size, depth) => (depth === sizes.length - 1 ? size : 0)));
    const [kept, waiting] = [layers, lastOnly].map((both) => both.map((sizes, side) => this.byColumn(side, sizes)));
    return { kept, waiting };
  }
}
