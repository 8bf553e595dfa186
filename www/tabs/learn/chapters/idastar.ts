// When memory runs out: IDA*, and pattern databases.

import { type Chapter, run, tree } from "../chapter";

/** Enough of the trace for its first rounds. */
const NODES = 5000;

/** The most steps of the first round that are watched. */
const MOST_STEPS = 40;

/** In seconds. A board that needs more is refused. */
const TIME_LIMIT = 10;

export default {
  length: 8,
  board: "14,x,13,4/7,6,1,11/9,2,15,3/5,10,8,12",
  leastMoves: 1,
  shuffleMoves: 48,
  link: { view: "search", algorithm: "idastar", heuristic: "pattern-db", scale: "far" },
  task: "bfs",
  async study({ start, goal, ...solver }) {
    const limited = { heuristic: "manhattan", timeLimit: TIME_LIMIT } as const;
    const astar = await solver.result({ ...limited, algorithm: "astar" });
    const replay = await solver.replay({ ...limited, algorithm: "idastar" }, NODES);
    const patterned = await solver.result({ ...limited, algorithm: "idastar", heuristic: "pattern-db" });
    const { result, rounds, left, bounds } = replay.trace;
    if (result.reason || patterned.reason) throw { code: "too-hard" };
    const manhattan = await solver.working("manhattan");
    const patterns = await solver.working("pattern-db");
    const { stored, expanded } = result.stats;
    const firstRound = rounds.length > 1 ? left[rounds[1]] - 1 : replay.expansions;
    const guesses = [1, 100, 10_000].map((times) => times * 10 ** Math.round(Math.log10(stored)));
    const picture = (step: number) => tree(replay, step);
    return ({ idastar: say, figures, about, astar: { estimates } }) => [
      {
        text: say.memory(astar.stats.stored, astar.reason === "memory-limit"),
        picture: { kind: "attempt", start, goal, answer: "" },
      },
      { text: say.dive(bounds[0]), run: run(0, Math.min(firstRound, MOST_STEPS), 8), picture },
      { text: say.rounds(bounds[1]), run: run(firstRound, Math.min(firstRound + 2, replay.expansions), 3), picture },
      {
        text: say.question(result.length ?? 0),
        question: { options: guesses.map(about), right: 0 },
        picture: { kind: "bars", title: figures.held, bars: { "A*": astar.stats.stored, "IDA*": undefined } },
      },
      {
        text: say.held(stored, expanded),
        picture: { kind: "bars", title: figures.held, bars: { "A*": astar.stats.stored, "IDA*": stored } },
      },
      { text: say.patterns, picture: { kind: "estimate", start, goal, working: patterns } },
      {
        text: say.sharper(patterns.h, manhattan.h, patterned.stats.expanded),
        picture: {
          kind: "bars",
          title: figures.expandedByIda,
          bars: { [estimates[2]]: expanded, [say.database]: patterned.stats.expanded },
        },
      },
      { text: say.ending, hint: say.onward, picture: { kind: "summary" } },
    ];
  },
} satisfies Chapter;
