import { explain, type FirstWords } from "../../locales";
import { problemAt } from "../../model/problems";
import { tellMovesLeft, tellNextMove } from "../../model/story";
import { PlayerBoard } from "../../parts/board/board";
import { MainButton, RedoButton, UndoButton } from "../../parts/board/buttons";
import { type App, Button, ErrorNote, Segments, useFirstScreen } from "../../ui";

/** The line under the buttons. */
function remarkOn(t: FirstWords, { store, player, answers, intake }: App) {
  const { challenge, before } = player.game;
  if (before?.challenge && !challenge) return t.challengeEnded;
  if (store.state.editing) return challenge ? t.editEndsChallenge : t.editHelp;
  if (intake.refusedField) return "";
  return [tellNextMove(t, answers), store.state.meter && tellMovesLeft(t, player)].filter(Boolean).join(" ");
}

/**
 * The board, and the buttons that act on it.
 * @param props.onPress It is called when Solve or Hint is about to act on the board.
 */
export function Controls({ onPress }: { onPress(): void }) {
  const app = useFirstScreen();
  const { t, store, player, answers, intake } = app;
  const { editing, playing } = store.state;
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
    store.set({ editing: "" });
    onPress();
    return !player.game.challenge;
  }

  function toggleEditing() {
    store.set({ editing: editing ? "" : "board", playing: false, solving: null });
    if (!editing) document.getElementById("board")?.focus({ preventScroll: true });
  }

  return (
    <section class="controls stack" aria-label={t.puzzle}>
      <PlayerBoard
        takesArrows
        position={editing === "goal" ? survey.goal : player.position}
        hint={editing || isRefused ? undefined : player.nextMove?.letter}
        onSwap={editing ? (one, other) => player.swap(one, other) : undefined}
      />
      <div class="actions row">
        <MainButton prepare={prepare} hidesAnswer={isRefused} blocked={isTyping ? false : undefined} />
        <Button onClick={() => intake.shuffle("shuffle")}>{t.shuffle}</Button>
        <Button blocked={!isTyping && hintObstacle} onClick={async () => (await prepare()) && answers.hint()}>
          {t.hint}
        </Button>
        <Button onClick={toggleEditing}>{editing ? t.done : t.edit}</Button>
      </div>
      <div class="under buttons">
        <UndoButton />
        <RedoButton />
        {editing && (
          <Segments
            name={t.editWhich}
            labels={{ board: t.position, goal: t.goal }}
            value={editing}
            onChoose={(chosen) => store.set({ editing: chosen })}
          />
        )}
        <p class="remark grow" role="status" aria-live={playing ? "off" : "polite"}>
          {remarkOn(t, app)}
        </p>
        <ErrorNote message={failure || problemAt(t, store.state, "shuffle")} />
      </div>
    </section>
  );
}
