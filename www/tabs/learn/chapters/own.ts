// Parity, rank and distance again, on the player's puzzle. This chapter stands apart from the lesson.

import { parity } from "#rules";
import { defineChapter } from "../chapter";

export default defineChapter({
  board: "",
  link: {},
  study: ({ start, goal }) => ({
    own: parity(start.text).invariant,
    atGoal: parity(goal.text).invariant,
    columns: start.columns,
  }),
  slides: [
    ({ own, atGoal, columns }, say) => ({
      text: say.own.verdict(own, atGoal, columns % 2 === 0),
      picture: () => ({ kind: "ownParity" }),
    }),
    ({ columns }, say) => ({
      text: say.own.rule(columns - 1, columns % 2 === 0),
      picture: () => ({ kind: "ownParity" }),
    }),
    (_, say) => ({ text: say.own.rank, picture: () => ({ kind: "ownRank" }) }),
    (_, say) => ({ text: say.own.distances, picture: () => ({ kind: "distances" }) }),
  ],
});
