// Boards that come from the solver packed into one array of cells.

/** @typedef {Pick<import("#rules").Position, "cells" | "rows" | "columns">} Cells */

/**
 * @param {Uint8Array} packed One board after another.
 * @param {number} index
 * @param {Cells} like Any board of their size.
 * @returns {Cells}
 */
export function unpack(packed, index, { rows, columns, cells: { length } }) {
  return { rows, columns, cells: [...packed.subarray(index * length, (index + 1) * length)] };
}

/**
 * A board on one line. With the usual separators, the rules can read it back.
 * @param {Cells} board
 */
export function textOf({ cells, columns }, between = ",", afterRow = "/") {
  return cells.map((tile, cell) => `${cell === 0 ? "" : cell % columns ? between : afterRow}${tile || "x"}`).join("");
}
