import { play, readGoal, slides, survey } from "#rules";
import { memo } from "../dom.js";
import { AT_REST } from "../state/store.js";

/** @import { State, Store } from "../state/store.js" */

const MOVE_MILLIS = 380;

/**
 * The game as one timeline: a start, its moves, and how many of them have been made. Playing,
 * undoing, replaying and links all move along it, and the tiles are only ever drawn from it.
 */
export class Player {
  #timer = 0;
  #position = memo((/** @type {string} */ board, /** @type {string} */ moves) => play(board, moves));
  #survey = memo(survey);
  #slides = memo(slides);

  /** @param {Store} store */
  constructor(store) {
    this.store = store;
    store.subscribe(({ playing }) => {
      if (playing) this.#timer ||= window.setTimeout(() => this.#advance(), this.moveMillis);
      else this.#stopTimer();
    });
  }

  get moveMillis() {
    return MOVE_MILLIS / this.store.state.speed;
  }

  /** The board on screen. */
  get position() {
    const { board, moves, at } = this.store.state;
    return this.#position(board, moves.slice(0, at));
  }

  get survey() {
    return this.#survey(this.position.text, this.store.state.goal);
  }

  /** For each cell, the moves that slide its tile, or none. */
  get slides() {
    return this.#slides(this.position.text);
  }

  get isSolved() {
    return this.position.text === this.survey.goal.text;
  }

  /** The move that led to the position, and the tile that it slid. */
  get lastMove() {
    const { board, moves, at } = this.store.state;
    if (at === 0) return undefined;
    const before = play(board, moves.slice(0, at - 1));
    return { letter: moves[at - 1], tile: this.position.cells[before.blank] };
  }

  /**
   * Starts a new puzzle. A goal that does not fit the board gives way to the default.
   * @param {string} board
   * @param {Partial<State>} changes
   */
  load(board, changes = {}) {
    const { loads, goal: last } = this.store.state;
    let goal = "last";
    try {
      goal = readGoal(board, changes.goal ?? last);
    } catch {
      // It was a board of another size.
    }
    const sheet = play(board, "").size === this.position.size && goal === last ? this.store.state.sheet : "";
    const fresh = { board, moves: "", at: 0, step: 0, challenge: false, sheet, loads: loads + 1 };
    this.store.set({ ...AT_REST, ...fresh, author: "player", ...changes, goal }, true);
  }

  /**
   * Makes the player's own moves, in place of any that lay ahead.
   * @param {string} letters
   */
  slide(letters) {
    if (!letters || !this.slides.includes(letters)) return;
    const moves = this.store.state.moves.slice(0, this.store.state.at) + letters;
    this.store.set({ ...AT_REST, moves, at: moves.length, step: 0, author: "player" });
  }

  /** @param {number} at */
  seek(at) {
    const within = Math.max(0, Math.min(at, this.store.state.moves.length));
    this.store.set(within === this.store.state.at ? { playing: false } : { ...AT_REST, at: within, step: 0 });
  }

  /** @param {number} count */
  stepBy(count) {
    this.seek(this.store.state.at + count);
  }

  /**
   * Takes an answer for the board on screen.
   * @param {string} moves
   * @param {"solver" | "quick"} author
   * @param {boolean} playing
   */
  follow(moves, author, playing = true) {
    this.store.set({ ...AT_REST, board: this.position.text, moves, at: 0, author, editing: "" }, true);
    if (playing) this.toggle();
  }

  toggle() {
    const { playing, moves, at } = this.store.state;
    if (playing || !moves) this.store.set({ playing: false });
    else if (at === moves.length) this.store.set({ ...AT_REST, at: 0, playing: true });
    else this.#advance();
  }

  #stopTimer() {
    clearTimeout(this.#timer);
    this.#timer = 0;
  }

  #advance() {
    this.#stopTimer();
    const { moves, at } = this.store.state;
    this.store.set({ ...AT_REST, at: at + 1, step: 0, playing: at + 1 < moves.length });
  }
}
