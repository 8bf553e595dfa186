import type { Position } from "#rules";
import type { FirstWords } from "../../locales";
import { locate, numberOn } from "../../trace/cells";
import { prefersStillness } from "../../ui";
import { assign, h } from "../../ui/dom";
import { listen } from "./gestures";

const SLIDE_MILLIS = 150;

export interface Scene {
  position: Position;
  goal: Position;
  /** For each cell, the moves that slide its tile. */
  slides: string[];
  onSlide(letters: string): void;
  /** The moves of the push to point out. */
  hint?: string;
  /** For each tile, by its number, what it is to the coach. */
  roles?: string[];
  /** The number that the tiles skip, if any. */
  missing?: number;
  /** A square image, of which each tile shows the part where it belongs. */
  picture?: string;
  /** How long a slide takes, during playback. */
  millis?: number;
}

/** A cell's part of a square picture, as a `background-position`. A board that is not square takes the middle. */
export function partOfPicture(board: { rows: number; columns: number }, cell: number) {
  const side = Math.max(board.rows, board.columns);
  const [row, column] = locate(board, cell);
  const share = (line: number, lines: number) => (100 * (line + (side - lines) / 2)) / (side - 1);
  return `${share(column, board.columns)}% ${share(row, board.rows)}%`;
}

/**
 * The tiles. Their order in the document is the position, so they cannot disagree with it; a slide
 * is only an animation from where a tile was.
 */
export class TileGrid {
  /** By tile number, the blank first. */
  tiles: HTMLButtonElement[] = [];
  scene: Scene | undefined;
  /** Asking a tile for its own would have the styles worked out each time. */
  #glides = new Map<HTMLElement, Animation>();

  constructor(readonly node: HTMLElement) {
    listen(this);
  }

  show(scene: Scene, t: FirstWords) {
    const { position, goal, slides, hint, roles, missing, picture } = scene;
    const hasSameTiles = this.scene?.position.size === position.size && this.scene.missing === missing;
    const before = hasSameTiles ? this.scene?.position : undefined;
    if (!before) this.#build(scene);
    this.scene = scene;
    for (const [cell, number] of position.cells.entries()) {
      const tile = this.tiles[number];
      if (this.node.children[cell] !== tile) this.node.insertBefore(tile, this.node.children[cell] ?? null);
      const [row, column] = locate(position, cell);
      assign(tile, {
        "aria-label": t.tileName(numberOn(number, missing), row + 1, column + 1),
        "data-home": number > 0 && goal.cells[cell] === number,
        "data-free": Boolean(slides[cell]),
        "data-pushed": Boolean(slides[cell] && hint?.startsWith(slides[cell])),
        "data-role": roles?.[number] ?? null,
        "data-hint": hint && slides[cell] === hint[0] ? hint[0] : null,
      });
      if (picture) tile.style.backgroundPosition = partOfPicture(goal, goal.cells.indexOf(number));
    }
    // Only once every tile is in place: starting a glide between moves would lay the page out anew.
    for (const [from, number] of before?.cells.entries() ?? []) {
      if (position.cells[from] !== number) this.#glide(this.tiles[number], from, position.cells.indexOf(number), scene);
    }
  }

  /** A click or a tap on a cell. */
  press(cell: number) {
    this.scene?.onSlide(this.scene.slides[cell]);
  }

  #build({ position, missing }: Scene) {
    this.tiles = position.cells.map((_, tile) => {
      const number = numberOn(tile, missing);
      const identity = number ? { "data-tile": number } : { "data-blank": true };
      return h("button", { type: "button", class: "tile", tabindex: -1, ...identity }, h("span", {}, number || null));
    });
    this.#glides.clear();
    this.node.replaceChildren();
  }

  #glide(tile: HTMLElement, from: number, to: number, { position, millis = SLIDE_MILLIS }: Scene) {
    this.#glides.get(tile)?.cancel();
    if (prefersStillness() || tile === this.tiles[0]) return;
    const [fromRow, fromColumn] = locate(position, from);
    const [row, column] = locate(position, to);
    // A tile that is being dragged goes on from under the finger.
    const start = `translate(${(fromColumn - column) * 100}%, ${(fromRow - row) * 100}%) ${tile.style.transform}`;
    const timing = { duration: millis, easing: "cubic-bezier(.3, .6, .3, 1)" };
    this.#glides.set(tile, tile.animate({ transform: [start, "none"] }, timing));
  }
}
