// f = g + h, why the answer is a shortest one, and where uniform-cost search fits.

import type { Replay } from "../../../trace/replay";
import type { Chapter } from "../chapter";
import { goalFound, growingTree, mapped, programSlides, run, tree } from "../slides";
import type { Solver } from "../solver";

export const ASTAR = { algorithm: "astar", heuristic: "manhattan" } as const;

/** The first step that expands anything but a child of the board expanded last, or 0 if there is none. */
function firstTurn({ trace: { expanded, parent } }: Replay) {
  return 1 + expanded.findIndex((node, before) => before > 0 && parent[node] !== expanded[before - 1]);
}

/** The last step of the trail that A* follows from the start. */
const endOfTrail = (replay: Replay) => (firstTurn(replay) ? firstTurn(replay) - 1 : replay.expansions);

/** The g and h of each board on a shortest path, as bars. */
export async function barsAlongPath(solver: Solver) {
  const { path, g, h } = (await solver.replay(ASTAR)).trace;
  return { kind: "bound", sums: Array.from(path, (node) => ({ g: g[node], h: h[node] })) } as const;
}

/** The same bars, beside a longer path to the goal. Parity rules out one that is only a move longer. */
async function withRival(solver: Solver) {
  const bars = await barsAlongPath(solver);
  const least = solver.least();
  const longer = least + 2;
  return { least, longer, picture: (waiting?: number) => ({ ...bars, longer, waiting }) };
}

export default {
  board: "614x23758",
  leastMoves: 3,
  shuffleMoves: 20,
  link: { view: "search", algorithm: "astar", scale: "map" },
  task: "astar",
  slides: [
    async (solver, say) => ({ text: say.astar.sum, picture: tree(await solver.replay(ASTAR), 1) }),
    async (solver, say) => {
      const replay = await solver.replay(ASTAR);
      return { text: say.astar.trail, ...growingTree(replay, 1, endOfTrail(replay), 6) };
    },
    async (solver, say) => {
      const replay = await solver.replay(ASTAR);
      const turn = firstTurn(replay);
      if (!turn) return { text: say.astar.noTurn, picture: tree(replay, replay.expansions) };
      const { f, expanded } = replay.trace;
      const text = say.astar.turn(turn, f[expanded[turn - 1]]);
      return { text, hint: say.foldHint, ...growingTree(replay, turn - 1, turn, 2) };
    },
    async (solver, say) => ({ text: say.astar.rules, picture: goalFound(await solver.replay(ASTAR)) }),
    async (solver, say) => ({
      text: say.astar.admissible,
      picture: { ...(await barsAlongPath(solver)), isOnlyH: true },
    }),
    async (solver, say) => {
      const { least, longer, picture } = await withRival(solver);
      const question = { options: say.astar.options, right: 1 };
      return { text: say.astar.question(least, longer), question, picture: picture() };
    },
    async (solver, say) => ({ text: say.astar.bounded(solver.least()), picture: await barsAlongPath(solver) }),
    async (solver, say) => {
      const { least, picture } = await withRival(solver);
      return { text: say.astar.waiting, run: run(0, least - 1, 0.45 * least), picture };
    },
    async (solver, say) => {
      const { least, longer, picture } = await withRival(solver);
      return { text: say.astar.first(least, longer), picture: picture(least - 1) };
    },
    async (solver, say) => {
      const { replay, playing } = await mapped(solver, ASTAR);
      return { text: say.astar.floor(solver.least(), replay.expansions), ...playing };
    },
    async (solver, say) => {
      const { replay, playing } = await mapped(solver, { algorithm: "ucs" });
      return { text: say.astar.uniform(replay.expansions), ...playing };
    },
    ...programSlides("astar", ASTAR),
  ],
} satisfies Chapter;
