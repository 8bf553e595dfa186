// The tree of boards on its canvas, and the reader's pointer and keys.

import { select as selection } from "d3-selection";
import { type ZoomBehavior, ZoomTransform, zoom as zoomBehaviour } from "d3-zoom";
import type { Words } from "../locales/index";
import { aim, clamp, keepInView } from "../parts/tree/camera";
import { Painter, paletteOf } from "../parts/tree/paint";
import type { Frame, Replay } from "../trace/replay";
import { NONE } from "../trace/replay";
import type { Scene, Spot } from "../trace/scene";
import { chooseShape, compose, focusOf, READABLE, walk } from "../trace/scene";
import { assign, h, memo, prefersStillness, watchMedium } from "./dom";
import { iconButton } from "./widgets";

/** The camera stays on the board that matters, on everything, or where it was put. */
export type Mode = "follow" | "fit" | "free";

const [FARTHEST, NEAREST] = [0.08, 5];
const GLIDE_MILLIS = 220;

/** A pointer may slip this many pixels, and still have clicked. */
const SLIP = 6;

/** The browser takes as long again to show what was painted, so slower painting cannot keep up with a glide. */
const QUICK_MILLIS = 5;

export class CloseUp {
  mostNodes: number | undefined;
  t: Words;
  select: (node: number) => void;
  canvas: HTMLCanvasElement;
  buttons: { fit: HTMLButtonElement; follow: HTMLButtonElement };
  tools: HTMLDivElement;
  gestures: ZoomBehavior<HTMLCanvasElement, unknown>;
  stopWatching: () => void;
  resizes: ResizeObserver;
  #scene: Scene | undefined;
  #camera = new ZoomTransform(1, 0, 0);
  #glide: { started: number; camera: ZoomTransform; spots: Map<number, Spot> } | undefined;
  #animation = 0;
  /** How long painting has taken of late. */
  #paintMillis = 0;
  #mode: Mode = "follow";
  /** The zoom that the reader has asked to follow at, if any. */
  #chosenZoom = 0;
  #mustFit = false;
  /** The canvas's size and look are read only when they change, since reading forces a layout. */
  #room = { width: 0, height: 0 };
  #typeScale = 1;
  #palette: ReturnType<typeof paletteOf> | undefined;
  #shapeOf = memo(chooseShape);
  #subject: [Replay, Frame, number] | undefined;

  /** @param mostNodes If only the tree's beginning will be shown, how much of it. */
  constructor(t: Words, select: (node: number) => void, mostNodes?: number) {
    this.mostNodes = mostNodes;
    this.t = t;
    this.select = select;
    this.canvas = h("canvas", { class: "tree", tabindex: 0, role: "application", "aria-label": t.treeName });
    const toggle = (mode: Mode, other: Mode) => () => this.#setMode(this.#mode === mode ? other : mode);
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
    this.gestures = zoomBehaviour();
    this.#listen();
    this.#setMode("follow");
    this.stopWatching = watchMedium(() => this.#measure());
    this.resizes = new ResizeObserver(() => this.#measure());
    this.resizes.observe(this.canvas);
  }

  close() {
    this.stopWatching();
    this.resizes.disconnect();
    cancelAnimationFrame(this.#animation);
  }

  /** @param mustFit Whether to show everything, however small, without being asked. */
  show(replay: Replay, frame: Frame, selected: number, smoothly: boolean, mustFit: boolean = false) {
    this.#mustFit = mustFit;
    const [shown, , wasSelected] = this.#subject ?? [];
    this.#subject = [replay, frame, selected];
    if (shown !== replay) this.#setMode("follow");
    else this.#update(smoothly);
    if (selected !== wasSelected && selected !== NONE && this.#mode === "free")
      this.#move(keepInView(this.#scene, this.#room, this.#camera));
  }

  #measure() {
    this.#room = { width: this.canvas.clientWidth, height: this.canvas.clientHeight };
    // Presenter mode enlarges the type, and the boards with it.
    this.#typeScale = Number.parseFloat(getComputedStyle(this.canvas).fontSize) / 16;
    this.#palette = paletteOf(this.canvas);
    this.#update(false);
  }

  #setMode(mode: Mode, chosenZoom = 0) {
    this.#mode = mode;
    this.#chosenZoom = chosenZoom;
    for (const [name, button] of Object.entries(this.buttons)) assign(button, { "aria-pressed": name === mode });
    if (mode !== "free") this.#update(true);
  }

  #update(smoothly: boolean) {
    if (!this.#subject || !this.#room.width) return;
    const [[replay, frame, selected], before, room] = [this.#subject, this.#scene, this.#room];
    const mustFit = this.#mustFit || this.#mode === "fit";
    // Moving the camera by hand must not fold what it is being moved to see.
    const unfolds = mustFit || (Boolean(before?.isWhole) && (this.#mode === "free" || this.#chosenZoom > 0));
    const shape = this.#shapeOf(replay, room, this.mostNodes);
    const typeRoom = { width: room.width / this.#typeScale, height: room.height / this.#typeScale };
    this.#scene = compose(replay, frame, { shape, room: typeRoom, selected, unfolds });
    const glides = smoothly && before?.replay === replay && !prefersStillness();
    const [old, isSlow] = [this.#camera, this.#paintMillis > QUICK_MILLIS];
    this.#glide = glides && !isSlow ? { started: performance.now(), camera: old, spots: before.spots } : undefined;
    const wishes = { mustFit, typeScale: this.#typeScale, chosenZoom: this.#chosenZoom };
    const camera = this.#mode === "free" ? old : aim(this.#scene, room, wishes);
    if (!glides || !isSlow) return this.#move(camera);
    // Laying the tree out and painting it would not both fit in one frame.
    cancelAnimationFrame(this.#animation);
    this.#animation = requestAnimationFrame(() => {
      this.#move(camera);
      this.#slide(old, before.spots);
    });
  }

  /**
   * A slow machine cannot draw every board again in each frame of a glide. It slides the finished
   * picture into place instead, which the browser does without us.
   * @param spots Where the boards were.
   */
  #slide(old: ZoomTransform, spots: Map<number, Spot>) {
    const [to, camera] = [this.#scene && focusOf(this.#scene), this.#camera];
    const from = to && spots.get(to.node);
    if (!from) return;
    const [[x, y], [newX, newY], scale] = [old.apply([from.x, from.y]), camera.apply([to.x, to.y]), old.k / camera.k];
    const transform = [`translate(${x - newX * scale}px, ${y - newY * scale}px) scale(${scale})`, "none"];
    this.canvas.animate({ transform }, { duration: GLIDE_MILLIS, easing: "ease-out" });
  }

  #move(camera: ZoomTransform) {
    this.gestures.transform(selection(this.canvas), camera);
  }

  #zoom(factor: number) {
    const zoom = clamp(this.#camera.k * factor, FARTHEST, NEAREST);
    if (this.#mode === "free") {
      this.#glide = undefined;
      return this.gestures.scaleTo(selection(this.canvas), zoom);
    }
    this.#setMode("follow", zoom);
  }

  #draw() {
    cancelAnimationFrame(this.#animation);
    const [{ canvas }, scene, glide, palette] = [this, this.#scene, this.#glide, this.#palette];
    const pen = canvas.getContext("2d", { alpha: false });
    if (!scene || !pen || !palette) return;
    const elapsed = glide ? (performance.now() - glide.started) / GLIDE_MILLIS : 1;
    let [camera, { spots }] = [this.#camera, scene];
    if (glide && elapsed < 1) {
      const mix = (from: number, to: number) => to + (from - to) * (1 - elapsed) ** 3;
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
    const isInView = (spot: Spot) => {
      const [x, y] = camera.apply([spot.x, spot.y]);
      return x > -margin && x < room.width + margin && y > -margin && y < room.height + margin;
    };
    const painter = new Painter(pen, { ...scene, spots }, palette, this.t);
    const started = performance.now();
    painter.tree(isInView);
    this.#paintMillis += (Math.min(performance.now() - started, 3 * QUICK_MILLIS) - this.#paintMillis) / 2;

    const focus = focusOf(scene);
    if (!focus || this.#camera.k >= 0.85 * READABLE * this.#typeScale || shape.height > room.height / 3) return;
    pen.setTransform(ratio, 0, 0, ratio, 0, 0);
    painter.inset(focus);
  }

  #nodeUnder({ offsetX, offsetY }: MouseEvent) {
    if (!this.#scene) return NONE;
    const [[x, y], { spots, shape }] = [this.#camera.invert([offsetX, offsetY]), this.#scene];
    const isHit = (spot: Spot) =>
      Math.abs(spot.x - x) <= shape.width / 2 + 3 && Math.abs(spot.y - y) <= shape.height / 2 + 3;
    return [...spots.values()].find(isHit)?.node ?? NONE;
  }

  #listen() {
    const { canvas, gestures } = this;
    gestures
      .scaleExtent([FARTHEST, NEAREST])
      .clickDistance(SLIP)
      .extent(() => [
        [0, 0],
        [this.#room.width, this.#room.height],
      ])
      // One finger scrolls the page, until the reader has zoomed or let the camera go.
      .filter((event) =>
        event.touches ? event.touches.length > 1 || this.#mode === "free" || this.#chosenZoom > 0 : !event.button,
      )
      .constrain((camera) =>
        camera.k !== this.#camera.k && this.#scene?.selected !== NONE
          ? keepInView(this.#scene, this.#room, camera)
          : camera,
      )
      .on("zoom", ({ transform, sourceEvent }) => {
        const { k, x, y } = this.#camera;
        const isSlip = transform.k === k && Math.hypot(transform.x - x, transform.y - y) < SLIP;
        if (sourceEvent && isSlip && this.#mode !== "free") return;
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
      if (event.key.startsWith("Arrow")) this.select(walk(this.#scene, event.key));
      else if (event.key === "Escape" && this.#scene.selected !== NONE) this.select(NONE);
      else if (event.key === "+" || event.key === "=") this.#zoom(1.3);
      else if (event.key === "-") this.#zoom(1 / 1.3);
      else return;
      event.preventDefault();
    });
  }
}
