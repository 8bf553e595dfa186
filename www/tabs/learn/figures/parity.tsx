// Tiles to slide, beside their inversions.

import type { Position } from "#rules";
import { play } from "#rules";
import { h } from "../../../ui/dom";
import { createInversions } from "./inversions";
import { createTiles } from "../tiles";
import type { Context } from "./index";

export function createParity({ t }: Context) {
  const inversions = createInversions(t);
  let target: Position;

  function tap(letters: string, before: Position) {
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
    show({ start, goal, moves }: { start: Position; goal: Position; moves: string }) {
      target = goal;
      tap(moves.slice(-1), play(start.text, moves.slice(0, -1)));
    },
  };
}
