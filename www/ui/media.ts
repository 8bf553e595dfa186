// What the screen and its reader are like.

import { useLayoutEffect, useState } from "preact/hooks";

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** Whether a media query matches. The component is drawn again when that changes. */
export function useMedia(query: string) {
  const [matches, setMatches] = useState(() => matchMedia(query).matches);
  useLayoutEffect(() => {
    const list = matchMedia(query);
    list.onchange = () => setMatches(list.matches);
    return () => {
      list.onchange = null;
    };
  }, [query]);
  return matches;
}

/** Settles a moment after the next frame, for work that must not hold up the board. */
export const afterMoment = (millis = 150) =>
  new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, millis)));

/**
 * A canvas must be painted again when the colours change or it goes to a printer.
 * @returns A function that stops the watching.
 */
export function watchMedium(repaint: () => void) {
  const queries = ["(prefers-color-scheme: dark)", "print"].map((query) => matchMedia(query));
  for (const query of queries) query.addEventListener("change", repaint);
  return () => {
    for (const query of queries) query.removeEventListener("change", repaint);
  };
}

/**
 * Calls `tick` now and in every frame, with the milliseconds since now, for as long as it returns `true`.
 * @returns A function that ends it sooner.
 */
export function everyFrame(tick: (elapsed: number) => unknown) {
  const started = performance.now();
  let frame = 0;
  function advance() {
    if (tick(performance.now() - started)) frame = requestAnimationFrame(advance);
  }
  advance();
  return () => cancelAnimationFrame(frame);
}
