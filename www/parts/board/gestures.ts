// Taps, drags, swipes and keys on the tile grid.

import type { TileGrid } from "./grid";

/** Travel, in pixels, below which a touch is a tap. */
const TAP = 10;

/** The way that the tile goes on screen, for each move of the blank. */
const TILE_TRAVEL = { u: [0, 1], d: [0, -1], l: [1, 0], r: [-1, 0] } as Record<string, [number, number]>;

/** An arrow pushes a tile, as a swipe does. A letter moves the blank, as in a solution. */
const ARROWS = {
  ArrowUp: "d",
  ArrowDown: "u",
  ArrowLeft: "r",
  ArrowRight: "l",
} as Record<string, string>;

export function pressKey(grid: TileGrid, event: KeyboardEvent) {
  const { scene } = grid;
  if (!scene || event.ctrlKey || event.metaKey || event.altKey) return;
  const letter = ARROWS[event.key] ?? event.key;
  if (!Object.hasOwn(TILE_TRAVEL, letter)) return;
  scene.onSlide(letter);
  event.preventDefault();
  event.stopPropagation();
}

export function listen(grid: TileGrid) {
  const { node } = grid;
  let touch: { id: number; x: number; y: number; cell: number; text: string; leavesField: boolean } | undefined;

  const cellUnder = ({ clientX, clientY }: PointerEvent) =>
    grid.scene?.position.cells.findIndex((_, cell) => {
      // Laid-out boxes, since a tile in mid-slide is drawn somewhere else.
      const tile = node.children[cell] as HTMLElement;
      const frame = node.getBoundingClientRect();
      const scale = frame.width / node.offsetWidth;
      const x = (clientX - frame.left) / scale - tile.offsetLeft;
      const y = (clientY - frame.top) / scale - tile.offsetTop;
      return x >= 0 && x < tile.offsetWidth && y >= 0 && y < tile.offsetHeight;
    }) ?? -1;

  function release() {
    touch = undefined;
    for (const tile of grid.tiles) tile.style.transform = "";
  }

  node.addEventListener("keydown", (event) => pressKey(grid, event));
  // A screen reader clicks without a pointer.
  node.addEventListener("click", (event) => {
    const cell = [...node.children].findIndex((tile) => event.composedPath().includes(tile));
    if (event.detail === 0 && cell >= 0) grid.press(cell);
  });
  // Tiles are reordered, which would drop the focus, so it stays on the grid.
  node.addEventListener("mousedown", (event) => event.preventDefault());

  node.addEventListener("pointerdown", (event) => {
    if (!grid.scene || event.button !== 0 || !event.isPrimary) return;
    const { pointerId: id, clientX: x, clientY: y } = event;
    const { text } = grid.scene.position;
    const leavesField = document.activeElement instanceof HTMLTextAreaElement;
    node.focus({ preventScroll: true, focusVisible: false });
    touch = { id, x, y, cell: cellUnder(event), text, leavesField };
    node.setPointerCapture(id);
  });

  node.addEventListener("pointermove", (event) => {
    if (touch?.id !== event.pointerId || touch.text !== grid.scene?.position.text) return;
    const { slides, position } = grid.scene;
    const letters = slides[touch.cell];
    if (!letters) return;
    const [across, down] = TILE_TRAVEL[letters[0]];
    const along = (event.clientX - touch.x) * across + (event.clientY - touch.y) * down;
    const travel = Math.max(0, Math.min(along, grid.tiles[0].offsetWidth));
    for (const [cell, pushed] of slides.entries()) {
      if (!pushed || !letters.startsWith(pushed)) continue;
      grid.tiles[position.cells[cell]].style.transform = `translate(${travel * across}px, ${travel * down}px)`;
    }
  });

  node.addEventListener("pointerup", (event) => {
    if (touch?.id !== event.pointerId || !grid.scene) return;
    // Leaving a field may have loaded a board, and the tap was not aimed at that one.
    if (touch.leavesField && touch.text !== grid.scene.position.text) return release();
    const [dx, dy] = [event.clientX - touch.x, event.clientY - touch.y];
    const { cell } = touch;
    if (Math.hypot(dx, dy) < TAP) {
      if (cell >= 0) grid.press(cell);
    } else {
      const letter = Math.abs(dx) > Math.abs(dy) ? (dx > 0 ? "l" : "r") : dy > 0 ? "u" : "d";
      const dragged = grid.scene.slides[cell];
      grid.scene.onSlide(dragged?.startsWith(letter) ? dragged : letter);
    }
    release();
  });
  node.addEventListener("pointercancel", release);
}
