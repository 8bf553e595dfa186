// Boards are nodes and moves are edges.

import { counts, distance, play, survey, swap } from "#rules";
import { defineChapter, run } from "../chapter";
import type { Picture } from "../figures";
import { wander } from "../walks";

export default defineChapter({
  board: "2,3/1,x",
  leastMoves: 0,
  link: { view: "search", algorithm: "table", step: 12 },
  study({ start, goal }) {
    const size = counts(goal.text).reduce((sum, layer) => sum + layer);
    const [one, other] = start.cells.flatMap((tile, cell) => (tile ? [cell] : []));
    const rings = [start, play(swap(start.text, one, other), "")].map((first) => wander(first, size - 1).boards);
    const stranded = rings[1].filter(({ text }) => survey(text, goal.text).repair).length;
    const picture = (reach: number, count: number = 1): Picture => ({
      kind: "rings",
      rings: rings.slice(0, count),
      goal,
      reach,
    });
    return { size, stranded, picture, moves: distance(start.text, goal.text) ?? 0 };
  },
  slides: [
    ({ picture }, say) => ({ text: say.graph.nodes, picture: () => picture(1) }),
    ({ picture, size, stranded }, say) => ({
      text: say.graph.question(size + stranded),
      question: { options: [size / 2, size, size + stranded].map(String), right: 1 },
      picture: () => picture(1),
    }),
    ({ picture, size, moves }, say) => ({
      text: say.graph.ring(size, moves),
      run: run(2, size / 2, 1.5),
      picture: (reach) => picture(reach),
    }),
    ({ picture, size, stranded }, say) => ({ text: say.graph.second(stranded), picture: () => picture(size / 2, 2) }),
  ],
});
