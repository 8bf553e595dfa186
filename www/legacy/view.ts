// One map on screen: the cloud of all boards, a search's marks on it, and a route.

import type { Words } from "../locales/index";
import { Backdrop, Dots } from "../parts/map/dots";
import { project } from "../parts/map/projection";
import type { Terrain } from "../parts/map/terrain";
import { ends, scenery, trail } from "./axes";
import type { Room } from "./chart";
import { assign, fill, h, memo, svg, watchMedium } from "./dom";
import { createProbe } from "./probe";

/** A search, as the map needs it. */
export interface Marks {
  /** Those that it ever marks. */
  dots: Uint32Array;
  /** Gives a way to bring a blank stipple to any step. */
  begin: (stipple: Dots) => (step: number) => void;
}

export interface Picture {
  terrain: Terrain;
  /** For those who cannot see it. */
  description: string;
  /** Whether to leave out all that would help to solve the puzzle. */
  isVeiled?: boolean;
  marks?: Marks;
  /** How far the search has gone. */
  step?: number;
  /** The dots of a solution. */
  route?: ArrayLike<number>;
  /** The numbers of its moves that lose ground. */
  wasted?: ArrayLike<number>;
  /** The dots from a root to the marker. */
  branch?: ArrayLike<number>;
  /** The dot of the board that matters now. */
  marker?: number;
}

/** A longer route would black out the map, so only this many moves at each end are drawn. */
export const ROUTE_ENDS = 250;

const backdropOf: (
  terrain: Terrain,
  width: number,
  height: number,
  em: number,
  isSmall: boolean,
  ratio: number,
) => Backdrop = memo(
  (terrain, width, height, em, isSmall, _ratio) => new Backdrop(project(terrain, { width, height, em }, isSmall)),
);

export class MapView {
  t: Words;
  isSmall: boolean;
  canvas: HTMLCanvasElement;
  ground: SVGSVGElement;
  lines: { branch: SVGPathElement; halo: SVGPathElement; route: SVGPathElement; wasted: SVGPathElement };
  ends: SVGSVGElement;
  overlay: SVGSVGElement;
  marker: HTMLDivElement;
  area: HTMLDivElement;
  probe: { nodes: HTMLDivElement[]; clear: () => undefined } | undefined;
  node: HTMLDivElement;
  resizes: ResizeObserver;
  stopWatching: () => void;
  #picture: Picture | undefined;
  /** Measured only when it changes, since measuring forces a layout. */
  #room: Room = { width: 0, height: 0, em: 0 };
  #stipple: Dots | undefined;
  #resizing = 0;

  /** @param options `load` takes a board that was clicked. */
  constructor(t: Words, { isSmall = false, load }: { isSmall?: boolean; load?: (board: string) => void } = {}) {
    this.t = t;
    this.isSmall = isSmall;
    this.canvas = h("canvas");
    this.ground = svg("svg", { class: "chart" });
    this.lines = {
      branch: svg("path", { class: "branch" }),
      halo: svg("path", { class: "halo" }),
      route: svg("path", { class: "route" }),
      wasted: svg("path", { class: "wasted" }),
    };
    this.ends = svg("svg", { class: "chart ends" });
    this.overlay = svg("svg", { class: "chart routes" }, Object.values(this.lines));
    this.marker = h("div", { class: "marker", hidden: true });
    this.area = h(
      "div",
      load ? { role: "application", tabindex: 0, "aria-description": t.map.keys } : { role: "img" },
      h("div", { "aria-hidden": true }, this.ground, this.canvas, this.overlay, this.ends, this.marker),
    );
    this.probe = isSmall ? undefined : createProbe(t, this.area, () => this.#surface(), load);
    this.node = h("div", { class: isSmall ? "map small" : "map" }, this.area, this.probe?.nodes);

    this.resizes = new ResizeObserver(() => {
      // Making the cloud takes several frames, so it waits for a dragged window to come to rest.
      clearTimeout(this.#resizing);
      this.#resizing = window.setTimeout(() => this.#measure(), this.#room.width ? 80 : 0);
    });
    this.resizes.observe(this.node);
    this.stopWatching = watchMedium(() => this.#measure());
  }

  close() {
    clearTimeout(this.#resizing);
    this.resizes.disconnect();
    this.stopWatching();
  }

  #measure() {
    if (!this.node.isConnected) return;
    const { clientWidth: width, clientHeight: height } = this.node;
    this.#room = { width, height, em: Number.parseFloat(getComputedStyle(this.node).fontSize) };
    this.show(this.#picture);
  }

  /** The map at its present size as one picture, which the style sheet has yet to colour. */
  still() {
    this.#measure();
    const [{ width, height, em }, marker] = [this.#room, this.#picture?.marker];
    const { xs, ys } = this.#stipple?.backdrop.projection ?? {};
    const [ground, ...above] = [this.ground, this.overlay, this.ends].map((layer) => layer.cloneNode(true));
    const ring =
      marker !== undefined && svg("circle", { class: "here", cx: xs?.[marker], cy: ys?.[marker], r: 0.45 * em });
    const dots = svg("image", { width, height, href: this.canvas.toDataURL() });
    return svg("svg", { class: this.node.className, viewBox: `0 0 ${width} ${height}` }, ground, dots, above, ring);
  }

  #surface() {
    const [picture, stipple] = [this.#picture, this.#stipple];
    if (!picture || !stipple || picture.isVeiled) return undefined;
    const [{ projection }, route] = [stipple.backdrop, new Set(Array.from(picture.route ?? []))];
    return { projection, isMarked: (dot: number) => stipple.marks[dot] > 0 || route.has(dot) };
  }

  /** The room is an argument so that new colours, which come with a new room, are painted. */
  #prepare = memo((backdrop: Backdrop, marks: Marks | undefined, _room: object) => {
    this.#stipple = new Dots(this.canvas, backdrop, marks?.dots ?? new Uint32Array());
    return marks?.begin(this.#stipple);
  });

  #drawScenery = memo(({ projection }: Backdrop, isVeiled: boolean) => {
    for (const layer of [this.ground, this.overlay, this.ends])
      assign(layer, { viewBox: `0 0 ${projection.width} ${projection.height}` });
    fill(this.ground, scenery(this.t, projection, isVeiled));
    fill(this.ends, ends(projection));
    this.probe?.clear();
    // It must not glide in from its place on another map.
    this.marker.remove();
  });

  #drawRoute = memo(({ projection }: Backdrop, route: Picture["route"], wasted: Picture["wasted"]) => {
    const dots = Array.from(route ?? []);
    const isLong = dots.length > 2 * ROUTE_ENDS;
    const isDrawn = (move: number) => !isLong || move < ROUTE_ENDS || move > dots.length - ROUTE_ENDS;
    const parts = isLong ? [dots.slice(0, ROUTE_ENDS), dots.slice(-ROUTE_ENDS)] : [dots];
    const slips = Array.from(wasted ?? [])
      .filter(isDrawn)
      .map((move) => dots.slice(move - 1, move + 1));
    const pathOf = (lines: number[][]) => ({
      d: lines.map((line) => trail(projection, line)).join(""),
    });
    assign(this.overlay, {
      "data-route": dots.length > 80 ? "long" : dots.some((dot) => projection.terrain.rows[dot]) ? "high" : "floor",
    });
    for (const line of [this.lines.halo, this.lines.route]) assign(line, pathOf(parts));
    assign(this.lines.wasted, pathOf(slips));
  });

  show(picture: Picture | undefined) {
    this.#picture = picture;
    const { width, height, em } = this.#room;
    this.area.hidden = !picture;
    if (!picture) return this.probe?.clear();
    assign(this.area, { "aria-label": picture.description });
    if (Math.min(width, height) <= 6 * em) return;
    const { terrain, marks, step = 0, isVeiled = false, route, wasted, branch = [], marker } = picture;
    const backdrop = backdropOf(terrain, width, height, em, this.isSmall, devicePixelRatio);
    this.#prepare(backdrop, marks, this.#room)?.(step);
    this.#stipple?.flush();
    this.#drawScenery(backdrop, isVeiled);
    this.#drawRoute(backdrop, route, wasted);
    const { projection } = backdrop;
    assign(this.lines.branch, { d: trail(projection, branch) });
    this.marker.hidden = marker === undefined;
    if (marker !== undefined) this.marker.style.translate = `${projection.xs[marker]}px ${projection.ys[marker]}px`;
    if (!this.marker.isConnected) this.ends.after(this.marker);
  }
}
