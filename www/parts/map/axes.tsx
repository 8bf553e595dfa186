// What lies under the map's dots: its floor and its axes.

import { Fragment } from "preact";
import type { Words } from "../../locales";
import { Label } from "../../ui/chart";
import type { Projection } from "./projection";
import { trail } from "./routes";

/** Every shortest solution, as paths that branch and join. */
function Floor({ projection }: { projection: Projection }) {
  const { terrain, box, xs, ys, isSmall, pitch, lane } = projection;
  const moves = terrain.solutions.flatMap((dots) =>
    Array.from(dots.subarray(1), (dot, index) => trail(projection, [dots[index], dot])),
  );
  const stops = isSmall ? [] : [...new Set(terrain.solutions.flatMap((dots) => [...dots]))];
  const radius = Math.min(2.25, pitch / 7, lane / 3);
  return (
    <>
      <rect
        class="floor"
        x={box.left}
        y={box.floorTop}
        width={box.right - box.left}
        height={box.bottom - box.floorTop}
        rx={isSmall ? 3 : 6}
      />
      <path class="ways" stroke-width={Math.min(isSmall ? 0.75 : 1.5, lane / 3.5)} d={[...new Set(moves)].join("")} />
      {stops.map((dot) => (
        <circle key={dot} class="stop" cx={xs[dot]} cy={ys[dot]} r={radius} />
      ))}
    </>
  );
}

/** The rows to number, of which none is too near the one below it. */
function rowsToNumber({ terrain: { top }, y, em }: Projection) {
  const candidates = top < 10 ? [0, 1, 2, 3, 4, 5, 6, 7, 8, 9] : [0, 1, 2, 5, 10, 15, 20, 25];
  const rows = [0];
  for (const row of candidates) if (row <= top && y(rows[rows.length - 1]) - y(row) >= 1.5 * em) rows.push(row);
  return rows;
}

/** The columns to number, which keep clear of the words at the two ends. */
function columnsToNumber({ terrain: { length }, em, pitch }: Projection) {
  const every = [1, 2, 5, 10].find((step) => step * pitch > 3 * em) ?? 10;
  const columns = Array.from({ length }, (_, column) => column);
  return columns.filter((column) => column % every === 0 && Math.min(column, length - column) * pitch > 2.6 * em);
}

export function Ground({ t, projection }: { t: Words; projection: Projection }) {
  const { terrain, box, x, y, em, isSmall } = projection;
  if (isSmall) return <Floor projection={projection} />;
  const foot = box.bottom + 0.9 * em;
  return (
    <>
      <Floor projection={projection} />
      <Label x={x(0)} y={foot} class="start strong" text={t.start} />
      <Label x={Math.min(x(terrain.length), box.right - 0.7 * em)} y={foot} class="goal strong" text={t.goal} />
      {rowsToNumber(projection).map((row) => (
        <Fragment key={row}>
          <Label x={box.left - 0.6 * em} y={y(row)} anchor="end" text={`+${2 * row}`} />
          <path class="axis" d={`M${box.left - 0.4 * em} ${y(row)}h${0.3 * em}`} />
        </Fragment>
      ))}
      {columnsToNumber(projection).map((column) => (
        <Label key={column} x={x(column)} y={foot} text={column} />
      ))}
      <Label x={(box.left + box.right) / 2} y={box.bottom + 2.2 * em} text={t.map.across(terrain.solutions.length)} />
      <Label x={0.7 * em} y={em} anchor="start" text={t.map.up} />
    </>
  );
}

/** The start is a square and the goal a circle, as their sides' boards are in the tree. */
export function Ends({ projection: { terrain, x, y, em, isSmall } }: { projection: Projection }) {
  const size = (isSmall ? 0.55 : 0.9) * em;
  const box = { y: y(0) - size / 2, width: size, height: size };
  return (
    <>
      <rect class="end start" x={x(0) - size / 2} {...box} rx={1.5} />
      <rect class="end goal" x={x(terrain.length) - size / 2} {...box} rx={size} />
    </>
  );
}
