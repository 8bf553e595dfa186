// What the charts share: drawing at the size on screen, and axes.

import { assign, fill, svg } from "./dom";

/** @typedef {{ width: number, height: number, em: number }} Room */

/**
 * A chart that is drawn in real pixels, so that its text is the same size on any screen.
 * @param {string} name
 * @param {(room: Room) => SVGElement[]} draw
 * @param {string} kind
 */
export function createChart(name, draw, kind = "") {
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

/**
 * @param {number} x
 * @param {number} y
 * @param {string | number} words
 * @param {"start" | "middle" | "end"} anchor
 * @param {string} kind
 */
export function label(x, y, words, anchor = "middle", kind = "") {
  return svg("text", { x, y, dy: "0.35em", class: kind, "text-anchor": anchor }, words);
}

/**
 * Grid lines with their values, and the values along the foot.
 * @param {{ left: number, right: number, bottom: number, em: number }} box
 * @param {[number, string | number][]} across Positions and names.
 * @param {[number, string | number][]} up
 * @param {string} title Of the horizontal axis.
 */
export function axes({ left, right, bottom, em }, across, up, title) {
  return [
    ...up.flatMap(([y, name]) => [
      svg("path", { class: "grid", d: `M${left} ${y}H${right}` }),
      label(left - 0.4 * em, y, name, "end"),
    ]),
    ...across.map(([x, name]) => label(x, bottom + em, name)),
    label((left + right) / 2, bottom + 2.4 * em, title),
  ];
}

/** @param {number[][]} points */
export const polyline = (points) =>
  points.map(([x, y], index) => `${index ? "L" : "M"}${x.toFixed(1)} ${y.toFixed(1)}`).join("");
