// When many questions make one backward search cheaper.

import { GOAL } from "../../../trace/replay";
import type { Chapter } from "../chapter";
import { mapped, programSlides, run } from "../slides";
import type { Solver } from "../solver";

const TABLE = { algorithm: "table" } as const;

async function lookUps(solver: Solver) {
  const moves = (await solver.result(TABLE)).moves ?? "";
  return (made: number) => ({ kind: "lookUp", start: solver.start, moves, made }) as const;
}

/** The table finds `whole` boards, and one search finds `each`. After `enough` questions the table has paid off. */
async function costsOf(solver: Solver) {
  const whole = (await solver.result(TABLE)).stats.stored;
  const each = (await solver.result({ algorithm: "bidirectional" })).stats.stored;
  return { whole, each, enough: Math.floor(whole / each) + 1 };
}

export default {
  board: "23415x768",
  leastMoves: 5,
  shuffleMoves: 22,
  link: { view: "search", ...TABLE, scale: "far", step: 2 ** 32 - 1 },
  slides: [
    async (solver, say) => {
      const { replay, result, playing } = await mapped(solver, TABLE);
      return { text: say.table.backwards(result.stats.stored), ...playing, run: run(0, replay.expansions, 5) };
    },
    async (solver, say) => {
      const replay = await solver.replay(TABLE);
      return {
        text: say.table.distances(replay.trace.layers[GOAL].length - 1),
        picture: { kind: "layers", replay, frame: replay.frame(replay.expansions), oneWay: [] },
      };
    },
    async (solver, say) => ({ text: say.table.lookUp(solver.least()), picture: (await lookUps(solver))(0) }),
    async (solver, say) => {
      const least = solver.least();
      return { text: say.table.walk(least), run: run(1, least, 0.35 * least), picture: await lookUps(solver) };
    },
    async (solver, { table, figures, about }) => {
      const { whole, each, enough } = await costsOf(solver);
      return {
        text: table.question,
        question: { options: [Math.max(enough / 50, 2), enough, enough * 50].map(about), right: 1 },
        picture: { kind: "bars", title: figures.found, bars: { [figures.once]: whole, [figures.oneSearch]: each } },
      };
    },
    async (solver, say) => {
      const { whole, each, enough } = await costsOf(solver);
      return { text: say.table.paysOff(enough, whole, each), picture: { kind: "costs", whole, each, enough } };
    },
    ...programSlides("table", TABLE),
    async (solver, say) => ({ text: say.table.ending, picture: { kind: "costs", ...(await costsOf(solver)) } }),
  ],
} satisfies Chapter;
