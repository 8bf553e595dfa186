import { h } from "../dom.js";
import { labelled, select } from "../widgets.js";

/** @import { State } from "../state/store.js" */

/** @type {(letters: string) => string[]} */
const orders = (letters) =>
  letters ? [...letters].flatMap((first) => orders(letters.replace(first, "")).map((rest) => first + rest)) : [""];

/**
 * The algorithm, the heuristic and the move order.
 * @param {import("../main.js").App} app
 */
export function createChoices({ t, store }) {
  const { quick: _, ...searches } = t.algorithms;
  const algorithm = select(searches, (chosen) => store.set({ algorithm: chosen, step: 0 }));
  const heuristic = select(t.heuristics, (chosen) => store.set({ heuristic: chosen, step: 0 }));
  const order = select(Object.fromEntries(orders("udlr").map((letters) => [letters, letters])), (chosen) =>
    store.set({ order: chosen, step: 0 }),
  );
  const heuristicRow = labelled(t.heuristic, heuristic);
  return {
    node: h("div", { class: "choices" }, labelled(t.algorithm, algorithm), heuristicRow, labelled(t.order, order)),
    /** @param {State} state */
    update(state) {
      algorithm.value = state.algorithm;
      heuristic.value = state.heuristic;
      order.value = state.order;
      heuristicRow.hidden = !["greedy", "astar", "idastar"].includes(state.algorithm);
    },
  };
}
