// Why half of all boards are out of reach.

import type { Position } from "#rules";
import { parity, play, survey } from "#rules";
import { defineChapter, run } from "../chapter";
import type { Picture } from "../figures";
import { rankOf } from "../ranks";
import { neighboursOf, wander } from "../walks";

const firstLegal = (position: Position, letters: string) =>
  neighboursOf(position).find(({ letter }) => letters.includes(letter))?.letter ?? "";

export default defineChapter({
  board: "12345687x",
  hasOwnTiles: true,
  link: { view: "learn", chapter: "own" },
  study({ start, goal }) {
    const sideways = firstLegal(start, "lr");
    const both = sideways + firstLegal(play(start.text, sideways), "ud");
    const moves = both + wander(play(start.text, both), 6).moves;
    return {
      moves,
      own: parity(start.text).invariant,
      isStuck: Boolean(survey(start.text, goal.text).repair),
      boards: rankOf(start).slots,
      picture: (made: number): Picture => ({ kind: "parity", start, goal, moves: moves.slice(0, made) }),
    };
  },
  slides: [
    ({ picture }, say) => ({ text: say.parity.inversions, picture: () => picture(0) }),
    ({ picture }, say) => ({ text: say.parity.sideways, picture: () => picture(1) }),
    ({ picture }, say) => ({
      text: say.parity.question,
      question: { options: say.parity.options, right: 2 },
      picture: () => picture(1),
    }),
    ({ picture }, say) => ({ text: say.parity.jump, picture: () => picture(2) }),
    ({ picture, moves }, say) => ({ text: say.parity.kept, run: run(2, moves.length, 7), picture }),
    ({ picture, own, isStuck, boards }, say) => ({
      text: say.parity.verdict(own, isStuck, boards),
      picture: () => picture(0),
    }),
  ],
});
