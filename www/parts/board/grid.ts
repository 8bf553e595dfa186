import type { Position } from "#rules";
import type { FirstWords } from "../../locales";
import { locate } from "../../trace/cells";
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
  /** While this is given, tiles are swapped and not slid. */
  onSwap?(one: number, other: number): void;
  /** The move to point out. */
  hint?: string;
  /** How long a slide takes, during playback. */
  millis?: number;
}

/**
 * The tiles. Their order in the document is the position, so they cannot disagree with it; a slide
 * is only an animation from where a tile was.
 */
export class TileGrid {
  /** By tile number, the blank first. */
  tiles: HTMLButtonElement[] = [];
  scene: Scene | undefined;
  /** While editing: the cell that the keyboard is on, and the one picked to swap. */
  cursor = 0;
  picked = -1;
  /** Asking a tile for its own would have the styles worked out each time. */
  #glides = new Map<HTMLElement, Animation>();

  #words?: FirstWords;

  constructor(readonly node: HTMLElement) {
    listen(this);
  }

  show(scene: Scene, t = this.#words) {
    const { position, goal, slides, hint } = scene;
    const editing = scene.onSwap !== undefined;
    this.#words = t;
    const before = this.scene?.position.size === position.size ? this.scene.position : undefined;
    if (!before) this.#build(position);
    if (!editing || before?.text !== position.text) this.picked = -1;
    this.scene = scene;
    assign(this.node, { "aria-activedescendant": editing ? this.tiles[position.cells[this.cursor]].id : null });
    for (const [cell, number] of position.cells.entries()) {
      const tile = this.tiles[number];
      if (this.node.children[cell] !== tile) this.node.insertBefore(tile, this.node.children[cell] ?? null);
      const [row, column] = locate(position, cell);
      assign(tile, {
        "aria-label": t?.tileName(number, row + 1, column + 1),
        "aria-pressed": editing ? cell === this.picked : null,
        "data-cursor": editing && cell === this.cursor,
        "data-home": number > 0 && goal.cells[cell] === number,
        "data-free": !editing && Boolean(slides[cell]),
        "data-hint": hint && slides[cell] === hint ? hint : null,
      });
    }
    // Only once every tile is in place: starting a glide between moves would lay the page out anew.
    for (const [from, number] of before?.cells.entries() ?? []) {
      if (position.cells[from] !== number) this.#glide(this.tiles[number], from, position.cells.indexOf(number), scene);
    }
  }

  /** A click or a tap on a cell. */
  press(cell: number) {
    if (!this.scene) return;
    const { picked, scene } = this;
    if (!scene.onSwap) {
      scene.onSlide(scene.slides[cell]);
      return;
    }
    this.cursor = cell;
    this.picked = picked < 0 ? cell : -1;
    if (picked < 0 || picked === cell) this.show(scene);
    else scene.onSwap(picked, cell);
  }

  #build({ cells }: Position) {
    this.tiles = cells.map((_, number) => {
      const identity = number ? { "data-tile": number } : { "data-blank": true };
      const face = h("span", {}, number || null);
      const id = `${this.node.id}-${number}`;
      return h("button", { type: "button", id, class: "tile", tabindex: -1, ...identity }, face);
    });
    this.cursor = 0;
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
