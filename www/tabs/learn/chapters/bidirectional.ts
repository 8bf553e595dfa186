// Why two half-depth searches are so much smaller, and how their halves are joined.

import { START } from "../../../trace/replay";
import { acrossMap, type Chapter, onMap, programSlides, run } from "../chapter";

export default {
  length: 11,
  board: "23415x768",
  leastMoves: 10,
  shuffleMoves: 22,
  link: { view: "search", algorithm: "bidirectional" },
  task: "bidirectional",
  async study(solver) {
    const oneWay = await solver.replay({ algorithm: "bfs" });
    const replay = await solver.replay({ algorithm: "bidirectional" });
    const terrain = await solver.terrain();
    const [alone, together] = [oneWay, replay].map(({ trace }) => trace.result.stats.stored);
    const meeting = replay.frame(replay.last - 1).lit;
    const [near, far] = meeting.map((node) => replay.trace.g[node]);
    const layers = oneWay.trace.layers[START];
    // The goal's own layer is left unfinished.
    const widest = layers.indexOf(Math.max(...layers.slice(0, -1)));
    const growth = (layers[widest] / layers[near]) ** (1 / (widest - near));
    const quoted = [near, widest].map((depth) => ({ depth, size: layers[depth] }));
    const halves = (joined?: number) => ({ kind: "halves", replay, meeting, joined }) as const;
    const program = programSlides("bidirectional", replay, terrain);
    return (say) => [
      { text: say.bidirectional.map, picture: { kind: "map", terrain } },
      acrossMap(say.bidirectional.oneWay(terrain.length, alone), terrain, oneWay),
      {
        text: say.bidirectional.question,
        question: { options: [alone, alone / 2, together].map(say.about), right: 2 },
        picture: onMap(terrain, oneWay, oneWay.last),
      },
      acrossMap(say.bidirectional.twoWays(together, alone), terrain, replay),
      {
        text: say.bidirectional.why(growth, quoted),
        picture: { kind: "layers", replay, frame: replay.frame(replay.last), oneWay: layers },
      },
      { text: say.bidirectional.meeting(near, far), picture: halves() },
      { text: say.bidirectional.invert, run: run(0, far, 0.5 * far), picture: halves },
      ...program(say),
    ];
  },
} satisfies Chapter;
