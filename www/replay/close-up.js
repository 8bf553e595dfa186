// The tree of boards: its camera, and the reader's pointer and keys.

import { select as selection } from "d3-selection";
import { ZoomTransform, zoom as zoomBehaviour } from "d3-zoom";
import { assign, h, memo, prefersStillness } from "../dom.js";
import { iconButton } from "../widgets.js";
import { Painter, paletteOf } from "./paint.js";
import { GOAL, NONE } from "./replay.js";
import { bounds, chooseShape, compose, READABLE } from "./scene.js";

/** @import { Frame, Replay } from "./replay.js" */
/** @import { Scene, Size, Spot } from "./scene.js" */

/** @typedef {"follow" | "fit" | "free"} Mode The camera stays on the board that matters, on everything, or where it was put. */

const ROOMY = 1.7;
const [FARTHEST, NEAREST] = [0.08, 5];
const GLIDE_MILLIS = 220;

/** The browser takes as long again to show what was painted, so slower painting cannot keep up with a glide. */
const QUICK_MILLIS = 5;

/** @type {(value: number, low: number, high: number) => number} */
const clamp = (value, low, high) => Math.max(low, Math.min(value, high));

/**
 * A zoom from a short list keeps the picture steadier, and lets the browser reuse the digits that it has drawn.
 * @param {number} zoom
 */
const roundDown = (zoom) => 2 ** (Math.floor(12 * Math.log2(zoom)) / 12);

/**
 * Where to centre the view: between a board and the other tree's nearest, if both will fit.
 * @param {Scene} scene
 * @param {Spot} focus
 * @param {Size} room
 */
function lean({ replay, spots, shape }, focus, room) {
  const { side } = replay.trace;
  const away = (/** @type {Spot} */ { x, y }) => Math.hypot(x - focus.x, y - focus.y);
  const others = [...spots.values()].filter(({ node }) => side[node] !== side[focus.node]);
  const [facing = focus] = others.sort((one, other) => away(one) - away(other));
  const fits =
    Math.abs(facing.x - focus.x) + shape.across < room.width && Math.abs(facing.y - focus.y) + shape.down < room.height;
  return fits ? { x: (focus.x + facing.x) / 2, y: (focus.y + facing.y) / 2 } : focus;
}

export class CloseUp {
  /** @type {Scene | undefined} */
  #scene;
  #camera = new ZoomTransform(1, 0, 0);
  /** @type {{ started: number, camera: ZoomTransform, spots: Map<number, Spot> } | undefined} */
  #glide;
  #animation = 0;
  /** How long painting has taken of late. */
  #paintMillis = 0;
  /** @type {Mode} */
  #mode = "follow";
  /** The zoom that the reader has asked to follow at, if any. */
  #chosenZoom = 0;
  /** The canvas's size and look are read only when they change, since reading forces a layout. */
  #room = { width: 0, height: 0 };
  #typeScale = 1;
  /** @type {ReturnType<typeof paletteOf> | undefined} */
  #palette;
  #shapeOf = memo(chooseShape);
  /** @type {[Replay, Frame, number] | undefined} */
  #subject;

  /**
   * @param {import("../locales/index.js").Words} t
   * @param {(node: number) => void} select
   */
  constructor(t, select) {
    this.t = t;
    this.select = select;
    this.canvas = h("canvas", { class: "tree", tabindex: 0, role: "application", "aria-label": t.treeName });
    const toggle = (/** @type {Mode} */ mode, /** @type {Mode} */ other) => () =>
      this.#setMode(this.#mode === mode ? other : mode);
    this.buttons = {
      fit: iconButton("fit", t.fit, toggle("fit", "follow")),
      follow: iconButton("follow", t.follow, toggle("follow", "free")),
    };
    this.tools = h(
      "div",
      { class: "buttons" },
      iconButton("minus", t.zoomOut, () => this.#zoom(1 / 1.3)),
      iconButton("plus", t.zoomIn, () => this.#zoom(1.3)),
      Object.values(this.buttons),
    );
    /** @type {import("d3-zoom").ZoomBehavior<HTMLCanvasElement, unknown>} */
    this.gestures = zoomBehaviour();
    this.#listen();
    this.#setMode("follow");
    this.scheme = matchMedia("(prefers-color-scheme: dark)");
    this.scheme.onchange = () => this.#measure();
    this.resizes = new ResizeObserver(() => this.#measure());
    this.resizes.observe(this.canvas);
  }

  close() {
    this.scheme.onchange = null;
    this.resizes.disconnect();
    cancelAnimationFrame(this.#animation);
  }

  /**
   * @param {Replay} replay
   * @param {Frame} frame
   * @param {number} selected
   * @param {boolean} smoothly
   */
  show(replay, frame, selected, smoothly) {
    const [shown, , wasSelected] = this.#subject ?? [];
    this.#subject = [replay, frame, selected];
    if (shown !== replay) this.#setMode("follow");
    else this.#update(smoothly);
    if (selected !== wasSelected && selected !== NONE && this.#mode === "free")
      this.#move(this.#keepInView(this.#camera));
  }

  #measure() {
    this.#room = { width: this.canvas.clientWidth, height: this.canvas.clientHeight };
    // Presenter mode enlarges the type, and the boards with it.
    this.#typeScale = Number.parseFloat(getComputedStyle(this.canvas).fontSize) / 16;
    this.#palette = paletteOf(this.canvas);
    this.#update(false);
  }

  /** @param {Mode} mode */
  #setMode(mode) {
    this.#mode = mode;
    this.#chosenZoom = 0;
    for (const [name, button] of Object.entries(this.buttons)) assign(button, { "aria-pressed": name === mode });
    if (mode !== "free") this.#update(true);
  }

  /** @param {boolean} smoothly */
  #update(smoothly) {
    if (!this.#subject || !this.#room.width) return;
    const [[replay, frame, selected], before, room] = [this.#subject, this.#scene, this.#room];
    // Moving the camera by hand must not fold what it is being moved to see.
    const unfolds =
      this.#mode === "fit" || (Boolean(before?.isWhole) && (this.#mode === "free" || this.#chosenZoom > 0));
    const shape = this.#shapeOf(replay, room);
    const typeRoom = { width: room.width / this.#typeScale, height: room.height / this.#typeScale };
    this.#scene = compose(replay, frame, { shape, room: typeRoom, selected, unfolds });
    const glides = smoothly && before?.replay === replay && !prefersStillness();
    const [old, isSlow] = [this.#camera, this.#paintMillis > QUICK_MILLIS];
    this.#glide = glides && !isSlow ? { started: performance.now(), camera: old, spots: before.spots } : undefined;
    this.#move(this.#mode === "free" ? old : this.#aim(this.#scene));
    if (glides && isSlow) this.#slide(old, before.spots);
  }

  /**
   * A slow machine cannot draw every board again in each frame of a glide. It slides the finished
   * picture into place instead, which the browser does without us.
   * @param {ZoomTransform} old
   * @param {Map<number, Spot>} spots Where the boards were.
   */
  #slide(old, spots) {
    const [to, camera] = [this.#focus, this.#camera];
    const from = to && spots.get(to.node);
    if (!from) return;
    const [[x, y], [newX, newY], scale] = [old.apply([from.x, from.y]), camera.apply([to.x, to.y]), old.k / camera.k];
    const transform = [`translate(${x - newX * scale}px, ${y - newY * scale}px) scale(${scale})`, "none"];
    this.canvas.animate({ transform }, { duration: GLIDE_MILLIS, easing: "ease-out" });
  }

  /** The board that the camera is about. */
  get #focus() {
    const scene = this.#scene;
    return scene && (scene.spots.get(scene.selected) ?? scene.spots.get(scene.frame.current));
  }

  /** @param {Scene} scene */
  #aim(scene) {
    const [room, type, spots] = [this.#room, this.#typeScale, [...scene.spots.values()]];
    const [all, focus = spots[0]] = [bounds(spots, scene.shape, room), this.#focus];
    const fits = this.#mode === "fit" || scene.isWhole || all.zoom >= scene.least * type;
    const zoom =
      this.#chosenZoom ||
      (fits ? Math.min(roundDown(all.zoom), ROOMY * type) : clamp(room.width / 480, 0.75, 1) * type);
    const span = { width: room.width / zoom, height: room.height / zoom };
    /** @type {(at: number, low: number, high: number, length: number) => number} */
    const centre = (at, low, high, length) =>
      high - low <= length + 0.01 ? (low + high) / 2 : clamp(at, low + length / 2, high - length / 2);
    const wanted = lean(scene, focus, span);
    let [x, y] = [
      centre(wanted.x, all.left, all.right, span.width),
      centre(wanted.y, all.top, all.bottom, span.height),
    ];
    // Across the way that the tree grows, only the levels in sight need room.
    const isInSight = (/** @type {Spot} */ spot) =>
      spot === focus ||
      (scene.shape.growsDown ? Math.abs(spot.y - y) < span.height / 2 : Math.abs(spot.x - x) < span.width / 2);
    const seen = bounds(spots.filter(isInSight), scene.shape, room);
    if (scene.shape.growsDown) x = centre(wanted.x, seen.left, seen.right, span.width);
    else y = centre(wanted.y, seen.top, seen.bottom, span.height);
    return new ZoomTransform(zoom, room.width / 2 - x * zoom, room.height / 2 - y * zoom);
  }

  /**
   * The nearest camera that has the whole of the focus in sight.
   * @param {ZoomTransform} camera
   */
  #keepInView(camera) {
    const [focus, scene, { width, height }, { k }] = [this.#focus, this.#scene, this.#room, camera];
    if (!focus || !scene) return camera;
    /** @type {(at: number, size: number, length: number) => number} */
    const within = (at, size, length) => {
      const margin = Math.min((size / 2 + 10) * k, length / 2);
      return clamp(at, margin, length - margin);
    };
    const [x, y] = camera.apply([focus.x, focus.y]);
    return new ZoomTransform(
      k,
      within(x, scene.shape.width, width) - focus.x * k,
      within(y, scene.shape.height, height) - focus.y * k,
    );
  }

  /** @param {ZoomTransform} camera */
  #move(camera) {
    this.gestures.transform(selection(this.canvas), camera);
  }

  /** @param {number} factor */
  #zoom(factor) {
    const zoom = clamp(this.#camera.k * factor, FARTHEST, NEAREST);
    if (this.#mode === "free") {
      this.#glide = undefined;
      return this.gestures.scaleTo(selection(this.canvas), zoom);
    }
    this.#mode = "follow";
    for (const [name, button] of Object.entries(this.buttons)) assign(button, { "aria-pressed": name === "follow" });
    this.#chosenZoom = zoom;
    this.#update(true);
  }

  #draw() {
    cancelAnimationFrame(this.#animation);
    const [{ canvas }, scene, glide, palette] = [this, this.#scene, this.#glide, this.#palette];
    const pen = canvas.getContext("2d", { alpha: false });
    if (!scene || !pen || !palette) return;
    const elapsed = glide ? (performance.now() - glide.started) / GLIDE_MILLIS : 1;
    let [camera, { spots }] = [this.#camera, scene];
    if (glide && elapsed < 1) {
      const mix = (/** @type {number} */ from, /** @type {number} */ to) => to + (from - to) * (1 - elapsed) ** 3;
      camera = new ZoomTransform(
        mix(glide.camera.k, camera.k),
        mix(glide.camera.x, camera.x),
        mix(glide.camera.y, camera.y),
      );
      spots = new Map(
        [...spots].map(([node, spot]) => {
          const from = glide.spots.get(node) ?? glide.spots.get(scene.replay.trace.parent[node]) ?? spot;
          return [node, { ...spot, x: mix(from.x, spot.x), y: mix(from.y, spot.y) }];
        }),
      );
      this.#animation = requestAnimationFrame(() => this.#draw());
    }
    const [room, ratio, { shape }] = [this.#room, devicePixelRatio, scene];
    const [width, height] = [room.width, room.height].map((length) => Math.round(length * ratio));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    pen.resetTransform();
    pen.fillStyle = palette.surface;
    pen.fillRect(0, 0, width, height);
    pen.setTransform(camera.k * ratio, 0, 0, camera.k * ratio, camera.x * ratio, camera.y * ratio);
    const margin = (Math.max(shape.across, shape.down) / 2 + 30) * camera.k;
    const isInView = (/** @type {Spot} */ spot) => {
      const [x, y] = camera.apply([spot.x, spot.y]);
      return x > -margin && x < room.width + margin && y > -margin && y < room.height + margin;
    };
    const painter = new Painter(pen, { ...scene, spots }, palette, this.t);
    const started = performance.now();
    painter.tree(isInView);
    this.#paintMillis += (Math.min(performance.now() - started, 3 * QUICK_MILLIS) - this.#paintMillis) / 2;

    // When the tree is too small to read, the board that matters is repeated in a corner.
    const focus = this.#focus;
    if (!focus || this.#camera.k >= 0.85 * READABLE * this.#typeScale || shape.height > room.height / 3) return;
    pen.setTransform(ratio, 0, 0, ratio, 0, 0);
    painter.card({ ...focus, x: shape.width / 2 + 18, y: shape.height / 2 + 16 });
    painter.finish();
  }

  /** @param {MouseEvent} event */
  #nodeUnder({ offsetX, offsetY }) {
    if (!this.#scene) return NONE;
    const [[x, y], { spots, shape }] = [this.#camera.invert([offsetX, offsetY]), this.#scene];
    const isHit = (/** @type {Spot} */ spot) =>
      Math.abs(spot.x - x) <= shape.width / 2 + 3 && Math.abs(spot.y - y) <= shape.height / 2 + 3;
    return [...spots.values()].find(isHit)?.node ?? NONE;
  }

  /** @param {string} key The arrows go along the tree from the board that is open. */
  #walk(key) {
    const { replay, frame, spots, selected, shape } = /** @type {Scene} */ (this.#scene);
    const here = spots.get(selected);
    if (!here) return frame.current;
    const [along, across] = /** @type {("x" | "y")[]} */ (shape.growsDown ? ["y", "x"] : ["x", "y"]);
    const [axis, sign] = [/Up|Down/.test(key) ? "y" : "x", /Up|Left/.test(key) ? -1 : 1];
    const level = [...spots.values()]
      .filter((spot) => spot[along] === here[along])
      .sort((one, other) => one[across] - other[across]);
    if (axis === across) return level[level.indexOf(here) + sign]?.node ?? selected;
    const isOutward = sign === (replay.trace.side[selected] === GOAL ? -1 : 1);
    const next = isOutward
      ? (replay.children(selected, frame)[0] ?? replay.twin(selected, frame))
      : replay.trace.parent[selected];
    return next === NONE ? selected : next;
  }

  #listen() {
    const { canvas, gestures } = this;
    gestures
      .scaleExtent([FARTHEST, NEAREST])
      .clickDistance(6)
      .extent(() => [
        [0, 0],
        [this.#room.width, this.#room.height],
      ])
      // One finger scrolls the page, until the reader has zoomed or let the camera go.
      .filter((event) =>
        event.touches ? event.touches.length > 1 || this.#mode === "free" || this.#chosenZoom > 0 : !event.button,
      )
      .constrain((camera) =>
        camera.k !== this.#camera.k && this.#scene?.selected !== NONE ? this.#keepInView(camera) : camera,
      )
      .on("zoom", ({ transform, sourceEvent }) => {
        this.#camera = transform;
        if (sourceEvent) this.#glide = undefined;
        if (sourceEvent && this.#mode !== "free") this.#setMode("free");
        this.#draw();
      });
    selection(canvas).call(gestures).on("dblclick.zoom", null);
    canvas.addEventListener("click", (event) => this.select(this.#nodeUnder(event)));
    canvas.addEventListener("pointermove", (event) => {
      canvas.style.cursor = !event.buttons && this.#nodeUnder(event) !== NONE ? "pointer" : "";
    });
    canvas.addEventListener("keydown", (event) => {
      if (!this.#scene || event.ctrlKey || event.metaKey || event.altKey) return;
      if (event.key.startsWith("Arrow")) this.select(this.#walk(event.key));
      else if (event.key === "Escape" && this.#scene.selected !== NONE) this.select(NONE);
      else if (event.key === "+" || event.key === "=") this.#zoom(1.3);
      else if (event.key === "-") this.#zoom(1 / 1.3);
      else return;
      event.preventDefault();
    });
  }
}
