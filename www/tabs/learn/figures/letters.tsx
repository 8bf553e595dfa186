import { h } from "../../../ui/dom";

/**
 * Moves as a row of letters.
 * @param made How many are filled in.
 */
export function letterRow(moves: string, side: "start" | "goal", made: number = moves.length) {
  return h(
    "span",
    { class: `letters from-${side}` },
    Array.from(moves, (letter, index) => h("b", { "data-made": index < made }, letter)),
  );
}
