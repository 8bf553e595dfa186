// When many questions make one backward search cheaper.

import { GOAL } from "../../../trace/replay";
import { type Chapter, onMap, programSlides, run } from "../chapter";

export default {
  length: 10,
  board: "23415x768",
  leastMoves: 5,
  shuffleMoves: 22,
  link: { view: "search", algorithm: "table", scale: "far", step: 2 ** 32 - 1 },
  async study(solver) {
    const replay = await solver.replay({ algorithm: "table" });
    const terrain = await solver.terrain();
    const whole = replay.trace.result.stats.stored;
    const each = (await solver.result({ algorithm: "bidirectional" })).stats.stored;
    const enough = Math.floor(whole / each) + 1;
    const moves = replay.trace.result.moves ?? "";
    const filling = (step: number) => onMap(terrain, replay, step);
    const lookUp = (made: number) => ({ kind: "lookUp", start: replay.start, moves, made }) as const;
    const program = programSlides("table", replay, terrain);
    return (say) => [
      { text: say.table.backwards(whole), run: run(0, replay.expansions, 5), picture: filling },
      {
        text: say.table.distances(replay.trace.layers[GOAL].length - 1),
        picture: { kind: "layers", replay, frame: replay.frame(replay.expansions), oneWay: [] },
      },
      { text: say.table.lookUp(moves.length), picture: lookUp(0) },
      { text: say.table.walk(moves.length), run: run(1, moves.length, 0.35 * moves.length), picture: lookUp },
      {
        text: say.table.question,
        question: { options: [Math.max(enough / 50, 2), enough, enough * 50].map(say.about), right: 1 },
        picture: {
          kind: "bars",
          title: say.figures.found,
          bars: { [say.figures.once]: whole, [say.figures.oneSearch]: each },
        },
      },
      { text: say.table.paysOff(enough, whole, each), picture: { kind: "costs", whole, each, enough } },
      ...program(say),
    ];
  },
} satisfies Chapter;
