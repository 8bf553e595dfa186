// Every 2x2 board, on its ring.

import { picture } from "../../../board/picture.js";
import { createChart, label } from "../../../chart.js";
import { assign, h, svg } from "../../../dom.js";

/** @import { Position } from "#rules" */
/** @typedef {{ rings: Position[][], goal: Position, reach: number }} Rings Each is drawn `reach` moves both ways. */

/** The ring's boards go round the rim of a grid of this many columns and rows. */
const SHAPES = { square: [4, 4], flat: [6, 2] };

/**
 * The cells round a grid's rim, clockwise from the second of the top row.
 * @param {number[]} shape
 */
function rim([columns, rows]) {
  const side = (/** @type {number} */ length) => Array.from({ length: length - 1 }, (_, index) => index + 1);
  return [
    ...side(columns).map((x) => [x, 0]),
    ...side(rows).map((y) => [columns - 1, y]),
    ...side(columns).map((x) => [columns - 1 - x, rows - 1]),
    ...side(rows).map((y) => [0, rows - 1 - y]),
  ];
}

/** @param {import("./index.js").Context} context */
export function createRings({ t, say }) {
  /** @type {Rings} */
  let shown;

  /**
   * @param {Position[]} ring
   * @param {number[][]} points
   * @param {number} side Of a board.
   * @param {number} em
   * @param {boolean} isFirst
   */
  function drawRing(ring, points, side, em, isFirst) {
    const { goal, reach } = shown;
    const awayOf = (/** @type {number} */ index) => Math.min(index, ring.length - index);
    const isDrawn = (/** @type {number} */ index) => awayOf(index % ring.length) <= reach;
    const home = isFirst && 2 * reach >= ring.length ? ring.findIndex(({ text }) => text === goal.text) : -1;
    // The shorter way round, as the edges that leave these boards clockwise.
    const isOnPath = (/** @type {number} */ index) =>
      home >= 0 && (2 * home <= ring.length ? index < home : index >= home);
    const edges = points.flatMap((from, index) => {
      const to = points[(index + 1) % ring.length];
      const kind = isOnPath(index) ? "edge on-path" : "edge";
      return isDrawn(index) && isDrawn(index + 1) ? [svg("path", { class: kind, d: `M${from}L${to}` })] : [];
    });
    const middle = points.reduce((sum, [, y]) => sum + y / points.length, 0);
    const boards = points.flatMap(([x, y], index) => {
      if (!isDrawn(index)) return [];
      const place = { x: x - side / 2, y: y - side / 2, width: side, height: side };
      const board = assign(picture(ring[index], ""), { ...place, role: null, "aria-label": null });
      const end = ring[index].text === goal.text ? "goal" : isFirst && index === 0 && "start";
      if (!end) return [board];
      const nameY = y + (y < middle ? -1 : 1) * (side / 2 + 0.7 * em);
      return [
        svg("rect", { class: `rim ${end}`, ...place, rx: side / 10 }),
        board,
        label(x, nameY, t[end], "middle", `${end} strong`),
      ];
    });
    return [...edges, ...boards];
  }

  const chart = createChart("", ({ width, height, em }) => {
    const { rings } = shown;
    const isWide = width > 1.5 * height;
    const [across, down] = isWide ? [rings.length, 1] : [1, rings.length];
    const [roomWidth, roomHeight] = [width / across, height / down];
    const [columns, rows] = roomWidth > 1.5 * roomHeight && !isWide ? SHAPES.flat : SHAPES.square;
    const pitch = Math.min((roomWidth - (isWide ? 4 : 0) * em) / columns, (roomHeight - 2 * em) / rows);
    const spread = Math.min(roomWidth / (columns + 0.6), 1.3 * pitch);
    return rings.flatMap((ring, index) => {
      const [x, y] = [((index % across) + 0.5) * roomWidth, ((index % down) + 0.5) * roomHeight];
      const points = rim([columns, rows]).map(([column, row]) => [
        x + (column - (columns - 1) / 2) * Math.max(spread, pitch),
        y + (row - (rows - 1) / 2) * pitch,
      ]);
      return drawRing(ring, points, 0.68 * pitch, em, index === 0);
    });
  });

  return {
    node: h("div", { class: "rings" }, chart.node),
    /** @param {Rings} rings */
    show(rings) {
      shown = rings;
      const { length } = rings.rings[0];
      assign(chart.node, {
        "aria-label": say.figures.rings(Math.min(2 * rings.reach + 1, length), length, rings.rings.length),
      });
      chart.redraw();
    },
  };
}
