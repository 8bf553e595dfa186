// How an estimate adds up: tile by tile, or group by group.

import type { Position } from "#rules";
import type { Working } from "#solver";
import { CELL, goalFigure, spokenPicture } from "../../../legacy/picture";
import { locate } from "../../../trace/cells";
import { fill, h, svg } from "../../../ui/dom";
import type { Context } from "./index";

export function createEstimate({ t, say }: Context) {
  const node = h("div", { class: "estimate" });

  /**
   * A board with each tile's cost on its corner.
   * @param costs By cell.
   */
  function withCosts(position: Position, costs: number[]) {
    const board = spokenPicture(t, position);
    for (const [cell, cost] of costs.entries()) {
      if (cost === 0) continue;
      const [row, column] = locate(position, cell);
      const [x, y] = [(column + 1) * CELL - 1.5, row * CELL + 5.5];
      board.append(
        svg("circle", { class: "cost", cx: x, cy: y, r: 4 }),
        svg("text", { x, y, dy: "0.35em", "font-size": 6.5 }, cost),
      );
    }
    return h("figure", {}, board, h("figcaption", {}, t.start));
  }

  return {
    node,
    show({ start, goal, working }: { start: Position; goal: Position; working: Working }) {
      const { groups, costs } = working;
      const parts = groups.map(({ tiles, cost }) => {
        const cells = start.cells.map((tile) => (tiles.includes(tile) ? tile : 0));
        return h("figure", {}, spokenPicture(t, { ...start, cells }), h("figcaption", {}, say.figures.needs(cost)));
      });
      const terms = groups.length > 0 ? groups.map(({ cost }) => cost) : costs.filter(Boolean);
      const boards = groups.length > 0 ? parts : [withCosts(start, costs), goalFigure(t, goal)];
      fill(
        node,
        h("div", { class: "boards", "--boards": boards.length }, boards),
        h("p", { class: "caption sum" }, `h = ${terms.join(" + ")} = `, h("b", {}, working.h)),
      );
    },
  };
}
