// Tiles that the reader can slide, apart from the player's game.

import type { Position } from "#rules";
import { slides } from "#rules";
import type { Words } from "../../locales/index";
import { TileGrid } from "../../parts/board/grid";

export function createTiles(t: Words, id: string, onTap: (letters: string, before: Position) => void) {
  function slide(letters: string) {
    if (letters && grid.scene?.slides.includes(letters)) onTap(letters, grid.scene.position);
  }
  const grid = new TileGrid(t, slide, undefined, id);
  return {
    node: grid.node,
    show: (position: Position, goal: Position) => grid.show({ position, goal, slides: slides(position.text) }),
  };
}
