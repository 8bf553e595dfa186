import "./search.css";
import { useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { play } from "#rules";
import { Obstacle, RecordingStatus, useRecording } from "../../../parts/recording/recording";
import { Choices, useLinkedChoices } from "../../../parts/rules/choices";
import type { Replay } from "../../../trace/replay";
import { useApp } from "../../../ui";
import { Playback } from "./playback";
import { ReplayView } from "./replay-view";

const subjectOf = ({ start, trace }: Replay) => JSON.stringify([start.text, trace.plan]);

/** The Search view: it records the chosen search of the board on screen, and replays it. */
export function SearchView() {
  const { store, player } = useApp();
  const linked = useLinkedChoices();
  const recorder = useRecording(player.isSearchable ? player.position : undefined, player.goal, linked.choices);
  const replay = recorder.result;
  const closeSpeed = useSignal(1);
  /** Where a search was when a board was loaded from it, and whether the keyboard was on the map then. */
  const bookmark = useRef<{ subject: string; step: number; wasOnMap: boolean } | undefined>(undefined);

  const playback = useMemo(() => replay && new Playback(store, replay, closeSpeed), [replay]);

  useLayoutEffect(() => {
    if (!playback || bookmark.current?.subject !== subjectOf(playback.replay)) return;
    // Back has put the step there itself, and Undo has not.
    if (store.state.step === 0) playback.seek(bookmark.current.step);
    bookmark.current = undefined;
  }, [playback]);

  function load(board: string) {
    if (!playback) return;
    playback.pause();
    const wasOnMap = document.querySelector(".map :focus-visible") !== null;
    bookmark.current = { subject: subjectOf(playback.replay), step: playback.step, wasOnMap };
    player.load(play(board, "").text);
  }

  return (
    <>
      <Choices {...linked} />
      {playback ? (
        <ReplayView key={playback} playback={playback} focusesMap={bookmark.current?.wasOnMap} onLoad={load} />
      ) : (
        <div class="algorithms-body">
          {player.isSearchable ? <RecordingStatus recorder={recorder} /> : <Obstacle />}
        </div>
      )}
    </>
  );
}
