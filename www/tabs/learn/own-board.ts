import { h, memo } from "../../legacy/dom";
import "./styles/index";
import type { App, View } from "../../legacy/adapter";
import { button } from "../../legacy/widgets";
import { createParity } from "./parity";
import { createRank } from "./rank";
import { createSpace } from "./figures/distances";

/** The lesson's parity, rank and distances, live on the player's board, whatever its size and goal. */
export function createView(app: App): View {
  const { t, store, player } = app;
  const parts = [createParity(app), createRank(app), createSpace(app)];
  const draw = memo((_path: object, _puzzle: object) => {
    for (const part of parts) part.draw();
  });
  return {
    node: h(
      "div",
      { class: "why stack" },
      h(
        "div",
        { class: "spread" },
        h("p", { class: "muted" }, t.ownBoardIntro),
        button(t.toLesson, () => store.set({ view: "learn", playing: false, editing: "" }, true)),
      ),
      parts.map(({ node }) => node),
    ),
    update: () => draw(player.game.path, player.game.puzzle),
  };
}
