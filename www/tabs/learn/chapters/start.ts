// The opening: the puzzle, its answer, and a first sight of the search.

import { defineChapter, run } from "../chapter";

export default defineChapter({
  board: "23415x768",
  leastMoves: 1,
  shuffleMoves: 12,
  hasOwnTiles: true,
  link: { view: "search" },
  async study({ start, goal, replay, terrain }) {
    const [waves, map] = await Promise.all([replay({ algorithm: "bidirectional" }), terrain()]);
    return { start, goal, waves, map, answer: waves.trace.result.moves ?? "" };
  },
  slides: [
    ({ start, goal }, say) => ({ text: say.start.attempt, picture: () => ({ kind: "attempt", start, goal }) }),
    ({ start, goal, answer }, say) => ({
      text: say.start.answer(answer.length),
      run: run(0, answer.length, 0.35 * answer.length),
      picture: (made) => ({ kind: "attempt", start, goal, answer, made }),
    }),
    ({ map, waves }, say) => ({
      text: say.start.waves(map.rows.length),
      hint: say.start.live,
      run: run(0, waves.last, 3),
      picture: (step) => ({ kind: "map", small: "withSides", terrain: map, replay: waves, frame: waves.frame(step) }),
    }),
  ],
});
