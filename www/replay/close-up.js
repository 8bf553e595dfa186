// The tree of boards: its camera, and the reader's pointer and keys.

import { assign, h, prefersStillness } from "../dom.js";
import { iconButton } from "../widgets.js";
import { layOut } from "./layout.js";
import { measure, paint } from "./paint.js";
import { GOAL, NONE } from "./replay.js";

/** @import { Frame, Replay } from "./replay.js" */
/** @import { Scene, Spot } from "./paint.js" */
/** @typedef {{ x: number, y: number, zoom: number }} Camera */

/** Following never shrinks boards below a size that can be read. */
const [READABLE, ROOMY] = [0.72, 1.7];
const [FARTHEST, NEAREST] = [0.08, 5];
const GLIDE_MILLIS = 220;
const TAP = 6;

/**
 * Where to centre the view: between a board and the other tree's nearest, if both will fit.
 * @param {Scene} scene
 * @param {Spot} focus
 * @param {number} room
 */
function lean({ replay, spots }, focus, room) {
  const { side } = replay.trace;
  const away = (/** @type {Spot} */ { x, y }) => Math.hypot(x - focus.x, y - focus.y);
  const others = [...spots.values()].filter(({ node }) => side[node] !== side[focus.node]);
  const [facing = focus] = others.sort((one, other) => away(one) - away(other));
  return Math.abs(facing.x - focus.x) + measure(replay).across < room ? (focus.x + facing.x) / 2 : focus.x;
}

export class CloseUp {
  /** @type {Scene | undefined} */
  #scene;
  /** @type {Camera} */
  #camera = { x: 0, y: 0, zoom: 1 };
  /** @type {{ started: number, camera: Camera, spots: Map<number, Spot> } | undefined} */
  #glide;
  #animation = 0;
  #following = true;

  /**
   * @param {import("../locales/index.js").Words} t
   * @param {(node: number) => void} select
   */
  constructor(t, select) {
    this.t = t;
    this.select = select;
    this.canvas = h("canvas", { tabindex: 0, role: "application", "aria-label": t.treeName });
    this.follow = h("button", { type: "button", onclick: () => this.#setFollowing(!this.#following) }, t.follow);
    const zoom = [
      iconButton("minus", t.zoomOut, () => this.#zoom(1 / 1.3)),
      iconButton("plus", t.zoomIn, () => this.#zoom(1.3)),
    ];
    this.tools = h(
      "div",
      { class: "buttons" },
      zoom,
      iconButton("fit", t.fit, () => this.#fit()),
      this.follow,
    );
    this.#setFollowing(true);
    this.#listen();
    this.scheme = matchMedia("(prefers-color-scheme: dark)");
    this.scheme.onchange = () => this.#draw();
  }

  close() {
    this.scheme.onchange = null;
    cancelAnimationFrame(this.#animation);
  }

  /**
   * @param {Replay} replay
   * @param {Frame} frame
   * @param {number} selected
   * @param {boolean} smoothly
   */
  show(replay, frame, selected, smoothly) {
    const { across, down } = measure(replay);
    const rows = (this.canvas.clientHeight / (READABLE * this.#typeScale) - 38) / down;
    const placed = layOut(replay, frame, selected, rows);
    const spots = new Map(
      placed.map(({ node, column, row, folded }) => [node, { node, x: column * across, y: row * down, folded }]),
    );
    const before = this.#scene;
    this.#scene = { replay, frame, spots, selected, t: this.t };
    if (before?.replay !== replay) this.#setFollowing(true);
    this.#aim(smoothly && before?.replay === replay, before?.spots);
  }

  /** Presenter mode enlarges the type, and the boards with it. */
  get #typeScale() {
    return Number.parseFloat(getComputedStyle(this.canvas).fontSize) / 16;
  }

  /** @param {boolean} following */
  #setFollowing(following) {
    const resumed = following && !this.#following;
    this.#following = following;
    assign(this.follow, { "aria-pressed": following });
    if (resumed) this.#aim(true);
  }

  /**
   * The box around some boards, and the zoom at which it fills the canvas.
   * @param {(spot: Spot) => boolean} isWanted
   */
  #bounds(isWanted = () => true) {
    const { replay, spots } = /** @type {Scene} */ (this.#scene);
    const { width, height } = measure(replay);
    const wanted = [...spots.values()].filter(isWanted);
    const [xs, ys] = [wanted.map(({ x }) => x), wanted.map(({ y }) => y)];
    const box = {
      left: Math.min(...xs) - width / 2 - 16,
      right: Math.max(...xs) + width / 2 + 16 + (this.#scene?.frame.trees[GOAL].kept.length ? 0 : 30),
      top: Math.min(...ys) - height / 2 - 30,
      bottom: Math.max(...ys) + height / 2 + 20,
    };
    return {
      ...box,
      zoom: Math.min(
        this.canvas.clientWidth / (box.right - box.left),
        this.canvas.clientHeight / (box.bottom - box.top),
      ),
    };
  }

  #fit() {
    if (!this.#scene) return;
    const { left, right, top, bottom, zoom } = this.#bounds();
    this.#move({ x: (left + right) / 2, y: (top + bottom) / 2, zoom: Math.min(zoom, ROOMY) });
  }

  /**
   * @param {boolean} smoothly
   * @param {Map<number, Spot> | undefined} spots Where the boards were.
   */
  #aim(smoothly, spots = this.#scene?.spots) {
    if (!this.#scene || !this.canvas.clientWidth) return;
    const { selected, frame } = this.#scene;
    this.#glide =
      smoothly && spots && !prefersStillness()
        ? { started: performance.now(), camera: this.#camera, spots }
        : undefined;
    const focus = this.#scene.spots.get(selected) ?? this.#scene.spots.get(frame.current);
    if (this.#following && focus) {
      const { left, right, zoom: fit } = this.#bounds();
      const type = this.#typeScale;
      const zoom = Math.max(fit < 0.9 * READABLE * type ? type : 0, Math.min(fit, ROOMY * type));
      /** @type {(at: number, low: number, high: number, room: number) => number} */
      const centre = (at, low, high, room) => {
        const half = room / zoom / 2;
        return high - low <= 2 * half + 0.01 ? (low + high) / 2 : Math.max(low + half, Math.min(at, high - half));
      };
      const span = this.canvas.clientWidth / zoom;
      const x = centre(lean(this.#scene, focus, span), left, right, this.canvas.clientWidth);
      const { top, bottom } = this.#bounds((spot) => spot === focus || Math.abs(spot.x - x) < span / 2);
      this.#camera = { x, y: centre(focus.y, top, bottom, this.canvas.clientHeight), zoom };
    }
    this.#draw();
  }

  /** @param {Camera} camera */
  #move(camera) {
    this.#setFollowing(false);
    this.#camera = camera;
    this.#glide = undefined;
    this.#draw();
  }

  /** @param {number} factor @param {number[]} offset From the canvas's centre: the point that stays put. */
  #zoom(factor, [dx, dy] = [0, 0]) {
    const { x, y, zoom: old } = this.#camera;
    const zoom = Math.max(FARTHEST, Math.min(old * factor, NEAREST));
    this.#move({ x: x + dx / old - dx / zoom, y: y + dy / old - dy / zoom, zoom });
  }

  #draw() {
    cancelAnimationFrame(this.#animation);
    const [{ canvas }, scene, glide] = [this, this.#scene, this.#glide];
    const pen = canvas.getContext("2d");
    if (!scene || !pen) return;
    const elapsed = glide ? (performance.now() - glide.started) / GLIDE_MILLIS : 1;
    let [camera, { spots }] = [this.#camera, scene];
    if (glide && elapsed < 1) {
      const mix = (/** @type {number} */ from, /** @type {number} */ to) => to + (from - to) * (1 - elapsed) ** 3;
      camera = {
        x: mix(glide.camera.x, camera.x),
        y: mix(glide.camera.y, camera.y),
        zoom: mix(glide.camera.zoom, camera.zoom),
      };
      spots = new Map(
        [...spots].map(([node, spot]) => {
          const from = glide.spots.get(node) ?? glide.spots.get(scene.replay.trace.parent[node]) ?? spot;
          return [node, { ...spot, x: mix(from.x, spot.x), y: mix(from.y, spot.y) }];
        }),
      );
      this.#animation = requestAnimationFrame(() => this.#draw());
    }
    const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((length) =>
      Math.round(length * devicePixelRatio),
    );
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const scale = camera.zoom * devicePixelRatio;
    pen.resetTransform();
    pen.clearRect(0, 0, width, height);
    pen.setTransform(scale, 0, 0, scale, width / 2 - camera.x * scale, height / 2 - camera.y * scale);
    const margin = measure(scene.replay).across + 40;
    const isInView = (/** @type {Spot} */ { x, y }) =>
      Math.abs(x - camera.x) < width / scale / 2 + margin && Math.abs(y - camera.y) < height / scale / 2 + margin;
    paint(pen, { ...scene, spots }, isInView);
  }

  /** @param {MouseEvent} event */
  #offset({ clientX, clientY }) {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    return [clientX - left - width / 2, clientY - top - height / 2];
  }

  /** @param {MouseEvent} event */
  #nodeUnder(event) {
    if (!this.#scene) return NONE;
    const [[dx, dy], { x, y, zoom }, { width, height }] = [
      this.#offset(event),
      this.#camera,
      measure(this.#scene.replay),
    ];
    const isHit = (/** @type {Spot} */ spot) =>
      Math.abs(spot.x - x - dx / zoom) <= width / 2 && Math.abs(spot.y - y - dy / zoom) <= height / 2;
    return [...this.#scene.spots.values()].find(isHit)?.node ?? NONE;
  }

  /** @param {string} key The arrows go along the tree from the board that is open. */
  #walk(key) {
    const { replay, frame, spots, selected } = /** @type {Scene} */ (this.#scene);
    const here = spots.get(selected);
    if (!here) return frame.current;
    const outward = replay.trace.side[selected] === GOAL ? "ArrowLeft" : "ArrowRight";
    const column = [...spots.values()].filter(({ x }) => x === here.x).sort((one, other) => one.y - other.y);
    if (key === "ArrowUp" || key === "ArrowDown")
      return column[column.indexOf(here) + (key === "ArrowUp" ? -1 : 1)]?.node ?? selected;
    const next =
      key === outward
        ? (replay.children(selected, frame)[0] ?? replay.twin(selected, frame))
        : replay.trace.parent[selected];
    return next === NONE ? selected : next;
  }

  #listen() {
    const { canvas } = this;
    /** @type {Map<number, PointerEvent>} */
    const pointers = new Map();
    let travel = 0;
    canvas.addEventListener("pointerdown", (event) => {
      canvas.setPointerCapture(event.pointerId);
      travel = pointers.size > 0 ? TAP : 0;
      pointers.set(event.pointerId, event);
    });
    canvas.addEventListener("pointermove", (event) => {
      const last = pointers.get(event.pointerId);
      canvas.style.cursor = !last && this.#nodeUnder(event) !== NONE ? "pointer" : "";
      if (!last) return;
      const other = [...pointers.values()].find((pointer) => pointer !== last);
      pointers.set(event.pointerId, event);
      const [dx, dy, { x, y, zoom }] = [event.clientX - last.clientX, event.clientY - last.clientY, this.#camera];
      travel += Math.hypot(dx, dy);
      if (other) {
        const span = (/** @type {PointerEvent} */ one) =>
          Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY) || 1;
        this.#zoom(span(event) / span(last), this.#offset(other));
      } else if (travel >= TAP) this.#move({ x: x - dx / zoom, y: y - dy / zoom, zoom });
    });
    canvas.addEventListener(
      "pointerup",
      (event) => pointers.delete(event.pointerId) && travel < TAP && this.select(this.#nodeUnder(event)),
    );
    canvas.addEventListener("pointercancel", (event) => pointers.delete(event.pointerId));
    canvas.addEventListener(
      "wheel",
      (event) => {
        event.preventDefault();
        this.#zoom(Math.exp(-Math.max(-60, Math.min(event.deltaY, 60)) / 300), this.#offset(event));
      },
      { passive: false },
    );
    canvas.addEventListener("keydown", (event) => {
      if (!this.#scene || event.ctrlKey || event.metaKey || event.altKey) return;
      if (event.key.startsWith("Arrow")) {
        this.#setFollowing(true);
        this.select(this.#walk(event.key));
      } else if (event.key === "Escape" && this.#scene.selected !== NONE) this.select(NONE);
      else if (event.key === "+" || event.key === "=") this.#zoom(1.3);
      else if (event.key === "-") this.#zoom(1 / 1.3);
      else return;
      event.preventDefault();
    });
  }
}
