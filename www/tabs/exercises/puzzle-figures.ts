import type { Position } from "#rules";
import { goalFigure, picture } from "../../legacy/picture";
import type { Words } from "../../locales/index";
import { h } from "../../ui/dom";

/** A question's start and goal, side by side. */
export const puzzleFigures = (t: Words, start: Position, goal: Position) =>
  h(
    "div",
    { class: "buttons" },
    h("figure", {}, picture(start, start.text), h("figcaption", {}, t.start)),
    goalFigure(t, goal),
  );
