// The opening: the puzzle, its answer, and a first sight of the search.

import { type Chapter, run } from "../chapter";

export default {
  length: 3,
  board: "23415x768",
  leastMoves: 1,
  shuffleMoves: 12,
  hasOwnTiles: true,
  link: { view: "search" },
  async study({ start, goal, ...solver }) {
    const [replay, terrain] = await Promise.all([solver.replay({ algorithm: "bidirectional" }), solver.terrain()]);
    const answer = replay.trace.result.moves ?? "";
    return (say) => [
      { text: say.start.attempt, picture: { kind: "attempt", start, goal } },
      {
        text: say.start.answer(answer.length),
        run: run(0, answer.length, 0.35 * answer.length),
        picture: (made) => ({ kind: "attempt", start, goal, answer, made }),
      },
      {
        text: say.start.waves(terrain.rows.length),
        hint: say.start.live,
        run: run(0, replay.last, 3),
        picture: (step) => ({ kind: "map", small: "withSides", terrain, replay, frame: replay.frame(step) }),
      },
    ];
  },
} satisfies Chapter;
