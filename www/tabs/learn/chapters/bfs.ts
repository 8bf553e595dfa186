// A queue, layers, and why the first answer is a shortest one.

import { type Replay, START } from "../../../trace/replay";
import type { Chapter, Say, Slide, SlideMaker } from "../chapter";
import { goalFound, programSlides, run, tree } from "../slides";

const BFS = { algorithm: "bfs" } as const;

/** Each of these slides shows a part of the one search. */
const fromSearch =
  (make: (replay: Replay, say: Say["bfs"]) => Slide): SlideMaker =>
  async (solver, say) =>
    make(await solver.replay(BFS), say.bfs);

const waitingAt = (replay: Replay, step: number) => replay.open(replay.frame(step), START).length;

/** The step at which the last of the start's neighbours is expanded. */
const endOfFirstLayer = (replay: Replay) => replay.leap(1, 1);

const growing = (replay: Replay) => (step: number) =>
  step === replay.expansions ? goalFound(replay) : tree(replay, step);

const followingParents = (replay: Replay) => (back: number) => {
  const frame = replay.frame(replay.last);
  const lit = frame.lit.slice(-1 - back);
  return { kind: "tree", replay, frame: { ...frame, lit, current: lit[0] } } as const;
};

export default {
  board: "1234857x6",
  leastMoves: 3,
  shuffleMoves: 4,
  link: { view: "search", ...BFS },
  task: "bfs",
  slides: [
    fromSearch((replay, say) => ({ text: say.frontier, picture: tree(replay, 0) })),
    fromSearch((replay, say) => ({ text: say.expand(waitingAt(replay, 1)), picture: tree(replay, 1) })),
    fromSearch((replay, say) => ({ text: say.tree, picture: tree(replay, 1) })),
    fromSearch((replay, say) => ({ text: say.queue, picture: tree(replay, 2) })),
    fromSearch((replay, say) => ({
      text: say.question,
      question: { options: say.options, right: 0 },
      picture: tree(replay, 2),
    })),
    fromSearch((replay, say) => {
      const end = endOfFirstLayer(replay);
      return { text: say.layers(waitingAt(replay, end)), run: run(2, end, end - 2), picture: growing(replay) };
    }),
    fromSearch((replay, say) => ({
      text: say.shortest(replay.trace.result.length ?? 0),
      run: run(endOfFirstLayer(replay), replay.expansions, 3),
      picture: growing(replay),
    })),
    fromSearch((replay, say) => {
      const moves = replay.trace.result.moves ?? "";
      const text = say.parents([...moves].reverse().join(""), moves);
      return { text, run: run(0, moves.length, 3), picture: followingParents(replay) };
    }),
    ...programSlides("bfs", BFS),
  ],
} satisfies Chapter;
