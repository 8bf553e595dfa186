// Depth limits, and iterative deepening.

import type { Replay } from "../../../trace/replay";
import type { Chapter, Say } from "../chapter";
import { growingTree, mapped, tree } from "../slides";
import { FIRST_NODES, type Solver } from "../solver";

/** The deepest limit whose whole tree can be read. */
const LIMIT = 3;

/** As at the end of the chapter on DFS, a search drops only the boards that are on its present path. */
const RULES = { duplicates: "path" } as const;
const LIMITED_RULES = { ...RULES, depthLimit: LIMIT };
const DEEPENING = { algorithm: "iddfs", ...RULES } as const;

const limitedSearch = (solver: Solver) => solver.replay({ algorithm: "dfs", ...LIMITED_RULES });

/** How many boards are expanded in all the rounds up to the one with this limit. */
const expandedBy = ({ trace: { rounds, left } }: Replay, limit: number) => left[rounds[limit]] - 1;

/** The work of the last round that is searched to its end, and of all the rounds before it. */
async function repeatedWork(solver: Solver, { deepening: say }: Say) {
  const replay = await solver.replay(DEEPENING);
  const limit = solver.least() - 1;
  const earlier = expandedBy(replay, limit - 1);
  const last = expandedBy(replay, limit) - earlier;
  const bars = (shown?: number) => ({ [say.oneRound(limit)]: last, [say.earlierRounds(limit - 1)]: shown });
  return { limit, earlier, last, bars };
}

export default {
  board: "42356871x",
  leastMoves: 8,
  mostMoves: 18,
  shuffleMoves: 14,
  link: { view: "search", ...DEEPENING, scale: "map" },
  slides: [
    async (solver, say) => {
      const replay = await limitedSearch(solver);
      return {
        text: say.deepening.limit(LIMIT),
        rules: LIMITED_RULES,
        ...growingTree(replay, 0, replay.expansions, 7),
      };
    },
    async (solver, say) => {
      const replay = await limitedSearch(solver);
      return { text: say.deepening.tooLow(solver.least()), rules: LIMITED_RULES, picture: tree(replay, replay.last) };
    },
    async (solver, say) => {
      const replay = await solver.replay({ ...DEEPENING, depthLimit: LIMIT }, FIRST_NODES);
      return { text: say.deepening.rounds, rules: RULES, ...growingTree(replay, 1, replay.expansions, 9) };
    },
    async (solver, say) => {
      const { playing } = await mapped(solver, DEEPENING);
      return { text: say.deepening.shortest(solver.least()), rules: RULES, ...playing };
    },
    async (solver, say) => {
      const { limit, earlier, last, bars } = await repeatedWork(solver, say);
      return {
        text: say.deepening.question(limit, last),
        question: { options: [1, 5, 25].map((times) => say.about(times * earlier)), right: 0 },
        picture: { kind: "bars", title: say.figures.expandedBoards, bars: bars() },
      };
    },
    async (solver, say) => {
      const { earlier, bars } = await repeatedWork(solver, say);
      const picture = { kind: "bars", title: say.figures.expandedBoards, bars: bars(earlier) } as const;
      return { text: say.deepening.cheap(earlier), picture };
    },
    async (solver, say) => {
      const deepening = (await solver.replay(DEEPENING)).trace.result.stats.stored;
      const bfs = (await solver.result({ algorithm: "bfs" })).stats.stored;
      const bars = { BFS: bfs, [say.deepening.name]: deepening };
      return { text: say.deepening.memory(deepening, bfs), picture: { kind: "bars", title: say.figures.held, bars } };
    },
  ],
} satisfies Chapter;
