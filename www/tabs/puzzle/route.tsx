// The Puzzle tab's map: the waves of the search behind an answer, and the way that the tiles take.

import "./route.css";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { dotsAlong, play } from "#rules";
import { tell } from "../../model/story";
import { mapKey } from "../../parts/map/key";
import { footprintMarks } from "../../parts/map/marks";
import { loadTerrain } from "../../parts/map/terrain";
import { type MapPicture, MapView } from "../../parts/map/view";
import { ask } from "../../solver/client";
import { Button, everyFrame, prefersStillness, useApp, useWork } from "../../ui";
import { Legend } from "../../ui/legend";

/** The two waves touch this long after the map is asked for. */
const WAVE_MILLIS = 600;

/** If the map comes late, they still take this long, or they would not be seen to move. */
const LEAST_WAVE_MILLIS = 180;

/** The map of a puzzle, and the search from both ends that finds its answer. */
export async function loadRouteMap(board: string, goal: string, signal: AbortSignal) {
  const [terrain, waves] = await Promise.all([
    loadTerrain(play(board, ""), play(goal, ""), signal),
    ask("footprint", { board, options: { goal, algorithm: "bidirectional" } }, signal),
  ]);
  return { terrain, waves, marks: footprintMarks(waves) };
}

/** A number that rises from 0 to 1 in the time that the waves take, once for each new `subject`. */
function useSpread(subject: object | undefined, askedAt: number) {
  const [spread, setSpread] = useState({ subject, share: 0 });
  useLayoutEffect(() => {
    if (!subject) return;
    const millis = Math.max(askedAt + WAVE_MILLIS - performance.now(), LEAST_WAVE_MILLIS);
    return everyFrame((elapsed) => {
      const share = prefersStillness() ? 1 : Math.min(elapsed / millis, 1);
      setSpread({ subject, share });
      return share < 1;
    });
  }, [subject]);
  if (!subject) return 1;
  return spread.subject === subject ? spread.share : 0;
}

export function RouteMap() {
  const { t, player, answers } = useApp();
  const { game, line, position } = player;
  const goal = player.survey.goal.text;
  const map = useWork((signal) => loadRouteMap(line.start, goal, signal), [line.start, goal]);

  const moves = game.answer ? line.moves : line.moves.slice(0, player.finish);
  const route = useMemo(() => dotsAlong(line.start, goal, moves), [line.start, goal, moves]);
  const wasted = useMemo(() => tell(t, answers).lostGround, [route]);
  const hasWaves = game.answer !== null && answers.judge(game.answer) === "shortest";
  const askedAt = useMemo(() => performance.now(), [line.start, hasWaves]);
  const spread = useSpread(hasWaves ? map.result : undefined, askedAt);

  let picture: MapPicture | undefined;
  if (map.result) {
    const { terrain, waves, marks } = map.result;
    const search = hasWaves ? t.map.waves(waves.dots.length) : "";
    picture = {
      terrain,
      description: `${t.map.describe(terrain)} ${search} ${t.map.route(moves.length, terrain.length)}`,
      marks: hasWaves ? marks : undefined,
      // Each layer is about twice the last, so a clock that multiplies makes the waves move evenly.
      step: (waves.result.stats.expanded + 1) ** spread - 0.5,
      route: spread < 1 ? undefined : route,
      wasted,
      marker: dotsAlong(position.text, goal, "")[0],
    };
  }

  if (map.status === "failed") {
    return (
      <div class="card spread">
        <p>{t.map.failed}</p>
        <Button onClick={map.retry}>{t.tryAgain}</Button>
      </div>
    );
  }
  const sides = hasWaves ? (["fromStart", "fromGoal"] as const) : [];
  const key = mapKey(t, "cloud", ...sides, "ways", game.answer ? "answer" : "own", !!wasted?.length && "wasted", "now");
  return (
    <div class="card stack route-map">
      <MapView picture={picture} />
      <Legend items={picture ? key : []}>{!picture && <li class="belated">{t.map.drawing}</li>}</Legend>
    </div>
  );
}
