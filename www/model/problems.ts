// An error belongs to the input that caused it, and is shown only while that input is on screen.

import type { FirstWords, Say } from "../locales";
import type { State, Store } from "./store";

/** The control that an error is shown beside. */
export type Place = "page" | "shuffle" | "size" | "distance" | "file" | "copy";

export interface Problem {
  place: Place;
  say: Say;
  /** The part of the game that it lasts as long as. */
  about: object;
}

export function report(store: Store, place: Place, say: Say, about: object = store.state.game.puzzle) {
  store.set({ problem: { place, say, about } });
}

/** The message for a place, or an empty string if it has none. */
export function problemAt(t: FirstWords, state: State, place: Place) {
  const { problem } = state;
  const isCurrent = problem?.place === place && Object.values(state.game).includes(problem.about);
  return isCurrent ? problem.say(t) : "";
}
