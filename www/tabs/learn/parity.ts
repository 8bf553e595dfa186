import { parity } from "#rules";
import type { App } from "../../legacy/adapter";
import { lastTap } from "../../model/game";
import { h } from "../../ui/dom";
import { createInversions } from "./figures/inversions";

/** Whether the player's board can reach its goal, and why. */
export function createParity({ t, player }: App) {
  const [inversions, rule, verdict] = [createInversions(t), h("p", { class: "muted" }), h("p")];
  return {
    node: h(
      "section",
      { class: "card stack" },
      h("h2", {}, t.parityTitle),
      h("p", { class: "muted" }, t.parityIntro),
      inversions.chart,
      inversions.sentence,
      rule,
      verdict,
    ),
    draw() {
      const { position, survey, game } = player;
      const [own, goal] = [position, survey.goal].map(({ text }) => parity(text).invariant);
      const isEvenWidth = position.columns % 2 === 0;
      inversions.show(position, lastTap(game));
      rule.textContent = t.parityRule(position.columns - 1, isEvenWidth);
      verdict.textContent = t.parityVerdict(own, goal, isEvenWidth);
    },
  };
}
