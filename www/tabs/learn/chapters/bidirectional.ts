// Why two half-depth searches are so much smaller, and how their halves are joined.

import { GOAL, START } from "../../../trace/replay";
import { acrossMap, defineChapter, programSlides, run } from "../chapter";

export default defineChapter({
  board: "23415x768",
  leastMoves: 10,
  shuffleMoves: 22,
  link: { view: "search", algorithm: "bidirectional" },
  async study(solver) {
    const [oneWay, replay, terrain] = await Promise.all([
      solver.replay({ algorithm: "bfs" }),
      solver.replay({ algorithm: "bidirectional" }),
      solver.terrain(),
    ]);
    const [alone, together] = [oneWay, replay].map(({ trace }) => trace.result.stats.stored);
    const meeting = replay.frame(replay.last - 1).lit;
    const [near, far] = [START, GOAL].map((side) => replay.trace.g[meeting[side]]);
    const layers = oneWay.trace.layers[START];
    // The goal's own layer is left unfinished.
    const widest = layers.indexOf(Math.max(...layers.slice(0, -1)));
    const growth = (layers[widest] / layers[near]) ** (1 / (widest - near));
    return { oneWay, replay, terrain, alone, together, meeting, near, far, layers, widest, growth };
  },
  slides: [
    ({ terrain }, say) => ({ text: say.bidirectional.map, picture: () => ({ kind: "map", terrain }) }),
    ({ terrain, oneWay, alone }, say) => acrossMap(say.bidirectional.oneWay(terrain.length, alone), terrain, oneWay),
    ({ terrain, oneWay, alone, together }, say) => ({
      text: say.bidirectional.question,
      question: { options: [alone, alone / 2, together].map(say.about), right: 2 },
      picture: () => ({ kind: "map", terrain, replay: oneWay, frame: oneWay.frame(oneWay.last) }),
    }),
    ({ terrain, replay, alone, together }, say) =>
      acrossMap(say.bidirectional.twoWays(together, alone), terrain, replay),
    ({ replay, layers, growth, near, widest }, say) => ({
      text: say.bidirectional.why(
        growth,
        [near, widest].map((depth) => ({ depth, size: layers[depth] })),
      ),
      picture: () => ({ kind: "layers", replay, frame: replay.frame(replay.last), oneWay: layers }),
    }),
    ({ replay, meeting, near, far }, say) => ({
      text: say.bidirectional.meeting(near, far),
      picture: () => ({ kind: "halves", replay, meeting }),
    }),
    ({ replay, meeting, far }, say) => ({
      text: say.bidirectional.invert,
      run: run(0, far, 0.5 * far),
      picture: (joined) => ({ kind: "halves", replay, meeting, joined }),
    }),
    ...programSlides(
      {
        "bidirectional.py": {
          start: "queues = [",
          take: "popleft()",
          add: "frontier.append(",
          seen: "if child not in",
          finish: "return forward +",
        },
        "bidirectional.cpp": {
          start: "2> queues{",
          take: "frontier.front()",
          add: "frontier.push_back(",
          seen: "[rank(child)] != 0",
          finish: "return forward +",
        },
      },
      (say) => say.bidirectional.code,
    ),
  ],
});
