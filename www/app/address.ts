// Keeps the address bar and the store in step, in both directions.
//
// A link says what is on screen. Its entry in the browser's history holds the whole game as well,
// so that a reload or Back also knows whose moves those were, and what answer they strayed from.

import type { Link } from "#rules";
import { readLink, survey, writeLink } from "#rules";
import { explain } from "../locales/index";
import type { Game } from "../model/game";
import { keysOf, moveOn } from "../model/game";
import { report } from "../model/problems";
import type { State, Store } from "../model/store";
import { stateFrom } from "../model/store";
import { ask } from "../solver/client";
import { Latest } from "../legacy/latest";

export type Paper = Pick<Link, "sheet" | "sheetGoal" | "question" | "expansions">;
export type Entry = { format: number; fragment: string; game: Game; isTrying?: boolean; paper?: Paper };

/** Raised when a `Game` changes shape. An entry in another format is read from its link alone. */
const FORMAT = 1;

/** Where an entry waits out a reload that came before it could be written. */
const OWED = "eight-owed-entry";

/** More writes than a reload takes to arrive. */
const MOST_EARLIER = 8;

/** The keys that may be written in more ways than the first screen can read. */
const FREE_KEYS = ["board", "goal", "moves", "sheet-goal", "sheet", "example"];

// Safari throws after 100 history calls in 30 seconds. A burst and a steady rate stay under that.
const BURST = 30;
const REFILL_MILLIS = 480;

export const isOnDisk = () => !location.protocol.startsWith("http");

/** @param keys From a disk it names only the file, whose folders are nobody else's business. */
export function linkTo(keys: Partial<Link>) {
  const page = isOnDisk() ? location.pathname.split("/").at(-1) : location.origin + location.pathname;
  return `${page}#${fragmentOf(keys)}`;
}

export function linkToScreen(state: State) {
  return linkTo({ ...state, ...keysOf(state.game), present: false });
}

/** Only the lesson's links carry these. The page keeps them while the reader is on another tab. */
const placeInLesson = <Keys extends Partial<Link>>({
  chapter,
  slide,
  example,
}: Keys): Pick<Keys, "chapter" | "slide" | "example"> => ({ chapter, slide, example });

/** Only a worksheet's link carries these. The page and its history keep them meanwhile. */
const paperOf = <Keys extends Partial<Link>>({
  sheet,
  sheetGoal,
  question,
  expansions,
}: Keys): Pick<Keys, keyof Paper> => ({ sheet, sheetGoal, question, expansions });

const showsPaper = ({ view, exercise }: Partial<Link>) => view === "exercises" && exercise === "worksheet";

function fragmentOf(shown: Partial<Link>) {
  const keys = { ...shown, ...(shown.view === "learn" ? {} : placeInLesson({} as Partial<Link>)) };
  if (!showsPaper(shown)) Object.assign(keys, paperOf({}));
  else if (!keys.sheet || keys.sheetGoal === survey(keys.board ?? "", keys.goal ?? "").goal.text) keys.sheetGoal = "";
  try {
    return writeLink(keys);
  } catch {
    // The moves are too many for a link; the puzzle itself still fits.
    return writeLink({ ...keys, moves: "", at: 0 });
  }
}

function entryOf(state: State): Entry {
  const { game, isTrying } = state;
  return { format: FORMAT, fragment: fragmentOf({ ...state, ...keysOf(game) }), game, isTrying, paper: paperOf(state) };
}

/** @param entry It is stored without the chain of earlier games that Undo can leap to. */
const toStore = (entry: Entry) => ({ ...entry, game: moveOn(entry.game) });

function record(method: "pushState" | "replaceState", entry: Entry) {
  // The query goes, or its keys would outlive the fragment's.
  history[method](toStore(entry), "", `${location.pathname}#${entry.fragment}`);
}

/** @param use Storage may be refused, which costs only the last moves. */
function withSessionStorage(use: (storage: Storage) => void) {
  try {
    use(sessionStorage);
  } catch {}
}

export class Address {
  store: Store;
  /** Settles once the store holds what the address said. */
  ready: Promise<void>;
  /** What the address stands for. */
  #written: Entry | undefined;
  #allowance = BURST;
  #lastWrite = 0;
  #timer = 0;
  #owesEntry = false;
  /** While set, nothing is written. */
  #dialog: { href: string; close: () => void } | undefined;
  #reading = new Latest();
  #isReading = false;
  /** The last addresses. A slow reload fetches the one that it began on, whatever is written since. */
  #earlier: string[] = [];

  constructor(store: Store) {
    this.store = store;
    withSessionStorage((storage) => {
      const owed = JSON.parse(storage.getItem(OWED) ?? "{}");
      storage.removeItem(OWED);
      const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
      const isOvertaken = visit?.type === "reload" && owed.earlier?.includes(location.href);
      if (owed.href === location.href || isOvertaken) record("replaceState", owed.entry);
    });
    this.ready = this.#read();

    store.subscribe((_, remember) => {
      this.#owesEntry ||= remember;
      this.#write();
    });
    addEventListener("popstate", () => {
      const dialog = this.#dialog;
      this.#dialog = undefined;
      dialog?.close();
      if (dialog?.href === location.href) this.#write();
      else this.#read();
    });
    addEventListener("pagehide", () => {
      if (this.#isReading) return;
      const owed = {
        entry: toStore(entryOf(store.state)),
        href: this.#unwritten() && location.href,
        earlier: this.#earlier.filter((href) => href !== location.href),
      };
      withSessionStorage((storage) => storage.setItem(OWED, JSON.stringify(owed)));
    });
  }

  /** Gives a dialog an entry of its own, so that Back closes it. */
  cover(dialog: HTMLDialogElement) {
    if (this.#dialog) {
      // The last dialog's entry is still being left.
      addEventListener("popstate", () => dialog.open && this.cover(dialog), { once: true });
      return;
    }
    const cover = { href: location.href, close: () => dialog.close() };
    history.pushState(history.state, "");
    this.#allowance -= 1;
    this.#dialog = cover;
    dialog.addEventListener("close", () => this.#dialog === cover && history.back());
  }

  async #read() {
    const [address, signal] = [location.search + location.hash, this.#reading.restart()];
    let { link, problems } = readLink(address);
    const unread = problems.find(([key]) => FREE_KEYS.includes(key));
    if (unread) {
      this.#isReading = true;
      ({ link, problems } = await ask("readLink", { address }, signal).catch((fault) => ({
        link,
        problems: [[unread[0], fault] as typeof unread],
      })));
    }
    this.#isReading = false;
    const { state } = this.store;
    const place = placeInLesson(link.view === "learn" ? link : state);
    const linked = stateFrom({ ...link, ...place, lang: link.lang || state.lang });
    const entry: Entry | null = history.state;
    const kept = entry?.format === FORMAT && `#${entry.fragment}` === location.hash ? entry : undefined;
    linked.game = kept?.game ?? linked.game;
    if (!showsPaper(link) && !link.sheet) Object.assign(linked, state.sheet ? paperOf(state) : kept?.paper);
    // The address stays as it was typed until the state moves on, so that a slip can be mended.
    this.#written = entryOf({ ...state, ...linked });
    this.store.set({ ...linked, playing: false, isTrying: kept?.isTrying ?? link.at === 0, editing: "" });
    if (problems.length > 0)
      report(this.store, "page", (t) => problems.map(([key, fault]) => t.badLink(key, explain(t, fault))).join(" "));
  }

  #unwritten() {
    const entry = entryOf(this.store.state);
    return entry.fragment === this.#written?.fragment && entry.game === this.#written.game ? undefined : entry;
  }

  #write() {
    clearTimeout(this.#timer);
    if (this.#dialog || this.#isReading) return;
    const entry = this.#unwritten();
    if (entry) {
      this.#allowance = Math.min(BURST, this.#allowance + (performance.now() - this.#lastWrite) / REFILL_MILLIS);
      this.#lastWrite = performance.now();
      if (this.#allowance < 1) {
        this.#timer = window.setTimeout(() => this.#write(), (1 - this.#allowance) * REFILL_MILLIS + 1);
        return;
      }
      this.#allowance -= 1;
      this.#earlier = [location.href, ...this.#earlier].slice(0, MOST_EARLIER);
      record(this.#owesEntry ? "pushState" : "replaceState", entry);
      this.#written = entry;
    }
    this.#owesEntry = false;
  }
}
