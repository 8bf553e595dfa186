// The tree of boards on its canvas, and the reader's pointer and keys.

import { signal } from "@preact/signals";
import { select as selection } from "d3-selection";
import { ZoomTransform, zoom as zoomBehaviour } from "d3-zoom";
import type { Words } from "../../locales";
import { type Frame, NONE, type Replay } from "../../trace/replay";
import { chooseShape, compose, focusOf, READABLE, type Scene, type Spot, walk } from "../../trace/scene";
import { prefersStillness, watchMedium } from "../../ui";
import { aim, clamp, keepInView } from "./camera";
import { Painter, paletteOf } from "./paint";

/** What a tree shows. */
export interface Subject {
  t: Words;
  replay: Replay;
  frame: Frame;
  selected: number;
  fault?: Scene["fault"];
  /** Whether to show everything, however small, without being asked. */
  mustFit?: boolean;
  /** Whether its boards must stay large enough to read, however small the canvas is. */
  mustRead?: boolean;
  /** If only the tree's beginning will ever be shown, how many nodes that is. */
  mostNodes?: number;
}

/** The camera stays on the board that matters, on everything, or where it was put. */
type Mode = "follow" | "fit" | "free";

const FARTHEST = 0.08;
const NEAREST = 5;
const ZOOM_STEP = 1.3;
const GLIDE_MILLIS = 220;

/** A pointer may slip this many pixels, and still have clicked. */
const SLIP = 6;

/** The browser takes as long again to show what was painted, so slower painting cannot keep up with a glide. */
const QUICK_MILLIS = 5;

export class CloseUp {
  readonly mode = signal<Mode>("follow");
  onSelect?: (node: number) => void;
  #canvas?: HTMLCanvasElement;
  #gestures = zoomBehaviour<HTMLCanvasElement, unknown>();
  #scene: Scene | undefined;
  #camera = new ZoomTransform(1, 0, 0);
  #glide: { started: number; camera: ZoomTransform; spots: Map<number, Spot> } | undefined;
  #animation = 0;
  /** How long painting has taken of late. */
  #paintMillis = 0;
  /** The zoom that the reader has asked to follow at, if any. */
  #chosenZoom = 0;
  /** The canvas's size and look are read only when they change, since reading forces a layout. */
  #room = { width: 0, height: 0 };
  #typeScale = 1;
  #palette: ReturnType<typeof paletteOf> | undefined;
  /** The size and spacing of the boards. Choosing it is slow, so it is kept until the search or the room changes. */
  #shape: Scene["shape"] | undefined;
  #subject: Subject | undefined;

  /**
   * Starts to paint on a canvas, and to listen to it.
   * @returns A function that stops both.
   */
  attach(canvas: HTMLCanvasElement) {
    this.#canvas = canvas;
    this.#listen(canvas);
    this.#move(this.#camera);
    const stopWatching = watchMedium(() => this.#measure(canvas));
    const resizes = new ResizeObserver(() => this.#measure(canvas));
    resizes.observe(canvas);
    return () => {
      stopWatching();
      resizes.disconnect();
      cancelAnimationFrame(this.#animation);
      this.#room = { width: 0, height: 0 };
    };
  }

  show(subject: Subject, smoothly: boolean) {
    const before = this.#subject;
    this.#subject = subject;
    if (before?.replay !== subject.replay) {
      this.#shape = undefined;
      this.setMode("follow");
    } else this.#update(smoothly);
    if (subject.selected !== before?.selected && subject.selected !== NONE && this.#mode === "free")
      this.#move(keepInView(this.#scene, this.#room, this.#camera));
  }

  get #mode() {
    return this.mode.peek();
  }

  #measure(canvas: HTMLCanvasElement) {
    this.#room = { width: canvas.clientWidth, height: canvas.clientHeight };
    // Presenter mode enlarges the type, and the boards with it.
    this.#typeScale = Number.parseFloat(getComputedStyle(canvas).fontSize) / 16;
    this.#palette = paletteOf(canvas);
    this.#shape = undefined;
    this.#update(false);
  }

  setMode(mode: Mode, chosenZoom = 0) {
    this.mode.value = mode;
    this.#chosenZoom = chosenZoom;
    if (mode !== "free") this.#update(true);
  }

  #update(smoothly: boolean) {
    const room = this.#room;
    if (!this.#subject || !room.width) return;
    const { replay, frame, selected, fault, mustRead, mostNodes } = this.#subject;
    const before = this.#scene;
    const mustFit = Boolean(this.#subject.mustFit) || this.#mode === "fit";
    // Moving the camera by hand must not fold what it is being moved to see.
    const unfolds = mustFit || (Boolean(before?.isWhole) && (this.#mode === "free" || this.#chosenZoom > 0));
    this.#shape ??= chooseShape(replay, room, mostNodes);
    const shape = this.#shape;
    const typeRoom = { width: room.width / this.#typeScale, height: room.height / this.#typeScale };
    this.#scene = compose(replay, frame, { shape, room: typeRoom, selected, fault, mustRead, unfolds });
    const glides = smoothly && before?.replay === replay && !prefersStillness();
    const old = this.#camera;
    const isSlow = this.#paintMillis > QUICK_MILLIS;
    this.#glide = glides && !isSlow ? { started: performance.now(), camera: old, spots: before.spots } : undefined;
    const wishes = { mustFit, typeScale: this.#typeScale, chosenZoom: this.#chosenZoom };
    let camera = this.#mode === "free" ? old : aim(this.#scene, room, wishes);
    if (selected !== NONE && this.#mode === "follow") camera = keepInView(this.#scene, room, camera);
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
    const to = this.#scene && focusOf(this.#scene);
    const camera = this.#camera;
    const from = to && spots.get(to.node);
    if (!from) return;
    const [x, y] = old.apply([from.x, from.y]);
    const [newX, newY] = camera.apply([to.x, to.y]);
    const scale = old.k / camera.k;
    const transform = [`translate(${x - newX * scale}px, ${y - newY * scale}px) scale(${scale})`, "none"];
    this.#canvas?.animate({ transform }, { duration: GLIDE_MILLIS, easing: "ease-out" });
  }

  #move(camera: ZoomTransform) {
    if (this.#canvas) this.#gestures.transform(selection(this.#canvas), camera);
  }

  /** Zooms one step in, or with -1 one step out. */
  zoom(direction: 1 | -1) {
    const zoom = clamp(this.#camera.k * ZOOM_STEP ** direction, FARTHEST, NEAREST);
    if (this.#mode === "free" && this.#canvas) {
      this.#glide = undefined;
      return this.#gestures.scaleTo(selection(this.#canvas), zoom);
    }
    this.setMode("follow", zoom);
  }

  #draw() {
    cancelAnimationFrame(this.#animation);
    const canvas = this.#canvas;
    const scene = this.#scene;
    const glide = this.#glide;
    const pen = canvas?.getContext("2d", { alpha: false });
    if (!canvas || !pen || !scene || !this.#palette || !this.#subject) return;
    const elapsed = glide ? (performance.now() - glide.started) / GLIDE_MILLIS : 1;
    let camera = this.#camera;
    let { spots } = scene;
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
    const room = this.#room;
    const ratio = devicePixelRatio;
    const { shape } = scene;
    const [width, height] = [room.width, room.height].map((length) => Math.round(length * ratio));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    pen.resetTransform();
    pen.fillStyle = this.#palette.surface;
    pen.fillRect(0, 0, width, height);
    pen.setTransform(camera.k * ratio, 0, 0, camera.k * ratio, camera.x * ratio, camera.y * ratio);
    const margin = (Math.max(shape.across, shape.down) / 2 + 30) * camera.k;
    const isInView = (spot: Spot) => {
      const [x, y] = camera.apply([spot.x, spot.y]);
      return x > -margin && x < room.width + margin && y > -margin && y < room.height + margin;
    };
    const painter = new Painter(pen, { ...scene, spots }, this.#palette, this.#subject.t);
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
    const [x, y] = this.#camera.invert([offsetX, offsetY]);
    const { spots, shape } = this.#scene;
    const isHit = (spot: Spot) =>
      Math.abs(spot.x - x) <= shape.width / 2 + 3 && Math.abs(spot.y - y) <= shape.height / 2 + 3;
    return [...spots.values()].find(isHit)?.node ?? NONE;
  }

  #listen(canvas: HTMLCanvasElement) {
    this.#gestures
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
        if (sourceEvent && this.#mode !== "free") this.setMode("free");
        this.#draw();
      });
    selection(canvas).call(this.#gestures).on("dblclick.zoom", null);
    canvas.addEventListener("click", (event) => this.onSelect?.(this.#nodeUnder(event)));
    canvas.addEventListener("pointermove", (event) => {
      canvas.style.cursor = !event.buttons && this.#nodeUnder(event) !== NONE ? "pointer" : "";
    });
    canvas.addEventListener("keydown", (event) => {
      if (!this.#scene || event.ctrlKey || event.metaKey || event.altKey) return;
      if (event.key.startsWith("Arrow")) this.onSelect?.(walk(this.#scene, event.key));
      else if (event.key === "Escape" && this.#scene.selected !== NONE) this.onSelect?.(NONE);
      else if (event.key === "+" || event.key === "=") this.zoom(1);
      else if (event.key === "-") this.zoom(-1);
      else return;
      event.preventDefault();
    });
  }
}
