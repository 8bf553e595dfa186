// Tiles that the reader can slide, apart from the player's game.

import { type Position, slides } from "#rules";
import type { Words } from "../../locales/index";
import { TileGrid } from "../../parts/board/grid";
import { assign, h } from "../../ui/dom";

export function createTiles(t: Words, id: string, onTap: (letters: string, before: Position) => void) {
  const grid = new TileGrid(h("div", { id, class: "board", role: "application", tabindex: 0 }));
  function onSlide(letters: string) {
    if (letters && grid.scene?.slides.includes(letters)) onTap(letters, grid.scene.position);
  }
  return {
    node: grid.node,
    show(position: Position, goal: Position) {
      const { rows, columns, cells } = position;
      const shape = { "--rows": rows, "--columns": columns, "--digits": String(cells.length - 1).length };
      assign(grid.node, {
        ...shape,
        "aria-label": t.gridName(rows, columns, false),
        "data-solved": position.text === goal.text,
      });
      grid.show({ position, goal, slides: slides(position.text), onSlide }, t);
    },
  };
}
