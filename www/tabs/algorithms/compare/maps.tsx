// The race as small maps side by side.

import { useMemo } from "preact/hooks";
import { mapKey } from "../../../parts/map/key";
import { footprintMarks } from "../../../parts/map/marks";
import type { Terrain } from "../../../parts/map/terrain";
import { MapView } from "../../../parts/map/view";
import { useApp } from "../../../ui";
import { Legend } from "../../../ui/legend";
import { useClock } from "./clock";
import { nameOf } from "./entrants";
import { type Lane, type Race, runnersOf, standingOf } from "./race";

/** The key comes after this many maps, so that it stays on the first screen when there are more. */
const BEFORE_KEY = 5;

export function Maps({ race, id, isRunning }: { race: Race; id: unknown; isRunning: boolean }) {
  const { t } = useApp();
  const clock = useClock(race, id, isRunning);
  const { terrain } = race;
  const maps = runnersOf(race).map((lane, index) => (
    <LaneMap key={index} lane={lane} terrain={terrain} step={Math.min(clock, lane.expanded)} isRunning={isRunning} />
  ));
  return (
    <section class="maps card small" aria-label={t.raceTitle}>
      {maps.slice(0, BEFORE_KEY)}
      <Legend items={mapKey(t, "cloud", "fromStart", "fromGoal", "ways", "found")} />
      {maps.slice(BEFORE_KEY)}
      <p class="muted">{t.mapsNote}</p>
    </section>
  );
}

interface LaneMapProps {
  lane: Lane;
  terrain?: Terrain;
  step: number;
  isRunning: boolean;
}

function LaneMap({ lane, terrain, step, isRunning }: LaneMapProps) {
  const { t } = useApp();
  const marks = useMemo(() => lane.footprint && footprintMarks(lane.footprint), [lane.footprint]);
  // A search that has finished costs nothing in the frames that the others still need.
  return useMemo(() => {
    const name = nameOf(t, lane.search);
    const { work, outcome } = standingOf(t, lane, terrain?.length ?? 0, step, isRunning);
    const description = `${t.map.name}, ${name}: ${work}. ${outcome}`;
    const route = outcome ? lane.route : undefined;
    return (
      <figure>
        <figcaption>
          <h3>{name}</h3>
          <p class="spread">
            <span>{work}</span>
            <b class={lane.result?.length === terrain?.length ? "right" : "wrong"}>{outcome}</b>
          </p>
        </figcaption>
        <MapView isSmall picture={terrain && { terrain, description, marks, step, route }} />
      </figure>
    );
  }, [t, lane, terrain, step, isRunning]);
}
