// When memory runs out: IDA*, and pattern databases.

import { defineChapter, run, tree } from "../chapter";

/** Enough of the trace for its first rounds. */
const NODES = 5000;

/** The most steps of the first round that are watched. */
const MOST_STEPS = 40;

/** In seconds. A board that needs more is refused. */
const TIME_LIMIT = 10;

export default defineChapter({
  board: "14,x,13,4/7,6,1,11/9,2,15,3/5,10,8,12",
  leastMoves: 1,
  shuffleMoves: 48,
  link: { view: "search", algorithm: "idastar", heuristic: "pattern-db", scale: "far" },
  async study({ start, goal, ...solver }) {
    const limited = { heuristic: "manhattan" as const, timeLimit: TIME_LIMIT };
    const [astar, replay, patterned] = await Promise.all([
      solver.result({ ...limited, algorithm: "astar" }),
      solver.replay({ ...limited, algorithm: "idastar" }, NODES),
      solver.result({ ...limited, algorithm: "idastar", heuristic: "pattern-db" }),
    ]);
    const { result, rounds, left, bounds } = replay.trace;
    if (result.reason || patterned.reason) throw { code: "too-hard" };
    const [manhattan, patterns] = await Promise.all([solver.working("manhattan"), solver.working("pattern-db")]);
    const firstRound = rounds.length > 1 ? left[rounds[1]] - 1 : replay.expansions;
    return { start, goal, astar, replay, result, patterned, manhattan, patterns, firstRound, bounds };
  },
  slides: [
    ({ start, goal, astar }, say) => ({
      text: say.idastar.memory(astar.stats.stored, astar.reason === "memory-limit"),
      picture: () => ({ kind: "attempt", start, goal, answer: "" }),
    }),
    ({ replay, bounds, firstRound }, say) => ({
      text: say.idastar.dive(bounds[0]),
      run: run(0, Math.min(firstRound, MOST_STEPS), 8),
      picture: (step) => tree(replay, step),
    }),
    ({ replay, bounds, firstRound }, say) => ({
      text: say.idastar.rounds(bounds[1]),
      run: run(firstRound, Math.min(firstRound + 2, replay.expansions), 3),
      picture: (step) => tree(replay, step),
    }),
    ({ astar, result }, say) => ({
      text: say.idastar.question(result.length ?? 0),
      question: {
        options: [1, 100, 10_000].map((times) => say.about(times * 10 ** Math.round(Math.log10(result.stats.stored)))),
        right: 0,
      },
      picture: () => ({
        kind: "bars",
        title: say.figures.held,
        bars: [{ name: "A*", value: astar.stats.stored }, { name: "IDA*" }],
      }),
    }),
    ({ astar, result }, say) => ({
      text: say.idastar.held(result.stats.stored, result.stats.expanded),
      picture: () => ({
        kind: "bars",
        title: say.figures.held,
        bars: [
          { name: "A*", value: astar.stats.stored },
          { name: "IDA*", value: result.stats.stored },
        ],
      }),
    }),
    ({ start, goal, patterns }, say) => ({
      text: say.idastar.patterns,
      picture: () => ({ kind: "estimate", start, goal, working: patterns }),
    }),
    ({ result, patterned, manhattan, patterns }, say) => ({
      text: say.idastar.sharper(patterns.h, manhattan.h, patterned.stats.expanded),
      picture: () => ({
        kind: "bars",
        title: say.figures.expandedByIda,
        bars: [
          { name: say.astar.estimates[2], value: result.stats.expanded },
          { name: say.idastar.database, value: patterned.stats.expanded },
        ],
      }),
    }),
    (_, say) => ({ text: say.idastar.ending, hint: say.idastar.onward, picture: () => ({ kind: "summary" }) }),
  ],
});
