// The race as small maps side by side.

import { assign, fill, h, memo, setText } from "../../../legacy/dom";
import { keyItems } from "../../../legacy/key";
import { MapView } from "../../../legacy/view";
import type { Words } from "../../../locales/index";
import { footprintMarks } from "../../../parts/map/marks";
import type { Terrain } from "../../../parts/map/terrain";
import { whyStopped } from "../../../trace/narration";
import type { Lane } from "./entrants";

/**
 * A lane's work by some time on the clock, and its result once it has one.
 * @param clock The boards that each search has had time to expand.
 */
export function standingOf(t: Words, { footprint, excuse }: Lane, terrain: Terrain, clock: number) {
  const { stats, length, reason, stuck } = footprint?.result ?? {};
  const isOver = stats !== undefined && stats.expanded <= clock;
  return {
    isOver,
    work: stats
      ? t.expandedCount(Math.min(stats.expanded, clock), isOver && Boolean(footprint?.capped))
      : (excuse ?? "…"),
    result: !isOver ? "" : whyStopped(t, { reason, stuck }) || t.raceLength(length ?? 0, terrain.length),
  };
}

function createTile(t: Words, lane: Lane) {
  const [map, effort, outcome] = [new MapView(t, { isSmall: true }), h("span", { class: "figures" }), h("b")];
  const marksOf = memo(footprintMarks);
  const caption = h("figcaption", {}, h("h3", {}, lane.name), h("p", {}, effort, outcome));
  return {
    map,
    node: h("figure", {}, caption, map.node),
    show(terrain: Terrain, clock: number) {
      const [{ footprint, name }, { isOver, work, result }] = [lane, standingOf(t, lane, terrain, clock)];
      setText(effort, work);
      setText(assign(outcome, { class: footprint?.result.length === terrain.length ? "right" : "wrong" }), result);
      map.show({
        terrain,
        description: `${t.map.name}, ${name}: ${work}. ${result}`,
        marks: footprint && marksOf(footprint),
        step: clock,
        route: isOver ? footprint?.route : undefined,
      });
    },
  };
}

export function createMaps(t: Words) {
  const node = h("div", { class: "maps" });
  const key = h(
    "div",
    { class: "maps-key stack tight" },
    h("p", {}, t.mapsNote),
    h("ul", { class: "legend" }, keyItems(t, ["cloud", "fromStart", "fromGoal", "ways", "found"])),
  );
  let tiles: ReturnType<typeof createTile>[] = [];
  const close = () => {
    for (const { map } of tiles) map.close();
  };
  const layOut = memo((lanes: Lane[]) => {
    close();
    tiles = lanes.map((lane) => createTile(t, lane));
    // The key comes after the first five, so that it stays on the first screen when there are more.
    const figures = tiles.map((tile) => tile.node);
    fill(node, figures.slice(0, 5), key, figures.slice(5));
  });

  return {
    node,
    close,
    show(lanes: Lane[], terrain: Terrain | undefined, clock: number) {
      layOut(lanes);
      if (terrain) for (const tile of tiles) tile.show(terrain, clock);
    },
  };
}
