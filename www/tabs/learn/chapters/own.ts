// Parity, rank and distance again, on the player's puzzle. This chapter stands apart from the lesson.

import { parity } from "#rules";
import type { Chapter } from "../chapter";

export default {
  length: 4,
  board: "",
  link: {},
  study({ start, goal }) {
    const [own, atGoal] = [start, goal].map(({ text }) => parity(text).invariant);
    const isEvenWidth = start.columns % 2 === 0;
    return ({ own: say }) => [
      { text: say.verdict(own, atGoal, isEvenWidth), picture: { kind: "ownParity" } },
      { text: say.rule(start.columns - 1, isEvenWidth), picture: { kind: "ownParity" } },
      { text: say.rank, picture: { kind: "ownRank" } },
      { text: say.distances, picture: { kind: "distances" } },
    ];
  },
} satisfies Chapter;
