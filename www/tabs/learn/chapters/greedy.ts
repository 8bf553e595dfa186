// Estimates, and greedy search going wrong.

import type { Chapter, SlideMaker } from "../chapter";
import { mapped, tree } from "../slides";

const GREEDY = { algorithm: "greedy", heuristic: "manhattan" } as const;

const estimate =
  (heuristic: "misplaced" | "manhattan"): SlideMaker =>
  async (solver, say) => {
    const { start, goal } = solver;
    const working = await solver.working(heuristic);
    return { text: say.greedy[heuristic](working.h), picture: { kind: "estimate", start, goal, working } };
  };

export default {
  board: "614x23758",
  leastMoves: 3,
  shuffleMoves: 17,
  link: { view: "search", algorithm: "greedy" },
  slides: [
    ({ start, goal }, say) => ({ text: say.greedy.blind, picture: { kind: "attempt", start, goal, answer: "" } }),
    estimate("misplaced"),
    estimate("manhattan"),
    async (solver, say) => ({ text: say.greedy.lowest, picture: tree(await solver.replay(GREEDY), 1) }),
    async (solver, { greedy: say }) => {
      const replay = await solver.replay(GREEDY);
      const least = solver.least();
      const question = { options: say.options(least), right: Number((replay.trace.result.length ?? 0) > least) };
      return { text: say.question(least), question, picture: tree(replay, 3) };
    },
    async (solver, say) => {
      const { result, playing } = await mapped(solver, GREEDY);
      return { text: say.greedy.outcome(result.length ?? 0, solver.least()), ...playing };
    },
  ],
} satisfies Chapter;
