// The step of a replay, as it is played, stepped and scrubbed.

import type { Game } from "../../../model/game";
import type { Store } from "../../../model/store";

/** Steps a second. */
export const SPEEDS = [0.5, 1, 3, 10, 100, 1000, 20000];

/** Above this speed, steps go by too fast to read. */
const READING_SPEED = 10;

const STORE_MILLIS = 5000;

export class Playback {
  store: Store;
  draw: () => void;
  #animation = 0;
  #step = 0;
  #game: Game | undefined;
  speed = 1;
  last = 0;

  constructor(store: Store, draw: () => void) {
    this.store = store;
    this.draw = draw;
  }

  get isPlaying() {
    return this.#animation !== 0;
  }

  get isRacing() {
    return this.isPlaying && this.speed > READING_SPEED;
  }

  get step() {
    return Math.min(this.isPlaying ? this.#step : this.store.state.step, this.last);
  }

  /** Stops without a word to the store, for when its step is already the right one. */
  drop() {
    cancelAnimationFrame(this.#animation);
    this.#animation = 0;
  }

  seek(step: number) {
    this.drop();
    this.store.set({ step: Math.max(0, Math.min(step, this.last)) });
  }

  pause() {
    if (this.isPlaying) this.seek(this.step);
  }

  /** Keeps the step for the next tab. The store is in the middle of opening that, so it is told after. */
  close() {
    const [{ step, isPlaying }, { state }] = [this, this.store];
    this.drop();
    if (isPlaying && state.game === this.#game) queueMicrotask(() => this.store.set({ step }));
  }

  play() {
    const [from, started] = [this.step >= this.last ? 0 : this.step + 1, performance.now()];
    const { speed, store } = this;
    this.#game = store.state.game;
    let stored = started;
    const advance = () => {
      // A link or Back has put something else on screen, though it may be the same search.
      if (store.state.game !== this.#game) {
        this.drop();
        return this.draw();
      }
      const step = from + Math.floor(((performance.now() - started) / 1000) * speed);
      if (step >= this.last) return this.seek(step);
      const isNew = step !== this.#step || !this.isPlaying;
      [this.#step, this.#animation] = [step, requestAnimationFrame(advance)];
      if (!isNew) return;
      // A change in the store updates the whole page and the address, which is too much for every step.
      if (speed > 1 && performance.now() - stored < STORE_MILLIS) return this.draw();
      stored = performance.now();
      store.set({ step });
    };
    this.drop();
    advance();
  }
}
