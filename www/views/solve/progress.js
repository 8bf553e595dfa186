import { h, setText } from "../../dom.js";
import { button } from "../../widgets.js";

/**
 * A long search: how far it has come, and a longer answer to be going on with.
 * @param {import("../../main.js").App} app
 */
export function createProgress({ t, store, player, answers }) {
  const [headline, figures, offer] = [
    h("h2", { role: "status" }),
    h("p", { class: "figures" }),
    h("p", { class: "muted" }),
  ];
  const bar = h("progress", { "aria-label": t.searching });
  const playQuick = button(t.playQuick, () => player.follow(store.state.solving?.quick ?? "", "quick"));
  const keepOn = button(t.searchWithoutLimit, () => answers.solve({ timeLimit: 0 }));
  const cancel = button(t.cancel, () => answers.cancel());
  const node = h(
    "div",
    { class: "card stack" },
    headline,
    bar,
    figures,
    offer,
    h("div", { class: "buttons" }, playQuick, keepOn, cancel),
  );
  return {
    node,
    /** @param {import("../../state/store.js").State} state */
    update({ solving }) {
      node.hidden = !solving;
      if (!solving) return;
      const { phase, reason, lowerBound, expanded, quick } = solving;
      setText(headline, reason ? t.stopped[reason] : t.searching);
      setText(figures, expanded ? t.searchProgress(lowerBound, expanded) : t.preparing);
      setText(offer, quick && t.quickOffer(quick.length));
      bar.hidden = phase !== "running";
      playQuick.hidden = !quick;
      keepOn.hidden = reason !== "time-limit";
    },
  };
}
