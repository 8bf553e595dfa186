import { play } from "#rules";
import { PuzzleCorner } from "../../parts/setup/corner";
import { useApp } from "../../ui";
import { startOfQuiz } from "./predict";

/** The puzzle that an exercise is about. It is only a picture. */
export function Question({ onlyGoal }: { onlyGoal?: boolean }) {
  const { store, player } = useApp();
  // An answer is always to the puzzle's start, even after its moves have been watched.
  const start = store.state.exercise === "predict" ? startOfQuiz(player) : play(player.puzzle.board, "");
  return (
    <div class="stack question">
      <PuzzleCorner still={{ start: onlyGoal ? undefined : start }} />
    </div>
  );
}
