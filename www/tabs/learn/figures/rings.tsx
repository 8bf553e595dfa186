// Every 2x2 board, on its ring.

import type { Position } from "#rules";
import type { Room } from "../../../legacy/chart";
import { createChart, label } from "../../../legacy/chart";
import { picture } from "../../../legacy/picture";
import { assign, h, svg } from "../../../ui/dom";
import type { Context } from "./index";

/** Each is drawn `reach` moves both ways. */
export type Rings = { rings: Position[][]; goal: Position; reach: number };
/** For each board of a ring, its middle and its name's. */
export type Layout = { points: number[][]; side: number; names: number[][] };

/** The first board and its two neighbours, large. */
function inRow(size: number, { width, height, em }: Room): Layout {
  const side = Math.min(0.21 * width, 0.4 * height);
  const points = Array.from({ length: size }, (_, index) => [
    width / 2 + 1.75 * side * (index > 1 ? -1 : index),
    height / 2,
  ]);
  return { points, side, names: points.map(([x, y]) => [x, y - side / 2 - em]) };
}

function inCircle(size: number, { width, height, em }: Room, left: number): Layout {
  const radius = Math.min(0.88 * width, height) / 2.36;
  const side = 0.32 * radius;
  const ellipse = (across: number, down: number): number[][] =>
    Array.from({ length: size }, (_, index) => {
      const angle = (2 * Math.PI * index) / size;
      return [left + width / 2 + across * Math.sin(angle), height / 2 - down * Math.cos(angle)];
    });
  return {
    points: ellipse(radius, radius),
    side,
    names: ellipse(radius - 0.65 * side - 1.6 * em, radius - 0.65 * side - 0.7 * em),
  };
}

/** Two rows, for a room that is too low for a circle. */
function inLoop(size: number, { width, height, em }: Room, top: number): Layout {
  const pitch = (2 * width) / size;
  const side = Math.min(0.72 * pitch, (height - 2.6 * em) / 2.4);
  const rows = (rise: number) =>
    Array.from({ length: size }, (_, index) => {
      const isBack = index >= size / 2;
      return [((isBack ? size - 1 - index : index) + 0.5) * pitch, top + height / 2 + (isBack ? rise : -rise)];
    });
  return { points: rows(0.7 * side), side, names: rows(1.2 * side + 0.8 * em) };
}

export function createRings({ t, say }: Context) {
  let shown: Rings;

  function drawRing(ring: Position[], { points, side, names }: Layout, hasStart: boolean) {
    const [{ goal, reach }, size] = [shown, ring.length];
    const isDrawn = (index: number) => Math.min(index, size - index) <= reach;
    const home = 2 * reach >= size ? ring.findIndex(({ text }) => text === goal.text) : -1;
    /** @param index The edge that leaves this board clockwise, on the shorter way round. */
    const isOnPath = (index: number) => home >= 0 && (2 * home <= size ? index < home : index >= home);
    const edges = points.flatMap((from, index) => {
      const d = `M${from}L${points[(index + 1) % size]}`;
      return isDrawn(index) && isDrawn(index + 1)
        ? [svg("path", { class: isOnPath(index) ? "edge on-path" : "edge", d })]
        : [];
    });
    const boards = points.flatMap(([x, y], index) => {
      if (!isDrawn(index)) return [];
      const place = { x: x - side / 2, y: y - side / 2, width: side, height: side };
      const board = assign(picture(ring[index], ""), { ...place, role: null, "aria-label": null });
      const [nameX, nameY] = names[index];
      if (reach === 1)
        return [board, label(nameX, nameY, index ? say.figures.neighbour : say.figures.node, "middle", "strong")];
      const end = ring[index].text === goal.text ? "goal" : hasStart && index === 0 && "start";
      if (!end) return [board];
      const rim = svg("rect", { class: `rim ${end}`, ...place, rx: side / 10 });
      return [rim, board, label(nameX, nameY, t[end], "middle", `${end} strong`)];
    });
    return [...edges, ...boards];
  }

  const chart = createChart("", (room) => {
    const [{ rings, reach }, { width, height, em }] = [shown, room];
    const size = rings[0].length;
    if (reach === 1) {
      const row = inRow(size, room);
      const name = label(width / 2 + 0.875 * row.side, height / 2 + em, say.figures.edge, "middle", "strong");
      return [...drawRing(rings[0], row, true), name];
    }
    const isStacked = rings.length > 1 && width < 1.5 * height;
    return rings.flatMap((ring, index) => {
      const layout = isStacked
        ? inLoop(size, { ...room, height: height / 2 }, (index * height) / 2)
        : inCircle(size, { ...room, width: width / rings.length }, (index * width) / 2);
      return drawRing(ring, layout, index === 0);
    });
  });

  return {
    node: h("div", { class: "rings" }, chart.node),
    show(picture: Rings) {
      shown = picture;
      const [{ rings, reach }, size] = [picture, picture.rings[0].length];
      assign(chart.node, { "aria-label": say.figures.rings(Math.min(2 * reach + 1, size), size, rings.length) });
      chart.redraw();
    },
  };
}
