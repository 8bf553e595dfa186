// Takes in a puzzle from wherever it comes: typed, pasted, opened or shuffled.
//
// The first screen knows only Eight's own notation, and the worker reads any other text. That takes a
// moment, so everything that is asked for is done in turn.

import { batch, effect, signal } from "@preact/signals";
import { type Fault, preset, readGoal, shuffle } from "#rules";
import type { BoardList } from "#solver";
import { explain, faultOf } from "../locales";
import type { Ask } from "../solver/client";
import type { Puzzle } from "./game";
import { type Listing, newListing } from "./listing";
import { exactBoard, fitGoal } from "./notation";
import type { Player } from "./player";
import { type Place, report } from "./problems";
import type { Store } from "./store";
import { checkSize, isImage, textOf } from "./text-file";

const FIELDS = ["board", "goal"] as const;
export type FieldName = (typeof FIELDS)[number];

/** Text of the reader's in a field. It lasts as long as the puzzle that it was typed over. */
interface Draft {
  text: string;
  puzzle: Puzzle;
  /** Why the text was refused. Without this, it is still being typed. */
  fault?: Fault;
  /** The board that was on screen when it was refused. */
  position?: string;
  /** A goal that was understood, but is for another size. It waits for a board of that size. */
  waitingGoal?: string;
}

export class Intake {
  /** How far from the goal a shuffled board should be, as it was typed. If it is empty, any distance will do. */
  readonly distance = signal("");
  /** Whether any text is waiting for the worker. */
  readonly isReading = signal(false);
  /** The field whose error the reader should be brought to. Each request is a new object. */
  readonly attention = signal<{ field: FieldName } | undefined>(undefined);
  #drafts = signal<Partial<Record<FieldName, Draft>>>({});
  #lastTurn?: Promise<unknown>;
  #presses = 0;
  /** A goal that came with a row of a file, and the reader's own goal that it displaced. */
  #lent?: { goal: string; displaced: string };

  constructor(
    private store: Store,
    private player: Player,
    private ask: Ask,
  ) {
    // Otherwise Undo could bring a puzzle back, and old text with it.
    effect(() => {
      for (const field of FIELDS) if (this.#drafts.value[field] && !this.#draft(field)) this.discard(field);
    });
  }

  #draft(field: FieldName) {
    const draft = this.#drafts.value[field];
    if (draft?.puzzle !== this.player.puzzle) return undefined;
    // A refused board stays only until the field has a newer one to show.
    const isOvertaken = field === "board" && draft.fault && draft.position !== this.player.position.text;
    return isOvertaken ? undefined : draft;
  }

  #setDraft(field: FieldName, draft: Draft | undefined) {
    this.#drafts.value = { ...this.#drafts.peek(), [field]: draft };
  }

  /** What a field shows when it holds no text of the reader's. */
  present(field: FieldName) {
    return field === "board" ? this.player.position.text : this.player.survey.goal.text;
  }

  text(field: FieldName) {
    return this.#draft(field)?.text ?? this.present(field);
  }

  fault(field: FieldName) {
    return this.#draft(field)?.fault;
  }

  isTyping(field: FieldName) {
    const draft = this.#draft(field);
    return draft !== undefined && !draft.fault;
  }

  /** The first field whose text was refused. Until it is mended, the board on screen is not the one meant. */
  get refusedField() {
    return FIELDS.find((field) => this.fault(field));
  }

  /** Whether the puzzle on screen is all that the reader has asked for. */
  get isSettled() {
    return !this.#lastTurn && !FIELDS.some((field) => this.#draft(field));
  }

  type(field: FieldName, text: string) {
    this.#setDraft(field, { text, puzzle: this.player.puzzle });
  }

  discard(field: FieldName) {
    this.#setDraft(field, undefined);
  }

  /**
   * Applies what was typed in a field, or keeps it there with the reason for refusing it.
   * @param pasted The part of the text that has just been pasted.
   * @returns Whether it loaded a puzzle.
   */
  async commit(field: FieldName, pasted = "") {
    // Text that was refused only because the reader could not be downloaded is worth another try.
    if (this.fault(field)?.code === "worker-failed") this.type(field, this.text(field));
    if (!this.isTyping(field)) return false;
    const text = this.text(field);
    const isCurrent = () => this.isTyping(field) && this.text(field) === text;
    return this.#inTurn(async () => {
      if (isCurrent() && text === this.present(field)) this.discard(field);
      if (!isCurrent()) return false;
      const { puzzle } = this.player;
      let goal: string | undefined;
      try {
        if (field === "goal") {
          goal = await this.#readEither(text, pasted, (part) => this.#readGoal(part));
          if (isCurrent()) this.#takeGoal(goal);
        } else {
          const isBoard = ({ entries }: BoardList) => "board" in entries[0];
          const list = await this.#readEither(text, pasted, (part) => this.#readBoards(part), isBoard);
          if (isCurrent()) this.#takeBoards(list);
        }
        if (isCurrent()) this.discard(field);
      } catch (problem) {
        if (isCurrent()) this.#refuse(field, text, faultOf(problem), goal);
      }
      return this.player.puzzle !== puzzle;
    });
  }

  /**
   * Applies anything typed. Whatever acts on the puzzle calls this first, because on a phone a tap on a
   * button does not always leave the field. Of several presses that wait, only the last goes on.
   * @returns Whether all of it was taken. If it was not, the reader is brought to the error.
   */
  async settle() {
    const press = ++this.#presses;
    for (const field of FIELDS) this.commit(field);
    while (this.#lastTurn) await this.#lastTurn;
    const field = this.refusedField;
    if (field) this.attention.value = { field };
    return press === this.#presses && !field;
  }

  choosePreset(name: string) {
    this.discard("goal");
    this.#takeGoal(name);
  }

  /**
   * Loads a random board.
   * @param place The control that asked, beside which any error is shown.
   */
  shuffle(place: Place, size?: string) {
    return this.#replaceBoard(() => {
      try {
        this.#takeShuffled(size ?? this.player.position.size);
      } catch (problem) {
        report(this.store, place, (t) => t.cannotShuffle(explain(t, problem)));
      }
    });
  }

  /** Opens a file, or text that was pasted outside any field. An image goes to "Enter my puzzle". */
  open(source: File | string, place: Place) {
    const isText = typeof source === "string";
    if (!isText && isImage(source)) return this.store.set({ entering: { image: source } });
    return this.#replaceBoard(async () => {
      const { puzzle } = this.player;
      try {
        const list = await (isText ? this.#readBoards(source) : this.#askForBoards(await textOf(source)));
        // The reader has moved on while it was being read.
        if (this.player.puzzle !== puzzle) return;
        const { undecodedLine } = list;
        // A list says this itself, since its dialog would cover a toast.
        if (undecodedLine && list.entries.length === 1) this.store.set({ toast: (t) => t.undecoded(undecodedLine) });
        this.#takeBoards(list, true);
      } catch (problem) {
        report(this.store, place, (t) => (isText ? "" : `${source.name}: `) + explain(t, problem));
      }
    });
  }

  /** Loads a row of the listing. A goal of its own holds for that row, and not for the next file. */
  pick({ goal: usual }: Listing, { board, goal }: { board: string; goal?: string }) {
    this.player.load(board, { goal: goal ?? usual }, { isListOpen: false });
    this.#lent = { goal: this.player.goal, displaced: usual };
  }

  /** A goal that was typed before another board was asked for is meant for that board. */
  #replaceBoard(load: () => void | Promise<void>) {
    this.commit("goal");
    if (this.isTyping("board")) this.discard("board");
    return this.#inTurn(async () => load());
  }

  #inTurn<Result>(work: () => Promise<Result>) {
    const turn = (this.#lastTurn?.then(work) ?? work()).finally(() => {
      if (this.#lastTurn === turn) this.#lastTurn = undefined;
    });
    this.#lastTurn = turn;
    return turn;
  }

  #refuse(field: FieldName, text: string, fault: Fault, goal?: string) {
    const { puzzle, position } = this.player;
    const waitingGoal = fault.code === "goal-size" ? goal : undefined;
    this.#setDraft(field, { text, puzzle, fault, position: position.text, waitingGoal });
    this.store.set({ playing: false, solving: null });
  }

  /** A whole board that was pasted into other text replaces it. A piece of one goes in at the caret. */
  async #readEither<Value>(
    text: string,
    pasted: string,
    read: (text: string) => Promise<Value>,
    isWhole: (value: Value) => boolean = () => true,
  ) {
    const alone = pasted && pasted !== text ? await read(pasted).catch(() => undefined) : undefined;
    return alone !== undefined && isWhole(alone) ? alone : read(text);
  }

  async #whileReading<Result>(reading: Promise<Result>) {
    this.isReading.value = true;
    return reading.finally(() => {
      this.isReading.value = false;
    });
  }

  async #readGoal(text: string) {
    const board = this.player.position.text;
    return fitGoal(board, text) ?? this.#whileReading(this.ask("readFreely", { kind: "goal", text, board }));
  }

  async #readBoards(text: string): Promise<BoardList> {
    checkSize(new Blob([text]));
    const board = this.fault("goal") ? undefined : exactBoard(text.trim())?.text;
    return board ? { entries: [{ board, line: 1 }] } : this.#askForBoards(text);
  }

  #askForBoards(text: string) {
    const refusedGoal = this.fault("goal") && this.text("goal");
    const request = { text, goal: this.#intendedGoal, size: this.player.position.size, refusedGoal };
    return this.#whileReading(this.ask("readBoards", request));
  }

  /** The goal for boards still to come. */
  get #intendedGoal() {
    return this.#draft("goal")?.waitingGoal ?? this.player.goal;
  }

  /** The present goal, unless it was written for another size. Then it gives way, with a word to say so. */
  #presentGoalFor(board: string) {
    const { goal, position } = this.player;
    if (fitGoal(board, goal)) return goal;
    this.store.set({ toast: (t) => t.goalGaveWay(position.size) });
    return "last";
  }

  /**
   * Text that is still being typed outlives the puzzle that an earlier request brings.
   * @param untouched A field that has no part in the new puzzle, and so keeps even text that it refused.
   */
  #load(board: string, goal: string, untouched?: FieldName) {
    const kept = FIELDS.map((field) => (field === untouched || this.isTyping(field) ? this.#draft(field) : undefined));
    batch(() => {
      this.player.load(board, { goal });
      const { puzzle, position } = this.player;
      for (const [index, draft] of kept.entries())
        this.#setDraft(FIELDS[index], draft && { ...draft, puzzle, position: position.text });
    });
  }

  /** This throws if the goal is for another size. */
  #takeGoal(text: string) {
    const board = this.player.ownBoard;
    this.#load(board, readGoal(board, text), "board");
    this.#lent = undefined;
  }

  /**
   * Loads one board with its goal, or lists several. This throws to refuse them.
   * @param listsFaults Whether several faults are listed even if there is no board among them.
   */
  #takeBoards(list: BoardList, listsFaults = false) {
    const [first, second] = list.entries;
    if (second && (listsFaults || list.entries.some((entry) => "board" in entry))) {
      // A board and a scrap on the same line are one slip, and not a list.
      if (list.entries.length === 2 && "board" in first && "fault" in second && second.fault.line === first.line)
        throw second.fault;
      const goal = this.#lent?.goal === this.#intendedGoal ? this.#lent.displaced : this.#intendedGoal;
      this.store.set({ problem: null, listing: newListing(list, goal), isListOpen: true });
      return;
    }
    if ("fault" in first) throw first.fault;
    const waitingGoal = this.#draft("goal")?.waitingGoal;
    const goal = first.goal ?? (waitingGoal && fitGoal(first.board, waitingGoal));
    if (goal) this.#load(first.board, goal);
    else this.#load(first.board, this.#presentGoalFor(first.board), "goal");
  }

  /** This throws if no board can be had at the distance that was typed. */
  #takeShuffled(size: string) {
    const distance = this.distance.value.trim();
    if (!/^\d{0,6}$/.test(distance)) throw { code: "not-a-number", text: distance };
    const ordered = preset("last", size);
    const intended = fitGoal(ordered, this.#intendedGoal);
    const goal = intended ?? fitGoal(ordered, this.player.goal) ?? "last";
    const target = exactBoard(goal)?.text ?? preset(goal, size);
    let board = shuffle(target, distance ? Number(distance) : undefined);
    // On the smallest boards, chance alone would often seem to do nothing.
    while (!distance && (board === target || board === this.player.position.text)) board = shuffle(target);
    this.#load(board, intended ?? this.#presentGoalFor(board));
  }
}
