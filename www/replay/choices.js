import { assign, h } from "../dom.js";
import { labelled, select } from "../widgets.js";
import { profileOf } from "./algorithms.js";
import { createRules } from "./rules.js";

/** @import { Algorithm } from "#rules" */
/** @import { State } from "../state/store.js" */

/**
 * The algorithm, the heuristic and the rules.
 * @param {import("../main.js").App} app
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
