import { distance, limits, play, solveSmall, wayOn } from "#rules";
import type { Stop } from "#solver";
import { Latest } from "../legacy/latest";
import type { Finding, Wish } from "../solver/shorten";
import type { Answer, Game, Path } from "./game";
import { lineOf, NO_MOVES, positionAfter, taken } from "./game";
import type { Player } from "./player";
import type { Store } from "./store";

export type Search = (
  board: string,
  wish: Wish,
  signal: AbortSignal,
  onProgress?: (found: Finding) => void,
) => Promise<Finding>;

/** A search on a large board that has not settled on an answer yet. */
export interface Solving {
  /** It ends when this is no longer the game, so it never swaps an answer in use. */
  game: Game;
  phase: "running" | "stopped" | "failed";
  /** Whether it takes the best answer at its time limit, without asking. */
  settles: boolean;
  expanded: number;
  best?: Answer;
  /** Why it stopped. */
  reason?: Stop;
  /** Why it failed. */
  fault?: unknown;
}

/** What is known of a board's answers. */
export type Lengths = { shortest?: number; best?: number; lowerBound?: number };

/** Seconds to look for the length to compare a game with. */
const MEASURE_LIMIT = 8;

/** Where pattern tables will soon find the shortest, a beam this wide is enough to be going on with. */
const STOPGAP_WIDTH = 1000;

/** @param board Whether it is small enough for pattern tables, and so for a proof. */
export const hasPatterns = (board: string) => play(board, "").cells.length <= limits().patternCells;

/** Seconds to search when any short answer will do. Pattern tables are worth a wait. */
const briefLimit = (board: string) => (hasPatterns(board) ? 3 : 0.5);

/** Finds answers: at once for small boards, and by a search in the background for large ones. */
export class Answers {
  player: Player;
  store: Store;
  search: Search;
  settleAfter: number | undefined;
  #work = new Latest();
  #measuring = new Latest();
  #measured: { subject: string; lengths: Lengths } | undefined;

  /**
   * @param settleAfter For a search that shares the page's thread: it runs only when
   * asked for, and takes its best answer after this many seconds.
   */
  constructor(player: Player, search: Search, settleAfter?: number) {
    this.player = player;
    this.store = player.store;
    this.search = search;
    this.settleAfter = settleAfter;
    this.store.subscribe(() => this.solving || this.#work.cancel());
  }

  get solving() {
    const { solving, game } = this.store.state;
    return solving?.game === game ? solving : undefined;
  }

  #note(changes: Partial<Solving>) {
    if (this.solving) this.store.set({ solving: { ...this.solving, ...changes } });
  }

  /** @param lead The way to the board to solve. */
  async #find(
    lead: Path,
    { timeLimit, settles, persists }: { timeLimit?: number; settles: boolean; persists?: boolean },
    use: (answer: Answer) => void,
  ) {
    const { game, goal, survey } = this.player;
    const start = positionAfter(game.puzzle, lead).text;
    if (survey.repair || start === survey.goal.text) return;
    const moves = solveSmall(start, goal);
    if (moves !== undefined) return use({ lead, start, moves, kind: "shortest" });

    const known = this.#known(lead, start);
    // The worker does one thing at a time, and this is the thing that was asked for.
    this.#measuring.cancel();
    if (this.#measured?.lengths.shortest === undefined) this.#measured = undefined;
    const signal = this.#work.restart();
    this.store.set({ playing: false, solving: { game, phase: "running", settles, expanded: 0 } });
    const answerOf = ({ moves, lowerBound }: Finding): Answer => {
      return { lead, start, moves, lowerBound, kind: moves.length === lowerBound ? "shortest" : "unproved" };
    };
    const note = (found: Finding) => this.#note({ best: answerOf(found), expanded: found.expanded });
    try {
      const found = await this.#search(start, { timeLimit, persists, known }, signal, note);
      if (settles || !found.reason) use(answerOf(found));
      else this.#note({ phase: "stopped", reason: found.reason, best: answerOf(found), expanded: found.expanded });
    } catch (fault) {
      if (!signal.aborted) this.#note({ phase: "failed", fault });
    }
  }

  /** The open answer, or else the one that hints have been following. */
  get #inUse() {
    const { game, hint } = this.store.state;
    return game.answer ?? (hint?.game.puzzle === game.puzzle ? hint.answer : undefined);
  }

  /**
   * A new search must not do worse than going back to the answer in use, or lose what it has proved.
   * @param start The board that it leads to.
   */
  #known(lead: Path, start: string) {
    const answer = this.solving?.best ?? this.#inUse;
    if (!answer) return undefined;
    const lowerBound = answer.start === start ? (answer.lowerBound ?? this.lengths(start).lowerBound) : 0;
    return { moves: wayOn(answer.lead.moves, answer.moves, lead.moves), lowerBound: lowerBound ?? 0 };
  }

  /** If an answer is the open one, the reader keeps their place, and only its verdict changes. */
  #renew(answer: Answer | undefined) {
    const { game } = this.player;
    const isOpen = answer && game.answer?.start === answer.start && game.answer.moves === answer.moves;
    if (isOpen) this.store.set({ game: { ...game, answer: { ...answer, lead: game.answer?.lead ?? answer.lead } } });
    return isOpen;
  }

  /** Ends the search, and plays the best answer so far. */
  playBest() {
    const best = this.solving?.best;
    if (this.#renew(best)) this.player.toggle();
    else if (best) this.player.follow(best);
  }

  /** @param playing An answer that finds the reader on another tab waits there instead. */
  #follower(playing: boolean): (answer: Answer) => void {
    const { view } = this.store.state;
    return (answer) => this.player.follow(answer, playing && this.store.state.view === view);
  }

  /**
   * Opens an answer for the board on screen. Someone who has strayed from an answer that was not
   * the shortest wants the way on, and not a long wait.
   */
  solve(playing: boolean = true) {
    const { game, position } = this.player;
    const isContent = game.answer !== null && this.judge(game.answer) !== "shortest";
    const timeLimit = this.settleAfter ?? (isContent ? briefLimit(position.text) : undefined);
    const how = { timeLimit, settles: timeLimit !== undefined };
    this.#find(taken(game.path), how, this.#follower(playing));
  }

  /**
   * Opens an answer from the start of the moves that are listed. If one is open already, or there is
   * to be no time limit, only a shortest one will do.
   */
  solveFrom(lead: Path = this.player.game.answer?.lead ?? NO_MOVES, timeLimit?: number, playing: boolean = true) {
    const follow = this.#follower(playing);
    const persists = this.player.game.answer !== null || timeLimit === 0;
    this.#find(lead, { timeLimit, settles: false, persists }, (found) => this.#renew(found) || follow(found));
  }

  /** Hints keep to one answer while they are taken. A new unproved one each time could go in circles. */
  hint() {
    const { game } = this.player;
    const show = (answer: Answer) => {
      // Off an open answer, the hint would only lead farther from it, so the new one takes its place.
      if (this.player.line.astray) this.player.follow(answer, false);
      const helped = { ...this.player.game, helped: true };
      this.store.set({ game: helped, hint: { game: helped, answer }, playing: false });
    };
    const { cells, text } = this.player.position;
    const known = this.#inUse && { ...this.#inUse, kind: this.judge(this.#inUse) };
    // A small board always has a best move to hand.
    const willDo = known && (known.kind === "shortest" || cells.length > limits().tableCells);
    if (willDo && lineOf({ ...game, answer: known }).astray === 0) show(known);
    else this.#find(taken(game.path), { timeLimit: briefLimit(text), settles: true }, show);
  }

  cancel() {
    this.#renew(this.solving?.best);
    this.store.set({ solving: null });
  }

  /** @param answer A link is never taken at its word, so a given answer is measured. */
  judge({ kind, start, moves }: Answer): Answer["kind"] {
    if (kind !== "given") return kind;
    const { shortest, best = shortest ?? Infinity } = this.lengths(start);
    return moves.length === shortest ? "shortest" : moves.length > best ? "longer" : kind;
  }

  /** For a large board the first call starts a search, and the store is nudged as it learns more. */
  lengths(board: string): Lengths {
    const { goal } = this.player;
    if (play(board, "").cells.length <= limits().tableCells) return { shortest: distance(board, goal) };
    const subject = `${board} ${goal}`;
    if (this.#measured?.subject === subject) return this.#measured.lengths;
    const lengths: Lengths = {};
    if (this.settleAfter || this.solving?.phase === "running") return lengths;
    this.#measured = { subject, lengths };
    // No one asked for this, so a failure only leaves the lengths unknown.
    this.#measure(board, lengths).catch(() => {});
    return lengths;
  }

  async #measure(board: string, lengths: Lengths) {
    const learn = ({ moves: { length }, lowerBound }: Finding) => {
      if (length === lengths.best && lowerBound === lengths.lowerBound) return;
      Object.assign(lengths, { best: length, lowerBound, shortest: length === lowerBound ? length : undefined });
      this.store.set({});
    };
    learn(await this.#search(board, { timeLimit: MEASURE_LIMIT }, this.#measuring.restart(), learn));
  }

  #search(
    board: string,
    { timeLimit, persists = false, known }: Partial<Wish>,
    signal: AbortSignal,
    onProgress: (found: Finding) => void,
  ) {
    const aim = hasPatterns(board) ? { persists: true, width: STOPGAP_WIDTH } : { persists };
    return this.search(board, { goal: this.player.goal, timeLimit, known, ...aim }, signal, onProgress);
  }
}
