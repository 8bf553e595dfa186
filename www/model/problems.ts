// An error belongs to the input that caused it, and is shown only while that input is on screen.

import type { FirstWords } from "../locales/index";
import type { Game } from "./game";
import { positionAfter } from "./game";
import type { State, Store } from "./store";

/** The control to show it by. */
export type Place = "page" | "shuffle" | "size" | "distance" | "file" | "copy";
export type Problem = { place: Place; say: (t: FirstWords) => string; about: object };

/** Text that a field could not take. */
export type Refusal = { text: string; fault: any; game: Game };
export type Refusals = { board?: Refusal; goal?: Refusal };

/** @param about The part of the game that it lasts as long as. */
export function report(store: Store, place: Place, say: Problem["say"], about: object = store.state.game.puzzle) {
  store.set({ problem: { place, say, about } });
}

export function problemAt(t: FirstWords, { problem, game }: State, place: Place) {
  return problem?.place === place && Object.values(game).some((part) => part === problem.about) ? problem.say(t) : "";
}

/** A field keeps refused text until it has something newer to show. */
export function refusalIn({ refusals, game }: State, field: keyof Refusals) {
  const refusal = refusals[field];
  if (refusal?.game.puzzle !== game.puzzle) return undefined;
  const [then, now] = [refusal.game, game].map(({ puzzle, path }) => positionAfter(puzzle, path).text);
  return field === "goal" || then === now ? refusal : undefined;
}

/** The first field whose text was refused. Until it is mended, the board is not the one meant. */
export function refusedField(state: State) {
  return (["board", "goal"] as const).find((field) => refusalIn(state, field));
}
