import { swap } from "#rules";
import { Button, useSession } from "../../ui";

/** If the board on screen cannot be solved, this says so and offers the ways out. */
export function Unsolvable() {
  const { t, store, player } = useSession();
  const { repair, reachable } = player.survey;
  if (!repair) return null;
  const { text, cells } = player.position;
  // Someone with a real puzzle has no use for the answer to a different one.
  const { entered } = player.puzzle;
  const goalName = !entered && reachable && t.presets[reachable as keyof typeof t.presets];
  return (
    <div class="card warning stack">
      <div class="stack tight" role="alert">
        <h2>{t.unsolvable}</h2>
        <p>
          {t.unsolvableText} {goalName && t.reachable(goalName)}
        </p>
        <p class="muted">{t.checkTyping}</p>
      </div>
      <div class="buttons">
        <Button onClick={() => store.set({ entering: { isCorrection: true } })}>{t.checkTiles}</Button>
        {!entered && (
          <Button onClick={() => player.load(swap(text, ...repair))}>
            {t.swapTiles(cells[repair[0]], cells[repair[1]])}
          </Button>
        )}
        {goalName && <Button onClick={() => player.load(text, { goal: reachable })}>{t.useGoal(goalName)}</Button>}
        <Button class="quiet" onClick={() => store.set({ view: "learn", chapter: "own", slide: 1 }, true)}>
          {t.seeWhy}
        </Button>
      </div>
    </div>
  );
}
