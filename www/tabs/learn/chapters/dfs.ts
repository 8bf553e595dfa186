// A stack in place of the queue, and tree search against graph search.

import type { Chapter, SlideMaker } from "../chapter";
import { growingTree, mapped, tree } from "../slides";
import { FIRST_NODES, type Solver } from "../solver";

const DFS = { algorithm: "dfs" } as const;

/** The most steps that are watched close up. */
const MOST_STEPS = 6;

/** A tree search might never end, so it gets a depth limit that the steps on show do not reach. */
const DEPTH_LIMIT = MOST_STEPS + 2;

/** The question tells answers of this many moves or more from shorter ones. */
const LONG_ANSWER = 100;

async function firstSteps(solver: Solver) {
  const replay = await solver.replay(DFS, FIRST_NODES);
  return { replay, last: Math.min(MOST_STEPS, replay.expansions) };
}

/** A slide on a tree search, which drops no duplicates or only those on its present path. */
function treeSearch(duplicates: "none" | "path"): SlideMaker {
  const rules = { duplicates, depthLimit: DEPTH_LIMIT };
  return async (solver, say) => {
    const replay = await solver.replay({ ...DFS, ...rules }, FIRST_NODES);
    const text = duplicates === "none" ? say.dfs.treeSearch : say.dfs.pathCheck;
    return { text, rules, ...growingTree(replay, 1, Math.min(MOST_STEPS, replay.expansions), 6) };
  };
}

export default {
  board: "12357648x",
  // The tree search circles within two moves of the start, so it never sees a goal that is this far away.
  leastMoves: 4,
  shuffleMoves: 6,
  link: { view: "search", ...DFS },
  slides: [
    async (solver, say) => ({ text: say.dfs.stack, picture: tree((await firstSteps(solver)).replay, 1) }),
    async (solver, say) => {
      const { replay, last } = await firstSteps(solver);
      return { text: say.dfs.dive, ...growingTree(replay, 1, last, 6) };
    },
    async (solver, { dfs: say }) => {
      const { replay, last } = await firstSteps(solver);
      const least = solver.least();
      const found = replay.trace.result.length ?? 0;
      const right = Number(found > least) + Number(found >= LONG_ANSWER);
      const question = { options: say.options(least, LONG_ANSWER), right };
      return { text: say.question(least), question, picture: tree(replay, last) };
    },
    async (solver, say) => {
      const { result, playing } = await mapped(solver, DFS);
      return { text: say.dfs.outcome(result.length ?? 0, solver.least()), ...playing };
    },
    async (solver, say) => {
      const { result, finished } = await mapped(solver, DFS);
      return { text: say.dfs.graphSearch(result.stats.stored), picture: finished };
    },
    treeSearch("none"),
    treeSearch("path"),
  ],
} satisfies Chapter;
