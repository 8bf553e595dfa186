// A slide's sentences, its question, and the verdict on the reader's prediction.

import { button } from "../../legacy/widgets";
import { fill, h } from "../../ui/dom";
import type { Say, Slide } from "./chapter";

/** @param text Its new terms, in square brackets, are picked out, and a sum stays on one line. */
const withTerms = (text: string) =>
  text
    .replaceAll(/ ([=+×]) /g, "\u00a0$1\u00a0")
    .split(/[[\]]/)
    .map((part, index) => (index % 2 ? h("dfn", {}, part) : part));

export function createProse(say: Say, onPredicted: () => void) {
  const [text, options] = [
    h("p", { role: "status" }),
    h("div", { class: "buttons", role: "group", "aria-label": say.predict }),
  ];
  /** A prediction counts only for the board that it was made on. */
  let prediction: { subject: object; choice: number } | undefined;

  return {
    node: h("div", { class: "prose" }, text, options),
    /**
     * @param subject The chapter on its board.
     * @param answered The question that this slide answers, if any.
     */
    show(subject: object, { text: words, hint, question }: Slide, answered: Slide["question"]) {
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
