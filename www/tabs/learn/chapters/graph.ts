// Boards are nodes and moves are edges.

import { counts, distance, play, survey, swap } from "#rules";
import { type Chapter, run } from "../chapter";
import { wander } from "../walks";

export default {
  length: 4,
  board: "2,3/1,x",
  leastMoves: 0,
  link: { view: "search", algorithm: "table", step: 12 },
  study({ start, goal }) {
    const size = counts(goal.text).reduce((sum, layer) => sum + layer);
    const [one, other] = start.cells.flatMap((tile, cell) => (tile ? [cell] : []));
    const rings = [start, play(swap(start.text, one, other), "")].map((first) => wander(first, size - 1).boards);
    const stranded = rings[1].filter(({ text }) => survey(text, goal.text).repair).length;
    const question = { options: [size / 2, size, size + stranded].map(String), right: 1 };
    const picture = (reach: number) => ({ kind: "rings" as const, rings: [rings[0]], goal, reach });
    return (say) => [
      { text: say.graph.nodes, picture: picture(1) },
      { text: say.graph.question(size + stranded), question, picture: picture(1) },
      { text: say.graph.ring(size, distance(start.text, goal.text) ?? 0), run: run(2, size / 2, 1.5), picture },
      { text: say.graph.second(stranded), picture: { ...picture(size / 2), rings } },
    ];
  },
} satisfies Chapter;
