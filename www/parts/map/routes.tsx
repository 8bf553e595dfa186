// Lines across the map.

import { useMemo } from "preact/hooks";
import { Line } from "../../ui/chart";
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

export interface Lines {
  /** The dots of a solution. */
  route?: ArrayLike<number>;
  /** The dots of a friend's game on the same puzzle. */
  rivalRoute?: ArrayLike<number>;
  /** The numbers of its moves that lose ground. */
  wasted?: ArrayLike<number>;
  /** The dots from a root to the board that matters now. */
  branch?: ArrayLike<number>;
}

export const staysOnFloor = ({ terrain }: Projection, route: ArrayLike<number> = []) =>
  Array.from(route).every((dot) => terrain.rows[dot] === 0);

/** A route's line, without the middle of a long one. */
function routePath(projection: Projection, dots: number[]) {
  const parts = dots.length > 2 * ROUTE_ENDS ? [dots.slice(0, ROUTE_ENDS), dots.slice(-ROUTE_ENDS)] : [dots];
  return parts.map((part) => trail(projection, part)).join("");
}

export function Routes({ projection, route, rivalRoute, wasted, branch = [] }: Lines & { projection: Projection }) {
  const solution = useMemo(() => {
    const dots = Array.from(route ?? []);
    const isDrawn = (move: number) =>
      move < ROUTE_ENDS || move > dots.length - ROUTE_ENDS || dots.length <= 2 * ROUTE_ENDS;
    const path = routePath(projection, dots);
    const slips = Array.from(wasted ?? []).filter(isDrawn);
    const slipsPath = slips.map((move) => trail(projection, dots.slice(move - 1, move + 1))).join("");
    const isThin = projection.isSmall || dots.length > 80;
    return (
      <>
        {!staysOnFloor(projection, dots) && <Line tone="surface" width={isThin ? 3 : 5} opacity={0.7} d={path} />}
        {/* It is wider and lies under the player's own, so that both show where they run together. */}
        {rivalRoute && (
          <Line class="rival-route" tone="rival" width={5} d={routePath(projection, Array.from(rivalRoute))} />
        )}
        <Line class="route" width={isThin ? 1.5 : 2} d={path} />
        <Line class="wasted" tone="wrong" width={4} d={slipsPath} />
      </>
    );
  }, [projection, route, rivalRoute, wasted]);
  return (
    <>
      <Line width={1.25} d={trail(projection, branch)} />
      {solution}
    </>
  );
}
