// The step of a replay, as it is played, stepped and scrubbed.

import { batch, computed, effect, type Signal, signal } from "@preact/signals";
import type { Store } from "../../../model/store";
import { type Frame, NONE, type Replay } from "../../../trace/replay";
import { createPacer } from "./pacer";

/** Steps a second. */
export const SPEEDS = [0.5, 1, 3, 10, 100, 1000, 20000];

/** Above this speed, steps go by too fast to read. */
const READING_SPEED = 10;

/** From far away or on the map, a whole search plays in about this long at most. */
const FAR_SECONDS = 30;

/** Writing the address costs too much to do at every step of fast play, so it is done this often. */
const STORE_MILLIS = 5000;

/** The groups of words around the picture. During play they take turns to be drawn, so that it stays smooth. */
const GROUPS = ["transport", "counters", "open", "closed", "sentence"] as const;

export class Playback {
  /** For each group of words, the frame that it should show. */
  readonly paced: Record<(typeof GROUPS)[number], Signal<Frame>>;
  /** The step during play. At rest it is `undefined`, and the store has the step. */
  #playedStep = signal<number | undefined>(undefined);
  #selection = signal({ node: NONE, step: 0 });
  #farSpeed: Signal<number>;
  #animation = 0;
  #frame = computed(() => this.replay.frame(this.step));
  #step = computed(() => Math.min(this.#playedStep.value ?? this.store.state.step, this.replay.last));
  #isPlaying = computed(() => this.#playedStep.value !== undefined);
  #selected = computed(() => (this.#selection.value.step === this.step ? this.#selection.value.node : NONE));

  /** @param closeSpeed The close-up has a pace of its own, which outlasts a search. One step a second would never move the other two scales. */
  constructor(
    private store: Store,
    readonly replay: Replay,
    private closeSpeed: Signal<number>,
  ) {
    this.#farSpeed = signal(
      SPEEDS.find((speed) => speed >= 1 && replay.last / speed <= FAR_SECONDS) ?? Math.max(...SPEEDS),
    );
    const frame = this.#frame.peek();
    this.paced = Object.fromEntries(GROUPS.map((group) => [group, signal(frame)])) as typeof this.paced;
  }

  get step(): number {
    return this.#step.value;
  }

  get frame(): Frame {
    return this.#frame.value;
  }

  /** The selected node, or `NONE`. A selection lasts only as long as its step. */
  get selected(): number {
    return this.#selected.value;
  }

  get isPlaying(): boolean {
    return this.#isPlaying.value;
  }

  get isCloseUp() {
    return this.store.state.scale === "close";
  }

  get speed() {
    return (this.isCloseUp ? this.closeSpeed : this.#farSpeed).value;
  }

  get isRacing() {
    return this.isPlaying && this.speed > READING_SPEED;
  }

  /**
   * Keeps the paced frames up to date, for as long as the replay is on screen.
   * @returns A function that ends all its work.
   */
  start() {
    const pacer = createPacer(this);
    const stopPacing = effect(() => {
      const { frame } = this;
      const show = (group: (typeof GROUPS)[number]) => () => {
        this.paced[group].value = frame;
      };
      // The pacer reads whether it is playing, so a pause brings every group up to date at once.
      pacer.draw(GROUPS.map(show));
    });
    return () => {
      stopPacing();
      pacer.close();
      // The step is kept for the next view. If the search itself has changed, the store already has the right one.
      if (this.store.state.view === "search") this.#stop();
      else this.pause();
    };
  }

  select(node: number) {
    this.pause();
    this.#selection.value = { node, step: this.step };
  }

  /** Selects a node, and shows it in the close-up. */
  lookCloser(node: number) {
    this.select(node);
    this.store.set({ scale: "close" });
  }

  seek(step: number) {
    batch(() => {
      this.#stop();
      this.#selection.value = { node: NONE, step };
      this.store.set({ step: Math.max(0, Math.min(step, this.replay.last)) });
    });
  }

  stepBy(direction: 1 | -1) {
    this.seek(this.step + direction);
  }

  /** Steps by a whole layer. */
  leap(direction: 1 | -1) {
    this.seek(this.replay.leap(this.step, direction));
  }

  setSpeed(speed: number) {
    (this.isCloseUp ? this.closeSpeed : this.#farSpeed).value = speed;
    if (this.isPlaying) this.#play();
  }

  toggle() {
    if (this.isPlaying) this.pause();
    else this.#play();
  }

  pause() {
    if (this.isPlaying) this.seek(this.step);
  }

  #stop() {
    cancelAnimationFrame(this.#animation);
    this.#playedStep.value = undefined;
  }

  #play() {
    const { speed, store, replay } = this;
    const { game } = store.state;
    const from = this.step >= replay.last ? 0 : this.step + 1;
    const started = performance.now();
    let stored = started;
    const advance = () => {
      // A link or Back has put something else on screen, though it may be the same search.
      if (store.state.game !== game) return this.#stop();
      const step = from + Math.floor(((performance.now() - started) / 1000) * speed);
      if (step >= replay.last) return this.seek(step);
      this.#playedStep.value = step;
      this.#animation = requestAnimationFrame(advance);
      if (speed > 1 && performance.now() - stored < STORE_MILLIS) return;
      stored = performance.now();
      store.set({ step });
    };
    cancelAnimationFrame(this.#animation);
    advance();
  }
}
