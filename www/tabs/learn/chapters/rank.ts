// "Have I seen this?": the Cantor rank.

import { type Chapter, run } from "../chapter";
import { rankOf } from "../ranks";

export default {
  length: 6,
  board: "23415x768",
  hasOwnTiles: true,
  link: { view: "learn", chapter: "own", slide: 3 },
  study({ start, goal }) {
    const { terms, rank, slots } = rankOf(start);
    const [smaller, block] = terms[0];
    const lowest = Math.min(Math.max(smaller - 1, 0), terms.length - 3);
    const figure = { kind: "rank", start, goal, worked: 0 } as const;
    const sum = (worked: number) => ({ ...figure, part: "terms", worked }) as const;
    return (say) => [
      { text: say.rank.need, picture: { ...figure, part: "array" } },
      { text: say.rank.sorted(slots), picture: { ...figure, part: "list" } },
      {
        text: say.rank.question(block, smaller + 1),
        question: { options: [0, 1, 2].map((more) => say.number((lowest + more) * block)), right: smaller - lowest },
        picture: { ...figure, part: "list" },
      },
      { text: say.rank.first(smaller, block), picture: sum(1) },
      { text: say.rank.sum(rank), run: run(1, terms.length, 4), picture: sum },
      { text: say.rank.slot(rank), picture: { ...figure, part: "slot" } },
    ];
  },
} satisfies Chapter;
