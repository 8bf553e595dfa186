// One visit to the coach: its advice for the game on screen, its hints, and "Show me".

import { batch, computed, effect, signal } from "@preact/signals";
import type { Position } from "#rules";
import type { Advice } from "#solver";
import type { Ask } from "../solver/client";
import { type Game, leap, type Puzzle, taken } from "./game";
import type { Player } from "./player";

/** A move that is shown takes longer than one of an answer, so that the eye can follow the gap. */
const MOVE_MILLIS = 600;

/** What the worker said of one board. There is no advice at the goal. */
interface Reply {
  puzzle: Puzzle;
  moves: string;
  board: Position;
  advice?: Advice;
  fault?: unknown;
}

/** It stays the same for as long as the player is at one stage. */
const stageOf = (advice?: Advice) => `${advice?.finished.length} ${advice?.aim.stage}`;

export class Coaching {
  #reply = signal<Reply | undefined>(undefined);
  #attempts = signal(0);
  /** Hints go on until the stage for which they were asked has ended. */
  #hintedStage = signal("");
  /** "Show me" goes on while `game` is the one on screen, so any move by hand ends it. */
  #showing = signal<{ stage: string; from: Game; game: Game } | undefined>(undefined);
  /** The game that the last "Show me" led to. */
  #shown = signal<Game | undefined>(undefined);
  #moves = computed(() => taken(this.player.game.path).moves);

  constructor(
    private player: Player,
    private ask: Ask,
  ) {}

  /** The last advice for this puzzle. It may be a move behind, so that nothing flickers while the worker answers. */
  get reply() {
    const reply = this.#reply.value;
    return reply?.puzzle === this.player.puzzle ? reply : undefined;
  }

  /** The advice, if it is for the very board that is on screen. */
  get currentAdvice() {
    return this.reply?.moves === this.#moves.value ? this.reply.advice : undefined;
  }

  get isShowing() {
    return this.#showing.value?.game === this.player.game;
  }

  /** Whether Undo would take back what has just been shown. */
  get wasShown() {
    return this.#shown.value === this.player.game && !this.isShowing;
  }

  get isHinting() {
    return this.isShowing || this.#hintedStage.value === stageOf(this.reply?.advice);
  }

  hint() {
    this.pause();
    this.#hintedStage.value = stageOf(this.reply?.advice);
  }

  /** Plays the rest of the present stage. */
  show() {
    const { game } = this.player;
    if (this.currentAdvice) this.#showing.value = { stage: stageOf(this.currentAdvice), from: game, game };
  }

  pause() {
    this.#showing.value = undefined;
  }

  retry() {
    this.#attempts.value++;
  }

  /** @returns A function that ends its work. */
  start() {
    const stops = [effect(() => this.#askForAdvice()), effect(() => this.#showNextMove())];
    return () => {
      for (const stop of stops) stop();
    };
  }

  #askForAdvice() {
    const { puzzle, position: board, survey } = this.player;
    const moves = this.#moves.value;
    // Reading this is what makes a retry ask again.
    this.#attempts.value;
    const asking = new AbortController();
    const take = (news: Pick<Reply, "advice" | "fault">) => {
      if (asking.signal.aborted) return;
      batch(() => {
        if (puzzle !== this.#reply.value?.puzzle || stageOf(news.advice) !== this.#hintedStage.value)
          this.#hintedStage.value = "";
        this.#reply.value = { puzzle, moves, board, ...news };
      });
    };
    this.ask("advise", { start: puzzle.board, goal: survey.goal.text, moves }, asking.signal).then(
      (advice) => take({ advice }),
      (fault) => take({ fault }),
    );
    return () => asking.abort();
  }

  #showNextMove() {
    const { player } = this;
    const showing = this.#showing.value;
    if (!showing || !this.isShowing || this.reply?.moves !== this.#moves.value) return;
    const advice = this.currentAdvice;
    if (!advice || stageOf(advice) !== showing.stage) return this.pause();
    const timer = setTimeout(
      () =>
        batch(() => {
          player.slide(advice.aim.next);
          // One Undo takes back all that was shown, so that the player can try it for themselves.
          const game = leap(showing.from, player.game);
          player.store.set({ game });
          this.#showing.value = { ...showing, game };
          this.#shown.value = game;
        }),
      MOVE_MILLIS / player.speed,
    );
    return () => clearTimeout(timer);
  }
}
