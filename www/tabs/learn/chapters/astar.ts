// Never overestimating, and why a better estimate searches less.

import type { Replay } from "../../../trace/replay";
import { acrossMap, defineChapter, goalFound, programSlides, run, tree } from "../chapter";

/** The most steps that are watched close up. */
const MOST_STEPS = 8;

/** How many boards are expanded before A* first leaves its trail. */
function firstTrail({ trace: { expanded, parent } }: Replay) {
  const turn = expanded.findIndex((node, before) => before > 0 && parent[node] !== expanded[before - 1]);
  return turn < 0 ? expanded.length : turn;
}

export default defineChapter({
  board: "614x23758",
  leastMoves: 3,
  shuffleMoves: 20,
  link: { view: "search", algorithm: "astar", scale: "map" },
  async study(solver) {
    const [replay, terrain, ...footprints] = await Promise.all([
      solver.replay({ algorithm: "astar", heuristic: "manhattan" }),
      solver.terrain(),
      solver.footprint({ algorithm: "ucs" }),
      solver.footprint({ algorithm: "astar", heuristic: "misplaced" }),
      solver.footprint({ algorithm: "astar", heuristic: "manhattan" }),
    ]);
    const { path, g, h } = replay.trace;
    const sums = Array.from(path, (node) => ({ g: g[node], h: h[node] }));
    // Parity rules out a path that is one move longer.
    return { replay, terrain, footprints, sums, least: terrain.length, longer: terrain.length + 2 };
  },
  slides: [
    ({ replay }, say) => ({ text: say.astar.sum, picture: () => tree(replay, 1) }),
    ({ replay }, say) => ({
      text: say.astar.turns,
      run: run(1, Math.min(firstTrail(replay), MOST_STEPS), 7),
      picture: (step) => tree(replay, step),
    }),
    ({ replay }, say) => ({ text: say.astar.rules, picture: () => goalFound(replay) }),
    ({ sums }, say) => ({ text: say.astar.admissible, picture: () => ({ kind: "bound", sums, isOnlyH: true }) }),
    ({ sums, least }, say) => ({ text: say.astar.bounded(least), picture: () => ({ kind: "bound", sums }) }),
    ({ sums, least, longer }, say) => ({
      text: say.astar.question(least, longer),
      question: { options: say.astar.options, right: 1 },
      picture: () => ({ kind: "bound", sums, longer }),
    }),
    ({ sums, least, longer }, say) => ({
      text: say.astar.proof(least, longer),
      run: run(0, least, 0.45 * least),
      picture: (waiting) => ({ kind: "bound", sums, longer, waiting }),
    }),
    ({ replay, terrain, least }, say) => acrossMap(say.astar.floor(least, replay.expansions), terrain, replay),
    ({ terrain, footprints, least }, say) => {
      const [blind, misplaced, manhattan] = footprints.map(({ result }) => result.stats.expanded);
      const searches = footprints.map((footprint, index) => ({ name: say.astar.estimates[index], footprint }));
      return {
        text: say.astar.better(least, blind, misplaced, manhattan),
        run: run(0, blind, 4),
        picture: (clock) => ({ kind: "race", terrain, searches, clock }),
      };
    },
    ...programSlides(
      {
        "astar.py": {
          start: "frontier = [(",
          take: "= heappop(",
          add: "heappush(frontier",
          seen: "if child not in",
          finish: "return paths[board]",
        },
      },
      (say) => say.astar.code,
    ),
  ],
});
