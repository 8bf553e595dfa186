// Lines across the map.

import type { Projection } from "./projection";

/** A longer route would black out the map, so only this many moves at each end are drawn. */
export const ROUTE_ENDS = 250;

/** How far a move bows aside, as a share of its length. */
const BOW = 0.4;

/**
 * A line through some dots. Along the floor it curves from lane to lane, like a railway's points.
 * A move that wins back lost ground by the way it came bows aside, so that both moves show.
 */
export function trail({ xs, ys, terrain: { rows, columns } }: Projection, dots: ArrayLike<number>) {
  const at = (x: number, y: number) => `${x.toFixed(1)} ${y.toFixed(1)}`;
  const made = new Set(Array.from(dots, (dot, index) => `${dots[index - 1]} ${dot}`));
  return Array.from(dots, (dot, index) => {
    const last = dots[index - 1];
    const end = at(xs[dot], ys[dot]);
    if (index === 0) return `M${end}`;
    const [x, y] = [(xs[last] + xs[dot]) / 2, (ys[last] + ys[dot]) / 2];
    if (rows[last] + rows[dot] === 0) return `C${at(x, ys[last])} ${at(x, ys[dot])} ${end}`;
    const winsBack = made.has(`${dot} ${last}`) && (rows[dot] < rows[last] || columns[dot] > columns[last]);
    return winsBack ? `Q${at(x + BOW * (ys[dot] - ys[last]), y - BOW * (xs[dot] - xs[last]))} ${end}` : `L${end}`;
  }).join("");
}

interface RouteProps {
  projection: Projection;
  /** The dots of a solution. */
  route?: ArrayLike<number>;
  /** The numbers of its moves that lose ground. */
  wasted?: ArrayLike<number>;
}

/** A route that stays on the floor passes under the dots, and any other passes over them. */
export function kindOfRoute({ projection, route = [] }: RouteProps) {
  if (route.length > 80) return "long";
  return Array.from(route).some((dot) => projection.terrain.rows[dot] > 0) ? "high" : "floor";
}

export function Route({ projection, route = [], wasted = [] }: RouteProps) {
  const dots = Array.from(route);
  const isLong = dots.length > 2 * ROUTE_ENDS;
  const isDrawn = (move: number) => !isLong || move < ROUTE_ENDS || move > dots.length - ROUTE_ENDS;
  const pathOf = (lines: number[][]) => lines.map((line) => trail(projection, line)).join("");
  const path = pathOf(isLong ? [dots.slice(0, ROUTE_ENDS), dots.slice(-ROUTE_ENDS)] : [dots]);
  const slips = Array.from(wasted)
    .filter(isDrawn)
    .map((move) => dots.slice(move - 1, move + 1));
  return (
    <>
      <path class="halo" d={path} />
      <path class="route" d={path} />
      <path class="wasted" d={pathOf(slips)} />
    </>
  );
}
