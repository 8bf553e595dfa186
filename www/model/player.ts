import { batch, computed, effect } from "@preact/signals";
import { lastArrival, limits, type Position, type Survey, slides, survey, tilesSlid } from "#rules";
import { numberOn } from "../trace/cells";
import type { Answer, Game, Puzzle } from "./game";
import * as games from "./game";
import { fitGoal } from "./notation";
import type { State, Store } from "./store";

/** The speeds of playback, as multiples of the usual one. */
export const SPEEDS = [0.5, 1, 2, 4, 16];

const MOVE_MILLIS = 380;

/** The share of a move's time in which its tile travels; the rest is a beat between moves. */
const TRAVEL = 0.75;

/** Plays the store's game. Every move, undo and step goes through here, and so does playback. */
export class Player {
  /** The puzzles of which the player has been shown a move. Going back to an earlier game does not undo that. */
  readonly helpedPuzzles = new Set<string>();

  /** It is told of each tap that slides a tile, and is given the game as it was before. */
  onSlide?: (before: Game) => void;

  // Each of these is worked out again only when what it reads has changed.
  #puzzle = computed(() => this.game.puzzle);
  #isChallenge = computed(() => this.game.challenge);
  #path = computed(() => this.game.path);
  #position = computed(() => games.positionAfter(this.puzzle, this.#path.value));
  #line = computed(() => games.lineOf(this.game));
  #lineStart = computed(() => this.line.start);
  #lineMoves = computed(() => this.line.moves);
  #tiles = computed(() =>
    Array.from(tilesSlid(this.#lineStart.value, this.#lineMoves.value), (tile) => numberOn(tile, this.puzzle.missing)),
  );
  #survey = computed(() => survey(this.position.text, this.goal));
  #slides = computed(() => slides(this.position.text));
  #finish = computed(() => {
    const { at, moves } = this.#path.value;
    const finish = this.isSolved ? at : lastArrival(this.puzzle.board, this.goal, moves);
    return finish >= at ? finish : 0;
  });

  constructor(readonly store: Store) {
    effect(() => {
      const { helped, challenge, contest, score } = this.game;
      // The meter says of each move whether it was right, and a friend's game is shown once the player's has ended.
      const isMetered = store.state.meter && !challenge && this.position.cells.length <= limits().tableCells;
      if (helped || isMetered || this.isCoached || (contest?.rival && score)) this.noteHelp();
    });
    effect(() => {
      if (!store.state.playing) return;
      // Reading the game starts a new wait after each move.
      const { game, speed } = store.state;
      const timer = setTimeout(() => this.#advance(game), MOVE_MILLIS / speed);
      return () => clearTimeout(timer);
    });
  }

  get game() {
    return this.store.state.game;
  }

  get puzzle(): Puzzle {
    return this.#puzzle.value;
  }

  get isChallenge() {
    return this.#isChallenge.value;
  }

  get goal() {
    return this.puzzle.goal;
  }

  /** The board on screen. */
  get position(): Position {
    return this.#position.value;
  }

  /** The board that the player has in mind. It is not the one on screen once the solver has moved the tiles. */
  get ownBoard() {
    if (this.isOnAnswer) return this.line.start;
    return this.isSolved ? this.puzzle.board : this.position.text;
  }

  get line(): games.Line {
    return this.#line.value;
  }

  /** The number on the tile that each of the line's moves slides. */
  get tiles() {
    return this.#tiles.value;
  }

  get survey(): Survey {
    return this.#survey.value;
  }

  /** For each cell, the moves that slide its tile, or none. */
  get slides() {
    return this.#slides.value;
  }

  /** The length of the finished game, or 0. It stays while the game is stepped through, and goes if it is overshot. */
  get finish() {
    return this.#finish.value;
  }

  get isSolved() {
    return this.position.text === this.survey.goal.text;
  }

  /** Whether a search of the board on screen has anything to find. */
  get isSearchable() {
    return !this.isSolved && !this.survey.repair;
  }

  /** Whether the moves that are listed are a game that the player has finished by hand. */
  get hasWon() {
    const { score, answer } = this.game;
    const isTrivial = this.puzzle.board === this.survey.goal.text;
    return score !== undefined && !score.gaveUp && this.finish > 0 && !answer && !this.puzzle.entered && !isTrivial;
  }

  /** The coach waits while answers are withheld, and while one is open. */
  get isCoached() {
    const { coach, game } = this.store.state;
    return coach && !game.challenge && !game.answer && !this.survey.repair;
  }

  get isOnAnswer() {
    return this.game.answer !== null && this.line.astray === 0;
  }

  /** While a class tries the board, its answer is kept out of sight. */
  get isVeiled() {
    const { present, isTrying, game } = this.store.state;
    return present && isTrying && game.answer !== null;
  }

  /** The push to point out: a hint that was asked for here, or else the open answer's next. */
  get nextMove() {
    const { hint, game } = this.store.state;
    const hinted = hint?.game === game ? hint.answer : undefined;
    const { moves, step, astray } = hinted ? games.lineOf({ ...game, answer: hinted }) : this.line;
    if (!(hinted || (game.answer && !this.isVeiled)) || astray || step === moves.length) return undefined;
    const letters = moves.slice(step, games.stepBeside(this.puzzle, moves, step, 1));
    const tiles = Array.from(tilesSlid(this.position.text, letters), (tile) => numberOn(tile, this.puzzle.missing));
    return { letters, tiles, hinted };
  }

  /** How the moves are listed. */
  get notation() {
    return this.puzzle.entered ? this.store.state.enteredNotation : this.store.state.notation;
  }

  setNotation(notation: State["notation"]) {
    this.store.set(this.puzzle.entered ? { enteredNotation: notation } : { notation });
  }

  get isPlaying() {
    return this.store.state.playing;
  }

  get speed() {
    return this.store.state.speed;
  }

  setSpeed(speed: number) {
    this.store.set({ speed });
  }

  /** How long a tile takes to slide during playback. */
  get slideMillis() {
    const { playing, speed } = this.store.state;
    return playing ? (MOVE_MILLIS / speed) * TRAVEL : undefined;
  }

  /** Any change stops playback. */
  #show(game: Game, changes: Partial<State> = {}, isMilestone = false) {
    this.store.set({ game, playing: false, isTrying: false, step: 0, ...changes }, isMilestone);
  }

  /** Starts a new puzzle. A goal that does not fit the board gives way to the default. */
  load(board: string, keys: Partial<games.GameKeys> = {}, changes: Partial<State> = {}) {
    const game = games.newGame({ ...keys, board, goal: fitGoal(board, keys.goal ?? this.goal) ?? "last" });
    this.#show(games.leap(this.game, game), changes, true);
  }

  /** A link may give the goal as a preset's name or as a board, and this is the same either way. */
  get puzzleName() {
    return `${this.puzzle.board} ${this.survey.goal.text}`;
  }

  /** From now on, a game on this puzzle has had help. */
  noteHelp() {
    this.helpedPuzzles.add(this.puzzleName);
  }

  /** @param letters The moves of one tap. */
  slide(letters: string) {
    if (!letters || !this.slides.includes(letters)) return;
    const helped = this.helpedPuzzles.has(this.puzzleName);
    const before = this.game;
    this.#show(games.slide({ ...before, helped }, letters), { isTrying: true });
    this.onSlide?.(before);
  }

  /** On a board that marks all the tiles of the next push, a tap on any of them makes the whole of it. */
  slideMarked(letters: string) {
    const push = this.nextMove?.letters;
    this.slide(letters && push?.startsWith(letters) ? push : letters);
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
    else this.#show(game, {}, true);
  }

  /** Goes to a step of the line. */
  seek(step: number) {
    const within = Math.max(0, Math.min(step, this.line.moves.length));
    const distance = Math.abs(within - this.line.step) + this.line.astray;
    const isOnePush = !this.line.astray && within === this.#stepBeside(within < this.line.step ? -1 : 1);
    const game = games.seek(this.game, within);
    if (distance === 0) this.pause();
    else this.#show(distance > 1 && !isOnePush ? games.leap(this.game, game) : game);
  }

  #stepBeside(direction: 1 | -1) {
    return games.stepBeside(this.puzzle, this.line.moves, this.line.step, direction);
  }

  /** From off the answer, a step back goes to where it was left. */
  stepBy(direction: 1 | -1) {
    this.seek(this.line.astray && direction < 0 ? this.line.step : this.#stepBeside(direction));
  }

  /** An entered puzzle's answer always opens paused, since the real tiles have to keep up. */
  follow(answer: Answer, playing = true) {
    batch(() => {
      // Back must not return a real puzzle to a position that it has left, with nothing to follow.
      this.#show(games.openAnswer(this.game, answer), {}, !this.puzzle.entered);
      if (playing && !this.puzzle.entered) this.toggle();
    });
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
    this.store.set({ game: games.giveUp(this.game) }, true);
  }

  pause() {
    if (this.store.state.playing) this.store.set({ playing: false });
  }

  toggle() {
    const { moves, step } = this.line;
    if (this.store.state.playing || !moves) this.pause();
    else if (step === moves.length) this.#show(games.seek(this.game, 0), { playing: true });
    else this.#advance(this.game);
  }

  #advance(game: Game) {
    const next = this.#stepBeside(1);
    this.#show(games.seek(game, next), { playing: next < this.line.moves.length });
  }
}
