import "./exercises.css";
import { play } from "#rules";
import { PuzzleCorner } from "../../parts/setup/corner";
import { Segments, useApp } from "../../ui";
import { CheckAnswer } from "./check";
import { TestHeuristic } from "./heuristic";
import { Predict, startOfQuiz } from "./predict";
import { CheckSearch } from "./trace";
import { Worksheet } from "./worksheet";

const EXERCISES = {
  check: CheckAnswer,
  worksheet: Worksheet,
  predict: Predict,
  heuristic: TestHeuristic,
  trace: CheckSearch,
};

/** The Exercises tab. The board at its side is the question, and is only a picture. */
export function ExercisesTab() {
  const { t, store, player } = useApp();
  const { exercise } = store.state;
  const Exercise = EXERCISES[exercise];
  // An answer is always to the puzzle's start, even after its moves have been watched.
  const start = exercise === "predict" ? startOfQuiz(player) : play(player.puzzle.board, "");
  const needsOnlyGoal = exercise === "worksheet" || exercise === "heuristic";
  return (
    <div class="exercises">
      <Segments
        name={t.tabNames.exercises}
        labels={t.exercises}
        value={exercise}
        onChoose={(chosen) => store.set({ exercise: chosen, step: 0 }, true)}
      />
      <div class="stack question">
        <PuzzleCorner still={{ start: needsOnlyGoal ? undefined : start }} />
      </div>
      <Exercise />
    </div>
  );
}
