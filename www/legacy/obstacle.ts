import { h } from "../ui/dom";
import type { App } from "./adapter";
import { createUnsolvable } from "./unsolvable";
import { button } from "./widgets";

/** Says why the puzzle is not searched as it was set: it is unsolvable, solved, or partly played. */
export function createObstacle(app: App) {
  const { t, player } = app;
  const { at: played } = player.game.path;
  if (played > 0 && !player.isSolved && !player.survey.repair) app.notices.toast(t.partlyPlayed(played));
  const unsolvable = createUnsolvable(app);
  const rewind = button(t.backToStart, () => player.seek(0), { class: "primary" });
  const solved = h(
    "div",
    { class: "card stack" },
    h("h2", {}, t.alreadySolved),
    h("p", {}, t.nothingToSearch),
    h("div", {}, rewind),
  );
  return {
    node: h("div", { class: "contents" }, unsolvable.node, solved),
    /** @returns Whether anything is in the way. */
    update(): boolean {
      unsolvable.update();
      solved.hidden = !player.isSolved;
      rewind.hidden = player.line.step === 0;
      return player.isSolved || Boolean(player.survey.repair);
    },
  };
}
