// A board's place in the sorted list, the sum that finds it, and its slot in the array.

import type { Position } from "#rules";
import { play, unrank } from "#rules";
import { assign, fill, h } from "../../../ui/dom";
import { rankOf, rankTable, slotsAround } from "../rank-working";
import { createTiles } from "../tiles";
import type { Context } from "./index";

export function createRank({ t, say, change }: Context) {
  const tiles = createTiles(t, "rank", (letters, before) => change(play(before.text, letters).text));
  const beside = h("div", { class: "stack beside" });
  const node = h("div", { class: "rank" }, h("div", { class: "pair" }, tiles.node, beside));

  /** The ends of the sorted list, with this board somewhere between. */
  function sortedList(start: Position, slots: number) {
    const row = (name: string, { cells }: Position, isOwn?: boolean): HTMLElement =>
      h(
        "li",
        { "data-own": isOwn },
        h("span", {}, name),
        h("b", {}, cells.map((tile) => tile || cells.length).join(" ")),
      );
    const [first, last] = [[0, 1, 2], [slots - 1]].map((ranks) =>
      ranks.map((rank) => row(t.number(rank), play(unrank(String(rank), start.size, "last"), ""))),
    );
    const gap = () => h("li", { "aria-hidden": true }, h("span", {}, "⋮"));
    return h(
      "ol",
      { class: "sorted", "aria-label": say.figures.sorted },
      first,
      gap(),
      row("?", start, true),
      gap(),
      last,
    );
  }

  return {
    node,
    show({
      start,
      goal,
      part,
      worked,
    }: {
      start: Position;
      goal: Position;
      part: "array" | "list" | "terms" | "slot";
      worked: number;
    }) {
      tiles.show(start, goal);
      assign(node, { "data-part": part });
      const place = rankOf(start, "last");
      const terms = place.products.slice(0, worked);
      const sum = terms.reduce((total, term) => total + term, 0);
      const parts = {
        array: () => [slotsAround(t, { ...place, rank: 2 }, false), h("p", {}, say.figures.emptyArray)],
        list: () => [sortedList(start, place.slots)],
        terms: () => [
          rankTable(t, start, "last", worked),
          h("p", {}, h("b", {}, say.figures.sumSoFar(sum, worked === start.cells.length))),
        ],
        slot: () => [slotsAround(t, place), h("p", {}, say.figures.ownBox(place.slots))],
      };
      fill(beside, parts[part]());
    },
  };
}
