// The map, but for its dots: its axes, its floor and routes across it.

import type { Words } from "../locales/index";
import type { Projection } from "../parts/map/projection";
import { svg } from "../ui/dom";
import { label } from "./chart";

const BOW = 0.4;

/**
 * A line through some dots. Along the floor it curves from lane to lane, like a railway's points.
 * A move that wins back lost ground by the way it came bows aside, so that both moves show.
 */
export function trail({ xs, ys, terrain: { rows, columns } }: Projection, dots: ArrayLike<number>) {
  const at = (x: number, y: number) => `${x.toFixed(1)} ${y.toFixed(1)}`;
  const made = new Set(Array.from(dots, (dot, index) => `${dots[index - 1]} ${dot}`));
  return Array.from(dots, (dot, index) => {
    const [last, end] = [dots[index - 1], at(xs[dot], ys[dot])];
    if (index === 0) return `M${end}`;
    const [x, y] = [(xs[last] + xs[dot]) / 2, (ys[last] + ys[dot]) / 2];
    if (rows[last] + rows[dot] === 0) return `C${at(x, ys[last])} ${at(x, ys[dot])} ${end}`;
    const winsBack = made.has(`${dot} ${last}`) && (rows[dot] < rows[last] || columns[dot] > columns[last]);
    return winsBack ? `Q${at(x + BOW * (ys[dot] - ys[last]), y - BOW * (xs[dot] - xs[last]))} ${end}` : `L${end}`;
  }).join("");
}

/** Every shortest solution, as paths that branch and join. */
function floor(projection: Projection) {
  const { terrain, box, xs, ys, isSmall, pitch, lane } = projection;
  const moves = terrain.solutions.flatMap((dots) =>
    Array.from(dots.subarray(1), (dot, index) => trail(projection, [dots[index], dot])),
  );
  const stops = [...new Set(terrain.solutions.flatMap((dots) => [...dots]))];
  const [width, height] = [box.right - box.left, box.bottom - box.floorTop];
  const r = Math.min(2.25, pitch / 7, lane / 3);
  return [
    svg("rect", { class: "floor", x: box.left, y: box.floorTop, width, height, rx: isSmall ? 3 : 6 }),
    svg("path", {
      class: "ways",
      "stroke-width": Math.min(isSmall ? 0.75 : 1.5, lane / 3.5),
      d: [...new Set(moves)].join(""),
    }),
    ...(isSmall ? [] : stops.map((dot) => svg("circle", { class: "stop", cx: xs[dot], cy: ys[dot], r }))),
  ];
}

function ticks(t: Words, { terrain: { length, top, solutions }, box, x, y, em, pitch }: Projection) {
  const marks = [];
  let below = Infinity;
  for (const row of (top < 10 ? [0, 1, 2, 3, 4, 5, 6, 7, 8, 9] : [0, 1, 2, 5, 10, 15, 20, 25]).filter(
    (some) => some <= top,
  )) {
    if (below - y(row) < 1.5 * em) continue;
    below = y(row);
    marks.push(
      label(box.left - 0.6 * em, below, `+${2 * row}`, "end"),
      svg("path", { class: "axis", d: `M${box.left - 0.4 * em} ${below}h${0.3 * em}` }),
    );
  }
  const every = [1, 2, 5, 10].find((step) => step * pitch > 3 * em) ?? 10;
  for (let column = every; column < length; column += every) {
    if (Math.min(column, length - column) * pitch > 2.6 * em)
      marks.push(label(x(column), box.bottom + 0.9 * em, column));
  }
  return [...marks, label((box.left + box.right) / 2, box.bottom + 2.2 * em, t.map.across(solutions.length))];
}

/**
 * All that lies under the dots.
 * @param isVeiled Whether to leave out all that would help to solve the puzzle.
 */
export function scenery(t: Words, projection: Projection, isVeiled: boolean) {
  const { terrain, box, x, y, em, isSmall } = projection;
  if (isSmall) return floor(projection);
  const names = [
    label(x(0), box.bottom + 0.9 * em, t.start, "middle", "start strong"),
    label(Math.min(x(terrain.length), box.right - 0.7 * em), box.bottom + 0.9 * em, t.goal, "middle", "goal strong"),
  ];
  if (isVeiled) {
    const middle = (box.left + box.right) / 2;
    const gap = svg("path", {
      class: "unknown",
      d: `M${x(0)} ${y(0)}H${middle - em}m${2 * em} 0H${x(terrain.length)}`,
    });
    return [...names, gap, label(middle, y(0), "?", "middle", "strong"), label(0.7 * em, em, "", "start")];
  }
  return [...floor(projection), ...names, ...ticks(t, projection), label(0.7 * em, em, t.map.up, "start")];
}

/** The start is a square and the goal a circle, as their sides' boards are in the tree. */
export function ends({ terrain, x, y, em, isSmall }: Projection) {
  const size = (isSmall ? 0.55 : 0.9) * em;
  return [0, terrain.length].map((column, side) =>
    svg("rect", {
      class: `end ${side ? "goal" : "start"}`,
      x: x(column) - size / 2,
      y: y(0) - size / 2,
      width: size,
      height: size,
      rx: side ? size : 1.5,
    }),
  );
}
