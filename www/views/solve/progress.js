import { h, setText } from "../../dom.js";
import { button } from "../../widgets.js";

/**
 * A long search: how far it has come, and a longer answer to be going on with.
 * @param {import("../../main.js").App} app
 */
export function createProgress({ t, player, answers }) {
  const [headline, figures, offer] = [
    h("h2", { role: "status" }),
    h("p", { class: "figures" }),
    h("p", { class: "muted" }),
  ];
  const bar = h("progress", { "aria-label": t.searching });
  const playQuick = button(t.playQuick, () => answers.solving?.rowByRow && player.follow(answers.solving.rowByRow));
  const keepOn = button(t.searchWithoutLimit, () => answers.solveFrom(answers.solving?.rowByRow?.lead, 0));
  const cancel = button(t.cancel, () => answers.cancel());
  const node = h(
    "div",
    { class: "card stack" },
    headline,
    offer,
    h("div", { class: "buttons" }, playQuick, keepOn, cancel),
    // These come last, since they grow as the search goes on and would move the buttons.
    bar,
    figures,
  );
  return {
    node,
    /** @returns {boolean} Whether it is shown. */
    update() {
      const { solving } = answers;
      const isShown = solving !== undefined && !solving.settles && solving.phase !== "failed";
      node.hidden = !isShown;
      if (!isShown) return false;
      const { phase, reason, lowerBound, expanded, rowByRow } = solving;
      setText(headline, reason ? t.stopped[reason] : t.searching);
      setText(figures, expanded ? t.searchProgress(lowerBound, expanded) : t.preparing);
      setText(offer, rowByRow ? t.quickOffer(rowByRow.moves.length) : "");
      bar.hidden = phase !== "running";
      playQuick.hidden = !rowByRow;
      keepOn.hidden = reason !== "time-limit";
      return true;
    },
  };
}
