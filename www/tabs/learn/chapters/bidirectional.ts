// Why two half-depth searches are so much smaller, and how their halves are joined.

import { START } from "../../../trace/replay";
import type { Chapter } from "../chapter";
import { mapped, programSlides, run } from "../slides";
import type { Solver } from "../solver";

const ONE_WAY = { algorithm: "bfs" } as const;
const TWO_WAYS = { algorithm: "bidirectional" } as const;

/** Where the two searches touch, and how many moves that is from the start and from the goal. */
async function meetingOf(solver: Solver) {
  const replay = await solver.replay(TWO_WAYS);
  const meeting = replay.frame(replay.last - 1).lit;
  const [near, far] = meeting.map((node) => replay.trace.g[node]);
  const halves = (joined?: number) => ({ kind: "halves", replay, meeting, joined }) as const;
  return { replay, near, far, halves };
}

export default {
  board: "23415x768",
  leastMoves: 10,
  shuffleMoves: 22,
  link: { view: "search", ...TWO_WAYS },
  task: "bidirectional",
  slides: [
    async (solver, say) => {
      const terrain = await solver.terrain();
      return { text: say.bidirectional.map(terrain.length), picture: { kind: "map", terrain } };
    },
    async (solver, say) => {
      const { result, playing } = await mapped(solver, ONE_WAY);
      return { text: say.bidirectional.oneWay(solver.least(), result.stats.stored), ...playing };
    },
    async (solver, say) => {
      const { result, finished } = await mapped(solver, ONE_WAY);
      const alone = result.stats.stored;
      const together = (await solver.result(TWO_WAYS)).stats.stored;
      const question = { options: [alone, alone / 2, together].map(say.about), right: 2 };
      return { text: say.bidirectional.question, question, picture: finished };
    },
    async (solver, say) => {
      const { result, playing } = await mapped(solver, TWO_WAYS);
      const alone = (await solver.result(ONE_WAY)).stats.stored;
      return { text: say.bidirectional.twoWays(result.stats.stored, alone), ...playing };
    },
    async (solver, say) => {
      const { replay, near } = await meetingOf(solver);
      const layers = (await solver.replay(ONE_WAY)).trace.layers[START];
      // The goal's own layer is left unfinished.
      const widest = layers.indexOf(Math.max(...layers.slice(0, -1)));
      const quoted = [near, widest].map((depth) => ({ depth, size: layers[depth] }));
      return {
        text: say.bidirectional.why(quoted),
        picture: { kind: "layers", replay, frame: replay.frame(replay.last), oneWay: layers },
      };
    },
    async (solver, say) => {
      const { near, far, halves } = await meetingOf(solver);
      return { text: say.bidirectional.meeting(near, far), picture: halves() };
    },
    async (solver, say) => {
      const { far, halves } = await meetingOf(solver);
      return { text: say.bidirectional.invert, run: run(0, far, 0.5 * far), picture: halves };
    },
    ...programSlides("bidirectional", TWO_WAYS),
  ],
} satisfies Chapter;
