import { h } from "../../../ui/dom";

/**
 * Moves as a row of letters.
 * @param {string} moves
 * @param {"start" | "goal"} side
 * @param {number} made How many are filled in.
 */
export function letterRow(moves, side, made = moves.length) {
  return h(
    "span",
    { class: `letters from-${side}` },
    Array.from(moves, (letter, index) => h("b", { "data-made": index < made }, letter)),
  );
}
