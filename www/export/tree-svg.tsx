import { svg } from "../ui/dom";
import type { Tree } from "./tree";

/** Pixels to a cell. */
const CELL = 20;

const LOOKS = {
  plain: {},
  waiting: {},
  expanded: {},
  dropped: { "stroke-dasharray": "3 3" },
  dashed: { "stroke-dasharray": "3 3" },
  bold: { "stroke-width": 3 },
};

const pixels = (lengths: Record<string, number>) =>
  Object.fromEntries(Object.entries(lengths).map(([name, cells]) => [name, Number((cells * CELL).toFixed(1))]));

const text = (x: number, y: number, size: number, words: string | number, look = {}): SVGElement | false =>
  Boolean(words) && svg("text", { ...pixels({ x, y: y + 0.35 * size, "font-size": size }), ...look }, words);

/** A tree in one ink, which needs no style sheet. */
export function drawTree({ cards, edges, rows, columns, width, height }: Tree, ink = "#000") {
  const stroke = { stroke: ink, fill: "none" };
  const tileSize = rows * columns > 100 ? 0.48 : rows * columns > 10 ? 0.62 : 0.72;
  const lines = [
    ...Array.from({ length: rows - 1 }, (_, row) => `M0 ${(row + 1) * CELL}h${columns * CELL}`),
    ...Array.from({ length: columns - 1 }, (_, column) => `M${(column + 1) * CELL} 0v${rows * CELL}`),
  ].join("");

  const boards = cards.map(({ x, y, position, look, isBold, number, name, values, note, kind }) =>
    svg(
      "g",
      { class: kind, fill: ink, transform: `translate(${Object.values(pixels({ x, y })).join(" ")})` },
      svg("rect", {
        ...pixels({ width: columns, height: rows }),
        stroke: ink,
        "fill-opacity": look === "expanded" ? 0.12 : 0,
        ...LOOKS[isBold ? "bold" : look],
      }),
      svg("path", { ...stroke, d: lines, "stroke-width": 0.4 }),
      position.cells.map((tile, cell) =>
        text((cell % columns) + 0.5, Math.floor(cell / columns) + 0.5, tileSize, tile),
      ),
      number > 0 && svg("circle", { ...stroke, ...pixels({ cx: -0.64, cy: 0.5, r: 0.48 }) }),
      text(-0.64, 0.5, number > 99 ? 0.46 : 0.62, number, { "font-weight": "bold" }),
      text(columns + 0.2, 0.5, name.length > 1 ? 0.55 : 0.68, name, { "text-anchor": "start" }),
      text(columns / 2, rows + 0.5, 0.62, values),
      text(columns / 2, rows + 1.2, 0.62, note, { "font-weight": "bold" }),
    ),
  );
  const joins = edges.flatMap(({ x1, y1, x2, y2, letter, look, label }) => [
    svg("line", { ...stroke, ...pixels({ x1, y1, x2, y2 }), ...LOOKS[look] }),
    text(label.x, label.y, 0.62, letter, { "font-style": "italic" }),
  ]);
  const size = pixels({ width, height });
  return svg(
    "svg",
    { ...size, viewBox: `0 0 ${size.width} ${size.height}`, fill: ink, "text-anchor": "middle" },
    joins,
    boards,
  );
}
