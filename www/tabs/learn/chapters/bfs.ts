// A queue, layers, and why the first answer is a shortest one.

import { START } from "../../../trace/replay";
import { type Chapter, goalFound, programSlides, run, tree } from "../chapter";

export default {
  length: 11,
  board: "1234857x6",
  leastMoves: 3,
  shuffleMoves: 4,
  link: { view: "search", algorithm: "bfs" },
  task: "bfs",
  async study(solver) {
    const replay = await solver.replay({ algorithm: "bfs" });
    const moves = replay.trace.result.moves ?? "";
    const layerDone = replay.leap(1, 1);
    const waitingAt = (step: number) => replay.open(replay.frame(step), START).length;
    const picture = (step: number) => (step === replay.expansions ? goalFound(replay) : tree(replay, step));
    const program = programSlides("bfs", replay);

    function followParents(back: number) {
      const frame = replay.frame(replay.last);
      const lit = frame.lit.slice(-1 - back);
      return { kind: "tree", replay, frame: { ...frame, lit, current: lit[0] } } as const;
    }

    return (say) => [
      { text: say.bfs.frontier, picture: tree(replay, 0) },
      { text: say.bfs.expand(waitingAt(1)), picture: tree(replay, 1) },
      { text: say.bfs.queue, picture: tree(replay, 2) },
      { text: say.bfs.question, question: { options: say.bfs.options, right: 0 }, picture: tree(replay, 2) },
      { text: say.bfs.layers(waitingAt(layerDone)), run: run(2, layerDone, layerDone - 2), picture },
      { text: say.bfs.shortest(moves.length), run: run(layerDone, replay.expansions, 3), picture },
      {
        text: say.bfs.parents([...moves].reverse().join(""), moves),
        run: run(0, moves.length, 3),
        picture: followParents,
      },
      ...program(say),
    ];
  },
} satisfies Chapter;
