// What the charts share: drawing at the size on screen, and axes.

import { assign, fill, svg } from "../ui/dom";

export type Room = { width: number; height: number; em: number };

/** A chart that is drawn in real pixels, so that its text is the same size on any screen. */
export function createChart(name: string, draw: (room: Room) => SVGElement[], kind: string = "") {
  const node = svg("svg", { class: `chart ${kind}`, role: "img", "aria-label": name });
  function redraw() {
    const [width, height] = [node.clientWidth, node.clientHeight];
    if (!width) return;
    const em = Number.parseFloat(getComputedStyle(node).fontSize);
    fill(assign(node, { viewBox: `0 0 ${width} ${height}` }), draw({ width, height, em }));
  }
  new ResizeObserver(redraw).observe(node);
  return { node, redraw };
}

export function label(
  x: number,
  y: number,
  words: string | number,
  anchor: "start" | "middle" | "end" = "middle",
  kind: string = "",
) {
  return svg("text", { x, y, dy: "0.35em", class: kind, "text-anchor": anchor }, words);
}

/**
 * Grid lines with their values, and the values along the foot.
 * @param across Positions and names.
 * @param title Of the horizontal axis.
 */
export function axes(
  { left, right, bottom, em }: { left: number; right: number; bottom: number; em: number },
  across: [number, string | number][],
  up: [number, string | number][],
  title: string,
) {
  return [
    ...up.flatMap(([y, name]) => [
      svg("path", { class: "grid", d: `M${left} ${y}H${right}` }),
      label(left - 0.4 * em, y, name, "end"),
    ]),
    ...across.map(([x, name]) => label(x, bottom + em, name)),
    label((left + right) / 2, bottom + 2.4 * em, title),
  ];
}

export const polyline = (points: number[][]) =>
  points.map(([x, y], index) => `${index ? "L" : "M"}${x.toFixed(1)} ${y.toFixed(1)}`).join("");
