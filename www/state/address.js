// Keeps the address bar and the store in step, in both directions.

import { readLink, writeLink } from "#rules";
import { AT_REST } from "./store.js";

/** @import { State, Store } from "./store.js" */

// Safari throws after 100 history calls in 30 seconds. A burst and a steady rate stay under that.
const BURST = 30;
const REFILL_MILLIS = 450;

/** @param {Partial<State>} state */
export function linkTo(state) {
  return `${location.origin}${location.pathname}#${fragmentOf(state)}`;
}

/** The state that the address describes, and what was wrong with it. */
export function readAddress() {
  const { link, problems } = readLink(location.search + location.hash);
  // In a challenge, moves that have not been made yet would give the answer away.
  if (link.challenge) link.moves = link.moves.slice(0, link.at);
  return { link, problems };
}

/**
 * @param {Store} store
 * @param {(problems: ReturnType<typeof readAddress>["problems"]) => void} report
 */
export function followAddress(store, report) {
  let written = fragmentOf(store.state);
  let allowance = BURST;
  let lastWrite = 0;
  let timer = 0;
  let owesEntry = false;

  function write() {
    clearTimeout(timer);
    const fragment = fragmentOf(store.state);
    if (fragment === written) {
      owesEntry = false;
      return;
    }
    allowance = Math.min(BURST, allowance + (performance.now() - lastWrite) / REFILL_MILLIS);
    lastWrite = performance.now();
    if (allowance < 1) {
      timer = window.setTimeout(write, (1 - allowance) * REFILL_MILLIS + 1);
      return;
    }
    allowance -= 1;
    // The query goes, or its keys would outlive the fragment's.
    history[owesEntry ? "pushState" : "replaceState"](null, "", `${location.pathname}#${fragment}`);
    written = fragment;
    owesEntry = false;
  }

  store.subscribe((_, remember) => {
    owesEntry ||= remember;
    write();
  });

  addEventListener("popstate", () => {
    const { link, problems } = readAddress();
    const lang = link.lang || store.state.lang;
    // The address stays as it was typed until the state moves on, so that a slip can be mended.
    written = fragmentOf({ ...link, lang });
    store.set({ ...link, ...AT_REST, lang, author: "link", editing: "", loads: store.state.loads + 1 });
    report(problems);
  });
}

/** @param {Partial<State>} shown */
function fragmentOf(shown) {
  const state = shown.view === "exercises" && shown.exercise === "worksheet" ? shown : { ...shown, sheet: "" };
  try {
    return writeLink(state);
  } catch {
    // The moves are too many for a link; the puzzle itself still fits.
    return writeLink({ ...state, moves: "", at: 0 });
  }
}
