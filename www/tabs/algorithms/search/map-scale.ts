// A replay on the map of every board.

import { play } from "#rules";
import type { App } from "../../../app/main";
import { replayMarks } from "../../../parts/map/marks";
import type { Terrain } from "../../../parts/map/terrain";
import { boardAt, loadTerrain } from "../../../parts/map/terrain";
import { MapView } from "../../../legacy/view";
import { Latest } from "../../../legacy/latest";
import type { Frame, Replay } from "../../../trace/replay";
import { memo } from "../../../ui/dom";

/** @param load Takes a board that was chosen on the map. */
export function createMapScale(
  { t, notices }: App,
  onLoad: (problem?: unknown) => void,
  load: (board: string) => void,
) {
  const work = new Latest();
  let hadFocus = false;
  const map = new MapView(t, {
    load(board) {
      // The map goes while the next search runs, and the keyboard must find it again.
      hadFocus = map.area.matches(":focus-visible");
      load(board);
      notices.toast(t.map.loaded);
    },
  });

  const prepare = memo((replay: Replay) => {
    const run = { marks: replayMarks(replay), terrain: undefined as Terrain | undefined };
    loadTerrain(replay.start, play(replay.trace.plan.goal, ""), work.restart()).then((terrain) => {
      run.terrain = terrain;
      onLoad();
    }, onLoad);
    return run;
  });

  return {
    node: map.node,
    terrainOf: (replay: Replay) => prepare(replay).terrain,
    /** @param isRacing Then the current board's path would only flicker. */
    show(replay: Replay, frame: Frame, isRacing: boolean) {
      const { terrain, marks } = prepare(replay);
      if (!terrain) return map.show(undefined);
      if (isRacing) return map.show({ terrain, description: t.map.name, marks, step: frame.step });
      const lines = marks.at(frame);
      const here = lines.marker === undefined ? undefined : boardAt(terrain, lines.marker);
      const now = here
        ? t.map.here(here.fromStart, here.fromGoal, here.detour)
        : t.map.route(replay.trace.result.length ?? 0, terrain.length);
      const description = `${t.map.describe(terrain)} ${t.map.effort(replay.counts(frame).expanded)} ${now}`;
      map.show({ terrain, description, marks, step: frame.step, ...lines });
      if (hadFocus) map.area.focus();
      hadFocus = false;
    },
    close() {
      work.cancel();
      map.close();
    },
  };
}
