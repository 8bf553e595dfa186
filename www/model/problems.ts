// An error belongs to the input that caused it, and is shown only while that input is on screen.

import type { FirstWords, Say } from "../locales";
import type { State, Store } from "./store";

/** The control that an error is shown beside. */
export type Place = "page" | "shuffle" | "size" | "distance" | "file";

export interface Problem {
  place: Place;
  say: Say;
  /** It lasts as long as this puzzle. */
  puzzle: object;
}

export function report(store: Store, place: Place, say: Say) {
  store.set({ problem: { place, say, puzzle: store.state.game.puzzle } });
}

/** The message for a place, or an empty string if it has none. */
export function problemAt(t: FirstWords, { problem, game }: State, place: Place) {
  return problem?.place === place && problem.puzzle === game.puzzle ? problem.say(t) : "";
}
