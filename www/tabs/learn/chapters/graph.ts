// Boards are nodes and moves are edges.

import { counts, survey } from "#rules";
import type { Chapter } from "../chapter";
import { run } from "../slides";
import type { Solver } from "../solver";
import { wander, withTwoSwapped } from "../walks";

function ringsOf({ start, goal }: Solver) {
  const size = counts(goal.text).reduce((sum, layer) => sum + layer);
  const rings = [start, withTwoSwapped(start)].map((first) => wander(first, size - 1).boards);
  const stranded = rings[1].filter(({ text }) => survey(text, goal.text).repair).length;
  const picture = (reach: number) => ({ kind: "rings" as const, rings: [rings[0]], goal, reach });
  return { size, rings, stranded, picture };
}

export default {
  board: "2,3/1,x",
  leastMoves: 1,
  link: { view: "search", algorithm: "table", step: 12 },
  slides: [
    (solver, say) => ({ text: say.graph.nodes, picture: ringsOf(solver).picture(1) }),
    (solver, say) => {
      const { size, stranded, picture } = ringsOf(solver);
      const question = { options: [size / 2, size, size + stranded].map(say.boards), right: 1 };
      return { text: say.graph.question(size + stranded), question, picture: picture(1) };
    },
    (solver, say) => {
      const { size, picture } = ringsOf(solver);
      return { text: say.graph.ring(size, solver.least()), run: run(2, size / 2, 1.5), picture };
    },
    (solver, say) => {
      const { size, rings, stranded, picture } = ringsOf(solver);
      return { text: say.graph.second(stranded), picture: { ...picture(size / 2), rings } };
    },
  ],
} satisfies Chapter;
