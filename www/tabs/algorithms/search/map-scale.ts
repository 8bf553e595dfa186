// A replay on the map of every board.

import { play } from "#rules";
import { replayMarks } from "../../../parts/map/marks";
import { boardAt, loadTerrain } from "../../../parts/map/terrain";
import { MapView } from "../../../parts/map/view";
import { Latest } from "../../../solver/latest";
import { memo } from "../../../ui/dom";

/** @import { Terrain } from "../../../parts/map/terrain" */
/** @import { Frame, Replay } from "../../../trace/replay" */

/**
 * @param {import("../../../app/main").App} app
 * @param {(problem?: unknown) => void} onLoad
 * @param {(board: string) => void} load Takes a board that was chosen on the map.
 */
export function createMapScale({ t, notices }, onLoad, load) {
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

  const prepare = memo((/** @type {Replay} */ replay) => {
    const run = { marks: replayMarks(replay), terrain: /** @type {Terrain | undefined} */ (undefined) };
    loadTerrain(replay.start, play(replay.trace.plan.goal, ""), work.restart()).then((terrain) => {
      run.terrain = terrain;
      onLoad();
    }, onLoad);
    return run;
  });

  return {
    node: map.node,
    /** @param {Replay} replay */
    terrainOf: (replay) => prepare(replay).terrain,
    /**
     * @param {Replay} replay
     * @param {Frame} frame
     * @param {boolean} isRacing Then the current board's path would only flicker.
     */
    show(replay, frame, isRacing) {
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
