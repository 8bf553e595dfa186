// Searches from far away: one on the map of every board, several on small maps, or one as a bar for each layer.

import "./maps.css";
import { useMemo } from "preact/hooks";
import { MapKeys } from "../../../parts/map/key";
import { footprintMarks, replayMarks } from "../../../parts/map/marks";
import type { Terrain } from "../../../parts/map/terrain";
import { MapView } from "../../../parts/map/view";
import { LayerChart } from "../../../parts/tree/layer-chart";
import type { Footprint } from "../../../trace/footprint";
import type { Frame, Replay } from "../../../trace/replay";
import { useApp } from "../../../ui";
import { Legend, LegendItem } from "../../../ui/legend";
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
  const effort =
    counts && (replay?.profile.informed ? words.expanded(counts.expanded) : words.foundSoFar(counts.stored));
  const route = frame?.phase === "end" ? marks?.at(frame).route : undefined;
  const description = `${t.map.describe(terrain)} ${effort ?? ""}`;
  return (
    <div class="on-map">
      <MapView isSmall={Boolean(small)} picture={{ terrain, description, marks, step: frame?.step, route }} />
      <div class="caption">
        <b class="figures">{effort}</b>
        <Legend roots={replay?.profile.roots}>
          {small === "withSides" && <MapKeys entries={["fromStart", "fromGoal"]} />}
          {!replay && <MapKeys entries={["cloud", "ways"]} />}
          {replay && !small && (
            <>
              <LegendItem swatch="key-frontier">{words.frontier}</LegendItem>
              <MapKeys entries={["expanded"]} />
              {replay.profile.roots !== "goal" && <LegendItem swatch="key-found">{t.legend.path}</LegendItem>}
            </>
          )}
        </Legend>
      </div>
    </div>
  );
}

type Lane = { name: string; footprint: Footprint };

function RaceLane({ name, footprint, terrain, clock }: Lane & { terrain: Terrain; clock: number }) {
  const { t } = useApp();
  const marks = useMemo(() => footprintMarks(footprint), [footprint]);
  const { expanded } = footprint.result.stats;
  const effort = useLesson().words.expanded(Math.min(expanded, clock));
  const route = expanded <= clock ? footprint.route : undefined;
  const description = `${t.map.name}, ${name}. ${effort}`;
  return (
    <div>
      <MapView isSmall picture={{ terrain, description, marks, step: clock, route }} />
      <b>{name}</b>
      <span class="figures">{effort}</span>
    </div>
  );
}

export function Race({ terrain, searches, clock }: { terrain: Terrain; searches: Lane[]; clock: number }) {
  return (
    <div class="small-maps">
      {searches.map((lane) => (
        <RaceLane key={lane.name} {...lane} terrain={terrain} clock={clock} />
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
