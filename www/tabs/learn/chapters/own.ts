// Parity, rank and distance again, on the player's puzzle. This chapter stands apart from the tracks.

import { type Position, parity } from "#rules";
import type { Chapter } from "../chapter";

const isEvenWidth = ({ columns }: Position) => columns % 2 === 0;

export default {
  board: "",
  link: {},
  slides: [
    ({ start, goal }, say) => {
      const [own, atGoal] = [start, goal].map(({ text }) => parity(text).invariant);
      return { text: say.own.verdict(own, atGoal, isEvenWidth(start)), picture: { kind: "ownParity" } };
    },
    ({ start }, say) => ({ text: say.own.rule(start.columns - 1, isEvenWidth(start)), picture: { kind: "ownParity" } }),
    (_, say) => ({ text: say.own.rank, picture: { kind: "ownRank" } }),
    (_, say) => ({ text: say.own.distances, picture: { kind: "distances" } }),
  ],
} satisfies Chapter;
