// A Cantor rank, worked out term by term.

import type { Position } from "#rules";
import { rankTerms } from "#rules";
import type { Words } from "../../locales/index";
import type { Child } from "../../ui/dom";
import { h } from "../../ui/dom";

/** @param blank What the blank counts as. */
export function rankOf({ text, cells }: Position, blank: string) {
  const terms = rankTerms(text, blank);
  const products = terms.map(([digit, factorial]) => digit * factorial);
  return { terms, products, rank: products.reduce((sum, term) => sum + term), slots: terms[0][1] * cells.length };
}

export const cellValues = (cells: number[], blank: string): Child[] =>
  cells.map((tile) => tile || h("span", { class: "blank" }, blank === "last" ? cells.length : 0));

export function workingTable(name: string, rows: [string, Child[]][]) {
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

/** @param worked How many cells' terms are filled in. */
export function rankTable(t: Words, position: Position, blank: string, worked: number = Infinity) {
  const { terms, products } = rankOf(position, blank);
  const soFar = (row: (string | number)[]) => row.map((value, cell) => (cell < worked ? value : ""));
  return workingTable(t.rankTitle, [
    [t.rankRows.cell, cellValues(position.cells, blank)],
    [t.rankRows.smaller, soFar(terms.map(([digit]) => digit))],
    [t.rankRows.factorial, soFar(terms.map((_, index) => `${terms.length - 1 - index}!`))],
    [t.rankRows.product, soFar(products.map(t.number))],
  ]);
}

/** The part of the visited array around a rank. */
export function slotsAround(t: Words, { rank, slots }: { rank: number; slots: number }, isTicked: boolean = true) {
  const isOwn = (slot: number) => isTicked && slot === rank;
  const near = [-2, -1, 0, 1, 2].map((offset) => rank + offset).filter((slot) => slot >= 0 && slot < slots);
  return h(
    "div",
    { class: "slots", "aria-hidden": true },
    near.map((slot) => h("div", { "data-own": isOwn(slot) }, h("b", {}, isOwn(slot) ? "✓" : ""), t.number(slot))),
  );
}
