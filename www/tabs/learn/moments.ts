// A replay in smaller steps than expansions: a board is taken, then its neighbours come one by one.
// Each of these moments is one line of a program.

import type { Frame, Replay } from "../../trace/replay";
import { countUpTo, SEEN } from "../../trace/replay";

export type Line = "start" | "take" | "add" | "seen" | "finish";

/** For each file of a program, a piece of text that finds each of its lines. */
export type Program = Record<string, Record<Line, string>>;

const PYTHON = { start: "frontier = deque(", take: "popleft()", add: "frontier.append(", seen: "if child not in" };

export const PROGRAMS = {
  bfs: { "bfs.py": { ...PYTHON, finish: "board, move = parents[" } },
  bidirectional: {
    "bidirectional.py": { ...PYTHON, start: "queues = [", finish: "return forward +" },
    "bidirectional.cpp": {
      start: "2> queues{",
      take: "frontier.front()",
      add: "frontier.push_back(",
      seen: "[rank(child)] != 0",
      finish: "return forward +",
    },
  },
  table: {
    "table.py": { ...PYTHON, add: "distance[child] = ", finish: "moves, board = moves + move" },
    "table.cpp": {
      start: "> frontier({",
      take: "frontier.front()",
      add: "[rank(child)] = ",
      seen: "[rank(child)] >= 0",
      finish: "moves += move",
    },
  },
  astar: {
    "astar.py": {
      ...PYTHON,
      start: "frontier = [(",
      take: "= heappop(",
      add: "heappush(frontier",
      finish: "return paths[board]",
    },
  },
};

/** @param replay It must be of a search with a single round. */
export function momentsOf(replay: Replay) {
  const { made, fate, expanded } = replay.trace;
  const roots = countUpTo(made, 0);
  /** By step, from step 1: the moment at which its board is taken. */
  const takings = expanded.map((_, before) => countUpTo(made, before) - roots + before + 1);
  const searched = replay.expansions + made.length - roots;
  return {
    last: searched + replay.last - replay.expansions,
    /** The moment at which a step takes its board. */
    taking: (step: number) => takings[step - 1],
    at(moment: number): { frame: Frame; line: Line } {
      if (moment === 0) return { frame: replay.frame(0), line: "start" };
      if (moment > searched) return { frame: replay.frame(replay.expansions + moment - searched), line: "finish" };
      const step = countUpTo(takings, moment);
      const frame = { ...replay.frame(step), end: roots + moment - step };
      if (moment === takings[step - 1]) return { frame, line: "take" };
      return { frame, line: fate[frame.end - 1] === SEEN ? "seen" : "add" };
    },
  };
}
