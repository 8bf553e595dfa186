import { h, memo } from "../../dom.js";
import { createParity } from "./parity.js";
import { createRank } from "./rank.js";
import { createSpace } from "./space.js";

/**
 * The Why tab: the three ideas behind the solver, live on the board on screen.
 * @param {import("../../main.js").App} app
 * @returns {import("../../shell/page.js").View}
 */
export function createView(app) {
  const { player } = app;
  const parts = [createParity(app), createRank(app), createSpace(app)];
  const draw = memo((/** @type {string} */ _board, /** @type {string} */ _goal) => {
    for (const part of parts) part.draw();
  });
  return {
    node: h(
      "div",
      { class: "why stack" },
      parts.map(({ node }) => node),
    ),
    update: () => draw(player.position.text, player.survey.goal.text),
  };
}
