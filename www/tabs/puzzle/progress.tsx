import type { Solving } from "../../model/answers";
import { tellLength } from "../../model/story";
import { Button, useSession } from "../../ui";

/** A long search: the best answer so far, which can be played at once, and how far the search has come. */
export function SearchProgress({ solving: { phase, reason, expanded, best } }: { solving: Solving }) {
  const { t, answers } = useSession();
  return (
    <div class="card stack">
      <div class="stack tight">
        {/* The headline changes too often to be read aloud. */}
        <h2>{best ? tellLength(t, best.moves.length, best.lowerBound) : t.preparing}</h2>
        <p class="muted" role="status">
          {reason ? t.stopped[reason] : t.searching}
        </p>
      </div>
      <div class="buttons">
        {best && <Button onClick={() => answers.playBest()}>{t.playBest}</Button>}
        {reason === "time-limit" && (
          <Button onClick={() => answers.solveFrom(best?.lead, 0)}>{t.searchWithoutLimit}</Button>
        )}
        <Button onClick={() => answers.cancel()}>{t.cancel}</Button>
      </div>
      {/* These come last, since they grow as the search goes on and would move the buttons. */}
      {phase === "running" && <progress aria-label={t.searching} />}
      {expanded > 0 && <p>{t.searchProgress(0, expanded)}</p>}
    </div>
  );
}
