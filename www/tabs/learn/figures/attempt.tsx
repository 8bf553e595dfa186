// A board to try beside its goal, or its answer being played.

import type { Position } from "#rules";
import { play } from "#rules";
import { fill, h, memo, setText } from "../../../legacy/dom";
import { goalFigure } from "../../../legacy/picture";
import { createTiles } from "../tiles";
import type { Context } from "./index";
import { letterRow } from "./letters";

export type Attempt = { start: Position; goal: Position; answer?: string; made?: number; isStill?: boolean };

export function createAttempt({ t, say }: Context) {
  let shown: Attempt;
  /** The reader's moves. They wait while the answer plays. */
  let tried = "";
  const tiles = createTiles(t, "attempt", (letters) => {
    if (shown.answer || shown.isStill) return;
    tried += letters;
    show(shown);
  });
  const [goalPlace, letters, caption] = [h("div", { class: "goal-place" }), h("div"), h("p", { role: "status" })];

  const begin = memo((_start: Position, goal: Position) => {
    tried = "";
    fill(goalPlace, goalFigure(t, goal));
  });

  function show(picture: Attempt) {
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
