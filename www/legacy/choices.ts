import type { Algorithm, Profile } from "#rules";
import type { State } from "../model/store";
import { profileOf } from "../trace/algorithms";
import { assign, h } from "../ui/dom";
import type { App } from "./adapter";
import { createRules } from "./rules";
import { labelled, select } from "./widgets";

/** The algorithm, the heuristic and the rules. */
export function createChoices(app: App, isOffered: (profile: Profile) => boolean = () => true) {
  const { t, store } = app;
  const searches = (Object.keys(t.searches) as Algorithm[]).filter(
    (name) => profileOf(name).frontier !== "absent" && isOffered(profileOf(name)),
  );
  const algorithm = select(Object.fromEntries(searches.map((name) => [name, t.searches[name].name])), (chosen) =>
    store.set({ algorithm: chosen as Algorithm, step: 0 }),
  );
  const heuristic = select(t.heuristics, (chosen) => store.set({ heuristic: chosen, step: 0 }));
  const [heuristicRow, rules] = [labelled(t.heuristic, heuristic), createRules(app)];
  const row = h("div", { class: "choices" }, labelled(t.algorithm, algorithm), heuristicRow);
  const node = h("div", { class: "with-rules" }, row, rules.node);
  return {
    node,
    update(state: State) {
      algorithm.value = state.algorithm;
      heuristic.value = state.heuristic;
      const { informed } = profileOf(state.algorithm);
      heuristicRow.hidden = !informed;
      assign(node, { "data-informed": informed });
      rules.update(state, state.algorithm);
    },
  };
}
