// A Cantor rank, worked out term by term.

import { rankTerms } from "#rules";
import { h } from "../../ui/dom";

/** @import { Position } from "#rules" */
/** @import { Child } from "../../ui/dom" */
/** @import { Words } from "../../locales/index" */

/**
 * @param {Position} position
 * @param {string} blank What the blank counts as.
 */
export function rankOf({ text, cells }, blank) {
  const terms = rankTerms(text, blank);
  const products = terms.map(([digit, factorial]) => digit * factorial);
  return { terms, products, rank: products.reduce((sum, term) => sum + term), slots: terms[0][1] * cells.length };
}

/** @type {(cells: number[], blank: string) => Child[]} */
export const cellValues = (cells, blank) =>
  cells.map((tile) => tile || h("span", { class: "blank" }, blank === "last" ? cells.length : 0));

/**
 * @param {string} name
 * @param {[string, Child[]][]} rows
 */
export function workingTable(name, rows) {
  const lines = rows.map(([heading, cells]) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, heading),
      cells.map((cell) => h("td", {}, cell)),
    ),
  );
  return h(
    "div",
    { class: "scroller", tabindex: 0, role: "region", "aria-label": name },
    h("table", { class: "working", "--terms": rows[0][1].length }, h("tbody", {}, lines)),
  );
}

/**
 * @param {Words} t
 * @param {Position} position
 * @param {string} blank
 * @param {number} worked How many cells' terms are filled in.
 */
export function rankTable(t, position, blank, worked = Infinity) {
  const { terms, products } = rankOf(position, blank);
  const soFar = (/** @type {(string | number)[]} */ row) => row.map((value, cell) => (cell < worked ? value : ""));
  return workingTable(t.rankTitle, [
    [t.rankRows.cell, cellValues(position.cells, blank)],
    [t.rankRows.smaller, soFar(terms.map(([digit]) => digit))],
    [t.rankRows.factorial, soFar(terms.map((_, index) => `${terms.length - 1 - index}!`))],
    [t.rankRows.product, soFar(products.map(t.number))],
  ]);
}

/**
 * The part of the visited array around a rank.
 * @param {Words} t
 * @param {{ rank: number, slots: number }} place
 * @param {boolean} isTicked
 */
export function slotsAround(t, { rank, slots }, isTicked = true) {
  const isOwn = (/** @type {number} */ slot) => isTicked && slot === rank;
  const near = [-2, -1, 0, 1, 2].map((offset) => rank + offset).filter((slot) => slot >= 0 && slot < slots);
  return h(
    "div",
    { class: "slots", "aria-hidden": true },
    near.map((slot) => h("div", { "data-own": isOwn(slot) }, h("b", {}, isOwn(slot) ? "✓" : ""), t.number(slot))),
  );
}
