// Estimates, and greedy search going wrong.

import { acrossMap, defineChapter, tree } from "../chapter";

export default defineChapter({
  board: "614x23758",
  leastMoves: 3,
  shuffleMoves: 17,
  link: { view: "search", algorithm: "greedy" },
  async study({ start, goal, ...solver }) {
    const [misplaced, manhattan, replay, terrain] = await Promise.all([
      solver.working("misplaced"),
      solver.working("manhattan"),
      solver.replay({ algorithm: "greedy", heuristic: "manhattan" }),
      solver.terrain(),
    ]);
    return { start, goal, misplaced, manhattan, replay, terrain, found: replay.trace.result.length ?? 0 };
  },
  slides: [
    ({ start, goal, misplaced }, say) => ({
      text: say.greedy.misplaced(misplaced.h),
      picture: () => ({ kind: "estimate", start, goal, working: misplaced }),
    }),
    ({ start, goal, manhattan }, say) => ({
      text: say.greedy.manhattan(manhattan.h),
      picture: () => ({ kind: "estimate", start, goal, working: manhattan }),
    }),
    ({ replay }, say) => ({ text: say.greedy.lowest, picture: () => tree(replay, 1) }),
    ({ replay, terrain, found }, say) => ({
      text: say.greedy.question(terrain.length),
      question: { options: say.greedy.options(terrain.length), right: Number(found > terrain.length) },
      picture: () => tree(replay, 3),
    }),
    ({ replay, terrain, found }, say) => acrossMap(say.greedy.outcome(found, terrain.length), terrain, replay),
  ],
});
