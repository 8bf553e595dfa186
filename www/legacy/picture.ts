import type { Position } from "#rules";
import type { FirstWords } from "../locales/index";
import type { Cells } from "../trace/cells";
import { locate } from "../trace/cells";
import { h, svg } from "../ui/dom";

/** The side of a cell, in the picture's own units. */
export const CELL = 24;

/**
 * A small still picture of a board.
 * @param marked A tile to pick out.
 */
export function picture(position: Cells, name: string, marked: number = 0) {
  const [width, height] = [position.columns * CELL + 4, position.rows * CELL + 4];
  const fontSize = [15, 13, 9][String(position.cells.length - 1).length - 1];
  const tiles = position.cells.flatMap((tile, cell) => {
    const [y, x] = locate(position, cell).map((line) => 3 + line * CELL);
    if (tile === 0) return [];
    return [
      svg("rect", { class: tile === marked ? "marked" : "face", x, y, width: CELL - 2, height: CELL - 2, rx: 3 }),
      svg("text", { x: x + CELL / 2 - 1, y: y + CELL / 2 - 1, dy: "0.35em", "font-size": fontSize }, tile),
    ];
  });
  const frame = { class: "picture", viewBox: `0 0 ${width} ${height}`, width, height, role: "img", "aria-label": name };
  return svg("svg", frame, svg("rect", { class: "frame", width, height, rx: 5 }), tiles);
}

export function goalFigure(t: FirstWords, goal: Position) {
  return h("figure", {}, picture(goal, goal.text), h("figcaption", {}, t.goal));
}

/** A picture whose name reads out its tiles. */
export function spokenPicture(t: FirstWords, position: Cells) {
  return picture(position, position.cells.map((tile) => tile || t.blank).join(" "));
}
