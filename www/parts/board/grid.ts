import type { Position } from "#rules";
import type { FirstWords } from "../../locales/index";
import { assign, h, prefersStillness } from "../../ui/dom";
import { listen } from "./gestures";

const SLIDE_MILLIS = 150;

export interface Scene {
  position: Position;
  goal: Position;
  /** For each cell, the moves that slide its tile. */
  slides: string[];
  /** Whether tiles are swapped, and not slid. */
  editing?: boolean;
  /** The move to point out. */
  hint?: string;
  /** How long a slide takes, during playback. */
  millis?: number;
}

/**
 * The tiles. Their order in the document is the position, so they cannot disagree with it; a slide
 * is only an animation from where a tile was.
 */
export class TileGrid {
  t: {
    language: string;
    tag: string;
    otherLanguage: string;
    title: string;
    number: {
      (value: number): string;
      (value: number | bigint): string;
      (value: number | bigint | Intl.StringNumericLiteral): string;
    };
    compact: {
      (value: number): string;
      (value: number | bigint): string;
      (value: number | bigint | Intl.StringNumericLiteral): string;
    };
    time: (millis: number) => string;
    tabs: string;
    views: { solve: string; search: string; compare: string; learn: string; exercises: string };
    present: string;
    leavePresent: string;
    share: string;
    close: string;
    cancel: string;
    cancelled: string;
    tryAgain: string;
    reload: string;
    yes: string;
    no: string;
    newRelease: string;
    puzzle: string;
    setUp: string;
    gridName: (rows: number, columns: number, editing: boolean) => string;
    tileName: (number: number, row: number, column: number) => string;
    blank: string;
    solve: string;
    shuffle: string;
    hint: string;
    edit: string;
    changePuzzle: string;
    undo: string;
    redo: string;
    nothingToUndo: string;
    nothingToRedo: string;
    done: string;
    position: string;
    editWhich: string;
    editHelp: string;
    editEndsChallenge: string;
    challengeEnded: string;
    start: string;
    board: string;
    goal: string;
    size: string;
    preset: string;
    presets: { last: string; first: string; snail: string };
    custom: string;
    reading: string;
    moreOptions: string;
    shuffleDistance: string;
    anyDistance: string;
    showMeter: string;
    openFile: string;
    cannotShuffle: (reason: string) => string;
    goalWaits: (size: string) => string;
    goalGaveWay: (size: string) => string;
    hintSentence: (number: number, letter: string, isUnproved: boolean) => string;
    nextSentence: (number: number, letter: string) => string;
    meter: (left: number, helped: boolean | undefined) => string;
    meterTooLarge: (cells: number) => string;
    moves: string;
    play: string;
    pause: string;
    toStart: string;
    toEnd: string;
    stepBack: string;
    stepForward: string;
    layerBack: string;
    layerForward: string;
    atStart: string;
    atEnd: string;
    nothingToPlay: string;
    scrub: string;
    speed: string;
    stepOf: (step: number, last: number) => string;
    moveName: (number: number, letter: string, wasted: boolean) => string;
    moveSentence: (at: number, total: number, letter: string, number: number) => string;
    beforeMoves: (total: number, asTiles: boolean) => string;
    astray: (length: number) => string;
    notation: string;
    notations: { letters: string; tiles: string };
    earlierMoves: string;
    laterMoves: string;
    answerDone: string;
    closeAnswer: string;
    export: string;
    copyMoves: string;
    copied: string;
    copyRefused: (text: string) => string;
    invitation: string;
    invitationText: (isSure: boolean) => string;
    help: string[];
    answerWaits: string;
    alreadySolved: string;
    shuffleNext: string;
    moveCount: (value: number) => string;
    shortest: (length: number) => string;
    oneOf: (solutions: number, number: number) => string;
    drawingMap: string;
    playAnother: string;
    notShortest: (length: number) => string;
    bounded: (length: number, bound: number) => string;
    startsAfter: (length: number) => string;
    notTaken: { board: string; goal: string };
    notTakenText: string;
    yourMoves: (length: number) => string;
    perfect: (length: number) => string;
    solvedIn: (length: number, least: number | undefined) => string;
    solvedWithHelp: (length: number) => string;
    against: (length: number, least: number) => string;
    review: (wasted: number) => string;
    showShortest: string;
    findShorter: string;
    challenge: (length: number | undefined) => string;
    challengeProgress: (made: number) => string;
    hiddenInChallenge: string;
    giveUp: string;
    unsolvable: string;
    unsolvableText: string;
    checkTyping: string;
    reachable: (name: string) => string;
    useGoal: (name: string) => string;
    swapTiles: (one: number, other: number) => string;
    seeWhy: string;
    searching: string;
    preparing: string;
    searchProgress: (bound: number, boards: number) => string;
    stopped: { "time-limit": string; "memory-limit": string; exhausted: string };
    playBest: string;
    searchWithoutLimit: string;
    downloadFailed: string;
    unexpected: (detail: string) => string;
    placed: (text: string, line: number, column: number) => string;
    badLink: (key: string, reason: string) => string;
    undecoded: (line: number) => string;
    faults: Record<string, (fault: any) => string>;
  };
  slide: (letters: string) => void;
  swap: (one: number, other: number) => void;
  node: HTMLDivElement;
  /** By tile number, the blank first. */
  tiles: HTMLButtonElement[] = [];
  scene: Scene | undefined;
  /** While editing: the cell that the keyboard is on, and the one picked to swap. */
  cursor = 0;
  picked = -1;
  /** Asking a tile for its own would have the styles worked out each time. */
  #glides: Map<HTMLElement, Animation> = new Map();

  constructor(
    t: FirstWords,
    slide: (letters: string) => void,
    swap: (one: number, other: number) => void = () => {},
    id: string = "board",
  ) {
    this.t = t;
    this.slide = slide;
    this.swap = swap;
    this.node = h("div", { id, class: "board", role: "application", tabindex: 0 });
    listen(this);
  }

  show(scene: Scene) {
    const { position, goal, slides, editing, hint } = scene;
    const before = this.scene?.position.size === position.size ? this.scene.position : undefined;
    if (!before) this.#build(position);
    if (!editing || before?.text !== position.text) this.picked = -1;
    this.scene = scene;
    assign(this.node, {
      "aria-label": this.t.gridName(position.rows, position.columns, Boolean(editing)),
      "aria-activedescendant": editing ? this.tiles[position.cells[this.cursor]].id : null,
      "data-editing": editing,
      "data-playing": scene.millis !== undefined,
      "data-solved": !editing && position.text === goal.text,
    });
    for (const [cell, number] of position.cells.entries()) {
      const tile = this.tiles[number];
      if (this.node.children[cell] !== tile) this.node.insertBefore(tile, this.node.children[cell] ?? null);
      const [row, column] = locate(position, cell);
      assign(tile, {
        "aria-label": this.t.tileName(number, row + 1, column + 1),
        "aria-pressed": editing ? cell === this.picked : null,
        "data-cursor": editing && cell === this.cursor,
        "data-home": number > 0 && goal.cells[cell] === number,
        "data-free": !editing && Boolean(slides[cell]),
        "data-hint": hint && slides[cell] === hint ? hint : null,
      });
    }
    // Only once every tile is in place: starting a glide between moves would lay the page out anew.
    for (const [from, number] of before?.cells.entries() ?? []) {
      if (position.cells[from] !== number) this.#glide(this.tiles[number], from, position.cells.indexOf(number), scene);
    }
  }

  /** A click or a tap on a cell. */
  press(cell: number) {
    if (!this.scene) return;
    const { picked, scene } = this;
    if (!scene.editing) {
      this.slide(scene.slides[cell]);
      return;
    }
    this.cursor = cell;
    this.picked = picked < 0 ? cell : -1;
    if (picked < 0 || picked === cell) this.show(scene);
    else this.swap(picked, cell);
  }

  #build({ cells, rows, columns }: Position) {
    this.tiles = cells.map((_, number) => {
      const identity = number ? { "data-tile": number } : { "data-blank": true };
      const face = h("span", {}, number || null);
      const id = `${this.node.id}-${number}`;
      return h("button", { type: "button", id, class: "tile", tabindex: -1, ...identity }, face);
    });
    this.cursor = 0;
    this.#glides.clear();
    this.node.replaceChildren();
    assign(this.node, { "--rows": rows, "--columns": columns, "--digits": String(cells.length - 1).length });
  }

  #glide(tile: HTMLElement, from: number, to: number, { position, millis = SLIDE_MILLIS }: Scene) {
    this.#glides.get(tile)?.cancel();
    if (prefersStillness() || tile === this.tiles[0]) return;
    const [[fromRow, fromColumn], [row, column]] = [locate(position, from), locate(position, to)];
    // A tile that is being dragged goes on from under the finger.
    const start = `translate(${(fromColumn - column) * 100}%, ${(fromRow - row) * 100}%) ${tile.style.transform}`;
    const timing = { duration: millis, easing: "cubic-bezier(.3, .6, .3, 1)" };
    this.#glides.set(tile, tile.animate({ transform: [start, "none"] }, timing));
  }
}

/** A cell's row and column. */
export function locate({ columns }: { columns: number }, cell: number) {
  return [Math.floor(cell / columns), cell % columns];
}
