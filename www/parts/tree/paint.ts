// Draws the close-up on a canvas.

import type { Words } from "../../locales";
import { formula } from "../../trace/pseudocode";
import { GOAL, NONE, type Replay } from "../../trace/replay";
import { FOOT, PADDING, type Scene, type Spot } from "../../trace/scene";

/** The way that each of the blank's moves goes on screen. */
const HEADINGS: Record<string, number[]> = { u: [0, -1], d: [0, 1], l: [-1, 0], r: [1, 0] };

/** An arrow's outline, along its heading and across it. */
const ARROW = [
  [-4.5, -0.9],
  [0, -0.9],
  [0, -3.6],
  [5, 0],
  [0, 3.6],
  [0, 0.9],
  [-4.5, 0.9],
];

export function paletteOf(canvas: HTMLCanvasElement) {
  const style = getComputedStyle(canvas);
  const [ink, muted, surface, line, wrong, right, ...tones] =
    "ink muted surface line wrong right start goal start-tint goal-tint"
      .split(" ")
      .map((name) => style.getPropertyValue(`--${name}`));
  return { ink, muted, surface, line, wrong, right, tones, family: style.fontFamily };
}

/** A board's values, short enough to stand on its card. */
function valuesOf({ trace: { g, h, f, plan } }: Replay, node: number) {
  if (plan.profile.evaluation === "h") return `h=${h[node]}`;
  if (plan.profile.evaluation === "middle") return `${g[node]}+${h[node]}, f=${f[node]}`;
  return `${formula(plan, g[node], h[node])}=${f[node]}`.replaceAll(" ", "");
}

export class Painter {
  lit: Set<number>;
  /** Text waiting to be written, by font. */
  #words = new Map<string, [string, number, number, string, CanvasTextAlign][]>();

  constructor(
    readonly pen: CanvasRenderingContext2D,
    readonly scene: Scene,
    readonly palette: ReturnType<typeof paletteOf>,
    readonly t: Words,
  ) {
    this.lit = new Set(scene.frame.lit.slice(-scene.spots.size));
  }

  tree(isInView: (spot: Spot) => boolean) {
    const { replay, frame, spots } = this.scene;
    const { ink, line, tones } = this.palette;
    const { lit } = this;
    const { parent, side, direction, path, result } = replay.trace;
    const edges: Parameters<Painter["join"]>[] = [];
    // However small the tree, its edges must show.
    const thin = Math.max(1, (0.8 * devicePixelRatio) / this.pen.getTransform().a);
    // The solution is read towards the goal, so once it shows, every move in the goal's tree is too.
    const goalLetters = frame.lit.length > 0 && frame.phase !== "meet" ? "durl" : "udlr";
    for (const spot of spots.values()) {
      const from = spots.get(parent[spot.node]);
      if (from && !(lit.has(spot.node) && lit.has(from.node))) {
        const letter = (side[spot.node] === GOAL ? goalLetters : "udlr")[direction[spot.node]];
        edges.push([from, spot, letter, line, thin, replay.status(spot.node, frame) in this.t.dropped]);
      }
      const twin = spots.get(replay.twin(spot.node, frame));
      if (twin && side[spot.node] === GOAL)
        edges.push([twin, spot, "=", ink, lit.has(spot.node) ? 3 : 1, !lit.has(spot.node)]);
    }
    // The solution may cross from one branch of the goal's tree to another, so it has its own edges.
    const unlit = path.indexOf(frame.lit[0]);
    for (let index = Math.max(1, frame.lit.length - spots.size); index < frame.lit.length; index++) {
      const from = spots.get(frame.lit[index - 1]);
      const to = spots.get(frame.lit[index]);
      if (!from || !to || side[from.node] !== side[to.node]) continue;
      const letter = result.moves?.[unlit + index - 1 - Number(side[to.node] !== side[path[0]])] ?? "";
      const [inner, outer] = side[to.node] === GOAL ? [to, from] : [from, to];
      edges.push([inner, outer, letter, tones[side[to.node]], 2.5 + thin, false]);
    }
    for (const edge of edges) if (isInView(edge[0]) || isInView(edge[1])) this.join(...edge);
    for (const spot of [...spots.values()].filter(isInView)) {
      this.card(spot);
      this.#notes(spot);
    }
    this.#finish();
  }

  /** A board at its own size in the canvas's corner, for when the tree is too small to read. */
  inset(spot: Spot) {
    const { shape, selected } = this.scene;
    const [x, y] = [Math.max(shape.width / 2 + 18, 38), shape.height / 2 + 16];
    // It and its name may lie over the tree.
    this.pen.fillStyle = this.palette.surface;
    this.pen.fillRect(x - Math.max(shape.width / 2, 26), y, Math.max(shape.width, 52), shape.height / 2 + 20);
    this.card({ ...spot, x, y });
    const name = spot.node === selected ? this.t.selected : this.t.legend.current;
    this.#write(name, x, y + shape.height / 2 + 13, this.palette.muted, "500 11px");
    this.#finish();
  }

  /** Setting a font is slow, so text is written last, one font at a time. */
  #finish() {
    const { pen } = this;
    pen.textBaseline = "middle";
    for (const [font, words] of this.#words) {
      pen.font = `${font} ${this.palette.family}`;
      let last = ["", ""];
      for (const [text, x, y, colour, align] of words) {
        if (colour !== last[0] || align !== last[1]) Object.assign(pen, { fillStyle: colour, textAlign: align });
        last = [colour, align];
        pen.fillText(text, x, y);
      }
    }
    this.#words.clear();
  }

  #write(text: string, x: number, y: number, colour: string, font: string, align: CanvasTextAlign = "center") {
    if (!this.#words.has(font)) this.#words.set(font, []);
    if (text) this.#words.get(font)?.push([text, x, y, colour, align]);
  }

  /**
   * An edge, with the blank's move as an arrow at the child's end.
   * @param letter Or "=", between one board's two places.
   */
  join(from: Spot, to: Spot, letter: string, colour: string, thickness: number, isDashed: boolean) {
    const { pen } = this;
    const { width, height, growsDown } = this.scene.shape;
    const { surface, ink, muted } = this.palette;
    const [dx, dy] = growsDown ? [0, Math.sign(to.y - from.y)] : [Math.sign(to.x - from.x), 0];
    const [x0, y0] = [from.x + (dx * width) / 2, from.y + (dy * height) / 2];
    const [x1, y1] = [to.x - (dx * width) / 2, to.y - (dy * height) / 2];
    const [x, y] = letter === "=" ? [(x0 + x1) / 2, (y0 + y1) / 2] : [x1 - 11 * dx, y1 - 11 * dy];
    const bend = (Math.abs(dx * (x1 - x0) + dy * (y1 - y0)) - 11) / 2;
    Object.assign(pen, { strokeStyle: colour, lineWidth: thickness, fillStyle: surface });
    pen.setLineDash(isDashed ? [3, 3] : []);
    pen.beginPath();
    pen.moveTo(x0, y0);
    if (letter !== "=")
      pen.bezierCurveTo(x0 + dx * bend, y0 + dy * bend, x - dx * 1.6 * bend, y - dy * 1.6 * bend, x, y);
    pen.lineTo(x1, y1);
    pen.stroke();
    pen.setLineDash([]);
    pen.beginPath();
    pen.arc(x, y, 7, 0, 2 * Math.PI);
    pen.lineWidth = 1;
    pen.fill();
    pen.stroke();
    if (!HEADINGS[letter]) return this.#write(letter, x, y, ink, "600 13px");
    const [ax, ay] = HEADINGS[letter];
    pen.fillStyle = colour === this.palette.line ? muted : ink;
    pen.beginPath();
    for (const [along, aside] of ARROW) pen.lineTo(x + along * ax - aside * ay, y + along * ay + aside * ax);
    pen.fill();
  }

  /** A board, with its values at its foot and its number on its corner. */
  card({ node, x, y }: Spot) {
    const { pen } = this;
    const { replay, frame, selected, fault, shape } = this.scene;
    const { ink, muted, surface, wrong, right, tones } = this.palette;
    const { cell, width, height } = shape;
    const side = replay.trace.side[node];
    const status = replay.status(node, frame);
    const isLit = this.lit.has(node);
    const isDropped = status in this.t.dropped;
    const left = x - width / 2;
    const top = y - height / 2;
    const tone = tones[side];
    /** The goal's side is told by its round corners as well as its colour. */
    const outline = (margin: number) => {
      pen.beginPath();
      pen.roundRect(
        left - margin,
        top - margin,
        width + 2 * margin,
        height + 2 * margin,
        side === GOAL ? 10 + margin : 0,
      );
    };
    outline(0);
    pen.setLineDash(isDropped ? [3, 3] : []);
    pen.fillStyle = isLit ? tone : status === "expanded" ? tones[2 + side] : surface;
    Object.assign(pen, { strokeStyle: isDropped ? muted : tone, lineWidth: status === "frontier" ? 2 : 1 });
    pen.fill();
    if (status !== "expanded") pen.stroke();
    const blame = node === fault?.wrong ? wrong : node === fault?.right && right;
    if (node === frame.current || node === selected || blame) {
      outline(blame ? 3.5 : 2.5);
      pen.setLineDash(node === selected || node === fault?.right ? [6, 3] : []);
      Object.assign(pen, { strokeStyle: blame || ink, lineWidth: blame ? 4.5 : 2.5 });
      pen.stroke();
    }

    const { cells, columns } = replay.position(node);
    const colour = isLit ? surface : isDropped ? muted : ink;
    const font = `${isDropped ? 400 : 600} ${cells.length > 10 ? 11 : 13}px`;
    for (const [index, tile] of cells.entries()) {
      const [across, down] = [(index % columns) + 0.5 - columns / 2, Math.floor(index / columns) + 0.55];
      if (tile) this.#write(String(tile), x + across * cell, top + PADDING + down * cell, colour, font);
    }
    if (replay.profile.informed) {
      pen.fillStyle = isLit ? surface : isDropped ? muted : tone;
      pen.fillRect(left + PADDING, top + height - FOOT - 1, width - 2 * PADDING, 0.6);
      const values = valuesOf(replay, node);
      this.#write(
        values,
        x,
        top + height - FOOT / 2,
        isLit || isDropped ? colour : tone,
        `600 ${values.length > 7 ? 9.5 : 11}px`,
      );
    }
    const number = String(replay.number(node, frame) || "");
    if (!number) return;
    const badge = Math.max(13, 6.4 * number.length + 5);
    pen.fillStyle = ink;
    pen.beginPath();
    pen.roundRect(left + 9 - Math.max(badge - 8, 12), top - 9, badge, 12, 6);
    pen.fill();
    this.#write(number, left + 9 - Math.max(badge - 8, 12) + badge / 2, top - 2.6, surface, "600 9.5px");
  }

  /** Beyond a board, why nothing follows it; and behind a root, its name. */
  #notes({ node, x, y, folded }: Spot) {
    const { t } = this;
    const { replay, frame, spots, shape } = this.scene;
    const { muted, tones } = this.palette;
    const { side, parent, g } = replay.trace;
    const outward = side[node] === GOAL ? -1 : 1;
    const reason = (t.dropped as Record<string, string>)[replay.status(node, frame)];
    const note = folded ? `+${t.compact(folded)}` : (reason ?? "");
    // Close to its board, it is clear of the edges that run across to the next level.
    if (shape.growsDown) this.#write(note, x, y + outward * (shape.height / 2 + 7), muted, "500 11px");
    else this.#write(note, x + outward * (shape.width / 2 + 5), y, muted, "500 11px", outward > 0 ? "left" : "right");
    if (spots.has(parent[node])) return;
    const name = parent[node] === NONE ? [t.start, t.goal][side[node]] : t.depth(g[node]);
    const rise = shape.growsDown && side[node] === GOAL ? -shape.height / 2 - 14 : shape.height / 2 + 19;
    this.#write(name, x, y - rise, tones[side[node]], "700 13px");
  }
}
