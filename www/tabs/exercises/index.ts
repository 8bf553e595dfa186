import "../../styles/tabs";
import { fill, h, memo } from "../../ui/dom";
import { segments } from "../../ui/widgets";
import { createCheck } from "./check";
import { createHeuristic } from "./heuristic";
import { createPredict } from "./predict";
import { createTraceCheck } from "./trace";
import { createWorksheet } from "./worksheet/index";

/** @import { View } from "../../app/page" */

const EXERCISES = {
  check: createCheck,
  worksheet: createWorksheet,
  predict: createPredict,
  heuristic: createHeuristic,
  trace: createTraceCheck,
};

/**
 * The Exercises tab.
 * @param {import("../../app/main").App} app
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
