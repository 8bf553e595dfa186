import type { Words } from "../../locales/index";
import { h } from "../../ui/dom";

/** A mark has three outcomes, and one that could not be told must not look like either of the others. */
export function verdictHeading(t: Words, isCorrect: boolean, isUndecided: boolean) {
  if (isUndecided) return h("h3", {}, t.undecided);
  return h("h3", { class: isCorrect ? "right" : "wrong" }, isCorrect ? t.right : t.wrong);
}
