import { assign, h, prefersStillness } from "../../ui/dom";
import { listen } from "./gestures";

/** @import { Position } from "#rules" */
/** @import { FirstWords } from "../../locales/index" */

const SLIDE_MILLIS = 150;

/**
 * @typedef {object} Scene
 * @property {Position} position
 * @property {Position} goal
 * @property {string[]} slides For each cell, the moves that slide its tile.
 * @property {boolean} [editing] Whether tiles are swapped, and not slid.
 * @property {string} [hint] The move to point out.
 * @property {number} [millis] How long a slide takes, during playback.
 */

/**
 * The tiles. Their order in the document is the position, so they cannot disagree with it; a slide
 * is only an animation from where a tile was.
 */
export class TileGrid {
  /** @type {HTMLButtonElement[]} By tile number, the blank first. */
  tiles = [];
  /** @type {Scene | undefined} */
  scene;
  /** While editing: the cell that the keyboard is on, and the one picked to swap. */
  cursor = 0;
  picked = -1;
  /** @type {Map<HTMLElement, Animation>} Asking a tile for its own would have the styles worked out each time. */
  #glides = new Map();

  /**
   * @param {FirstWords} t
   * @param {(letters: string) => void} slide
   * @param {(one: number, other: number) => void} swap
   * @param {string} id
   */
  constructor(t, slide, swap = () => {}, id = "board") {
    this.t = t;
    this.slide = slide;
    this.swap = swap;
    this.node = h("div", { id, class: "board", role: "application", tabindex: 0 });
    listen(this);
  }

  /** @param {Scene} scene */
  show(scene) {
    const { position, goal, slides, editing, hint } = scene;
    const before = this.scene?.position.size === position.size ? this.scene.position : undefined;
    if (!before) this.#build(position);
    if (!editing || before?.text !== position.text) this.picked = -1;
    this.scene = scene;
    assign(this.node, {
      "aria-label": this.t.gridName(position.rows, position.columns, Boolean(editing)),
      "aria-activedescendant": editing ? this.tiles[position.cells[this.cursor]].id : null,
      "data-editing": editing,
      "data-playing": scene.millis !== undefined,
      "data-solved": !editing && position.text === goal.text,
    });
    for (const [cell, number] of position.cells.entries()) {
      const tile = this.tiles[number];
      if (this.node.children[cell] !== tile) this.node.insertBefore(tile, this.node.children[cell] ?? null);
      const [row, column] = locate(position, cell);
      assign(tile, {
        "aria-label": this.t.tileName(number, row + 1, column + 1),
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

  /**
   * A click or a tap on a cell.
   * @param {number} cell
   */
  press(cell) {
    if (!this.scene) return;
    const { picked, scene } = this;
    if (!scene.editing) {
      this.slide(scene.slides[cell]);
      return;
    }
    this.cursor = cell;
    this.picked = picked < 0 ? cell : -1;
    if (picked < 0 || picked === cell) this.show(scene);
    else this.swap(picked, cell);
  }

  /** @param {Position} position */
  #build({ cells, rows, columns }) {
    this.tiles = cells.map((_, number) => {
      const identity = number ? { "data-tile": number } : { "data-blank": true };
      const face = h("span", {}, number || null);
      const id = `${this.node.id}-${number}`;
      return h("button", { type: "button", id, class: "tile", tabindex: -1, ...identity }, face);
    });
    this.cursor = 0;
    this.#glides.clear();
    this.node.replaceChildren();
    assign(this.node, { "--rows": rows, "--columns": columns, "--digits": String(cells.length - 1).length });
  }

  /**
   * @param {HTMLElement} tile
   * @param {number} from
   * @param {number} to
   * @param {Scene} scene
   */
  #glide(tile, from, to, { position, millis = SLIDE_MILLIS }) {
    this.#glides.get(tile)?.cancel();
    if (prefersStillness() || tile === this.tiles[0]) return;
    const [[fromRow, fromColumn], [row, column]] = [locate(position, from), locate(position, to)];
    // A tile that is being dragged goes on from under the finger.
    const start = `translate(${(fromColumn - column) * 100}%, ${(fromRow - row) * 100}%) ${tile.style.transform}`;
    const timing = { duration: millis, easing: "cubic-bezier(.3, .6, .3, 1)" };
    this.#glides.set(tile, tile.animate({ transform: [start, "none"] }, timing));
  }
}

/**
 * A cell's row and column.
 * @param {{ columns: number }} position
 * @param {number} cell
 */
export function locate({ columns }, cell) {
  return [Math.floor(cell / columns), cell % columns];
}
