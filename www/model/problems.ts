// An error belongs to the input that caused it, and is shown only while that input is on screen.

import { positionAfter } from "./game";

/** @import { FirstWords } from "../locales/index" */
/** @import { Game } from "./game" */
/** @import { State, Store } from "./store" */

/** @typedef {"page" | "shuffle" | "size" | "distance" | "file" | "copy"} Place The control to show it by. */
/** @typedef {{ place: Place, say: (t: FirstWords) => string, about: object }} Problem */

/** @typedef {{ text: string, fault: any, game: Game }} Refusal Text that a field could not take. */
/** @typedef {{ board?: Refusal, goal?: Refusal }} Refusals */

/**
 * @param {Store} store
 * @param {Place} place
 * @param {Problem["say"]} say
 * @param {object} about The part of the game that it lasts as long as.
 */
export function report(store, place, say, about = store.state.game.puzzle) {
  store.set({ problem: { place, say, about } });
}

/**
 * @param {FirstWords} t
 * @param {State} state
 * @param {Place} place
 */
export function problemAt(t, { problem, game }, place) {
  return problem?.place === place && Object.values(game).some((part) => part === problem.about) ? problem.say(t) : "";
}

/**
 * A field keeps refused text until it has something newer to show.
 * @param {State} state
 * @param {keyof Refusals} field
 */
export function refusalIn({ refusals, game }, field) {
  const refusal = refusals[field];
  if (refusal?.game.puzzle !== game.puzzle) return undefined;
  const [then, now] = [refusal.game, game].map(({ puzzle, path }) => positionAfter(puzzle, path).text);
  return field === "goal" || then === now ? refusal : undefined;
}

/**
 * The first field whose text was refused. Until it is mended, the board is not the one meant.
 * @param {State} state
 */
export function refusedField(state) {
  return /** @type {const} */ (["board", "goal"]).find((field) => refusalIn(state, field));
}
