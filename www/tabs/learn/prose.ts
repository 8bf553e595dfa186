// A slide's sentences, its question, and the verdict on the reader's prediction.

import { fill, h } from "../../ui/dom";
import { button } from "../../ui/widgets";

/** @import { Say, Slide } from "./chapter" */

/** @param {string} text Its new terms, in square brackets, are picked out, and a sum stays on one line. */
const withTerms = (text) =>
  text
    .replaceAll(/ ([=+×]) /g, "\u00a0$1\u00a0")
    .split(/[[\]]/)
    .map((part, index) => (index % 2 ? h("dfn", {}, part) : part));

/**
 * @param {Say} say
 * @param {() => void} onPredicted
 */
export function createProse(say, onPredicted) {
  const [text, options] = [
    h("p", { role: "status" }),
    h("div", { class: "buttons", role: "group", "aria-label": say.predict }),
  ];
  /** @type {{ subject: object, choice: number } | undefined} A prediction counts only for the board that it was made on. */
  let prediction;

  return {
    node: h("div", { class: "prose" }, text, options),
    /**
     * @param {object} subject The chapter on its board.
     * @param {Slide} slide
     * @param {Slide["question"]} answered The question that this slide answers, if any.
     */
    show(subject, { text: words, hint, question }, answered) {
      const choice = prediction?.subject === subject ? prediction.choice : undefined;
      const isRight = choice === answered?.right;
      const verdict =
        answered &&
        choice !== undefined &&
        h("b", { class: isRight ? "right" : "wrong" }, isRight ? say.right : say.wrong, " ");
      fill(
        text,
        question && h("b", { class: "ask" }, say.predict, " "),
        verdict,
        withTerms(words),
        hint && h("span", { class: "hint muted" }, " ", hint),
      );
      const choices = question?.options.map((option, index) => {
        const choose = () => {
          prediction = { subject, choice: index };
          onPredicted();
        };
        return button(option, choose, { "aria-pressed": index === choice });
      });
      fill(options, choices).hidden = !question;
    },
    isAsking: () => !options.hidden,
    clear() {
      fill(text);
      options.hidden = true;
    },
  };
}
