// Leads someone with a real puzzle through its answer, one push at a time.

import "./guide.css";
import { useLayoutEffect, useRef } from "preact/hooks";
import { explain, type Words } from "../../locales";
import type { Answers } from "../../model/answers";
import { isMidPush } from "../../model/game";
import { pictureFor, pictures } from "../../model/pictures";
import type { Player } from "../../model/player";
import { UndoButton } from "../../parts/board/buttons";
import { TILE_ARROWS } from "../../parts/timeline/strip";
import { Button, ErrorNote, useApp } from "../../ui";

/** Keeps the screen on, since both hands are on the puzzle. A browser that cannot, or will not, is left alone. */
function useWakeLock(isWanted: boolean) {
  useLayoutEffect(() => {
    if (!isWanted) return;
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    // The browser takes the lock away whenever the page is hidden.
    function request() {
      if (!document.hidden) lock = navigator.wakeLock?.request("screen").catch(() => undefined);
    }
    request();
    document.addEventListener("visibilitychange", request);
    return () => {
      document.removeEventListener("visibilitychange", request);
      lock?.then((held) => held?.release());
    };
  }, [isWanted]);
}

function tellPush(t: Words, { player, solving }: Answers) {
  const { nextMove, line, puzzle } = player;
  if (player.isSolved) return t.entry.solved;
  if (solving?.phase === "running" && !nextMove) return t.entry.searching;
  if (!nextMove) return line.astray ? t.entry.offAnswer : t.entry.pressSolve;
  const { tiles, letters } = nextMove;
  const hasNumbers = !(pictureFor(puzzle) && pictures.value.hidesNumbers);
  // The tile beside the gap comes first, so the words also hold for someone who slides one tile at a time.
  return t.slide(hasNumbers ? t.entry.list(tiles) : t.entry.markedPieces(tiles.length), letters[0]);
}

function tellProgress(t: Words, { line, puzzle, isOnAnswer, isSolved }: Player) {
  if (!isOnAnswer) return line.astray && !isSolved ? t.entry.offAnswerHelp : "";
  const pushesIn = (moves: string) => [...moves].filter((_, step) => !isMidPush(puzzle, moves, step)).length;
  if (isSolved) return t.entry.allPushes(pushesIn(line.moves));
  return t.entry.pushOf(pushesIn(line.moves.slice(0, line.step + 1)), pushesIn(line.moves));
}

export function Guide() {
  const { t, store, player, answers, intake } = useApp();
  const { nextMove, isOnAnswer, isSolved, puzzle } = player;
  const isSearching = answers.solving?.phase === "running" && !nextMove;
  useWakeLock(isOnAnswer && !isSolved);

  // Enter and Space then make the moves, with no need to find the button first.
  const main = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    main.current?.focus({ preventScroll: true });
  }, [puzzle]);

  async function goOn() {
    if (!(await intake.settle())) return;
    if (player.isOnAnswer) player.stepBy(1);
    else answers.solve();
  }

  if (player.survey.repair || intake.refusedField) return null;
  return (
    <div class="card guide stack tight">
      <div role="status" aria-live={player.isPlaying ? "off" : "polite"}>
        <p class="push">
          {tellPush(t, answers)}
          {nextMove && <span aria-hidden="true">{TILE_ARROWS[nextMove.letters[0]]}</span>}
        </p>
      </div>
      <div class="row">
        <UndoButton />
        <Button
          ref={main}
          class="primary grow"
          once
          blocked={(isSolved && t.alreadySolved) || (isSearching && t.entry.searching)}
          onClick={goOn}
        >
          {isOnAnswer || isSolved || isSearching ? t.entry.nextMove : t.solve}
        </Button>
      </div>
      <div class="spread small">
        <p class="muted grow">{tellProgress(t, player)}</p>
        <Button onClick={() => store.set({ entering: { isCorrection: true } })}>{t.entry.mistake}</Button>
      </div>
      <ErrorNote message={answers.solving?.phase === "failed" && explain(t, answers.solving.fault)} />
    </div>
  );
}
