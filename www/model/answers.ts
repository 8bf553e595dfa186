import { computed, effect, signal } from "@preact/signals";
import { distance, limits, play, solveSmall, wayOn } from "#rules";
import type { Stop } from "#solver";
import type { Finding, Wish } from "../solver/shorten";
import { type Answer, type Game, lineOf, NO_MOVES, type Path, positionAfter, taken } from "./game";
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

/** Seconds to search for the answer to an entered puzzle. */
const ENTERED_LIMIT = 3;

/** Where pattern tables will soon find the shortest, a beam this wide is enough to be going on with. */
const STOPGAP_WIDTH = 1000;

/** Whether a board is small enough for pattern tables, and so for a proof. */
export const hasPatterns = (board: string) => play(board, "").cells.length <= limits().patternCells;

/** Seconds to search when any short answer will do. Pattern tables are worth a wait. */
const briefLimit = (board: string) => (hasPatterns(board) ? 3 : 0.5);

/** A board that has pattern tables is always searched for a shortest answer, with a narrow beam to be going on with. */
export function wishFor(board: string, wish: Partial<Wish> & { goal: string }): Wish {
  return hasPatterns(board)
    ? { ...wish, persists: true, width: STOPGAP_WIDTH }
    : { ...wish, persists: wish.persists ?? false };
}

/** Finds answers: at once for small boards, and by a search in the background for large ones. */
export class Answers {
  readonly store: Store;
  #searching?: AbortController;
  /** What the background search has learnt of a large board. `subject` is that board and its goal. */
  #measured = signal({ subject: "", lengths: {} as Lengths, isFinal: false });

  /** The large board whose shortest length there is a use for, as a challenge's target or to judge some moves by. */
  #toMeasure = computed(() => {
    const { game, position, survey, finish } = this.player;
    // The worker does one thing at a time, and a search that was asked for comes first.
    if (position.cells.length <= limits().tableCells || this.solving?.phase === "running") return undefined;
    if (survey.repair) return undefined;
    if (game.answer) return game.answer.kind === "given" ? game.answer.start : undefined;
    return game.challenge || finish > 0 ? game.puzzle.board : undefined;
  });

  /**
   * @param settleAfter This is for a search that shares the page's thread. It then runs only when it is
   * asked for, and takes its best answer after this many seconds.
   */
  constructor(
    readonly player: Player,
    private search: Search,
    private settleAfter?: number,
  ) {
    this.store = player.store;
    effect(() => {
      if (!this.solving) this.#searching?.abort();
    });
    effect(() => {
      const board = this.#toMeasure.value;
      if (!board || settleAfter) return;
      const measuring = new AbortController();
      // No one asked for this, so a failure only leaves the lengths unknown.
      this.#measure(board, measuring.signal).catch(() => {});
      return () => measuring.abort();
    });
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
    this.#searching?.abort();
    this.#searching = new AbortController();
    const { signal } = this.#searching;
    this.store.set({ playing: false, solving: { game, phase: "running", settles, expanded: 0 } });
    const answerOf = ({ moves, lowerBound }: Finding): Answer => {
      return { lead, start, moves, lowerBound, kind: moves.length === lowerBound ? "shortest" : "unproved" };
    };
    const note = (found: Finding) => this.#note({ best: answerOf(found), expanded: found.expanded });
    try {
      const found = await this.search(start, wishFor(start, { goal, timeLimit, persists, known }), signal, note);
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
    if (!best) return;
    if (!this.#renew(best)) this.player.follow(best);
    else if (!this.player.puzzle.entered) this.player.toggle();
  }

  /** An answer that finds the reader on another tab waits there instead. */
  #follower(playing: boolean): (answer: Answer) => void {
    const { view } = this.store.state;
    return (answer) => this.player.follow(answer, playing && this.store.state.view === view);
  }

  /**
   * Opens an answer for the board on screen. Someone who has strayed from an answer that was not
   * the shortest wants the way on, and not a long wait. So does someone with a real puzzle in their hand.
   */
  solve(playing = true) {
    const { game, position } = this.player;
    const isContent = game.answer !== null && this.judge(game.answer) !== "shortest";
    const usualLimit = isContent ? briefLimit(position.text) : undefined;
    const timeLimit = this.settleAfter ?? (game.puzzle.entered ? ENTERED_LIMIT : usualLimit);
    const how = { timeLimit, settles: timeLimit !== undefined };
    this.#find(taken(game.path), how, this.#follower(playing));
  }

  /**
   * Opens an answer from the start of the moves that are listed. If one is open already, or there is
   * to be no time limit, only a shortest one will do.
   */
  solveFrom(lead: Path = this.player.game.answer?.lead ?? NO_MOVES, timeLimit?: number, playing = true) {
    const follow = this.#follower(playing);
    const persists = this.player.game.answer !== null || timeLimit === 0;
    const how = { timeLimit: this.settleAfter ?? timeLimit, settles: this.settleAfter !== undefined, persists };
    this.#find(lead, how, (found) => this.#renew(found) || follow(found));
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

  /** A link is never taken at its word, so a given answer is measured. */
  judge({ kind, start, moves }: Answer): Answer["kind"] {
    if (kind !== "given") return kind;
    const { shortest, best = shortest ?? Infinity } = this.lengths(start);
    return moves.length === shortest ? "shortest" : moves.length > best ? "longer" : kind;
  }

  /** For a large board this is empty at first, and fills in as the background search goes on. */
  lengths(board: string): Lengths {
    const { goal } = this.player;
    if (play(board, "").cells.length <= limits().tableCells) return { shortest: distance(board, goal) };
    const { subject, lengths } = this.#measured.value;
    return subject === `${board} ${goal}` ? lengths : {};
  }

  async #measure(board: string, signal: AbortSignal) {
    const { goal } = this.player;
    const subject = `${board} ${goal}`;
    const learn = (found: Finding, isFinal = false) => {
      const before = this.#measured.peek();
      const known = before.subject === subject ? before.lengths : {};
      const best = Math.min(found.moves.length, known.best ?? Infinity);
      const lowerBound = Math.max(found.lowerBound, known.lowerBound ?? 0);
      if (best === known.best && lowerBound === known.lowerBound && !isFinal) return;
      const shortest = best === lowerBound ? best : undefined;
      this.#measured.value = { subject, lengths: { best, lowerBound, shortest }, isFinal };
    };
    const before = this.#measured.peek();
    if (before.subject === subject && before.isFinal) return;
    learn(await this.search(board, wishFor(board, { goal, timeLimit: MEASURE_LIMIT }), signal, learn), true);
  }
}
