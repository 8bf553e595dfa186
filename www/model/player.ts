import { readGoal, slides, survey, swap, tilesSlid } from "#rules";
import type { Scene } from "../parts/board/grid";
import { memo } from "../ui/dom";
import type { Answer, Game } from "./game";
import * as games from "./game";
import type { State, Store } from "./store";

const MOVE_MILLIS = 380;

/** The share of a move's time in which its tile travels; the rest is a beat between moves. */
const TRAVEL = 0.75;

/** Plays the store's game. Every move, undo and step goes through here, and so does playback. */
export class Player {
  store: Store;
  #timer = 0;
  #position = memo(games.positionAfter);
  #line = memo(games.lineOf);
  #survey = memo(survey);
  #slides = memo(slides);
  #tiles = memo(tilesSlid);

  constructor(store: Store) {
    this.store = store;
    store.subscribe(({ playing, speed }) => {
      if (playing) this.#timer ||= window.setTimeout(() => this.#advance(), MOVE_MILLIS / speed);
      else this.#stopTimer();
    });
  }

  get game() {
    return this.store.state.game;
  }

  get goal() {
    return this.game.puzzle.goal;
  }

  /** The board on screen. */
  get position() {
    return this.#position(this.game.puzzle, this.game.path);
  }

  get line() {
    return this.#line(this.game);
  }

  /** The tile that each of the line's moves slides. */
  get tiles() {
    return this.#tiles(this.line.start, this.line.moves);
  }

  get survey() {
    return this.#survey(this.position.text, this.goal);
  }

  /** For each cell, the moves that slide its tile, or none. */
  get slides() {
    return this.#slides(this.position.text);
  }

  get isSolved() {
    return this.position.text === this.survey.goal.text;
  }

  get isOnAnswer() {
    return this.game.answer !== null && this.line.astray === 0;
  }

  /** While a class tries the board, its answer is kept out of sight. */
  get isVeiled() {
    const { present, isTrying, game } = this.store.state;
    return present && isTrying && game.answer !== null;
  }

  /** The move to point out: a hint that was asked for here, or else the open answer's next. */
  get nextMove() {
    const { hint, game } = this.store.state;
    const hinted = hint?.game === game ? hint.answer : undefined;
    const { moves, step, astray } = hinted ? games.lineOf({ ...game, answer: hinted }) : this.line;
    if (!(hinted || (game.answer && !this.isVeiled)) || astray || step === moves.length) return undefined;
    return { letter: moves[step], tile: this.position.cells[this.slides.indexOf(moves[step])], hinted };
  }

  get scene(): Scene {
    const { playing, speed } = this.store.state;
    const millis = playing ? (MOVE_MILLIS / speed) * TRAVEL : undefined;
    return {
      position: this.position,
      goal: this.survey.goal,
      slides: this.slides,
      hint: this.nextMove?.letter,
      millis,
    };
  }

  /** Any change stops playback, and ends editing so that it is seen. */
  #show(game: Game, changes: Partial<State> = {}, remember = false) {
    this.store.set({ game, playing: false, isTrying: false, editing: "", step: 0, ...changes }, remember);
  }

  #sharesGoalWith({ puzzle }: Game) {
    return survey(puzzle.board, puzzle.goal).goal.text === this.survey.goal.text;
  }

  /** Starts a new puzzle. A goal that does not fit the board gives way to the default. */
  load(
    board: string,
    { goal = this.goal, moves }: { goal?: string; moves?: string } = {},
    changes: Partial<State> = {},
  ) {
    const game = games.newGame({ board, goal: fitGoal(board, goal) ?? "last", moves });
    this.#show(games.leap(this.game, game), changes, true);
  }

  /** Exchanges two cells of whichever is being edited. */
  swap(one: number, other: number) {
    const { editing } = this.store.state;
    const [board, goal] = [this.position.text, this.survey.goal.text];
    const puzzle =
      editing === "goal"
        ? { board, goal: readGoal(board, swap(goal, one, other)) }
        : { board: swap(board, one, other), goal: this.goal };
    this.#show(games.leap(this.game, games.newGame(puzzle)), { editing }, true);
  }

  /** @param letters The moves of one tap. */
  slide(letters: string) {
    if (letters && this.slides.includes(letters)) this.#show(games.slide(this.game, letters), { isTrying: true });
  }

  undo() {
    this.#returnTo(games.undo(this.game));
  }

  redo() {
    this.#returnTo(games.redo(this.game));
  }

  #returnTo(game: Game | null) {
    if (!game) return;
    if (game.puzzle === this.game.puzzle) this.#show(game, { isTrying: this.store.state.isTrying });
    else
      this.#show(game, { editing: this.store.state.editing && (this.#sharesGoalWith(game) ? "board" : "goal") }, true);
  }

  /** @param step Of the line. */
  seek(step: number) {
    const within = Math.max(0, Math.min(step, this.line.moves.length));
    const distance = Math.abs(within - this.line.step) + this.line.astray;
    const game = games.seek(this.game, within);
    if (distance === 0) this.pause();
    else this.#show(distance > 1 ? games.leap(this.game, game) : game);
  }

  /** @param direction From off the answer, a step back is to where it was left. */
  stepBy(direction: 1 | -1) {
    this.seek(this.line.step + (this.line.astray && direction < 0 ? 0 : direction));
  }

  follow(answer: Answer, playing: boolean = true) {
    this.#show(games.openAnswer(this.game, answer), {}, true);
    if (playing) this.toggle();
  }

  /** Shows the answer from its start. */
  unveil() {
    this.#show(games.leap(this.game, games.seek(this.game, 0)));
  }

  /** Hides the answer again, and returns to the attempt that it followed, if that is still known. */
  veil() {
    const { before, puzzle } = this.game;
    this.#show(before?.puzzle === puzzle ? before : games.moveOn(this.game), { isTrying: true });
  }

  closeAnswer() {
    this.#show(games.closeAnswer(this.game), {}, true);
  }

  giveUp() {
    this.store.set({ game: games.moveOn(this.game, { challenge: false, helped: true }) }, true);
  }

  pause() {
    if (this.store.state.playing) this.store.set({ playing: false });
  }

  toggle() {
    const { moves, step } = this.line;
    if (this.store.state.playing || !moves) this.pause();
    else if (step === moves.length) this.#show(games.seek(this.game, 0), { playing: true });
    else this.#advance();
  }

  #stopTimer() {
    clearTimeout(this.#timer);
    this.#timer = 0;
  }

  #advance() {
    this.#stopTimer();
    const { moves, step } = this.line;
    this.#show(games.seek(this.game, step + 1), { playing: step + 1 < moves.length });
  }
}

/** A goal as a link writes it, if the text is one for this board. */
export function fitGoal(board: string, text: string) {
  try {
    return readGoal(board, text);
  } catch {
    return undefined;
  }
}
