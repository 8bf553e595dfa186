import { effect } from "@preact/signals";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { distance, play } from "#rules";
import { ExportDialog } from "../../../dialogs/export";
import { printInstead } from "../../../export/print";
import { hasMap, loadTerrain } from "../../../parts/map/terrain";
import { Transport } from "../../../parts/timeline/transport";
import { ask } from "../../../solver/client";
import { narrate } from "../../../trace/narration";
import { NONE, type Replay, START } from "../../../trace/replay";
import { ErrorNote, useApp, useClicker, useWork } from "../../../ui";
import { Aside } from "./aside";
import { layersSubject, listsSubject, mapSubject, treeSubject } from "./exports";
import { SearchLegend } from "./legend";
import { type Playback, SPEEDS } from "./playback";
import { Stage } from "./stage";

const NO_LAYERS: ArrayLike<number> = [];

/** One-way BFS is the backdrop for the other uninformed ways to a shortest answer. The chart does without it if it fails. */
function useOneWayLayers({ profile, start, trace: { plan } }: Replay) {
  const isOneWay = profile.frontier === "queue" && profile.roots !== "both";
  const options = { goal: plan.goal, order: plan.order, algorithm: "bfs" } as const;
  const { result: search } = useWork(
    profile.shortest &&
      !profile.informed &&
      !isOneWay &&
      ((signal) => ask("trace", { board: start.text, options, nodes: 0 }, signal)),
    [plan],
  );
  return search?.result.status === "solved" ? search.layers[START] : NO_LAYERS;
}

interface ReplayViewProps {
  playback: Playback;
  /** Whether the map takes the focus when it appears. */
  focusesMap?: boolean;
  /** It takes a board that was chosen in the tree or on the map. */
  onLoad(board: string): void;
}

/** A recorded search: its sentence, its picture, the step buttons, and the lists beside them. */
export function ReplayView(props: ReplayViewProps) {
  const { playback, onLoad } = props;
  const { t, store, player } = useApp();
  const { replay } = playback;
  const { start, trace } = replay;
  const scale = store.state.scale === "map" && !hasMap(start) ? "far" : store.state.scale;
  const oneWay = useOneWayLayers(replay);
  const terrain = useWork(scale === "map" && ((signal) => loadTerrain(start, play(trace.plan.goal, ""), signal)), [
    replay,
  ]);
  const [isExporting, setExporting] = useState(false);

  useLayoutEffect(() => playback.start(), [playback]);
  // The last step shows a solution, so a game that is finished after it has had help.
  useLayoutEffect(() => effect(() => (playback.step === replay.last ? player.noteHelp() : undefined)), [playback]);
  // From far away one expansion cannot be seen, so a clicker goes by layers.
  useClicker((direction) => (scale === "close" ? playback.stepBy(direction) : playback.leap(direction)));

  /** The figures of this search, with the one in view first. */
  function subjects() {
    const overview = terrain.result ? mapSubject(t, replay, terrain.result) : layersSubject(t, replay, oneWay);
    const close = [treeSubject(t, replay), listsSubject(t, replay)];
    return scale === "close" ? [...close, overview] : [overview, ...close];
  }

  /** Before the first step there is nothing to see, so the whole search is what is wanted. */
  const stepToSave = () => playback.step || replay.last;

  /** A tree is printed with its table after it. One that is too large gives way to the layers. */
  function drawForPaper() {
    const fitting = subjects().filter(({ steps }) => stepToSave() <= (steps?.fits ?? 0));
    return fitting.slice(0, scale === "close" ? 2 : 1).map(({ at }) => at(stepToSave()).draw());
  }
  useLayoutEffect(() => (isExporting ? undefined : printInstead(drawForPaper)));

  function openExport() {
    playback.pause();
    setExporting(true);
  }

  function deselectOnEscape(event: KeyboardEvent) {
    if (event.key !== "Escape" || event.defaultPrevented || playback.selected === NONE) return;
    event.preventDefault();
    playback.select(NONE);
  }

  return (
    <>
      <Narration playback={playback} />
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it only hears the Escape of the controls inside it */}
      <div class="replay algorithms-body" onKeyDown={deselectOnEscape}>
        <div class="screen stack tight">
          <Stage {...props} scale={scale} oneWay={oneWay} terrain={terrain.result} onExport={openExport} />
          <SearchLegend replay={replay} scale={scale} />
          <ReplayTransport playback={playback} />
          {trace.capped && <p class="muted small">{t.capped(replay.expansions, trace.result.stats.expanded)}</p>}
          <ErrorNote message={terrain.error} />
        </div>
        <Aside playback={playback} onLoad={onLoad} />
      </div>
      {isExporting && <ExportDialog subjects={subjects()} step={stepToSave()} onClose={() => setExporting(false)} />}
    </>
  );
}

function Narration({ playback }: { playback: Playback }) {
  const { t } = useApp();
  const { replay, isPlaying, isRacing, speed } = playback;
  const frame = playback.paced.sentence.value;
  const sentence = useMemo(() => {
    // No one could read a sentence that changes hundreds of times a second.
    if (isRacing) return t.racing(speed);
    const least = frame.phase === "end" ? distance(replay.start.text, replay.trace.plan.goal) : undefined;
    return narrate(t, replay, frame, least).sentence;
  }, [t, frame, isRacing, speed]);
  return (
    <p class="narration lead row" role="status" aria-live={isPlaying ? "off" : "polite"}>
      {sentence}
    </p>
  );
}

/** It is a component of its own so that a step draws only this again. */
function ReplayTransport({ playback }: { playback: Playback }) {
  const { step } = playback.paced.transport.value;
  return <Transport of={playback} step={step} last={playback.replay.last} speeds={SPEEDS} />;
}
