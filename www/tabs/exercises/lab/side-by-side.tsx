// The student's search beside ours, as two trees or on two maps, at one step.

import { signal } from "@preact/signals";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { play } from "#rules";
import type { Trial } from "../../../model/lab/marking";
import { mapKey, tonesOf } from "../../../parts/map/key";
import { replayMarks } from "../../../parts/map/marks";
import { loadTerrain, type Terrain } from "../../../parts/map/terrain";
import { MapView } from "../../../parts/map/view";
import { Transport } from "../../../parts/timeline/transport";
import type { CloseUp } from "../../../parts/tree/close-up";
import { Tree, TreeTools, useCloseUp } from "../../../parts/tree/tree";
import { ask } from "../../../solver/client";
import type { RunLog } from "../../../solver/programs";
import { NONE, Replay } from "../../../trace/replay";
import { ErrorNote, everyFrame, Segments, useApp, useWork } from "../../../ui";
import { type KeyItem, Legend } from "../../../ui/legend";
import { wrongStepOf } from "./wording";

/** Steps a second. */
const SPEEDS = [1, 3, 10, 100, 1000, 20000];

/** At the speed that is chosen first, a whole search plays in at most this long. */
const PLAY_SECONDS = 20;

/** The choice outlasts a run, so that a student who is watching the map goes on seeing it. */
const scale = signal<"tree" | "map">("tree");

/** A step that can be played. It begins at the end, which is where a fault is. */
function useStepper(last: number) {
  const [step, setStep] = useState(last);
  const [isPlaying, setPlaying] = useState(false);
  const [speed, setSpeed] = useState(SPEEDS.find((speed) => last / speed <= PLAY_SECONDS) ?? 1);
  function seek(wanted: number) {
    setPlaying(false);
    setStep(wanted);
  }
  useLayoutEffect(() => {
    if (!isPlaying) return;
    const from = step === last ? 0 : step + 1;
    return everyFrame((elapsed) => {
      const now = from + Math.floor((elapsed / 1000) * speed);
      if (now >= last) seek(last);
      else setStep(now);
      return now < last;
    });
  }, [isPlaying, speed]);
  const stepBy = (direction: number) => seek(step + direction);
  return { step, isPlaying, speed, setSpeed, seek, stepBy, toggle: () => setPlaying(!isPlaying) };
}

interface PaneProps {
  name: string;
  replay: Replay;
  step: number;
  closeUp: CloseUp;
  terrain?: Terrain;
  /** The node that was wrongly taken at this step, and one that should have been. */
  fault?: { wrong: number; right: number };
  isRacing: boolean;
}

function Pane({ name, replay, step, closeUp, terrain, fault, isRacing }: PaneProps) {
  const { t } = useApp();
  const frame = useMemo(() => replay.frame(step), [replay, step]);
  const marks = useMemo(() => replayMarks(replay), [replay]);
  const { expanded, generated } = replay.counts(frame);
  const counts = t.lab.counts(expanded, generated);
  const description = `${name}: ${counts}`;
  const lines = isRacing ? {} : marks.at(frame);
  return (
    <div class="pane stack framed">
      <p class="small">
        <b>{name}</b>
        <br />
        <span class="muted">{counts}</span>
      </p>
      {scale.value === "map" ? (
        <MapView isSmall picture={terrain && { terrain, description, marks, step: frame.step, ...lines }} />
      ) : (
        <div class="stack grow" role="img" aria-label={description}>
          <Tree
            closeUp={closeUp}
            replay={replay}
            frame={frame}
            selected={NONE}
            fault={fault}
            mustRead
            isSmooth={!isRacing}
          />
        </div>
      )}
    </div>
  );
}

function Replays({ trial, theirs, ours }: { trial: Trial; theirs: Replay; ours: Replay }) {
  const { t } = useApp();
  const [theirCloseUp, ourCloseUp] = [useCloseUp(), useCloseUp()];
  const flaw = trial.diagnosis?.flaw;
  const last = wrongStepOf(trial) ? theirs.expansions : Math.max(theirs.last, ours.last);
  const stepper = useStepper(last);
  const { step, isPlaying, speed } = stepper;
  const isMap = scale.value === "map";
  const goal = play(ours.trace.plan.goal, "");
  const { result: terrain } = useWork(isMap && ((signal) => loadTerrain(ours.start, goal, signal)), [ours]);

  const isAtFault = flaw && "taken" in flaw && step === last;
  const fault = isAtFault ? { wrong: flaw.taken.node, right: "waiting" in flaw ? flaw.waiting.node : NONE } : undefined;
  const both = { step, terrain, isRacing: isPlaying && speed > 10 };
  const key: KeyItem[] = [
    { sign: isMap ? "dot" : "outline", tones: tonesOf(ours), text: t.legend.frontier },
    { sign: isMap ? "dot" : "box", tones: tonesOf(ours, isMap ? "-soft" : "-tint"), text: t.legend.expanded },
    ...(isMap ? mapKey(t, "cloud", "found") : [{ sign: "dashed", text: t.legend.seen } as const]),
  ];
  if (fault && !isMap) {
    key.push({ sign: "outline", tones: ["wrong"], text: t.lab.wrongStep });
    if (fault.right !== NONE) key.push({ sign: "dashed", tones: ["right"], text: t.lab.shouldGoFirst });
  }
  function chooseScale(chosen: typeof scale.value) {
    scale.value = chosen;
  }
  return (
    <div class="stack tight compact">
      <div class="spread">
        <Segments
          name={t.scale}
          labels={{ tree: t.lab.tree, map: t.map.name }}
          value={scale.value}
          onChoose={chooseScale}
        />
        {!isMap && <TreeTools closeUp={theirCloseUp} />}
      </div>
      <div class="panes">
        <Pane {...both} name={t.lab.yours} replay={theirs} closeUp={theirCloseUp} fault={fault} />
        <Pane {...both} name={t.lab.ours} replay={ours} closeUp={ourCloseUp} />
      </div>
      <Transport of={stepper} step={step} last={last} speeds={SPEEDS} />
      <div class="small">
        <Legend items={key}>
          <li>{isMap ? t.lab.mapNote : t.folded}</li>
        </Legend>
      </div>
    </div>
  );
}

export function SideBySide({ trial, log }: { trial: Trial; log: RunLog }) {
  const { result, error } = useWork(
    async (signal) => {
      const traces = await ask("traceRun", { log, steps: wrongStepOf(trial) }, signal);
      const start = play(log.start, "");
      return { theirs: new Replay(traces.theirs, start), ours: new Replay(traces.ours, start) };
    },
    [trial],
  );
  if (error) return <ErrorNote message={error} />;
  // The room is kept while the trees are made, so that what is under them does not jump.
  return result ? <Replays trial={trial} {...result} /> : <div class="panes awaited" />;
}
