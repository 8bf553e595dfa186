// The map's dots, as pixels.
//
// A search can mark and unmark thousands of dots in one frame, which is too many for a canvas's own
// drawing calls. So each pixel keeps a whole-number weight for each ink. A dot adds to the weights
// under it, and taking it away subtracts exactly as much. Only pixels that changed are coloured again.

import { rgb } from "d3-color";
import { countByCell, noise } from "../../trace/scatter";
import type { Projection } from "./projection";

/** An ink is `2 * side`, plus this for the darker of a side's two. Later inks cover earlier ones. */
export const DARK = 1;
const INKS = ["start-soft", "start", "goal-soft", "goal"];

/** The weight of a pixel that a dot covers whole, and of one under an edge. */
const SOLID = 32;
const EDGE = 3;

/** In a cell with more of a search's boards than this, their edges would only be a smear. */
const MOST_WITH_EDGES = 30;

/** So few dots can afford to be bolder. */
const FEW = 400;

/** By weight: how much of what lies beneath is covered. */
const opacities = (each: number) =>
  Float32Array.from({ length: 1024 }, (_, weight) => 1 - (1 - each) ** (weight / SOLID));
const CLOUD_OPACITY = opacities(0.36);
const INK_OPACITY = opacities(0.93);

/** Radii go up in steps of this many to the pixel. */
const SIZES_PER_PIXEL = 8;

/** The pixels of a disc, as pairs of an offset and a weight. */
function disc(radius: number, stride: number) {
  const pairs = [];
  const reach = Math.ceil(radius);
  for (let down = -reach; down <= reach; down++) {
    for (let across = -reach; across <= reach; across++) {
      const weight = Math.round(SOLID * Math.min(radius + 0.5 - Math.hypot(across, down), 1, 4 * radius ** 2));
      if (weight > 0) pairs.push(down * stride + across, weight);
    }
  }
  return Int32Array.from(pairs);
}

/** What does not change as a search goes on. Maps of one size can share it. */
export class Backdrop {
  ratio: number;
  width: number;
  height: number;
  discs: (Int32Array | undefined)[];
  /** By dot. */
  pixels: Int32Array;
  cloud: Uint16Array;

  constructor(readonly projection: Projection) {
    const { terrain, xs, ys } = projection;
    this.ratio = Math.min(devicePixelRatio, 2);
    this.width = Math.round(projection.width * this.ratio);
    this.height = Math.round(projection.height * this.ratio);
    this.discs = Array.from({ length: 256 }, () => undefined as Int32Array | undefined);
    this.pixels = new Int32Array(xs.length);
    for (let dot = 0; dot < xs.length; dot++)
      this.pixels[dot] = Math.floor(ys[dot] * this.ratio) * this.width + Math.floor(xs[dot] * this.ratio);

    this.cloud = new Uint16Array(this.width * this.height);
    const discOf = this.sizer(countByCell(terrain), xs.length > FEW ? 0.46 : 0.7, 2.6);
    for (let dot = 0; dot < xs.length; dot++) {
      // The floor is drawn as paths, when it is to be seen at all.
      if (terrain.rows[dot] === 0) continue;
      const pairs = discOf(dot);
      for (let index = 0; index < pairs.length; index += 2)
        this.cloud[this.pixels[dot] + pairs[index]] += pairs[index + 1];
    }
  }

  /**
   * Dots shrink as their cell gets crowded, but slowly enough that a crowd is still darker.
   * @param largest Radius, on a map a thousand pixels wide.
   * @returns A dot's disc.
   */
  sizer(count: (column: number, row: number) => number, scale: number, largest: number): (dot: number) => Int32Array {
    const { terrain, pitch, lane, y, width } = this.projection;
    const limit = Math.min(largest * Math.sqrt(width / 1000), 6);
    const radii = Array.from({ length: terrain.top + 1 }, (_, row) =>
      Float32Array.from({ length: terrain.length + 1 }, (_, column) => {
        const room = (pitch * (y(row - 0.5) - y(row + 0.5))) / count(column, row);
        const radius = row === 0 ? Math.max(0.42 * lane, 1) : scale * room ** 0.21 * Math.min(width / 900, 1) ** 0.3;
        return Math.min(radius, limit) * this.ratio * SIZES_PER_PIXEL;
      }),
    );
    return (dot) => {
      // Rounding at random hides the step from one size to the next.
      const size = Math.max(1, Math.floor(radii[terrain.rows[dot]][terrain.columns[dot]] + noise(-dot)));
      this.discs[size] ??= disc(size / SIZES_PER_PIXEL, this.width);
      return this.discs[size];
    };
  }
}

export class Dots {
  pen: CanvasRenderingContext2D | null;
  image: ImageData;
  weights: Uint16Array;
  /** The first `#changed` of these pixels are to be coloured again. */
  stale: Int32Array;
  isStale: Uint8Array;
  /** By dot: the marks on it. */
  marks: Int32Array;
  count: (column: number, row: number) => number;
  edge: number;
  discOf: (dot: number) => Int32Array;
  /** Red, green and blue of the cloud and each ink. */
  colours: Float32Array;
  #changed = 0;

  /** @param dots Those that will ever be marked, which sets the size of the marks. */
  constructor(
    canvas: HTMLCanvasElement,
    readonly backdrop: Backdrop,
    dots: Uint32Array,
  ) {
    const { width, height, pixels, projection } = backdrop;
    this.pen = Object.assign(canvas, { width, height }).getContext("2d");
    this.image = new ImageData(width, height);
    this.weights = new Uint16Array(INKS.length * width * height);
    this.stale = new Int32Array(width * height);
    this.isStale = new Uint8Array(width * height);
    this.marks = new Int32Array(pixels.length);
    this.count = countByCell(projection.terrain, dots);
    this.edge = Math.round(EDGE * Math.sqrt(backdrop.ratio) * (dots.length > FEW ? 1 : 2));
    this.discOf = backdrop.sizer(this.count, 0.9, 4);

    const style = getComputedStyle(canvas);
    this.colours = Float32Array.from(["cloud", ...INKS].flatMap((name) => channels(style, name)));
    for (let pixel = 0; pixel < width * height; pixel++) if (backdrop.cloud[pixel] > 0) this.#colour(pixel);
    this.pen?.putImageData(this.image, 0, 0);
  }

  /**
   * @param parent The dot that it is joined to.
   * @param change Whether the mark is made or taken away.
   */
  mark(dot: number, parent: number, ink: number, change: 1 | -1) {
    const { pixels, projection } = this.backdrop;
    const pairs = this.discOf(dot);
    this.marks[dot] += change;
    for (let index = 0; index < pairs.length; index += 2)
      this.#add(pixels[dot] + pairs[index], ink, change * pairs[index + 1]);
    const { columns, rows } = projection.terrain;
    if (this.count(columns[dot], rows[dot]) <= MOST_WITH_EDGES && rows[dot] + rows[parent] > 0)
      this.#join(pixels[parent], pixels[dot], ink | DARK, change);
  }

  /** A smooth line, by Wu's method: each step is shared between the two pixels that it passes between. */
  #join(from: number, to: number, ink: number, change: 1 | -1) {
    const { width } = this.backdrop;
    const across = (to % width) - (from % width);
    const down = Math.floor(to / width) - Math.floor(from / width);
    const [long, short, along, aside] =
      Math.abs(across) > Math.abs(down) ? [across, down, 1, width] : [down, across, width, 1];
    for (let step = 1; step < Math.abs(long); step++) {
      const offset = (step * short) / Math.abs(long);
      const pixel = from + Math.sign(long) * step * along + Math.floor(offset) * aside;
      const share = Math.round(this.edge * (offset - Math.floor(offset)));
      this.#add(pixel, ink, change * (this.edge - share));
      this.#add(pixel + aside, ink, change * share);
    }
  }

  #add(pixel: number, ink: number, weight: number) {
    // Off the canvas there is no flag, and so nothing to do.
    if (this.isStale[pixel] === 0) {
      this.isStale[pixel] = 1;
      this.stale[this.#changed++] = pixel;
    }
    this.weights[INKS.length * pixel + ink] += weight;
  }

  #colour(pixel: number) {
    const { colours, weights } = this;
    let alpha = CLOUD_OPACITY[Math.min(this.backdrop.cloud[pixel], 1023)];
    let red = colours[0];
    let green = colours[1];
    let blue = colours[2];
    for (let ink = 0; ink < INKS.length; ink++) {
      const weight = weights[INKS.length * pixel + ink];
      if (weight === 0) continue;
      const opacity = INK_OPACITY[Math.min(weight, 1023)];
      alpha += opacity * (1 - alpha);
      red += (opacity / alpha) * (colours[3 + 3 * ink] - red);
      green += (opacity / alpha) * (colours[4 + 3 * ink] - green);
      blue += (opacity / alpha) * (colours[5 + 3 * ink] - blue);
    }
    const { data } = this.image;
    data[4 * pixel] = red;
    data[4 * pixel + 1] = green;
    data[4 * pixel + 2] = blue;
    data[4 * pixel + 3] = 255 * alpha;
  }

  /** Shows the marks that have been made since the last time. */
  flush() {
    const { width, height } = this.backdrop;
    let left = width;
    let right = -1;
    let top = height;
    let bottom = -1;
    for (let index = 0; index < this.#changed; index++) {
      const pixel = this.stale[index];
      this.isStale[pixel] = 0;
      this.#colour(pixel);
      left = Math.min(left, pixel % width);
      right = Math.max(right, pixel % width);
      top = Math.min(top, Math.floor(pixel / width));
      bottom = Math.max(bottom, Math.floor(pixel / width));
    }
    if (this.#changed > 0) this.pen?.putImageData(this.image, 0, 0, left, top, right - left + 1, bottom - top + 1);
    this.#changed = 0;
  }
}

/** The red, green and blue of a colour token. */
function channels(style: CSSStyleDeclaration, name: string) {
  const { r, g, b } = rgb(style.getPropertyValue(`--${name}`));
  return [r, g, b];
}
