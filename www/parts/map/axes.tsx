// What lies under the map's dots: its floor and its axes.

import { useApp } from "../../ui";
import { Label, Line, paint } from "../../ui/chart";
import type { Projection } from "./projection";
import { trail } from "./routes";

/** Every shortest solution, as paths that branch and join. */
function Floor({ projection }: { projection: Projection }) {
  const { terrain, box, xs, ys, isSmall, pitch, lane } = projection;
  const moves = terrain.solutions.flatMap((dots) =>
    Array.from(dots.subarray(1), (dot, index) => trail(projection, [dots[index], dot])),
  );
  const stops = isSmall ? [] : [...new Set(terrain.solutions.flatMap((dots) => [...dots]))];
  const area = { x: box.left, y: box.floorTop, width: box.right - box.left, height: box.bottom - box.floorTop };
  return (
    <>
      <rect class="floor" fill={paint("floor")} {...area} rx={isSmall ? 3 : 6} />
      <Line
        class="ways"
        tone="line"
        width={Math.min(isSmall ? 0.75 : 1.5, lane / 3.5)}
        d={[...new Set(moves)].join("")}
      />
      {stops.map((dot) => (
        <circle key={dot} fill={paint("line")} cx={xs[dot]} cy={ys[dot]} r={Math.min(2.25, pitch / 7, lane / 3)} />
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

export function Ground({ projection }: { projection: Projection }) {
  const { t } = useApp();
  const { terrain, box, x, y, em } = projection;
  if (projection.isSmall) return <Floor projection={projection} />;
  const rows = rowsToNumber(projection);
  const foot = box.bottom + 0.9 * em;
  return (
    <>
      <Floor projection={projection} />
      <Label at={[x(0), foot]} bold="start" text={t.start} />
      <Label at={[Math.min(x(terrain.length), box.right - 0.7 * em), foot]} bold="goal" text={t.goal} />
      <Line tone="line" d={rows.map((row) => `M${box.left - 0.4 * em} ${y(row)}h${0.3 * em}`).join("")} />
      {rows.map((row) => (
        <Label key={row} at={[box.left - 0.6 * em, y(row)]} anchor="end" text={`+${2 * row}`} />
      ))}
      {columnsToNumber(projection).map((column) => (
        <Label key={column} at={[x(column), foot]} text={column} />
      ))}
      <Label at={[(box.left + box.right) / 2, box.bottom + 2.2 * em]} text={t.map.across(terrain.solutions.length)} />
      <Label at={[0.7 * em, em]} anchor="start" text={t.map.up} />
    </>
  );
}

/** The start is a square and the goal a circle, as their sides' boards are in the tree. */
export function Ends({ projection: { terrain, x, y, em, isSmall } }: { projection: Projection }) {
  const size = (isSmall ? 0.55 : 0.9) * em;
  const box = { y: y(0) - size / 2, width: size, height: size, stroke: paint("surface"), "stroke-width": 1.5 };
  return (
    <>
      <rect class="end" fill={paint("start")} x={x(0) - size / 2} {...box} rx={1.5} />
      <rect class="end" fill={paint("goal")} x={x(terrain.length) - size / 2} {...box} rx={size} />
    </>
  );
}
