// The Puzzle tab's map: the waves of the search behind an answer, and the way that the tiles take.

import "./route.css";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { dotsAlong } from "#rules";
import { senderOf } from "../../model/contest";
import { tell } from "../../model/story";
import { mapKey, rivalKey } from "../../parts/map/key";
import { footprintMarks } from "../../parts/map/marks";
import type { Terrain } from "../../parts/map/terrain";
import { type MapPicture, MapView } from "../../parts/map/view";
import { ask } from "../../solver/client";
import { Button, everyFrame, prefersStillness, useApp, useWork, type Work } from "../../ui";
import { Legend } from "../../ui/legend";

/** The two waves touch this long after the map is asked for. */
const WAVE_MILLIS = 600;

/** If the map comes late, they still take this long, or they would not be seen to move. */
const LEAST_WAVE_MILLIS = 180;

/** The search from both ends that finds a puzzle's answer. */
export async function loadWaves(board: string, goal: string, signal: AbortSignal) {
  const footprint = await ask("footprint", { board, options: { goal, algorithm: "bidirectional" } }, signal);
  return {
    marks: footprintMarks(footprint),
    reached: footprint.dots.length,
    expanded: footprint.result.stats.expanded,
  };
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
  return spread.subject === subject ? spread.share : 0;
}

/** @param props.map It is asked for by the tab, so that the worker does not have to wait for this script. */
export function RouteMap({ map }: { map: Work<Terrain> }) {
  const { t, player, answers } = useApp();
  const { game, line, position } = player;
  const goal = player.survey.goal.text;

  const moves = game.answer ? line.moves : line.moves.slice(0, player.finish);
  const route = useMemo(() => dotsAlong(line.start, goal, moves), [line.start, goal, moves]);
  const rival = line.start === game.puzzle.board ? senderOf(game) : undefined;
  const rivalRoute = useMemo(() => rival && dotsAlong(line.start, goal, rival.moves), [line.start, goal, rival?.moves]);
  const wasted = useMemo(() => tell(t, answers).lostGround, [route]);
  const hasWaves = game.answer !== null && answers.judge(game.answer) === "shortest";
  const search = useWork(hasWaves && ((signal) => loadWaves(line.start, goal, signal)), [line.start, goal]);
  const waves = search.result;
  const askedAt = useMemo(() => performance.now(), [line.start, hasWaves]);
  const spread = useSpread(map.result && waves, askedAt);

  let picture: MapPicture | undefined;
  if (map.result) {
    const terrain = map.result;
    const effort = waves ? t.map.waves(waves.reached) : "";
    picture = {
      terrain,
      description: `${t.map.describe(terrain)} ${effort} ${t.map.route(moves.length, terrain.length)}`,
      marks: waves?.marks,
      // Each layer is about twice the last, so a clock that multiplies makes the waves move evenly.
      step: ((waves?.expanded ?? 0) + 1) ** spread - 0.5,
      route: hasWaves && spread < 1 ? undefined : route,
      rivalRoute,
      wasted,
      marker: dotsAlong(position.text, goal, "")[0],
    };
  }

  const failed = [map, search].filter((work) => work.status === "failed");
  if (failed.length > 0) {
    return (
      <div class="card spread">
        <p>{t.map.failed}</p>
        <Button onClick={() => failed.map((work) => work.retry())}>{t.tryAgain}</Button>
      </div>
    );
  }
  const sides = hasWaves ? (["fromStart", "fromGoal"] as const) : [];
  const key = mapKey(t, "cloud", ...sides, "ways", game.answer ? "answer" : "own", !!wasted?.length && "wasted", "now");
  if (rival) key.push(rivalKey(rival.name || t.friends.friend));
  return (
    <div class="card stack route-map">
      <MapView picture={picture} />
      <Legend items={picture ? key : []}>{!picture && <li class="belated">{t.map.drawing}</li>}</Legend>
    </div>
  );
}
