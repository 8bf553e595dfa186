// "Have I seen this?": the Cantor rank.

import { defineChapter, run } from "../chapter";
import type { Picture } from "../figures";
import { rankOf } from "../ranks";

export default defineChapter({
  board: "23415x768",
  hasOwnTiles: true,
  link: { view: "learn", chapter: "own", slide: 3 },
  study({ start, goal }) {
    const { terms, products, rank, slots } = rankOf(start);
    const [smaller, block] = terms[0];
    const picture = (part: "array" | "list" | "terms" | "slot", worked: number = 0): Picture => ({
      kind: "rank",
      start,
      goal,
      part,
      worked,
    });
    return { picture, smaller, block, first: products[0], rank, slots, cells: terms.length };
  },
  slides: [
    ({ picture }, say) => ({ text: say.rank.need, picture: () => picture("array") }),
    ({ picture, slots }, say) => ({ text: say.rank.sorted(slots), picture: () => picture("list") }),
    ({ picture, smaller, block, cells }, say) => {
      const lowest = Math.min(Math.max(smaller - 1, 0), cells - 3);
      const options = [0, 1, 2].map((more) => say.number((lowest + more) * block));
      return {
        text: say.rank.question(block, smaller + 1),
        question: { options, right: smaller - lowest },
        picture: () => picture("list"),
      };
    },
    ({ picture, smaller, block }, say) => ({
      text: say.rank.first(smaller, block),
      picture: () => picture("terms", 1),
    }),
    ({ picture, rank, cells }, say) => ({
      text: say.rank.sum(rank),
      run: run(1, cells, 4),
      picture: (worked) => picture("terms", worked),
    }),
    ({ picture, rank }, say) => ({ text: say.rank.slot(rank), picture: () => picture("slot") }),
  ],
});
