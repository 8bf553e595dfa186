// When many questions make one backward search cheaper.

import { GOAL } from "../../../trace/replay";
import { defineChapter, programSlides, run } from "../chapter";

export default defineChapter({
  board: "23415x768",
  leastMoves: 5,
  shuffleMoves: 22,
  link: { view: "search", algorithm: "table", scale: "far", step: 2 ** 32 - 1 },
  async study(solver) {
    const [replay, terrain, single] = await Promise.all([
      solver.replay({ algorithm: "table" }),
      solver.terrain(),
      solver.result({ algorithm: "bidirectional" }),
    ]);
    const [whole, each] = [replay.trace.result.stats.stored, single.stats.stored];
    const moves = replay.trace.result.moves ?? "";
    return { replay, terrain, moves, whole, each, enough: Math.floor(whole / each) + 1 };
  },
  slides: [
    ({ replay, terrain, whole }, say) => ({
      text: say.table.backwards(whole),
      run: run(0, replay.expansions, 5),
      picture: (step) => ({ kind: "map", terrain, replay, frame: replay.frame(step) }),
    }),
    ({ replay }, say) => ({
      text: say.table.distances(replay.trace.layers[GOAL].length - 1),
      picture: () => ({ kind: "layers", replay, frame: replay.frame(replay.expansions), oneWay: [] }),
    }),
    ({ replay: { start }, moves }, say) => ({
      text: say.table.lookUp(moves.length),
      picture: () => ({ kind: "lookUp", start, moves, made: 0 }),
    }),
    ({ replay: { start }, moves }, say) => ({
      text: say.table.walk(moves.length),
      run: run(1, moves.length, 0.35 * moves.length),
      picture: (made) => ({ kind: "lookUp", start, moves, made }),
    }),
    ({ whole, each, enough }, say) => ({
      text: say.table.question,
      question: { options: [Math.max(enough / 50, 2), enough, enough * 50].map(say.about), right: 1 },
      picture: () => ({
        kind: "bars",
        title: say.figures.found,
        bars: [
          { name: say.figures.once, value: whole, tone: "goal" },
          { name: say.figures.oneSearch, value: each },
        ],
      }),
    }),
    ({ whole, each, enough }, say) => ({
      text: say.table.paysOff(enough, whole, each),
      picture: () => ({ kind: "costs", whole, each, enough }),
    }),
    ...programSlides(
      {
        "table.py": {
          start: "frontier = deque(",
          take: "popleft()",
          add: "distance[child] = ",
          seen: "if child not in",
          finish: "moves, board = moves + move",
        },
        "table.cpp": {
          start: "> frontier({",
          take: "frontier.front()",
          add: "[rank(child)] = ",
          seen: "[rank(child)] >= 0",
          finish: "moves += move",
        },
      },
      (say) => say.table.code,
    ),
  ],
});
