// The race as small maps side by side.

import { label } from "../../chart.js";
import { assign, fill, h, memo, setText, svg } from "../../dom.js";
import { keyItems } from "../../map/key.js";
import { footprintMarks } from "../../map/marks.js";
import { MapView } from "../../map/view.js";

/** @import { Terrain } from "../../map/terrain.js" */
/** @import { Words } from "../../locales/index.js" */
/** @import { Lane } from "./entrants.js" */

const MARGIN = 16;

/**
 * @param {Words} t
 * @param {Lane} lane
 */
function createTile(t, lane) {
  const [map, effort, outcome] = [new MapView(t, { isSmall: true }), h("span", { class: "figures" }), h("b")];
  const marksOf = memo(footprintMarks);
  const caption = h("figcaption", {}, h("h3", {}, lane.name), h("p", {}, effort, outcome));
  return {
    map,
    caption,
    node: h("figure", {}, caption, map.node),
    /**
     * @param {Terrain} terrain
     * @param {number} clock The boards that each search has had time to expand.
     */
    show(terrain, clock) {
      const { footprint, excuse, name } = lane;
      const { stats, length, reason, stuck } = footprint?.result ?? {};
      const isOver = stats !== undefined && stats.expanded <= clock;
      const [work, result] = [
        stats
          ? t.expandedCount(Math.min(stats.expanded, clock), isOver && Boolean(footprint?.capped))
          : (excuse ?? "…"),
        !isOver ? "" : reason ? t.gaveUp[stuck ? "stuck" : reason] : t.raceLength(length ?? 0, terrain.length),
      ];
      setText(effort, work);
      setText(assign(outcome, { class: length === terrain.length ? "right" : "wrong" }), result);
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

/** @param {Words} t */
export function createMaps(t) {
  const node = h("div", { class: "maps" });
  const key = h(
    "div",
    { class: "maps-key stack tight" },
    h("p", {}, t.mapsNote),
    h("ul", { class: "legend" }, keyItems(t, ["cloud", "fromStart", "fromGoal", "ways", "found"])),
  );
  /** @type {ReturnType<typeof createTile>[]} */
  let tiles = [];
  const close = () => {
    for (const { map } of tiles) map.close();
  };
  const layOut = memo((/** @type {Lane[]} */ lanes) => {
    close();
    tiles = lanes.map((lane) => createTile(t, lane));
    // The key comes after the first five, so that it stays on the first screen when there are more.
    const figures = tiles.map((tile) => tile.node);
    fill(node, figures.slice(0, 5), key, figures.slice(5));
  });

  return {
    node,
    close,
    /**
     * @param {Lane[]} lanes
     * @param {Terrain | undefined} terrain
     * @param {number} clock
     */
    show(lanes, terrain, clock) {
      layOut(lanes);
      if (terrain) for (const tile of tiles) tile.show(terrain, clock);
    },
    /**
     * The maps as they stand, in one picture that can be saved.
     * @param {Terrain} terrain
     */
    picture({ start, goal }) {
      const frame = node.getBoundingClientRect();
      const parts = tiles.flatMap(({ map, caption }) => {
        const { left, top, width, height } = map.node.getBoundingClientRect();
        const place = { x: left - frame.left + MARGIN, y: top - frame.top + 3 * MARGIN, width, height };
        const lines = [...caption.querySelectorAll("h3, p")].map((line, index) => {
          const words = [...line.childNodes].map((part) => part.textContent).filter(Boolean);
          return svg(
            "text",
            { x: place.x, y: place.y - 24 + 17 * index, class: index ? "ink" : "strong" },
            words.join(", "),
          );
        });
        const [ground, ...above] = [map.ground, map.overlay, map.ends].map((layer) =>
          assign(/** @type {SVGElement} */ (layer.cloneNode(true)), { ...place, class: null }),
        );
        return [ground, svg("image", { ...place, href: map.canvas.toDataURL() }), ...above, ...lines];
      });
      const words = [
        label(MARGIN, 1.3 * MARGIN, `${t.raceTitle}: ${start.text} → ${goal.text}`, "start", "strong"),
        ...t.savedMapsNote.map((line, index) =>
          label(MARGIN, frame.height + (4.3 + 1.1 * index) * MARGIN, line, "start"),
        ),
      ];
      const viewBox = `0 0 ${frame.width + 2 * MARGIN} ${frame.height + 8 * MARGIN}`;
      return svg("svg", { class: "chart map small", viewBox }, parts, words);
    },
  };
}
