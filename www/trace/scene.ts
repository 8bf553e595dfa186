// Sets the close-up's boards on the plane: their size, which way the tree grows, and whether it is folded.

import { layOutFolded, layOutWhole, type Placed, WHOLE } from "./layout";
import { type Frame, GOAL, NONE, type Replay } from "./replay";

/** The centre of a board's card. */
export type Spot = { node: number; x: number; y: number; folded: number };
export type Size = { width: number; height: number };
/** The node that a student's search wrongly took, and one that it should have taken, or else `NONE`. */
type Fault = { wrong: number; right: number };
type Shape = ReturnType<typeof measure>;
export type Scene = ReturnType<typeof compose>;

const CELL = 14;
export const PADDING = 3;

/** The height of the line of values at the foot of an informed search's card. */
export const FOOT = 14;

/** Below this zoom the tiles' numbers cannot be read. */
export const READABLE = 0.6;

/**
 * The size of a card, and the distances from one to the next.
 * @param growsDown Otherwise the tree grows to the right.
 */
function measure({ start: { rows, columns }, profile, rules }: Replay, growsDown: boolean) {
  const cell = CELL + (rows * columns > 100 ? 10 : rows * columns > 10 ? 4 : 0);
  const hasLongValues = rules.weight !== 1 || profile.evaluation === "middle";
  const width = Math.max(columns * cell + 2 * PADDING, !profile.informed ? 0 : hasLongValues ? 88 : 58);
  const height = rows * cell + 2 * PADDING + (profile.informed ? FOOT : 0);
  const [across, down] = growsDown ? [width + 10, height + 32] : [width + 50, height + 13];
  const [along, aside] = (growsDown ? ["y", "x"] : ["x", "y"]) as ("x" | "y")[];
  return { cell, width, height, across, down, growsDown, along, aside };
}

function spotsOf(placed: Placed[], { across, down, growsDown }: Shape): Spot[] {
  return placed.map(({ node, level, slot, folded }) => ({
    node,
    folded,
    x: (growsDown ? slot : level) * across,
    y: (growsDown ? level : slot) * down,
  }));
}

/** The box around some boards and their labels, and the zoom at which it fills a canvas. */
export function bounds(spots: Spot[], { width, height, growsDown }: Shape, room: Size) {
  const xs = spots.map(({ x }) => x);
  const ys = spots.map(({ y }) => y);
  const left = Math.min(...xs) - width / 2 - 16;
  const right = Math.max(...xs) + width / 2 + (growsDown ? 16 : 40);
  const [top, bottom] = [Math.min(...ys) - height / 2 - 30, Math.max(...ys) + height / 2 + 24];
  return {
    x: [left, right],
    y: [top, bottom],
    zoom: Math.min(room.width / (right - left), room.height / (bottom - top)),
  };
}

/**
 * The way of growing that draws a search's tree larger. It is kept for the whole replay.
 * @param most The nodes to plan for.
 */
export function chooseShape(replay: Replay, room: Size, most = WHOLE) {
  const sizeAt = (step: number) => replay.frame(step).end - replay.frame(step).first;
  let step = 0;
  while (step < replay.last && sizeAt(step + 1) <= most) step++;
  const [down, right] = [true, false].map((growsDown) => measure(replay, growsDown));
  // A beam's layer is read across.
  if (replay.profile.frontier === "beam") return down;
  // A large search that is not breadth-first is mostly seen folded, as one long path.
  if (step < replay.last && replay.profile.frontier !== "queue") return room.width > 1.3 * room.height ? right : down;
  const placed = layOutWhole(replay, replay.frame(step));
  const zoomOf = (shape: Shape) => bounds(spotsOf(placed, shape), shape, room).zoom;
  // Two trees are better side by side, as they are on the map.
  return zoomOf(down) > zoomOf(right) * (replay.profile.roots === "both" ? 1.5 : 1) ? down : right;
}

interface Setting {
  shape: Shape;
  room: Size;
  selected: number;
  fault?: Fault;
  mustRead?: boolean;
  /** Whether the reader has asked for everything, however small that makes it. */
  unfolds: boolean;
}

export function compose(replay: Replay, frame: Frame, { shape, room, selected, fault, mustRead, unfolds }: Setting) {
  // What breadth-first search shows is its shape, which on a phone is worth more than numbers that can be read.
  const least = Math.min(
    replay.profile.informed ? 0.75 : 0.5,
    replay.profile.frontier === "queue" && !mustRead ? room.width / 1600 : 1,
  );
  const whole = frame.end - frame.first <= WHOLE && spotsOf(layOutWhole(replay, frame), shape);
  const isWhole = whole && (unfolds || bounds(whole, shape, room).zoom >= least);
  const spots = isWhole ? whole : spotsOf(layOutFolded(replay, frame, fault?.right ?? selected), shape);
  return {
    replay,
    frame,
    selected,
    fault,
    shape,
    isWhole,
    least,
    spots: new Map(spots.map((spot) => [spot.node, spot])),
  };
}

/** The board that matters: the one selected, or else the current one. */
export const focusOf = ({ spots, selected, frame }: Scene) => spots.get(selected) ?? spots.get(frame.current);

/** The node that an arrow key leads to from the selected one. */
export function walk({ replay, frame, spots, selected, shape: { along, aside } }: Scene, key: string) {
  const here = spots.get(selected);
  if (!here) return frame.current;
  const axis = /Up|Down/.test(key) ? "y" : "x";
  const sign = /Up|Left/.test(key) ? -1 : 1;
  const level = [...spots.values()]
    .filter((spot) => spot[along] === here[along])
    .sort((one, other) => one[aside] - other[aside]);
  if (axis === aside) return level[level.indexOf(here) + sign]?.node ?? selected;
  const isOutward = sign === (replay.trace.side[selected] === GOAL ? -1 : 1);
  const next = isOutward
    ? (replay.children(selected, frame)[0] ?? replay.twin(selected, frame))
    : replay.trace.parent[selected];
  return next === NONE ? selected : next;
}
