// Why half of all boards are out of reach.

import { type Position, parity, play, survey } from "#rules";
import { type Chapter, run } from "../chapter";
import { rankOf } from "../ranks";
import { neighboursOf, wander } from "../walks";

const firstLegal = (position: Position, letters: string) =>
  neighboursOf(position).find(({ letter }) => letters.includes(letter))?.letter ?? "";

export default {
  length: 6,
  board: "12345687x",
  hasOwnTiles: true,
  link: { view: "learn", chapter: "own" },
  study({ start, goal }) {
    const sideways = firstLegal(start, "lr");
    const both = sideways + firstLegal(play(start.text, sideways), "ud");
    const moves = both + wander(play(start.text, both), 6).moves;
    const isStuck = Boolean(survey(start.text, goal.text).repair);
    const picture = (made: number) => ({ kind: "parity", start, goal, moves: moves.slice(0, made) }) as const;
    return ({ parity: say }) => [
      { text: say.inversions, picture: picture(0) },
      { text: say.sideways, picture: picture(1) },
      { text: say.question, question: { options: say.options, right: 2 }, picture: picture(1) },
      { text: say.jump, picture: picture(2) },
      { text: say.kept, run: run(2, moves.length, 7), picture },
      { text: say.verdict(parity(start.text).invariant, isStuck, rankOf(start).slots), picture: picture(0) },
    ];
  },
} satisfies Chapter;
