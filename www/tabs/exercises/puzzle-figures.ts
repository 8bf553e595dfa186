import { goalFigure, picture } from "../../parts/board/picture";
import { h } from "../../ui/dom";

/**
 * A question's start and goal, side by side.
 * @param {import("../../locales/index").Words} t
 * @param {import("#rules").Position} start
 * @param {import("#rules").Position} goal
 */
export const puzzleFigures = (t, start, goal) =>
  h(
    "div",
    { class: "buttons" },
    h("figure", {}, picture(start, start.text), h("figcaption", {}, t.start)),
    goalFigure(t, goal),
  );
