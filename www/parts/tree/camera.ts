// Where the close-up's camera should be.

import { ZoomTransform } from "d3-zoom";
import { bounds, focusOf, type Scene, type Size, type Spot } from "../../trace/scene";

/** A small tree is not enlarged beyond this. */
const ROOMY = 1.7;

export const clamp = (value: number, low: number, high: number): number => Math.max(low, Math.min(value, high));

/** A zoom from a short list keeps the picture steadier, and lets the browser reuse the digits that it has drawn. */
const roundDown = (zoom: number) => 2 ** (Math.floor(12 * Math.log2(zoom)) / 12);

/** Where to centre the view: between a board and the other tree's nearest, if both will fit. */
function lean({ replay, spots, shape }: Scene, focus: Spot, room: Size) {
  const { side } = replay.trace;
  const away = ({ x, y }: Spot) => Math.hypot(x - focus.x, y - focus.y);
  const others = [...spots.values()].filter(({ node }) => side[node] !== side[focus.node]);
  const [facing = focus] = others.sort((one, other) => away(one) - away(other));
  const fits =
    Math.abs(facing.x - focus.x) + shape.across < room.width && Math.abs(facing.y - focus.y) + shape.down < room.height;
  return fits ? { x: (focus.x + facing.x) / 2, y: (focus.y + facing.y) / 2 } : focus;
}

/**
 * The centre of a view that is as near a point as it can be without showing empty space.
 * @param range What there is to see.
 * @param length Of the view.
 */
function centre(at: number, [low, high]: number[], length: number) {
  return high - low <= length + 0.01 ? (low + high) / 2 : clamp(at, low + length / 2, high - length / 2);
}

/** Everything if it fits, and otherwise the boards around the focus. */
export function aim(
  scene: Scene,
  room: Size,
  { mustFit, typeScale, chosenZoom }: { mustFit: boolean; typeScale: number; chosenZoom: number },
) {
  const spots = [...scene.spots.values()];
  const { shape } = scene;
  const [all, focus = spots[0]] = [bounds(spots, shape, room), focusOf(scene)];
  const fits = mustFit || scene.isWhole || all.zoom >= scene.least * typeScale;
  const usual = fits ? Math.min(roundDown(all.zoom), ROOMY * typeScale) : clamp(room.width / 480, 0.75, 1) * typeScale;
  const zoom = chosenZoom || usual;
  const span = { x: room.width / zoom, y: room.height / zoom };
  const at = { ...lean(scene, focus, { width: span.x, height: span.y }) };
  const { along, aside } = shape;
  at[along] = centre(at[along], all[along], span[along]);

  // Across the way that the tree grows, show as much of the levels in sight as leaves room for the focus's children.
  const isInSight = (spot: Spot) => spot === focus || Math.abs(spot[along] - at[along]) < span[along] / 2;
  const [low, high] = bounds(spots.filter(isInSight), shape, room)[aside];
  const slack = Math.max(span[aside] / 2 - 1.6 * (shape.growsDown ? shape.across : shape.down), 0);
  at[aside] = centre(clamp((low + high) / 2, at[aside] - slack, at[aside] + slack), [low, high], span[aside]);
  return new ZoomTransform(zoom, room.width / 2 - at.x * zoom, room.height / 2 - at.y * zoom);
}

/** The nearest camera that has the whole of the focus in sight. */
export function keepInView(scene: Scene | undefined, room: Size, camera: ZoomTransform) {
  const focus = scene && focusOf(scene);
  const { k } = camera;
  if (!focus || !scene) return camera;
  const within = (at: number, side: "width" | "height"): number => {
    const margin = Math.min((scene.shape[side] / 2 + 10) * k, room[side] / 2);
    return clamp(at, margin, room[side] - margin);
  };
  const [x, y] = camera.apply([focus.x, focus.y]);
  return new ZoomTransform(k, within(x, "width") - focus.x * k, within(y, "height") - focus.y * k);
}
