// Never overestimating, and why a better estimate searches less.

import type { Replay } from "../../../trace/replay";
import { acrossMap, type Chapter, goalFound, programSlides, run, tree } from "../chapter";

/** The most steps that are watched close up. */
const MOST_STEPS = 8;

/** How many boards are expanded before A* first leaves its trail. */
function firstTrail({ trace: { expanded, parent } }: Replay) {
  const turn = expanded.findIndex((node, before) => before > 0 && parent[node] !== expanded[before - 1]);
  return turn < 0 ? expanded.length : turn;
}

export default {
  length: 13,
  board: "614x23758",
  leastMoves: 3,
  shuffleMoves: 20,
  link: { view: "search", algorithm: "astar", scale: "map" },
  task: "astar",
  async study(solver) {
    const [replay, terrain, ...footprints] = await Promise.all([
      solver.replay({ algorithm: "astar", heuristic: "manhattan" }),
      solver.terrain(),
      solver.footprint({ algorithm: "ucs" }),
      solver.footprint({ algorithm: "astar", heuristic: "misplaced" }),
      solver.footprint({ algorithm: "astar", heuristic: "manhattan" }),
    ]);
    const [blind, misplaced, manhattan] = footprints.map(({ result }) => result.stats.expanded);
    const { path, g, h } = replay.trace;
    const least = terrain.length;
    // Parity rules out a path that is one move longer.
    const longer = least + 2;
    const bound = { kind: "bound", sums: Array.from(path, (node) => ({ g: g[node], h: h[node] })) } as const;
    const rival = (waiting?: number) => ({ ...bound, longer, waiting });
    const trail = run(1, Math.min(firstTrail(replay), MOST_STEPS), 7);
    const program = programSlides("astar", replay, terrain);
    return (say) => [
      { text: say.astar.sum, picture: tree(replay, 1) },
      { text: say.astar.turns, run: trail, picture: (step) => tree(replay, step) },
      { text: say.astar.rules, picture: goalFound(replay) },
      { text: say.astar.admissible, picture: { ...bound, isOnlyH: true } },
      { text: say.astar.bounded(least), picture: bound },
      { text: say.astar.question(least, longer), question: { options: say.astar.options, right: 1 }, picture: rival() },
      { text: say.astar.proof(least, longer), run: run(0, least, 0.45 * least), picture: rival },
      acrossMap(say.astar.floor(least, replay.expansions), terrain, replay),
      {
        text: say.astar.better(least, blind, misplaced, manhattan),
        run: run(0, blind, 4),
        picture: (clock) => ({ kind: "race", terrain, names: say.astar.estimates, footprints, clock }),
      },
      ...program(say),
    ];
  },
} satisfies Chapter;
