import { goalFigure, picture } from "../../board/picture.js";
import { h } from "../../dom.js";

/**
 * A question's start and goal, side by side.
 * @param {import("../../locales/index.js").Words} t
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
