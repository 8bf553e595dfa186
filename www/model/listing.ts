// The boards of a file or a paste that has several, and the answers that have been found for them.

import { type Signal, signal } from "@preact/signals";
import type { BoardList } from "#solver";

/** What solving one entry gave. */
export type Solved =
  { kind: "moves"; moves: string; lowerBound?: number } | { kind: "unsolvable" } | { kind: "invalid"; fault?: unknown };

export interface Listing {
  list: BoardList;
  /** The goal of the boards that have none of their own. It is fixed when the file is opened. */
  goal: string;
  /** The answers so far, in the order of the entries. They outlast the dialog. */
  solved: Signal<Solved[]>;
}

export const newListing = (list: BoardList, goal: string): Listing => ({ list, goal, solved: signal([]) });
