// One step of a walk down the table: a board and its neighbours, each with its distance.

import type { Position } from "#rules";
import { distance, play } from "#rules";
import { spokenPicture } from "../../../legacy/picture";
import { fill, h } from "../../../ui/dom";
import { neighboursOf } from "../walks";
import type { Context } from "./index";
import { letterRow } from "./letters";

export function createLookUp({ t, say }: Context) {
  const node = h("div", { class: "look-up" });
  const entry = (position: Position, name: string, isChosen?: boolean): HTMLElement =>
    h(
      "figure",
      { "data-chosen": isChosen },
      spokenPicture(t, position),
      h("figcaption", {}, name, " ", h("b", {}, distance(position.text, "last"))),
    );
  return {
    node,
    show({ start, moves, made }: { start: Position; moves: string; made: number }) {
      const here = play(start.text, moves.slice(0, made));
      const around = neighboursOf(here).map(({ letter, position }) =>
        entry(position, `${letter} →`, letter === moves[made]),
      );
      fill(
        node,
        h("div", { class: "entries" }, entry(here, say.figures.here), h("div", { class: "around" }, around)),
        h("div", { class: "caption" }, letterRow(moves.slice(0, made + 1), "goal", made)),
      );
    },
  };
}
