import "./exercises.css";
import { Segments, useApp } from "../../ui";
import { CheckAnswer } from "./check";
import { Lab } from "./lab";
import { Predict } from "./predict";
import { Question } from "./question";
import { Worksheet } from "./worksheet";

const EXERCISES = { check: CheckAnswer, worksheet: Worksheet, predict: Predict, program: Lab };

/** The Exercises tab. The lab needs all the width, and finds its own place for the question. */
export function ExercisesTab() {
  const { t, store } = useApp();
  const { exercise } = store.state;
  const Exercise = EXERCISES[exercise];
  return (
    <div class="exercises" data-exercise={exercise}>
      <Segments
        name={t.tabNames.exercises}
        labels={t.exercises}
        value={exercise}
        onChoose={(chosen) => store.set({ exercise: chosen, step: 0 }, true)}
      />
      {exercise !== "program" && <Question onlyGoal={exercise === "worksheet"} />}
      <Exercise />
    </div>
  );
}
