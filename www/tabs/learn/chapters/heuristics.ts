// Making an estimate by relaxing the rules, and two properties of estimates: dominance and consistency.

import type { Chapter, Say, SlideMaker } from "../chapter";
import { run } from "../slides";
import type { Solver } from "../solver";
import { ASTAR, barsAlongPath } from "./astar";

/** A slide on which the tiles go home under relaxed rules. It takes as many moves as the estimate says. */
const relaxed =
  (heuristic: "misplaced" | "manhattan"): SlideMaker =>
  async (solver, say) => {
    const { start, goal } = solver;
    const { h } = await solver.working(heuristic);
    return {
      text: say.heuristics[heuristic](h),
      run: run(0, h, 0.7 * h),
      picture: (made) => ({ kind: "relaxed", start, goal, canJump: heuristic === "misplaced", made }),
    };
  };

/** A line of the chart for each estimate, with its value for every board of a shortest path. */
async function linesAlongPath(solver: Solver, { estimates }: Say) {
  const replay = await solver.replay(ASTAR);
  const boards = Array.from(replay.trace.path, (node) => replay.position(node));
  const valuesOf = (heuristic: "misplaced" | "manhattan") =>
    Promise.all(boards.map(async ({ cells }) => (await solver.working(heuristic, cells.join(" "))).h));
  const [misplaced, manhattan] = await Promise.all([valuesOf("misplaced"), valuesOf("manhattan")]);
  // Every move takes the blank from an edge's middle to a corner or the centre, or back.
  const patchy = manhattan.map((h, index) => (boards[index].cells.indexOf(0) % 2 ? h : 0));
  return {
    misplaced: { name: estimates.misplaced, tone: "start", values: misplaced },
    manhattan: { name: estimates.manhattan, tone: "goal", values: manhattan },
    patchy: { name: estimates.patchy, tone: "start", values: patchy },
  };
}

export default {
  board: "614x23758",
  leastMoves: 5,
  shuffleMoves: 20,
  link: { view: "compare" },
  task: "heuristic",
  slides: [
    ({ start, goal }, say) => ({ text: say.heuristics.relax, picture: { kind: "attempt", start, goal, answer: "" } }),
    relaxed("misplaced"),
    relaxed("manhattan"),
    async (solver, { heuristics: say, estimates, figures }) => {
      const bars = {
        [estimates.misplaced]: (await solver.working("misplaced")).h,
        [estimates.manhattan]: (await solver.working("manhattan")).h,
        [figures.reallyLeft]: solver.least(),
      };
      const question = { options: say.options, right: 1 };
      return { text: say.question, question, picture: { kind: "bars", title: figures.onThisBoard, bars } };
    },
    async (solver, say) => {
      const { misplaced, manhattan } = await linesAlongPath(solver, say);
      return { text: say.heuristics.dominates, picture: { kind: "slopes", lines: [manhattan, misplaced] } };
    },
    async (solver, say) => {
      const [terrain, ...footprints] = await Promise.all([
        solver.terrain(),
        solver.footprint({ algorithm: "ucs" }),
        solver.footprint({ ...ASTAR, heuristic: "misplaced" }),
        solver.footprint(ASTAR),
      ]);
      const [blind, misplaced, manhattan] = footprints.map(({ result }) => result.stats.expanded);
      const names = [say.estimates.none, say.estimates.misplaced, say.estimates.manhattan];
      return {
        text: say.heuristics.better(blind, misplaced, manhattan),
        run: run(0, blind, 4),
        picture: (clock) => ({ kind: "race", terrain, names, footprints, clock }),
      };
    },
    async (solver, say) => {
      const { manhattan } = await linesAlongPath(solver, say);
      return { text: say.heuristics.consistent, picture: { kind: "slopes", lines: [manhattan] } };
    },
    async (solver, say) => ({ text: say.heuristics.neverFalls, picture: await barsAlongPath(solver) }),
    async (solver, say) => {
      const { patchy } = await linesAlongPath(solver, say);
      return { text: say.heuristics.inconsistent, picture: { kind: "slopes", lines: [patchy] } };
    },
  ],
} satisfies Chapter;
