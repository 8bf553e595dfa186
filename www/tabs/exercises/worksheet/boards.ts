// Chooses a worksheet's boards.

import type { Position } from "#rules";
import { counts, limits, shuffle } from "#rules";
import type { Words } from "../../../locales";
import type { Replay } from "../../../trace/replay";

export type Candidate = { board: string; effort: number; drawn: number; isStraight: boolean };

/** Why a sheet could not be made. */
export type SheetFault = { code: keyof Words["sheetFaults"]; found: number; tried: number };

/** Draws of a distance that bring nothing new, after which it counts as used up. */
const PATIENCE = 400;

/** Variants are picked from this many times their number, if that is quick, and from at least so many boards. */
const CHOICE = 15;
const LEAST_CANDIDATES = 120;

/** How long to look for closer matches, and for enough boards at all. */
const CHOOSY_MILLIS = 3000;
const LONGEST_MILLIS = 15_000;

/** Variants that turn back are preferred while the hardest takes at most this many times the work of the easiest. */
const FAIR_SPREAD = 1.15;

/** The number of boards at each distance from a goal, where that is known. */
export const layersOf = (goal: Position) => (goal.cells.length <= limits().tableCells ? counts(goal.text) : undefined);

/** Random boards at one distance, none twice, until there are no more. */
function* boardsAt(goal: Position, length: number) {
  const seen = new Set();
  const all = layersOf(goal)?.[length];
  // Where their number is known, every one is found in the end.
  for (let repeats = 0; all ? seen.size < all : repeats < PATIENCE; repeats++) {
    const board = shuffle(goal.text, length);
    if (seen.has(board)) continue;
    seen.add(board);
    repeats = 0;
    yield board;
  }
}

/**
 * Different boards at distances that rise evenly. Where a distance has too few boards, the nearest
 * one in the range makes up the number.
 */
export function drawBoards(goal: Position, count: number, from: number, to: number) {
  const open = Array.from({ length: to - from + 1 }, (_, index) => ({
    length: from + index,
    source: boardsAt(goal, from + index),
  }));
  const drawn = [];
  while (drawn.length < count && open.length > 0) {
    const wanted: number = from + ((to - from) * drawn.length) / Math.max(count - 1, 1);
    const [{ length, source }] = open.sort(
      (one, other) => Math.abs(one.length - wanted) - Math.abs(other.length - wanted),
    );
    const { value: board } = source.next();
    if (board) drawn.push({ board, length });
    else open.shift();
  }
  if (drawn.length < count) throw { code: "too-few-boards", found: drawn.length };
  return drawn.sort((one, other) => one.length - other.length).map(({ board }) => board);
}

/** The frame that a question asks for: after so many expansions, or at the end if that comes first. */
export const askedFrame = (replay: Replay, expansions: number) =>
  replay.frame(expansions < replay.expansions ? expansions : replay.last);

/** Whether a best-first search has to break a tie to choose a board, up to the frame that is asked for. */
export function hasTie(replay: Replay, expansions: number) {
  if (replay.profile.frontier !== "priority") return false;
  const takesGoal = expansions >= replay.expansions && replay.rules.goalTest === "expanded";
  return Array.from({ length: Math.min(expansions, replay.expansions) + Number(takesGoal) }).some((_, step) => {
    const waiting = replay.sides.flatMap((side) => [...replay.open(replay.frame(step), side)]);
    const [lowest, next] = waiting.map((node) => replay.trace.f[node]).sort((one, other) => one - other);
    return next !== undefined && next === lowest;
  });
}

/** Whether A* only ever expands a child of the last board, so that a student who forgets g would be right. */
export function goesStraight({ profile, trace: { expanded, parent } }: Replay, expansions: number) {
  const isAStar = profile.frontier === "priority" && profile.evaluation === "sum";
  return isAStar && expanded.subarray(1, expansions).every((node, index) => parent[node] === expanded[index]);
}

/**
 * Different boards at one distance whose searches are as alike as can be found: first in the boards
 * that they expand in all, and then in the boards that a student has to write down.
 */
export async function matchVariants(
  goal: Position,
  { count, length, expansions, isTieFree }: { count: number; length: number; expansions: number; isTieFree: boolean },
  record: (board: string) => Promise<Replay>,
) {
  const candidates: Candidate[] = [];
  const started = performance.now();
  let tried = 0;
  for (const board of boardsAt(goal, length)) {
    const replay = await record(board);
    const { reason, stats } = replay.trace.result;
    if (reason && reason !== "exhausted") throw { code: "variants-too-hard" };
    tried++;
    if (!(isTieFree && hasTie(replay, expansions)))
      candidates.push({
        board,
        effort: stats.expanded,
        drawn: askedFrame(replay, expansions).end,
        isStraight: goesStraight(replay, expansions),
      });
    if (candidates.length >= Math.max(CHOICE * count, LEAST_CANDIDATES)) break;
    if (performance.now() - started > (candidates.length >= count ? CHOOSY_MILLIS : LONGEST_MILLIS)) break;
  }
  if (candidates.length < count)
    throw { code: isTieFree ? "too-few-untied" : "too-few-variants", found: candidates.length, tried };

  const [closest, testing] = [candidates, candidates.filter(({ isStraight }) => !isStraight)].map((pool) =>
    closestRun(pool, count),
  );
  return (testing && testing.effort <= Math.max(closest.effort, FAIR_SPREAD) ? testing : closest).boards;
}

/** So many candidates that are the most alike, with the ratio of their most work to their least. */
function closestRun(candidates: Candidate[], count: number) {
  const sorted = candidates.toSorted((one, other) => one.effort - other.effort || one.drawn - other.drawn);
  const runs = sorted.slice(count - 1).map((_, first) => {
    const run = sorted.slice(first, first + count);
    const [effort, drawn] = (["effort", "drawn"] as const).map((measure) => {
      const values = run.map((candidate) => candidate[measure]);
      return (Math.max(...values) + 1) / (Math.min(...values) + 1);
    });
    return { boards: run.map(({ board }) => board), effort, drawn, luck: Math.random() };
  });
  return runs.sort((one, other) => one.effort - other.effort || one.drawn - other.drawn || one.luck - other.luck)[0];
}
