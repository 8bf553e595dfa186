// Tiles that the reader can slide, apart from the player's game.

import { slides } from "#rules";
import { TileGrid } from "../../parts/board/grid";

/** @import { Position } from "#rules" */

/**
 * @param {import("../../locales/index").Words} t
 * @param {string} id
 * @param {(letters: string, before: Position) => void} onTap
 */
export function createTiles(t, id, onTap) {
  /** @param {string} letters */
  function slide(letters) {
    if (letters && grid.scene?.slides.includes(letters)) onTap(letters, grid.scene.position);
  }
  const grid = new TileGrid(t, slide, undefined, id);
  return {
    node: grid.node,
    /** @type {(position: Position, goal: Position) => void} */
    show: (position, goal) => grid.show({ position, goal, slides: slides(position.text) }),
  };
}
