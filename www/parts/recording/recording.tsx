// Records a search for a tab to replay, and shows what is in the way until it has.

import type { Position } from "#rules";
import type { Progress } from "#solver";
import { ask } from "../../solver/client";
import { profileOf, type SearchChoices, searchFor } from "../../trace/algorithms";
import { Replay } from "../../trace/replay";
import { Button, ErrorNote, useApp, useWork, type Work } from "../../ui";
import { Unsolvable } from "../board/unsolvable";

export type Recorder = Work<Replay, Progress>;

/** @param start The board to search from. While there is none, nothing is recorded. */
export function useRecording(start: Position | undefined, goal: string, choices: SearchChoices): Recorder {
  const options = searchFor(choices, goal);
  const hasTree = profileOf(options.algorithm).frontier !== "absent";
  return useWork<Replay, Progress>(
    start &&
      hasTree &&
      (async (signal, onProgress) =>
        new Replay(await ask("trace", { board: start.text, options }, signal, onProgress), start)),
    [start?.text, JSON.stringify(options)],
  );
}

/** What there is to say about a search of a board that can be searched, until its replay is ready. */
export function RecordingStatus({ recorder }: { recorder: Recorder }) {
  const { t } = useApp();
  const { status, progress, error } = recorder;
  if (status === "done") return null;
  if (status === "idle") return <p class="card">{t.quickHasNoTree}</p>;
  const isWorking = status === "working";
  return (
    <div class={`card stack ${isWorking ? "belated" : ""}`}>
      {isWorking && (
        <>
          <h2>{t.recording}</h2>
          <progress aria-label={t.recording} />
          <p>{progress ? t.searchProgress(progress.lowerBound, progress.stats.expanded) : t.preparing}</p>
        </>
      )}
      {status === "cancelled" && <p role="status">{t.cancelled}</p>}
      <ErrorNote message={error} />
      <Button once onClick={isWorking ? recorder.cancel : recorder.retry}>
        {isWorking ? t.cancel : t.tryAgain}
      </Button>
    </div>
  );
}

/** Says why the board on screen is not searched, when `player.isSearchable` is false. */
export function Obstacle() {
  const { t, player } = useApp();
  if (!player.isSolved) return <Unsolvable />;
  return (
    <div class="card stack">
      <h2>{t.alreadySolved}</h2>
      <p>{t.nothingToSearch}</p>
      {player.line.step > 0 && (
        <Button class="primary" onClick={() => player.seek(0)}>
          {t.backToStart}
        </Button>
      )}
    </div>
  );
}
