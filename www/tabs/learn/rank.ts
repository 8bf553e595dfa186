import { play, rankTerms, unrank } from "#rules";
import type { App } from "../../legacy/adapter";
import { picture } from "../../legacy/picture";
import { button, errorSlot, labelled, segments, VERBATIM } from "../../legacy/widgets";
import { explain } from "../../locales/index";
import { fill, h } from "../../ui/dom";
import { cellValues, rankOf, rankTable, slotsAround, workingTable } from "./rank-working";

/** A Cantor rank worked out term by term, and a rank turned back into a board. */
export function createRank({ t, player }: App) {
  let blank = "last";
  const convention = segments(t.blankCounts, { last: t.blankLargest, first: t.blankZero }, (chosen) => {
    blank = chosen;
    draw();
  });
  const [forward, backward] = [h("div", { class: "stack" }), h("div", { class: "stack" })];
  const input = h("input", { ...VERBATIM, type: "text", inputmode: "numeric", size: 14, oninput: turnBack });
  const error = errorSlot(input);
  const reverse = h(
    "div",
    { class: "stack" },
    h("h3", {}, t.unrankTitle),
    labelled(t.rank, input),
    error.node,
    backward,
  );

  function turnBack() {
    fill(backward);
    error.show("");
    const typed = input.value.replace(/[\s,]/g, "");
    if (!typed) return;
    try {
      const position = play(unrank(typed, player.position.size, blank), "");
      const terms = rankTerms(position.text, blank);
      const rests = terms.map((_, index) =>
        terms.slice(index).reduce((sum, [digit, factorial]) => sum + digit * factorial, 0),
      );
      const rows = workingTable(t.unrankTitle, [
        [t.rankRows.rest, rests.map(t.number)],
        [t.rankRows.divide, terms.map(([, factorial]) => t.number(factorial))],
        [t.rankRows.quotient, terms.map(([digit]) => digit)],
        [t.rankRows.chosen, cellValues(position.cells, blank)],
      ]);
      const load = button(t.loadBoard, () => player.load(position.text));
      fill(
        backward,
        h("p", { class: "muted" }, t.unrankHelp),
        rows,
        h("div", { class: "buttons" }, picture(position, position.text), load),
      );
    } catch (problem) {
      error.show(explain(t, problem));
    }
  }

  function draw() {
    convention.show(blank);
    try {
      const place = rankOf(player.position, blank);
      const sum = h("p", {}, h("b", {}, t.rankIs(place.rank)), " ", t.rankSlot(place.slots));
      fill(forward, rankTable(t, player.position, blank), sum, slotsAround(t, place));
      input.placeholder = String(place.rank);
      reverse.hidden = false;
      turnBack();
    } catch (problem) {
      fill(forward, h("p", {}, explain(t, problem)));
      reverse.hidden = true;
    }
  }

  const heading = h("div", { class: "spread" }, h("h2", {}, t.rankTitle), convention.node);
  return {
    node: h("section", { class: "card stack" }, heading, h("p", { class: "muted" }, t.rankIntro), forward, reverse),
    draw,
  };
}
