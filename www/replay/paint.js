// Draws the close-up on a canvas.

import { formula } from "./pseudocode.js";
import { GOAL, NONE } from "./replay.js";

/** @import { Frame, Replay } from "./replay.js" */
/** @import { Words } from "../locales/index.js" */

const CELL = 14;
const PADDING = 3;

/** @typedef {{ node: number, x: number, y: number, folded: number }} Spot The centre of a board. */
/** @typedef {{ replay: Replay, frame: Frame, spots: Map<number, Spot>, selected: number, t: Words }} Scene */

/**
 * The size of one board, and the distance between columns and between rows.
 * @param {Replay} replay
 */
export function measure({ start: { rows, columns }, profile, rules }) {
  const cell = CELL + (rows * columns > 100 ? 10 : rows * columns > 10 ? 4 : 0);
  const [width, height] = [columns * cell + 2 * PADDING, rows * cell + 2 * PADDING];
  const hasLongValues = rules.weight !== 1 || profile.evaluation === "middle";
  return {
    cell,
    width,
    height,
    across: width + (hasLongValues ? 58 : 34),
    down: height + (profile.informed ? 27 : 11),
  };
}

/**
 * A board's values, short enough to stand under it.
 * @param {Replay} replay
 * @param {number} node
 */
function valuesOf({ trace: { g, h, f, plan } }, node) {
  if (plan.profile.evaluation === "h") return `h=${h[node]}`;
  if (plan.profile.evaluation === "middle") return `${g[node]}+${h[node]}, f=${f[node]}`;
  return `${formula(plan, g[node], h[node])}=${f[node]}`.replaceAll(" ", "");
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Scene} scene
 * @param {(spot: Spot) => boolean} isInView
 */
export function paint(pen, scene, isInView) {
  const { replay, frame, spots, selected, t } = scene;
  const { parent, side, direction, g, path, result } = replay.trace;
  const style = getComputedStyle(pen.canvas);
  const [ink, muted, surface, line, ...tones] = [
    "ink",
    "muted",
    "surface",
    "line",
    "start",
    "goal",
    "start-tint",
    "goal-tint",
  ].map((name) => style.getPropertyValue(`--${name}`));
  const { cell, width, height } = measure(replay);
  const lit = new Set(frame.lit.slice(-spots.size));
  const { fontFamily } = style;
  let lastFont = "";
  pen.textBaseline = "middle";

  /** @type {(text: string, x: number, y: number, colour: string, font: string, align?: CanvasTextAlign) => void} */
  const write = (text, x, y, colour, font, align = "center") => {
    if (!text) return;
    // Setting a font is slow, even to the one that is already set.
    if (font !== lastFont) pen.font = `${font} ${fontFamily}`;
    lastFont = font;
    pen.fillStyle = colour;
    pen.textAlign = align;
    pen.fillText(text, x, y);
  };

  /** @type {(from: Spot, to: Spot, label: string, colour: string, thickness: number, dashed?: boolean) => void} */
  const join = (from, to, label, colour, thickness, dashed = false) => {
    if (!isInView(from) && !isInView(to)) return;
    const reach = (Math.sign(to.x - from.x) * width) / 2;
    const [left, right] = [from.x + reach, to.x - reach];
    Object.assign(pen, { strokeStyle: colour, lineWidth: thickness });
    pen.setLineDash(dashed ? [3, 3] : []);
    pen.beginPath();
    pen.moveTo(left, from.y);
    pen.bezierCurveTo((left + right) / 2, from.y, (left + right) / 2, to.y, right, to.y);
    pen.stroke();
    const [x, y] = [(left + right) / 2, (from.y + to.y) / 2];
    pen.fillStyle = surface;
    pen.beginPath();
    pen.arc(x, y, 7, 0, 2 * Math.PI);
    pen.fill();
    write(label, x, y, thickness > 2 ? ink : muted, `${thickness > 2 ? 700 : 500} 12px`);
  };

  // The solution is read towards the goal, so once it shows, every move in the goal's tree is too.
  const goalLetters = frame.lit.length > 0 && frame.phase !== "meet" ? "durl" : "udlr";
  for (const spot of spots.values()) {
    const from = spots.get(parent[spot.node]);
    const status = replay.status(spot.node, frame);
    if (from && !(lit.has(spot.node) && lit.has(from.node))) {
      const letter = (side[spot.node] === GOAL ? goalLetters : "udlr")[direction[spot.node]];
      join(from, spot, letter, line, 1.5, status in t.dropped);
    }
    const twin = spots.get(replay.twin(spot.node, frame));
    if (twin && side[spot.node] === GOAL) join(twin, spot, "=", ink, lit.has(spot.node) ? 3 : 1.5, !lit.has(spot.node));
  }
  // The solution may cross from one branch of the goal's tree to another, so it has its own edges.
  for (let index = Math.max(1, frame.lit.length - spots.size); index < frame.lit.length; index++) {
    const [from, to] = [spots.get(frame.lit[index - 1]), spots.get(frame.lit[index])];
    if (!from || !to || side[from.node] !== side[to.node]) continue;
    const move = index - 1 - Number(side[to.node] !== side[path[0]]);
    join(from, to, result.moves?.[move] ?? "", tones[side[to.node]], 3.5);
  }

  for (const spot of [...spots.values()].filter(isInView)) {
    const { node, x, y, folded } = spot;
    const status = replay.status(node, frame);
    const reason = /** @type {Record<string, string>} */ (t.dropped)[status];
    const isDropped = Boolean(reason);
    const [tone, tint] = [tones[side[node]], tones[2 + side[node]]];
    /** @param {number} margin The goal's side is told by its round corners as well as its colour. */
    const outline = (margin) => {
      pen.beginPath();
      pen.roundRect(
        x - width / 2 - margin,
        y - height / 2 - margin,
        width + 2 * margin,
        height + 2 * margin,
        (side[node] === GOAL ? 10 : 1) + margin,
      );
    };
    outline(0);
    pen.setLineDash(isDropped ? [3, 3] : []);
    pen.fillStyle = lit.has(node) ? tone : status === "expanded" ? tint : surface;
    Object.assign(pen, { strokeStyle: isDropped ? muted : tone, lineWidth: status === "frontier" ? 2 : 1 });
    pen.fill();
    if (status !== "expanded") pen.stroke();
    if (node === frame.current || node === selected) {
      outline(3.5);
      pen.setLineDash(node === selected ? [6, 3] : []);
      Object.assign(pen, { strokeStyle: ink, lineWidth: 2.5 });
      pen.stroke();
    }

    const { cells, columns } = replay.position(node);
    const colour = lit.has(node) ? surface : isDropped ? muted : ink;
    const font = `${isDropped ? 400 : 600} ${cells.length > 10 ? 11 : 13}px`;
    for (const [index, tile] of cells.entries()) {
      const [across, down] = [(index % columns) + 0.5, Math.floor(index / columns) + 0.55];
      if (tile)
        write(
          String(tile),
          x - width / 2 + PADDING + across * cell,
          y - height / 2 + PADDING + down * cell,
          colour,
          font,
        );
    }

    const outward = side[node] === GOAL ? -1 : 1;
    const aside = folded ? `+${t.compact(folded)}` : (reason ?? "");
    write(aside, x + outward * (width / 2 + 5), y, muted, "500 11px", outward > 0 ? "left" : "right");
    if (replay.profile.informed) write(valuesOf(replay, node), x, y + height / 2 + 12, ink, "500 11px");
    if (replay.number(node, frame)) {
      const number = `#${replay.number(node, frame)}`;
      const [left, top] = [x - width / 2 - 4, y - height / 2 - 9];
      pen.fillStyle = isDropped ? surface : tone;
      pen.beginPath();
      pen.roundRect(left, top, 6.2 * number.length + 5, 11, 3);
      pen.fill();
      write(number, left + 2.5, top + 6, isDropped ? muted : surface, "600 9.5px", "left");
    }
    if (!spots.has(parent[node])) {
      const name = parent[node] === NONE ? [t.start, t.goal][side[node]] : t.depth(g[node]);
      write(name, x, y - height / 2 - 19, tone, "700 13px");
    }
  }
}
