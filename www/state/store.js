import { readLink } from "#rules";

/**
 * What is on screen but not in the link.
 * @typedef {object} Passing
 * @property {boolean} playing
 * @property {number} speed
 * @property {boolean} meter Whether the moves left are shown.
 * @property {"link" | "player" | "solver" | "quick"} author Who made `moves`.
 * @property {"" | "board" | "goal"} editing
 * @property {string} hint The best next move, once it has been asked for.
 * @property {Solving | null} solving
 * @property {number} loads Counts the puzzles loaded, so that views can drop what was typed for the last.
 */

/**
 * A search on a large board that has no shortest answer yet.
 * @typedef {object} Solving
 * @property {"running" | "stopped"} phase
 * @property {number} lowerBound
 * @property {number} expanded
 * @property {string} quick A longer answer, once there is one.
 * @property {import("#solver").Stop} [reason]
 */

/** @typedef {import("#rules").Link & Passing} State */
/** @typedef {(state: State, remember: boolean) => void} Listener */

/** Whatever stops when the position changes. */
export const AT_REST = /** @type {const} */ ({ playing: false, hint: "", solving: null });

/** The one place where state lives. The link is this state written down. */
export class Store {
  /** @type {Set<Listener>} */
  #listeners = new Set();

  /** @param {Partial<State>} initial */
  constructor(initial = {}) {
    /** @type {State} */
    this.state = {
      ...readLink("").link,
      ...AT_REST,
      speed: 1,
      meter: false,
      author: "link",
      editing: "",
      loads: 0,
      ...initial,
    };
  }

  /**
   * @param {Partial<State>} changes
   * @param {boolean} remember Whether Back should return to the state before.
   */
  set(changes, remember = false) {
    this.state = { ...this.state, ...changes };
    for (const listener of this.#listeners) listener(this.state, remember);
  }

  /** @param {Listener} listener */
  subscribe(listener) {
    this.#listeners.add(listener);
  }
}
