// From the map's grid to pixels.

import type { Room } from "../../ui";
import type { Terrain } from "./terrain";

export type Projection = ReturnType<typeof project>;

/** @param isSmall A small map has no axes to leave room for. */
export function project(terrain: Terrain, room: Room, isSmall: boolean) {
  const { length, top: topRow, lanes } = terrain;
  const { width, height, em } = room;
  const [left, right, top, bottom] = isSmall
    ? [0.4 * em, width - 0.4 * em, 0.3 * em, height - 0.3 * em]
    : [2.9 * em, width - 0.9 * em, 1.9 * em, height - 3.1 * em];
  const floorTop = bottom - Math.min((isSmall ? 0.3 : 0.6) * em * (lanes + 2), 0.2 * (bottom - top));
  const pitch = (right - left) / (length + 1);

  // Low rows get more room than high ones. They are where good searches stay, and on an easy board
  // they would otherwise be a thin strip under thirty rows that nothing visits.
  const squeeze = (row: number) => Math.log1p((row - 0.5) / (1 + length ** 2 / 18));
  const rise = (floorTop - top) / squeeze(Math.max(topRow, 1) + 0.5);

  const x = (column: number) => left + (column + 0.5) * pitch;
  const y = (row: number) =>
    row < 0.5 ? floorTop + (0.5 - row) * (bottom - floorTop) : floorTop - rise * squeeze(row);
  const xs = new Float32Array(terrain.x.length);
  const ys = new Float32Array(terrain.y.length);
  for (let dot = 0; dot < xs.length; dot++) {
    xs[dot] = x(terrain.x[dot]);
    ys[dot] = y(terrain.y[dot]);
  }
  return {
    ...room,
    terrain,
    isSmall,
    box: { left, right, top, bottom, floorTop },
    pitch,
    /** The distance between two of the floor's paths. */
    lane: (bottom - floorTop) / (lanes + 1),
    x,
    y,
    /** By dot. */
    xs,
    ys,
  };
}
