// The geometry of the outline that is drawn over a photo.

import type { Outline } from "#photo";
import { upTo } from "../../model/filling";

export type Point = [number, number];

/** For each corner, twice the area of the triangle that the other three make. It is negative if they go anticlockwise. */
function oppositeAreas(corners: Point[]) {
  return corners.map((_, corner) => {
    const [a, b, c] = [1, 2, 3].map((step) => corners[(corner + step) % 4]);
    return (b[0] - a[0]) * (c[1] - b[1]) - (b[1] - a[1]) * (c[0] - b[0]);
  });
}

/** Whether the corners go round clockwise with no dent, and with room for tiles between them. */
export const isUsable = ({ corners }: Outline) => oppositeAreas(corners).every((area) => area > 100);

/**
 * The two ends of each line between the cells. In perspective the far cells are smaller, so the lines
 * are not evenly spaced. Weighting each corner by the triangle opposite it allows for that exactly.
 */
export function innerLines({ corners, rows, columns }: Outline): Point[][] {
  const weights = oppositeAreas(corners);
  function between(from: number, to: number, share: number): Point {
    const toShare = (share * weights[to]) / (share * weights[to] + (1 - share) * weights[from]);
    const along = (axis: number) => corners[from][axis] + toShare * (corners[to][axis] - corners[from][axis]);
    return [along(0), along(1)];
  }
  const shares = (count: number) =>
    upTo(count)
      .slice(1)
      .map((line) => line / count);
  return [
    ...shares(columns).map((share) => [between(0, 1, share), between(3, 2, share)]),
    ...shares(rows).map((share) => [between(0, 3, share), between(1, 2, share)]),
  ];
}

/** The same tiles, with the next side taken as their top. */
export function turned({ corners, rows, columns }: Outline): Outline {
  return { corners: [...corners.slice(1), corners[0]], rows: columns, columns: rows };
}
