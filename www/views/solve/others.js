import { shortestSolutions } from "#rules";
import { h, memo, setText } from "../../dom.js";
import { button } from "../../widgets.js";

/**
 * Which of the shortest solutions the answer is, and a button for the next.
 * @param {import("../../main.js").App} app
 */
export function createOthers({ t, player }) {
  const solutionsOf = memo(shortestSolutions);
  /** The place of the answer among them, or -1. */
  function find() {
    const { answer } = player.game;
    const all = answer ? solutionsOf(answer.start, player.goal) : [];
    return { answer, all, place: all.indexOf(answer?.moves ?? "") };
  }

  const count = h("span", { role: "status" });
  const another = button(t.playAnother, (event) => {
    const { answer, all, place } = find();
    // The second half of a double click would skip one.
    if (answer && event.detail !== 2)
      player.follow({ ...answer, moves: all[(place + 1) % all.length], kind: "shortest" });
  });
  const node = h("div", { class: "buttons others" }, count, another);
  return {
    node,
    update() {
      const { all, place } = find();
      node.hidden = place < 0;
      another.hidden = all.length < 2;
      setText(count, place < 0 ? "" : t.oneOf(all.length));
    },
  };
}
