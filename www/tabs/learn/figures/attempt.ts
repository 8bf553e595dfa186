// A board to try beside its goal, or its answer being played.

import { play } from "#rules";
import { goalFigure } from "../../../parts/board/picture";
import { fill, h, memo, setText } from "../../../ui/dom";
import { createTiles } from "../tiles";
import { letterRow } from "./letters";

/** @import { Position } from "#rules" */
/** @typedef {{ start: Position, goal: Position, answer?: string, made?: number, isStill?: boolean }} Attempt */

/** @param {import("./index").Context} context */
export function createAttempt({ t, say }) {
  /** @type {Attempt} */
  let shown;
  /** The reader's moves. They wait while the answer plays. */
  let tried = "";
  const tiles = createTiles(t, "attempt", (letters) => {
    if (shown.answer || shown.isStill) return;
    tried += letters;
    show(shown);
  });
  const [goalPlace, letters, caption] = [h("div", { class: "goal-place" }), h("div"), h("p", { role: "status" })];

  const begin = memo((/** @type {Position} */ _start, /** @type {Position} */ goal) => {
    tried = "";
    fill(goalPlace, goalFigure(t, goal));
  });

  /** @param {Attempt} picture */
  function show(picture) {
    const { start, goal, answer, made = 0, isStill } = picture;
    shown = picture;
    begin(start, goal);
    const position = play(start.text, answer?.slice(0, made) ?? tried);
    tiles.show(position, goal);
    tiles.node.classList.toggle("still", Boolean(answer || isStill));
    fill(letters, answer && letterRow(answer, "start", made));
    const isSolved = position.text === goal.text;
    setText(caption, answer || isStill ? "" : say.figures.tried(tried.length, isSolved));
  }

  return {
    node: h(
      "div",
      { class: "attempt" },
      h("div", { class: "pair" }, tiles.node, goalPlace),
      h("div", { class: "caption" }, letters, caption),
    ),
    show,
  };
}
