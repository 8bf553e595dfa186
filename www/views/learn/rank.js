import { play, rankTerms, unrank } from "#rules";
import { picture } from "../../board/picture.js";
import { fill, h } from "../../dom.js";
import { explain } from "../../locales/index.js";
import { button, errorSlot, labelled, segments, VERBATIM } from "../../widgets.js";

/**
 * A Cantor rank worked out term by term, and a rank turned back into a board.
 * @param {import("../../main.js").App} app
 */
export function createRank({ t, player }) {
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

  /** @type {(name: string, rows: [string, (string | number)[]][]) => HTMLElement} */
  const working = (name, rows) =>
    h(
      "div",
      { class: "scroller", tabindex: 0, role: "region", "aria-label": name },
      h(
        "table",
        { class: "working", "--terms": rows[0][1].length },
        h(
          "tbody",
          {},
          rows.map(([heading, cells]) =>
            h(
              "tr",
              {},
              h("th", { scope: "row" }, heading),
              cells.map((cell) => h("td", {}, cell)),
            ),
          ),
        ),
      ),
    );
  /** @param {number[]} cells */
  const values = (cells) => cells.map((tile) => tile || `${blank === "last" ? cells.length : 0} ▫`);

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
      const rows = working(t.unrankTitle, [
        [t.rankRows.rest, rests.map(t.number)],
        [t.rankRows.divide, terms.map(([, factorial]) => t.number(factorial))],
        [t.rankRows.quotient, terms.map(([digit]) => digit)],
        [t.rankRows.chosen, values(position.cells)],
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
    const { text, cells } = player.position;
    convention.show(blank);
    try {
      const terms = rankTerms(text, blank);
      const products = terms.map(([digit, factorial]) => digit * factorial);
      const [rank, slots] = [products.reduce((sum, term) => sum + term), terms[0][1] * cells.length];
      const rows = working(t.rankTitle, [
        [t.rankRows.cell, values(cells)],
        [t.rankRows.smaller, terms.map(([digit]) => digit)],
        [t.rankRows.factorial, terms.map((_, index) => `${cells.length - 1 - index}!`)],
        [t.rankRows.product, products.map(t.number)],
      ]);
      const near = [-2, -1, 0, 1, 2].map((offset) => rank + offset).filter((slot) => slot >= 0 && slot < slots);
      const array = h(
        "div",
        { class: "slots", "aria-hidden": true },
        near.map((slot) =>
          h("div", { "data-own": slot === rank }, h("b", {}, slot === rank ? "✓" : ""), t.number(slot)),
        ),
      );
      fill(forward, rows, h("p", {}, h("b", {}, t.rankIs(rank)), " ", t.rankSlot(slots)), array);
      input.placeholder = String(rank);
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
