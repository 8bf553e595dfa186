// When memory runs out: IDA* and pattern databases. The course then ends with its table of searches.

import type { SolveOptions } from "#solver";
import type { Chapter, SlideMaker } from "../chapter";
import { growingTree } from "../slides";
import type { Solver } from "../solver";

/** Enough of the trace for its first rounds. */
const NODES = 5000;

/** The most steps of the first round that are watched. */
const MOST_STEPS = 40;

/** A board that needs more than these seconds is refused. */
const LIMITED = { heuristic: "manhattan", timeLimit: 10 } as const;
const ASTAR = { ...LIMITED, algorithm: "astar" } as const;
const IDASTAR = { ...LIMITED, algorithm: "idastar" } as const;

async function solved(solver: Solver, options: SolveOptions) {
  const replay = await solver.replay(options, NODES);
  if (replay.trace.result.reason) throw { code: "too-hard" };
  return replay;
}

async function roundsOf(solver: Solver) {
  const replay = await solved(solver, IDASTAR);
  const { result, rounds, left, bounds } = replay.trace;
  const length = result.length ?? 0;
  return {
    replay,
    length,
    stats: result.stats,
    limits: bounds,
    needsMoreRounds: length > bounds[0],
    endOfFirst: rounds.length > 1 ? left[rounds[1]] - 1 : replay.expansions,
  };
}

const comparison =
  (part: "guarantees" | "costs" | "ending"): SlideMaker =>
  (_, say) => ({
    text: say.idastar[part],
    hint: part === "ending" ? say.idastar.onward : undefined,
    picture: { kind: "summary", part },
  });

export default {
  board: "14,x,13,4/7,6,1,11/9,2,15,3/5,10,8,12",
  leastMoves: 1,
  shuffleMoves: 48,
  link: { view: "search", algorithm: "idastar", heuristic: "pattern-db", scale: "far" },
  slides: [
    async (solver, say) => {
      const { start, goal } = solver;
      const { stats, reason } = await solver.result(ASTAR);
      if (reason === "time-limit") throw { code: "too-hard" };
      const text = say.idastar.memory(stats.stored, reason === "memory-limit");
      return { text, picture: { kind: "attempt", start, goal, answer: "" } };
    },
    async (solver, say) => {
      const { replay, limits, endOfFirst } = await roundsOf(solver);
      return { text: say.idastar.dive(limits[0]), ...growingTree(replay, 0, Math.min(endOfFirst, MOST_STEPS), 8) };
    },
    async (solver, say) => {
      const { replay, limits, needsMoreRounds, endOfFirst } = await roundsOf(solver);
      const text = needsMoreRounds ? say.idastar.rounds(limits[1]) : say.idastar.oneRound;
      return { text, ...growingTree(replay, endOfFirst, Math.min(endOfFirst + 2, replay.expansions), 3) };
    },
    async (solver, say) => {
      const { length, stats } = await roundsOf(solver);
      const bars = { "A*": (await solver.result(ASTAR)).stats.stored, "IDA*": undefined };
      return {
        text: say.idastar.question(length),
        question: { options: [1, 100, 10_000].map((times) => say.about(times * stats.stored)), right: 0 },
        picture: { kind: "bars", title: say.figures.held, bars },
      };
    },
    async (solver, say) => {
      const { stats, needsMoreRounds } = await roundsOf(solver);
      const bars = { "A*": (await solver.result(ASTAR)).stats.stored, "IDA*": stats.stored };
      const text = say.idastar.held(stats.stored, stats.expanded, needsMoreRounds);
      return { text, picture: { kind: "bars", title: say.figures.held, bars } };
    },
    async (solver, say) => {
      const { start, goal } = solver;
      const working = await solver.working("pattern-db");
      return { text: say.idastar.patterns, picture: { kind: "estimate", start, goal, working } };
    },
    async (solver, { idastar: say, estimates, figures }) => {
      const { stats, limits } = await roundsOf(solver);
      const { result, bounds } = (await solved(solver, { ...IDASTAR, heuristic: "pattern-db" })).trace;
      const { expanded } = result.stats;
      const bars = { [estimates.manhattan]: stats.expanded, [estimates.database]: expanded };
      return {
        text: say.sharper(bounds[0], limits[0], expanded, expanded < stats.expanded),
        picture: { kind: "bars", title: figures.expandedByIda, bars },
      };
    },
    comparison("guarantees"),
    comparison("costs"),
    comparison("ending"),
  ],
} satisfies Chapter;
