// Pointing at a dot, by mouse, finger or keys, shows its board.

import type { Words } from "../locales/index";
import type { Projection } from "../parts/map/projection";
import { boardAt } from "../parts/map/terrain";
import { textOf } from "../trace/cells";
import { assign, fill, h } from "../ui/dom";
import { spokenPicture } from "./picture";
import { button, iconButton } from "./widgets";

export type Surface = { projection: Projection; isMarked: (dot: number) => boolean };

/** In pixels: how far a dot may be from the pointer, and the head start of one that is marked. */
const [REACH, FAVOUR] = [24, 5];

const STEPS: Record<string, number[]> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

/** The start is loaded already, and the goal has nothing to show. */
const isEnd = ({ solutions: [dots] }: Projection["terrain"], dot: number): boolean =>
  dot === dots[0] || dot === dots.at(-1);

function nearest(
  { projection: { xs, ys }, isMarked }: Surface,
  [x, y]: number[],
  reach: number,
  isAllowed: (dot: number) => boolean = () => true,
) {
  let [best, least] = [-1, reach];
  for (let dot = 0; dot < xs.length; dot++) {
    if (Math.abs(xs[dot] - x) > least + FAVOUR || Math.abs(ys[dot] - y) > least + FAVOUR || !isAllowed(dot)) continue;
    const away = Math.hypot(xs[dot] - x, ys[dot] - y) - (isMarked(dot) ? FAVOUR : 0);
    if (away < least) [best, least] = [dot, away];
  }
  return best;
}

/** @param area It takes the pointer and the keys. */
export function createProbe(
  t: Words,
  area: HTMLElement,
  currentSurface: () => Surface | undefined,
  load?: (board: string) => void,
) {
  const [ring, tip] = [h("div", { class: "ring", hidden: true }), h("div", { class: "tip", role: "status" })];
  let chosen = -1;

  function loadChosen() {
    const terrain = currentSurface()?.projection.terrain;
    if (!terrain || chosen < 0 || isEnd(terrain, chosen)) return;
    const { position } = boardAt(terrain, chosen);
    choose(-1);
    load?.(textOf(position));
  }

  function choose(dot: number, by: "mouse" | "keys" | "touch" = "mouse") {
    const projection = currentSurface()?.projection;
    if (dot === chosen && by === "mouse") return;
    chosen = dot;
    ring.hidden = dot < 0;
    const canLoad = load && projection && dot >= 0 && !isEnd(projection.terrain, dot);
    area.style.cursor = canLoad ? "pointer" : "";
    if (!projection || dot < 0) return void fill(tip);
    const [x, y] = [projection.xs[dot], projection.ys[dot]];
    const { position, fromStart, fromGoal, detour } = boardAt(projection.terrain, dot);
    const offer = by === "touch" ? button(t.loadBoard, loadChosen) : h("p", { class: "muted" }, t.map.toLoad[by]);
    const facts = t.map.facts(fromStart, fromGoal, detour).map((fact) => h("p", {}, fact));
    const board = spokenPicture(t, position);
    assign(
      fill(
        tip,
        board,
        h("div", {}, facts, canLoad && offer),
        by === "touch" && iconButton("close", t.close, () => choose(-1)),
      ),
      { "aria-live": by === "keys" ? "polite" : "off" },
    );
    const [width, height] = [tip.offsetWidth, tip.offsetHeight];
    const left = Math.max(4, Math.min(x - width / 2, projection.width - width - 4));
    tip.style.translate = `${left}px ${y > height + 18 ? y - height - 14 : y + 14}px`;
    ring.style.translate = `${x}px ${y}px`;
  }

  function dotUnder({ clientX, clientY }: MouseEvent) {
    const [surface, { left, top }] = [currentSurface(), area.getBoundingClientRect()];
    return surface ? nearest(surface, [clientX - left, clientY - top], REACH) : -1;
  }

  // A finger cannot hover, so its tap only shows the board, with a button to load it.
  let isMouse = true;
  area.addEventListener("pointerdown", (event) => {
    isMouse = event.pointerType === "mouse";
  });
  area.addEventListener("pointermove", (event) => event.pointerType === "mouse" && choose(dotUnder(event)));
  area.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && choose(-1));
  area.addEventListener("click", (event) => {
    choose(dotUnder(event), isMouse ? "mouse" : "touch");
    // The second half of a double click would land on the map of the board that the first loaded.
    if (isMouse && load && event.detail < 2) loadChosen();
  });
  // Safari does not focus a button that is tapped, so a finger's card stays until it is closed.
  area.addEventListener("blur", () => isMouse && choose(-1));
  area.addEventListener("keydown", (event) => {
    const [surface, step] = [currentSurface(), STEPS[event.key]];
    if (!surface || event.ctrlKey || event.metaKey || event.altKey) return;
    const { terrain, x, y } = surface.projection;
    isMouse = true;
    if (step && chosen < 0) choose(terrain.solutions[0][0], "keys");
    else if (step) {
      const [column, row] = [terrain.columns[chosen] + step[0], terrain.rows[chosen] + step[1]];
      // Cells can be empty, so any dot that lies that way will do.
      const isOnward = (dot: number) =>
        step[0] * (terrain.columns[dot] - column) + step[1] * (terrain.rows[dot] - row) >= 0;
      const next = nearest(surface, [x(column), y(row)], Infinity, isOnward);
      if (next >= 0) choose(next, "keys");
    } else if (event.key === "Enter" && chosen >= 0) loadChosen();
    else if (event.key === "Escape" && chosen >= 0) choose(-1);
    else return;
    event.preventDefault();
  });

  return { nodes: [ring, tip], clear: () => choose(-1) };
}
