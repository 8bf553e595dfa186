import type { Survey } from "#rules";
import { swap } from "#rules";
import type { App } from "./adapter";
import { fill, h, memo } from "./dom";
import { button } from "./widgets";

/** Says that the board cannot be solved, and offers the ways out. */
export function createUnsolvable({ t, store, player }: App) {
  const node = h("div", { class: "card warning stack" });
  const draw = memo(({ repair, reachable }: Survey) => {
    if (!repair) return fill(node);
    const { text, cells } = player.position;
    const mend = (board: string, goal: string) => () => player.load(board, { goal });
    const name = reachable && t.presets[reachable as keyof typeof t.presets];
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
    /** @param isMoot Whether the board on screen is not the one that the reader means. */
    update(isMoot: boolean = false) {
      node.hidden = isMoot || !player.survey.repair;
      draw(player.survey);
    },
  };
}
