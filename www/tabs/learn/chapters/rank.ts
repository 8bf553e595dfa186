// "Have I seen this?": the Cantor rank.

import type { Chapter } from "../chapter";
import { rankOf } from "../ranks";
import { run } from "../slides";
import type { Solver } from "../solver";

/** @param worked How many terms of the sum have been worked out. */
const figure = ({ start, goal }: Solver, part: "array" | "list" | "terms" | "slot", worked = 0) =>
  ({ kind: "rank", start, goal, part, worked }) as const;

export default {
  board: "23415x768",
  hasOwnTiles: true,
  link: { view: "learn", chapter: "own", slide: 3 },
  slides: [
    (solver, say) => ({ text: say.rank.need, picture: figure(solver, "array") }),
    (solver, say) => ({ text: say.rank.sorted(rankOf(solver.start).slots), picture: figure(solver, "list") }),
    (solver, say) => {
      const { terms } = rankOf(solver.start);
      const [smaller, block] = terms[0];
      const lowest = Math.min(Math.max(smaller - 1, 0), terms.length - 3);
      const options = [0, 1, 2].map((more) => say.boards((lowest + more) * block));
      const question = { options, right: smaller - lowest };
      return { text: say.rank.question(block, smaller + 1), question, picture: figure(solver, "list") };
    },
    (solver, say) => {
      const [smaller, block] = rankOf(solver.start).terms[0];
      return { text: say.rank.first(smaller, block), picture: figure(solver, "terms", 1) };
    },
    (solver, say) => {
      const { terms, rank } = rankOf(solver.start);
      const picture = (worked: number) => figure(solver, "terms", worked);
      return { text: say.rank.sum(rank), run: run(1, terms.length, 4), picture };
    },
    (solver, say) => ({ text: say.rank.slot(rankOf(solver.start).rank), picture: figure(solver, "slot") }),
  ],
} satisfies Chapter;
