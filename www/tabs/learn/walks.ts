// Short walks over the graph of boards, by the rules.

import type { Position } from "#rules";
import { play, slides, swap } from "#rules";

/** The boards one move away, in the order in which the searches try them. */
export function neighboursOf({ text }: Position) {
  const legal = slides(text);
  return [..."udlr"]
    .filter((letter) => legal.includes(letter))
    .map((letter) => ({ letter, position: play(text, letter) }));
}

/** The board with its first two tiles swapped, which gives it the other parity. */
export function withTwoSwapped({ text, cells }: Position) {
  const [one, other] = cells.flatMap((tile, cell) => (tile ? [cell] : []));
  return play(swap(text, one, other), "");
}

/** Moves that never undo the one before. On a 2x2 board there is no choice but to go round. */
export function wander(start: Position, length: number) {
  const boards = [start];
  let moves = "";
  for (let move = 0; move < length; move++) {
    const onward = neighboursOf(boards[move]).filter(({ position }) => position.text !== boards[move - 1]?.text);
    const { letter, position } = onward[move % onward.length];
    boards.push(position);
    moves += letter;
  }
  return { boards, moves };
}
