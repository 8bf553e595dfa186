import { explain, type FirstWords } from "../../locales";
import { problemAt } from "../../model/problems";
import { tellMovesLeft, tellNextMove } from "../../model/story";
import { MainButton, RedoButton, UndoButton } from "../../parts/board/buttons";
import { type App, Button, ErrorNote, useFirstScreen } from "../../ui";

/** The line under the buttons. */
function remarkOn(t: FirstWords, { store, player, answers, intake }: App) {
  const { challenge, before } = player.game;
  if (before?.challenge && !challenge) return t.challengeEnded;
  if (intake.refusedField) return "";
  return [tellNextMove(t, answers), store.state.meter && tellMovesLeft(t, player)].filter(Boolean).join(" · ");
}

export function EnterButton() {
  const { t, store } = useFirstScreen();
  return (
    <Button class="enter" onClick={() => store.set({ entering: {} })}>
      {t.enterPuzzle}
    </Button>
  );
}

/**
 * The buttons under the board.
 * @param props.onPress It is called when Solve or Hint is about to act on the board.
 */
export function Controls({ onPress }: { onPress(): void }) {
  const app = useFirstScreen();
  const { t, store, player, answers, intake } = app;
  const { playing } = store.state;
  const { game, survey, isSolved } = player;
  const isRefused = intake.refusedField !== undefined;
  // Text that is still being typed will replace the board, so the state of this one does not block a press.
  const isTyping = intake.isTyping("board") || intake.isTyping("goal");
  const hintObstacle =
    (game.challenge && t.hiddenInChallenge) ||
    (isSolved && t.alreadySolved) ||
    (survey.repair !== null && t.unsolvable);
  const failure = answers.solving?.phase === "failed" && explain(t, answers.solving.fault);

  /** @returns Whether the board on screen is the one to answer for. */
  async function prepare() {
    if (!(await intake.settle())) return false;
    onPress();
    return !player.game.challenge;
  }

  return (
    <>
      <div class="actions row">
        <MainButton prepare={prepare} hidesAnswer={isRefused} blocked={isTyping ? false : undefined} />
        <Button onClick={() => intake.shuffle("shuffle")}>{t.shuffle}</Button>
        <Button blocked={!isTyping && hintObstacle} onClick={async () => (await prepare()) && answers.hint()}>
          {t.hint}
        </Button>
        <EnterButton />
      </div>
      <div class="under buttons">
        <UndoButton />
        <RedoButton />
        <p class="remark grow" role="status" aria-live={playing ? "off" : "polite"}>
          {remarkOn(t, app)}
        </p>
        <ErrorNote message={failure || problemAt(t, store.state, "shuffle")} />
      </div>
    </>
  );
}
