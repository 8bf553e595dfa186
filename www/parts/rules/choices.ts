import { profileOf } from "../../trace/algorithms";
import { assign, h } from "../../ui/dom";
import { labelled, select } from "../../ui/widgets";
import { createRules } from "./rules";

/** @import { Algorithm } from "#rules" */
/** @import { State } from "../../model/store" */

/**
 * The algorithm, the heuristic and the rules.
 * @param {import("../../app/main").App} app
 * @param {(profile: import("#rules").Profile) => boolean} isOffered
 */
export function createChoices(app, isOffered = () => true) {
  const { t, store } = app;
  const searches = /** @type {Algorithm[]} */ (Object.keys(t.searches)).filter(
    (name) => profileOf(name).frontier !== "absent" && isOffered(profileOf(name)),
  );
  const algorithm = select(Object.fromEntries(searches.map((name) => [name, t.searches[name].name])), (chosen) =>
    store.set({ algorithm: /** @type {Algorithm} */ (chosen), step: 0 }),
  );
  const heuristic = select(t.heuristics, (chosen) => store.set({ heuristic: chosen, step: 0 }));
  const [heuristicRow, rules] = [labelled(t.heuristic, heuristic), createRules(app)];
  const row = h("div", { class: "choices" }, labelled(t.algorithm, algorithm), heuristicRow);
  const node = h("div", { class: "with-rules" }, row, rules.node);
  return {
    node,
    /** @param {State} state */
    update(state) {
      algorithm.value = state.algorithm;
      heuristic.value = state.heuristic;
      const { informed } = profileOf(state.algorithm);
      heuristicRow.hidden = !informed;
      assign(node, { "data-informed": informed });
      rules.update(state, state.algorithm);
    },
  };
}
