// Boards that come from the solver packed into one array of cells.

import type { Position } from "#rules";

export type Cells = Pick<Position, "cells" | "rows" | "columns">;

/**
 * @param packed One board after another.
 * @param like Any board of their size.
 */
export function unpack(packed: Uint8Array, index: number, { rows, columns, cells: { length } }: Cells): Cells {
  return { rows, columns, cells: [...packed.subarray(index * length, (index + 1) * length)] };
}

/** A board on one line. With the usual separators, the rules can read it back. */
export function textOf({ cells, columns }: Cells, between = ",", afterRow = "/") {
  return cells.map((tile, cell) => `${cell === 0 ? "" : cell % columns ? between : afterRow}${tile || "x"}`).join("");
}

/** A cell's row and column. */
export function locate({ columns }: { columns: number }, cell: number) {
  return [Math.floor(cell / columns), cell % columns];
}

/**
 * The number that is printed on a tile. Some real puzzles are numbered up to their last cell, and lack
 * an earlier number instead. Eight's tiles never skip one, so from there on each shows one more.
 */
export const numberOn = (tile: number, missing = 0) => (missing && tile >= missing ? tile + 1 : tile);
