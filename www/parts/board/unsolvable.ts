import { swap } from "#rules";
import { fill, h, memo } from "../../ui/dom";
import { button } from "../../ui/widgets";

/**
 * Says that the board cannot be solved, and offers the ways out.
 * @param {import("../../app/main").App} app
 */
export function createUnsolvable({ t, store, player }) {
  const node = h("div", { class: "card warning stack" });
  const draw = memo((/** @type {import("#rules").Survey} */ { repair, reachable }) => {
    if (!repair) return fill(node);
    const { text, cells } = player.position;
    /** @param {string} board @param {string} goal */
    const mend = (board, goal) => () => player.load(board, { goal });
    const name = reachable && t.presets[/** @type {keyof typeof t.presets} */ (reachable)];
    const words = [
      h("h2", {}, t.unsolvable),
      h("p", {}, t.unsolvableText, name && ` ${t.reachable(name)}`),
      h("p", { class: "muted" }, t.checkTyping),
    ];
    const ways = [
      button(t.swapTiles(cells[repair[0]], cells[repair[1]]), mend(swap(text, ...repair), player.goal)),
      reachable && name && button(t.useGoal(name), mend(text, reachable)),
      button(t.seeWhy, () => store.set({ view: "why" }, true), { class: "quiet" }),
    ];
    return fill(node, h("div", { class: "stack tight", role: "alert" }, words), h("div", { class: "buttons" }, ways));
  });
  return {
    node,
    /** @param {boolean} isMoot Whether the board on screen is not the one that the reader means. */
    update(isMoot = false) {
      node.hidden = isMoot || !player.survey.repair;
      draw(player.survey);
    },
  };
}
