// A queue, layers, and why the first answer is a shortest one.

import { START } from "../../../trace/replay";
import { defineChapter, goalFound, programSlides, run, tree } from "../chapter";

export default defineChapter({
  board: "1234857x6",
  leastMoves: 3,
  shuffleMoves: 4,
  link: { view: "search", algorithm: "bfs" },
  async study(solver) {
    const replay = await solver.replay({ algorithm: "bfs" });
    return { replay, moves: replay.trace.result.moves ?? "", firstLayerDone: replay.leap(1, 1) };
  },
  slides: [
    ({ replay }, say) => ({ text: say.bfs.frontier, picture: () => tree(replay, 0) }),
    ({ replay }, say) => ({
      text: say.bfs.expand(replay.open(replay.frame(1), START).length),
      picture: () => tree(replay, 1),
    }),
    ({ replay }, say) => ({ text: say.bfs.queue, picture: () => tree(replay, 2) }),
    ({ replay }, say) => ({
      text: say.bfs.question,
      question: { options: say.bfs.options, right: 0 },
      picture: () => tree(replay, 2),
    }),
    ({ replay, firstLayerDone }, say) => ({
      text: say.bfs.layers(replay.open(replay.frame(firstLayerDone), START).length),
      run: run(2, firstLayerDone, firstLayerDone - 2),
      picture: (step) => tree(replay, step),
    }),
    ({ replay, firstLayerDone, moves }, say) => ({
      text: say.bfs.shortest(moves.length),
      run: run(firstLayerDone, replay.expansions, 3),
      picture: (step) => (step === replay.expansions ? goalFound(replay) : tree(replay, step)),
    }),
    ({ replay, moves }, say) => ({
      text: say.bfs.parents([...moves].reverse().join(""), moves),
      run: run(0, moves.length, 3),
      picture(back) {
        const frame = replay.frame(replay.last);
        const lit = frame.lit.slice(-1 - back);
        return { kind: "tree", replay, frame: { ...frame, lit, current: lit[0] } };
      },
    }),
    ...programSlides(
      {
        "bfs.py": {
          start: "frontier = deque(",
          take: "popleft()",
          add: "frontier.append(",
          seen: "if child not in",
          finish: "board, move = parents[",
        },
      },
      (say) => say.bfs.code,
    ),
  ],
});
