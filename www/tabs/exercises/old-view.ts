import type { App, View } from "../../legacy/adapter";
import { fill, h, memo } from "../../legacy/dom";
import { segments } from "../../legacy/widgets";
import { createCheck } from "./check";
import { createHeuristic } from "./heuristic";
import { createPredict } from "./predict";
import { createTraceCheck } from "./trace";
import { createWorksheet } from "./worksheet/index";

const EXERCISES = {
  check: createCheck,
  worksheet: createWorksheet,
  predict: createPredict,
  heuristic: createHeuristic,
  trace: createTraceCheck,
};

/** The Exercises tab. */
export function createView(app: App): View {
  const { t, store } = app;
  const chooser = segments(t.tabNames.exercises, t.exercises, (exercise) => store.set({ exercise, step: 0 }, true));
  const body = h("div");
  let exercise: View | undefined;
  const open = memo((name: keyof typeof EXERCISES) => {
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
