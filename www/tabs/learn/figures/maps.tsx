// Searches from far away: one on the map of every board, several on small maps, or one as a bar for each layer.

import "./maps.css";
import { useMemo } from "preact/hooks";
import { mapKey, tonesOf } from "../../../parts/map/key";
import { footprintMarks, replayMarks } from "../../../parts/map/marks";
import type { Terrain } from "../../../parts/map/terrain";
import { MapView } from "../../../parts/map/view";
import { LayerChart } from "../../../parts/tree/layer-chart";
import type { Footprint } from "../../../trace/footprint";
import type { Frame, Replay } from "../../../trace/replay";
import { useApp } from "../../../ui";
import { type KeyItem, Legend } from "../../../ui/legend";
import type { Line } from "../moments";
import { useLesson } from "../words";

interface OnMapProps {
  terrain: Terrain;
  replay?: Replay;
  frame?: Frame;
  /** A small map has no axes. Its key, if it has one, names only the two sides. */
  small?: "withSides" | "bare";
  line?: Line;
}

export function OnMap({ terrain, replay, frame, small }: OnMapProps) {
  const { t, words } = useLesson();
  const marks = useMemo(() => replay && replayMarks(replay), [replay]);
  const counts = frame && replay?.counts(frame);
  // A search that forgets boards cannot say how many it has found, and one that sorts them is judged by its expansions.
  const countsFound = replay?.holdsAll && !replay.profile.evaluation;
  const effort = counts && (countsFound ? words.foundSoFar(counts.stored) : words.expanded(counts.expanded));
  const route = frame?.phase === "end" ? marks?.at(frame).route : undefined;
  const description = `${t.map.describe(terrain)} ${effort ?? ""}`;

  function key(): KeyItem[] {
    if (!replay) return mapKey(t, "cloud", "ways");
    if (small) return small === "withSides" ? mapKey(t, "fromStart", "fromGoal") : [];
    const items: KeyItem[] = [
      { sign: "dot", tones: tonesOf(replay), text: words.frontier },
      { sign: "dot", tones: tonesOf(replay, "-soft"), text: t.legend.expanded },
    ];
    return replay.profile.roots === "goal" ? items : [...items, { sign: "line", text: t.legend.path }];
  }

  return (
    <div class="on-map">
      <MapView isSmall={Boolean(small)} picture={{ terrain, description, marks, step: frame?.step, route }} />
      <div class="caption">
        <b>{effort}</b>
        <Legend items={key()} />
      </div>
    </div>
  );
}

type RaceProps = { terrain: Terrain; clock: number };

function RaceLane({ name, footprint, terrain, clock }: RaceProps & { name: string; footprint: Footprint }) {
  const { t } = useApp();
  const marks = useMemo(() => footprintMarks(footprint), [footprint]);
  const { expanded } = footprint.result.stats;
  const effort = useLesson().words.expanded(Math.min(expanded, clock));
  const route = expanded <= clock ? footprint.route : undefined;
  const description = `${t.map.name}, ${name}. ${effort}`;
  return (
    <div class="stack grow">
      <MapView isSmall picture={{ terrain, description, marks, step: clock, route }} />
      <b>{name}</b>
      <span>{effort}</span>
    </div>
  );
}

export function Race({ names, footprints, ...props }: RaceProps & { names: string[]; footprints: Footprint[] }) {
  return (
    <div class="small-maps">
      {names.map((name, lane) => (
        <RaceLane key={name} {...props} name={name} footprint={footprints[lane]} />
      ))}
    </div>
  );
}

export function ByLayer({ replay, frame, oneWay }: { replay: Replay; frame: Frame; oneWay: ArrayLike<number> }) {
  const { say } = useLesson();
  const [fromStart, fromGoal, alone] = [...replay.trace.layers, oneWay].map((layers) =>
    Array.from(layers, (size) => say.number(size)).join("; "),
  );
  return (
    <div class="by-layer" role="img" aria-label={say.figures.layers(fromStart, fromGoal, alone)}>
      <LayerChart replay={replay} frame={frame} oneWay={oneWay} />
    </div>
  );
}
