// Tiles to slide, beside their inversions.

import { play } from "#rules";
import { h } from "../../../ui/dom";
import { createInversions } from "../inversions";
import { createTiles } from "../tiles";

/** @import { Position } from "#rules" */

/** @param {import("./index").Context} context */
export function createParity({ t }) {
  const inversions = createInversions(t);
  /** @type {Position} */
  let target;

  /**
   * @param {string} letters
   * @param {Position} before
   */
  function tap(letters, before) {
    const position = play(before.text, letters);
    tiles.show(position, target);
    inversions.show(position, letters ? { before, letters } : undefined);
  }
  const tiles = createTiles(t, "parity", tap);

  return {
    node: h(
      "div",
      { class: "parity" },
      h("div", { class: "pair" }, tiles.node, inversions.chart),
      h("div", { class: "caption" }, inversions.sentence),
    ),
    /** @param {{ start: Position, goal: Position, moves: string }} picture */
    show({ start, goal, moves }) {
      target = goal;
      tap(moves.slice(-1), play(start.text, moves.slice(0, -1)));
    },
  };
}
