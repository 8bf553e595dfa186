// The openings of the two tracks: the puzzle, its answer, the map, and a first sight of a search.

import type { Chapter, Say, SlideMaker } from "../chapter";
import { mapped, run } from "../slides";
import type { Solver } from "../solver";
import { withTwoSwapped } from "../walks";

const BIDIRECTIONAL = { algorithm: "bidirectional" } as const;

const answerOf = async (solver: Solver) => (await solver.result(BIDIRECTIONAL)).moves ?? "";

const answer: SlideMaker = async (solver, say) => {
  const { start, goal } = solver;
  const moves = await answerOf(solver);
  return {
    text: say.start.answer(moves.length),
    run: run(0, moves.length, 0.35 * moves.length),
    picture: (made) => ({ kind: "attempt", start, goal, answer: moves, made }),
  };
};

function onTheMap(words: (say: Say, boards: number) => string): SlideMaker {
  return async (solver, say) => {
    const terrain = await solver.terrain();
    return { text: words(say, terrain.rows.length), picture: { kind: "map", terrain } };
  };
}

const MAP_SLIDES = [
  onTheMap((say, boards) => say.start.cloud(boards)),
  onTheMap((say) => say.start.across),
  onTheMap((say) => say.start.floor),
];

function waves(track: "start" | "problem"): SlideMaker {
  return async (solver, say) => {
    const { replay, terrain, result } = await mapped(solver, BIDIRECTIONAL);
    return {
      text: say[track].waves(result.stats.stored),
      hint: say.start.live,
      run: run(0, replay.last, 3),
      picture: (step) => ({ kind: "map", small: "withSides", terrain, replay, frame: replay.frame(step) }),
    };
  };
}

export const start = {
  board: "23415x768",
  leastMoves: 1,
  shuffleMoves: 12,
  hasOwnTiles: true,
  link: { view: "search" },
  slides: [
    ({ start, goal }, say) => ({ text: say.start.attempt, picture: { kind: "attempt", start, goal } }),
    answer,
    ...MAP_SLIDES,
    waves("start"),
  ],
} satisfies Chapter;

export const problem = {
  ...start,
  slides: [
    ({ start, goal }, say) => ({ text: say.problem.statement, picture: { kind: "attempt", start, goal } }),
    answer,
    async (solver, say) => {
      const cases = [
        { board: solver.start, output: await answerOf(solver) },
        { board: withTwoSwapped(solver.start), output: "unsolvable" },
      ];
      return { text: say.problem.format, picture: { kind: "sample", cases } };
    },
    ...MAP_SLIDES,
    waves("problem"),
  ],
} satisfies Chapter;
