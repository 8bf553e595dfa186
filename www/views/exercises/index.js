import "../../styles/tabs.js";
import { fill, h, memo } from "../../dom.js";
import { segments } from "../../widgets.js";
import { createCheck } from "./check.js";
import { createHeuristic } from "./heuristic.js";
import { createPredict } from "./predict.js";
import { createTraceCheck } from "./trace.js";
import { createWorksheet } from "./worksheet/index.js";

/** @import { View } from "../../shell/page.js" */

const EXERCISES = {
  check: createCheck,
  worksheet: createWorksheet,
  predict: createPredict,
  heuristic: createHeuristic,
  trace: createTraceCheck,
};

/**
 * The Exercises tab.
 * @param {import("../../main.js").App} app
 * @returns {View}
 */
export function createView(app) {
  const { t, store } = app;
  const chooser = segments(t.views.exercises, t.exercises, (exercise) => store.set({ exercise, step: 0 }, true));
  const body = h("div");
  /** @type {View | undefined} */
  let exercise;
  const open = memo((/** @type {keyof typeof EXERCISES} */ name) => {
    exercise?.close?.();
    exercise = EXERCISES[name](app);
    fill(body, exercise.node);
  });
  return {
    node: h("div", { class: "exercises stack" }, chooser.node, body),
    update(state) {
      chooser.show(state.exercise);
      open(state.exercise);
      exercise?.update(state);
    },
    close: () => exercise?.close?.(),
  };
}
