// Chooses the boards of the close-up, and where each goes.
//
// A small search is drawn whole. A large one is drawn around the boards that matter now, with the
// rest folded into counts, so that boards stay big enough to read however many there are.

import { hierarchy, type TreeLayout, tree } from "d3-hierarchy";
import { CUT_OFF, type Frame, GOAL, NONE, type Replay, SEEN, START } from "./replay";

/** The most nodes that are drawn without folding. */
export const WHOLE = 72;

/** A queue's first boards, whose children fill the top three or four layers. */
const CROWN = 9;

/** The most ancestors drawn above a board. Depth-first search goes a hundred thousand deep. */
const ANCESTORS = 90;

/** The widest beam whose layer is drawn whole. */
const WIDEST_SHOWN = 4;

export interface Placed {
  node: number;
  /** How far it is along the way from the start to the goal. */
  level: number;
  /** Its place across that way. */
  slot: number;
  /** Kept boards below it that are not drawn. */
  folded: number;
}

/** Every node of a frame, which must have no more than `WHOLE`. */
export function layOutWhole(replay: Replay, frame: Frame) {
  const meeting = frame.lit.length > 0 ? [frame.current, replay.twin(frame.current, frame)] : [];
  const nodes = Array.from({ length: frame.end - frame.first }, (_, index) => frame.first + index);
  return place(replay, frame, new Set(nodes), meeting);
}

/** @param selected A node that the reader has opened, or `NONE`. */
export function layOutFolded(replay: Replay, frame: Frame, selected: number) {
  const { side, parent, expanded, g } = replay.trace;
  const { roots, frontier } = replay.profile;
  const inFrame = (node: number) => node >= frame.first && node < frame.end;
  const touching = [frame.current, ...replay.children(frame.current, frame)]
    .map((node) => replay.twin(node, frame))
    .find(inFrame);
  // The tree that is resting is shown by the board that it will expand next.
  const resting = touching ?? (roots === "both" ? replay.open(frame, 1 - side[frame.current])[0] : NONE);
  // One path alone would make a breadth-first search look depth-first. So the boards beside the current
  // one in the queue show too, and the whole top of the tree, unless two trees must share the room.
  const beside = frame.phase === "expand" ? expanded.subarray(Math.max(frame.step - 2, 0), frame.step + 1) : [];
  const crown = roots === "both" || frame.isPastCap ? [] : expanded.subarray(0, CROWN);
  const neighbours = frontier === "queue" ? [...beside, ...crown] : [];
  // A beam is about its layer, so a narrow one shows all of that, with the boards that it passed over.
  const { width } = replay.rules;
  const recent = width && width <= WIDEST_SHOWN && frame.phase === "expand" ? 2 * width : 0;
  const layers = [...expanded.subarray(Math.max(frame.step - recent, 0), frame.step)].filter(
    (node) => g[node] >= g[frame.current] - 1,
  );

  const spine = new Set<number>();
  for (const anchor of [
    selected,
    frame.current,
    resting,
    ...neighbours,
    ...layers,
    ...frame.lit.slice(-ANCESTORS),
  ].filter(inFrame)) {
    for (
      let node = anchor, count = 0;
      node !== NONE && !spine.has(node) && count < ANCESTORS;
      node = parent[node], count++
    )
      spine.add(node);
  }
  const shown = new Set([...spine].flatMap((node) => [node, ...replay.children(node, frame)]));
  return place(replay, frame, shown, [frame.current, resting]);
}

/** Sets trees side by side, with one slot between neighbours. */
export function tidy(tops: number[], childrenOf: (node: number) => number[]) {
  const layout: TreeLayout<number> = tree();
  const forest = hierarchy(NONE, (node) => (node === NONE ? tops : childrenOf(node)));
  return layout
    .nodeSize([1, 1])
    .separation(() => 1)(forest)
    .descendants()
    .slice(1);
}

/** By node: the kept nodes below it. The counts are brought from the last frame, when that is less work. */
function countDescendants({ trace: { parent, fate, g } }: Replay) {
  const counts = new Int32Array(parent.length);
  const isKept = (node: number) => parent[node] !== NONE && fate[node] !== SEEN && fate[node] !== CUT_OFF;
  let counted = 0;
  return (end: number) => {
    const low = Math.min(counted, end);
    const high = Math.max(counted, end);
    const change = Math.sign(end - counted);
    if ((high - low) * (g[high - 1] + 1) < end) {
      for (let node = low; node < high; node++) {
        for (let above = node; isKept(above); above = parent[above]) counts[parent[above]] += change;
      }
    } else {
      counts.fill(0);
      for (let node = end - 1; node > 0; node--) if (isKept(node)) counts[parent[node]] += counts[node] + 1;
    }
    counted = end;
    return counts;
  };
}

const counters = new WeakMap<Replay, ReturnType<typeof countDescendants>>();

/** Each replay keeps one counter, since that remembers the last frame. */
function descendantsOf(replay: Replay) {
  const counter = counters.get(replay) ?? countDescendants(replay);
  counters.set(replay, counter);
  return counter;
}

/** @param facing A board of each tree to set face to face. Otherwise the roots are. */
function place(replay: Replay, frame: Frame, shown: Set<number>, facing: number[]): Placed[] {
  const { parent, side, g, result } = replay.trace;
  const below = descendantsOf(replay)(frame.end);

  const [near, far] = [START, GOAL].map((which) => {
    const tops = [...shown].filter((node) => side[node] === which && !shown.has(parent[node]));
    const points = tidy(tops, (node) => replay.children(node, frame).filter((child) => shown.has(child)));
    return points.map(({ data: node, x, children }) => ({
      node,
      level: g[node],
      slot: x,
      folded: children ? 0 : below[node],
    }));
  });

  // The goal's tree grows towards the start's. An empty level stands for the moves still to find.
  const [reach, farReach] = [near, far].map((placed) => Math.max(0, ...placed.map(({ level }) => level)));
  const gap = near.length === 0 ? 0 : 1 + Math.min(Math.max((result.length ?? Infinity) - reach - farReach, 0), 1);
  const [one, other] = [near, far].map((placed) => placed.find(({ node }) => facing.includes(node)));
  const shift = one && other ? one.slot - other.slot : 0;
  return [
    ...near,
    ...far.map((placed) => ({ ...placed, level: reach + gap + farReach - placed.level, slot: placed.slot + shift })),
  ];
}
