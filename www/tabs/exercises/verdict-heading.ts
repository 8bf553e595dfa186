import { h } from "../../ui/dom";

/**
 * A mark has three outcomes, and one that could not be told must not look like either of the others.
 * @param {import("../../locales/index").Words} t
 * @param {boolean} isCorrect
 * @param {boolean} isUndecided
 */
export function verdictHeading(t, isCorrect, isUndecided) {
  if (isUndecided) return h("h3", {}, t.undecided);
  return h("h3", { class: isCorrect ? "right" : "wrong" }, isCorrect ? t.right : t.wrong);
}
