// Keeps the address bar and the store in step, in both directions.

import { effect, untracked } from "@preact/signals";
import { explain } from "../locales";
import { moveOn } from "../model/game";
import { type Entry, entryFor, entryOf, stateAfter } from "../model/history";
import { readLink } from "../model/link";
import type { Player } from "../model/player";
import { report } from "../model/problems";
import type { Store } from "../model/store";
import { pageAddress } from "../ui";
import { askReader } from "./reader";

/** The key in `sessionStorage` under which the page leaves word for itself across a reload. */
const HANDOVER = "eight-handover";

interface Handover {
  entry: Entry;
  /** The addresses on which the reload may have begun, if the entry had not been written to them. */
  staleAddresses: string[];
  isUnwritten: boolean;
  helpedPuzzles: string[];
}

/** More writes than a reload takes to arrive. */
const MOST_EARLIER = 8;

// Safari throws after 100 history calls in 30 seconds. A burst and a steady rate stay under that.
const BURST = 30;
const REFILL_MILLIS = 480;

/** An entry is stored without the chain of earlier games that Undo can leap to. */
const toStore = (entry: Entry) => ({ ...entry, game: moveOn(entry.game) });

function record(method: "pushState" | "replaceState", entry: Entry) {
  history[method](toStore(entry), "", `${pageAddress()}#${entry.fragment}`);
}

/** Storage may be refused, which costs only the last few moves before a reload. */
function withSessionStorage(use: (storage: Storage) => void) {
  try {
    use(sessionStorage);
  } catch {}
}

export class Address {
  /** Settles once the store holds what the address said. */
  readonly ready: Promise<void>;
  /** What the address stands for. */
  #written?: Entry;
  #writtenMilestones = 0;
  #allowance = BURST;
  #lastWrite = 0;
  #timer = 0;
  /** The open dialog. Nothing is written while there is one. */
  #dialog?: { href: string; close: () => void };
  /** Set while a link is being read. Nothing is written then either. */
  #reading?: AbortController;
  /** The last few addresses. A slow reload fetches the one that it began on, whatever is written since. */
  #earlier: string[] = [];

  constructor(
    private store: Store,
    private player: Player,
  ) {
    this.#takeHandover();
    this.ready = this.#read();
    effect(() => {
      // Reading these is what makes the effect run again when they change.
      entryOf(store.state);
      store.milestones.value;
      untracked(() => this.#write());
    });
    addEventListener("popstate", () => {
      const dialog = this.#dialog;
      this.#dialog = undefined;
      dialog?.close();
      if (dialog?.href === location.href) this.#write();
      else this.#read();
    });
    addEventListener("pagehide", () => this.#leaveHandover());
  }

  /**
   * Gives a dialog an entry of its own in the history, so that Back closes it.
   * @returns A function to call once the dialog has closed.
   */
  cover(close: () => void) {
    const dialog = { href: "", close };
    const enter = () => {
      dialog.href = location.href;
      history.pushState(history.state, "");
      this.#allowance -= 1;
      this.#dialog = dialog;
    };
    // The last dialog's entry may still be on its way out.
    if (this.#dialog) addEventListener("popstate", enter, { once: true });
    else enter();
    return () => {
      removeEventListener("popstate", enter);
      if (this.#dialog === dialog) history.back();
    };
  }

  #leaveHandover() {
    if (this.#reading) return;
    const isUnwritten = this.#unwritten() !== undefined;
    const handover: Handover = {
      entry: toStore(entryOf(this.store.state)),
      staleAddresses: isUnwritten ? [location.href, ...this.#earlier] : this.#earlier,
      isUnwritten,
      helpedPuzzles: [...this.player.helpedPuzzles],
    };
    withSessionStorage((storage) => storage.setItem(HANDOVER, JSON.stringify(handover)));
  }

  #takeHandover() {
    withSessionStorage((storage) => {
      const handover: Handover | null = JSON.parse(storage.getItem(HANDOVER) ?? "null");
      storage.removeItem(HANDOVER);
      const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
      if (!handover || visit?.type === "navigate") return;
      for (const puzzle of handover.helpedPuzzles) this.player.helpedPuzzles.add(puzzle);
      const isOvertaken = visit?.type === "reload" && handover.staleAddresses.includes(location.href);
      const isOwed = handover.isUnwritten && handover.staleAddresses[0] === location.href;
      if (isOvertaken || isOwed) record("replaceState", handover.entry);
    });
  }

  async #read() {
    this.#reading?.abort();
    this.#reading = new AbortController();
    const { signal } = this.#reading;
    const kept = entryFor(location.hash.slice(1), history.state);
    const { link, problems } = await readLink(location.search + location.hash, (text) =>
      askReader("readFreely", text, signal),
    );
    if (signal.aborted) return;
    const state = stateAfter(this.store.state, link, kept);
    // The address stays as it was typed until the state moves on, so that a slip in it can be mended.
    this.#written = entryOf(state);
    this.#writtenMilestones = this.store.milestones.value;
    this.#reading = undefined;
    this.store.set({ ...state, playing: false });
    if (problems.length === 0) return;
    report(this.store, "page", (t) => problems.map(([key, fault]) => t.badLink(key, explain(t, fault))).join(" "));
  }

  #unwritten() {
    const entry = entryOf(this.store.state);
    const isWritten = entry.fragment === this.#written?.fragment && entry.game === this.#written.game;
    return isWritten ? undefined : entry;
  }

  #write() {
    clearTimeout(this.#timer);
    if (this.#dialog || this.#reading) return;
    const entry = this.#unwritten();
    const milestones = this.store.milestones.value;
    if (entry) {
      this.#allowance = Math.min(BURST, this.#allowance + (performance.now() - this.#lastWrite) / REFILL_MILLIS);
      this.#lastWrite = performance.now();
      if (this.#allowance < 1) {
        this.#timer = window.setTimeout(() => this.#write(), (1 - this.#allowance) * REFILL_MILLIS + 1);
        return;
      }
      this.#allowance -= 1;
      this.#earlier = [location.href, ...this.#earlier].slice(0, MOST_EARLIER);
      record(milestones > this.#writtenMilestones ? "pushState" : "replaceState", entry);
      this.#written = entry;
    }
    this.#writtenMilestones = milestones;
  }
}
