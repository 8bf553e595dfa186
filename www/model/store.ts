import { readLink, survey } from "#rules";
import { newGame } from "./game";

/** @import { Link } from "#rules" */
/** @import { Answer, Game, GameKeys } from "./game" */

/** @typedef {Omit<Link, keyof GameKeys> & { game: Game }} Linked What the address holds. */

/**
 * What is on screen but not in the address. The last four each name what they are about, and count
 * only while that is still on screen, so nothing has to clear them.
 * @typedef {object} Passing
 * @property {boolean} playing
 * @property {number} speed
 * @property {boolean} isTrying Whether the tiles have been left to the player since an answer last moved them.
 * @property {boolean} meter Whether the moves left are shown.
 * @property {"letters" | "tiles"} notation How moves are listed.
 * @property {"" | "board" | "goal"} editing
 * @property {{ game: Game, answer: Answer } | null} hint The answer that the last hint came from.
 * @property {import("./answers").Solving | null} solving
 * @property {import("./problems").Problem | null} problem
 * @property {import("./problems").Refusals} refusals
 */

/** @typedef {Linked & Passing} State */
/** @typedef {(state: State, remember: boolean) => void} Listener */

/**
 * @param {Link} link
 * @returns {Linked}
 */
export function stateFrom({ board, goal, moves, at, challenge, ...others }) {
  // A worksheet keeps its goal, whatever becomes of the puzzle's.
  const sheetGoal = others.sheetGoal || survey(board, goal).goal.text;
  return { ...others, sheetGoal, game: newGame({ board, goal, moves, at, challenge }) };
}

/**
 * A challenge withholds the lesson, as it does every tab but Solve.
 * @param {State} state
 */
export const showsLesson = ({ view, game }) => view === "learn" && !game.challenge;

/** The one place where state lives. The address is this state written down. */
export class Store {
  /** @type {Set<Listener>} */
  #listeners = new Set();

  /** @param {Partial<State>} initial */
  constructor(initial = {}) {
    /** @type {State} */
    this.state = {
      ...stateFrom(readLink("").link),
      playing: false,
      isTrying: false,
      speed: 1,
      meter: false,
      notation: "letters",
      editing: "",
      hint: null,
      solving: null,
      problem: null,
      refusals: {},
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
