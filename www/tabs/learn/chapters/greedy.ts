// Estimates, and greedy search going wrong.

import { acrossMap, type Chapter, tree } from "../chapter";

export default {
  length: 5,
  board: "614x23758",
  leastMoves: 3,
  shuffleMoves: 17,
  link: { view: "search", algorithm: "greedy" },
  task: "heuristic",
  async study({ start, goal, ...solver }) {
    const misplaced = await solver.working("misplaced");
    const manhattan = await solver.working("manhattan");
    const replay = await solver.replay({ algorithm: "greedy", heuristic: "manhattan" });
    const terrain = await solver.terrain();
    const found = replay.trace.result.length ?? 0;
    return ({ greedy: say }) => [
      { text: say.misplaced(misplaced.h), picture: { kind: "estimate", start, goal, working: misplaced } },
      { text: say.manhattan(manhattan.h), picture: { kind: "estimate", start, goal, working: manhattan } },
      { text: say.lowest, picture: tree(replay, 1) },
      {
        text: say.question(terrain.length),
        question: { options: say.options(terrain.length), right: Number(found > terrain.length) },
        picture: tree(replay, 3),
      },
      acrossMap(say.outcome(found, terrain.length), terrain, replay),
    ];
  },
} satisfies Chapter;
