// Why half of all boards are out of reach.

import { type Position, parity, play, survey } from "#rules";
import type { Chapter } from "../chapter";
import { rankOf } from "../ranks";
import { run } from "../slides";
import type { Solver } from "../solver";
import { neighboursOf, wander, withTwoSwapped } from "../walks";

/** The walk goes sideways, then up or down, and then wanders until it has made this many moves. */
const WALK_LENGTH = 8;

const firstLegal = (position: Position, letters: string) =>
  neighboursOf(position).find(({ letter }) => letters.includes(letter))?.letter ?? "";

const isStuck = ({ start, goal }: Solver) => Boolean(survey(start.text, goal.text).repair);

/** The board and its inversions, after some moves of the walk. */
function after({ start, goal }: Solver, made: number) {
  const sideways = firstLegal(start, "lr");
  const both = sideways + firstLegal(play(start.text, sideways), "ud");
  const moves = both + wander(play(start.text, both), WALK_LENGTH - both.length).moves;
  return { kind: "parity", start, goal, moves: moves.slice(0, made) } as const;
}

export default {
  board: "12345687x",
  hasOwnTiles: true,
  link: { view: "learn", chapter: "own" },
  slides: [
    (solver, say) => ({ text: say.parity.inversions, picture: after(solver, 0) }),
    (solver, say) => ({ text: say.parity.sideways, picture: after(solver, 1) }),
    (solver, { parity: say }) => ({
      text: say.question,
      question: { options: say.options, right: 2 },
      picture: after(solver, 1),
    }),
    (solver, say) => ({ text: say.parity.jump, picture: after(solver, 2) }),
    (solver, say) => ({ text: say.parity.kept, run: run(2, WALK_LENGTH, 7), picture: (made) => after(solver, made) }),
    (solver, say) => ({
      text: say.parity.verdict(parity(solver.start.text).invariant, isStuck(solver)),
      picture: after(solver, 0),
    }),
    (solver, say) => ({
      text: say.parity.half(rankOf(solver.start).slots, isStuck(solver)),
      picture: { kind: "parity", start: withTwoSwapped(solver.start), goal: solver.goal, moves: "" },
    }),
  ],
} satisfies Chapter;
