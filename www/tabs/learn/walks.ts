// Short walks over the graph of boards, by the rules.

import type { Position } from "#rules";
import { play, slides } from "#rules";

/** The boards one move away, in the order in which the searches try them. */
export function neighboursOf({ text }: Position) {
  const legal = slides(text);
  return [..."udlr"]
    .filter((letter) => legal.includes(letter))
    .map((letter) => ({ letter, position: play(text, letter) }));
}

/** Moves that never undo the one before. On a 2x2 board there is no choice but to go round. */
export function wander(start: Position, length: number) {
  const [boards, letters] = [[start], [""]];
  for (let move = 0; move < length; move++) {
    const onward = neighboursOf(boards[move]).filter(({ position }) => position.text !== boards[move - 1]?.text);
    const { letter, position } = onward[move % onward.length];
    boards.push(position);
    letters.push(letter);
  }
  return { boards, moves: letters.join("") };
}
