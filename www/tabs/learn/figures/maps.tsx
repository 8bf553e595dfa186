// One search on the map of every board, or several on small maps.

import { assign, fill, h, memo, setText } from "../../../legacy/dom";
import { keyItems } from "../../../legacy/key";
import { MapView } from "../../../legacy/view";
import { footprintMarks, replayMarks } from "../../../parts/map/marks";
import type { Terrain } from "../../../parts/map/terrain";
import type { Footprint } from "../../../trace/footprint";
import type { Frame, Replay } from "../../../trace/replay";
import type { Line } from "../moments";
import type { Context } from "./index";

export function createMap({ t, say }: Context, isSmall: boolean = false) {
  const [map, count, key] = [new MapView(t, { isSmall }), h("b", { class: "figures" }), h("ul", { class: "legend" })];
  const marksOf = memo(replayMarks);
  const item = (kind: string, words: string): HTMLElement => h("li", {}, h("i", { class: `key-${kind}` }), words);
  const [frontier, solution] = [item("frontier", say.figures.frontier), item("found", t.legend.path)];
  const drawKey = memo((replay: Replay | undefined, isFirstSight: boolean) => {
    const roots = replay?.profile.roots ?? "start";
    assign(key, { "data-roots": roots !== "start" && roots });
    if (isFirstSight) return fill(key, keyItems(t, ["fromStart", "fromGoal"]));
    if (isSmall) return fill(key);
    return replay
      ? fill(key, frontier, keyItems(t, ["expanded"]), roots !== "goal" && solution)
      : fill(key, keyItems(t, ["cloud", "ways"]));
  });
  return {
    node: h("div", { class: "on-map" }, map.node, h("div", { class: "caption" }, count, key)),
    show({
      terrain,
      replay,
      frame,
      isFirstSight = false,
    }: {
      terrain: Terrain;
      replay?: Replay;
      frame?: Frame;
      isFirstSight?: boolean;
      line?: Line;
    }) {
      drawKey(replay, isFirstSight);
      const counts = frame && replay?.counts(frame);
      const effort = !counts
        ? ""
        : replay?.profile.informed
          ? say.figures.expanded(counts.expanded)
          : say.figures.foundSoFar(counts.stored);
      setText(count, effort);
      const marks = replay && marksOf(replay);
      const route = frame?.phase === "end" ? marks?.at(frame).route : undefined;
      map.show({ terrain, description: `${t.map.describe(terrain)} ${effort}`, marks, step: frame?.step, route });
    },
    close: () => map.close(),
  };
}

export function createRace({ t, say }: Context) {
  const lanes = [0, 1, 2].map(() => ({
    map: new MapView(t, { isSmall: true }),
    title: h("b"),
    count: h("span", { class: "figures" }),
    marksOf: memo(footprintMarks),
  }));
  return {
    node: h(
      "div",
      { class: "small-maps" },
      lanes.map(({ map, title, count }) => h("div", {}, map.node, h("p", {}, title, count))),
    ),
    show({
      terrain,
      searches,
      clock,
    }: {
      terrain: Terrain;
      searches: { name: string; footprint: Footprint }[];
      clock: number;
    }) {
      for (const [index, { name, footprint }] of searches.entries()) {
        const [{ map, title, count, marksOf }, { expanded }] = [lanes[index], footprint.result.stats];
        const effort = say.figures.expanded(Math.min(expanded, clock));
        setText(title, name);
        setText(count, effort);
        const route = expanded <= clock ? footprint.route : undefined;
        map.show({
          terrain,
          description: `${t.map.name}, ${name}. ${effort}`,
          marks: marksOf(footprint),
          step: clock,
          route,
        });
      }
    },
    close() {
      for (const { map } of lanes) map.close();
    },
  };
}
