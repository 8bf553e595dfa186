import { shortestSolutions } from "#rules";
import { afterFrame, h, memo, setText } from "../../dom.js";
import { button } from "../../widgets.js";

/**
 * How many shortest solutions there are, and a button for the next.
 * @param {import("../../main.js").App} app
 */
export function createOthers({ t, player }) {
  /** @type {string[]} */
  let solutions = [];
  const placeOfAnswer = () => solutions.indexOf(player.game.answer?.moves ?? "");

  const count = h("span", { role: "status" });
  const another = button(t.playAnother, (event) => {
    const [{ answer }, moves] = [player.game, solutions[(placeOfAnswer() + 1) % solutions.length]];
    // The second half of a double click would skip one.
    if (answer && event.detail !== 2) player.follow({ ...answer, moves, kind: "shortest" });
  });
  const node = h("div", { class: "buttons others" }, count, another);

  const find = memo(async (/** @type {string | undefined} */ start, /** @type {string} */ goal) => {
    solutions = [];
    // The first time, this makes a table of every board, and the first tile must not wait for that.
    await afterFrame();
    if (start && start === player.game.answer?.start && goal === player.goal)
      solutions = shortestSolutions(start, goal);
    draw();
  });

  function draw() {
    node.hidden = placeOfAnswer() < 0;
    another.hidden = solutions.length < 2;
    setText(count, node.hidden ? "" : t.oneOf(solutions.length));
  }

  return {
    node,
    update() {
      find(player.game.answer?.start, player.goal);
      draw();
    },
  };
}
