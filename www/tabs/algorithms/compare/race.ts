// Runs several searches on one board. This has no DOM, and every change gives a new `Race`.

import { dotsAlong, type Fault, type Position } from "#rules";
import { explain, faultOf, type Words } from "../../../locales";
import { hasMap, type Terrain } from "../../../parts/map/terrain";
import type { Ask } from "../../../solver/client";
import type { Measured } from "../../../solver/tasks";
import { profileOf } from "../../../trace/algorithms";
import type { Footprint } from "../../../trace/footprint";
import { whyStopped } from "../../../trace/narration";
import { type Entrant, entrants, expandsBoards, type Search, type SharedRules, searchOf } from "./entrants";

/** The seconds that each search is given. */
const TIME_LIMIT = 5;

/** One search's part in a race. */
export interface Lane {
  search: Search;
  /** The boards that it has expanded so far. */
  expanded: number;
  /** How its timed run ended. The map and the table both take the outcome from here. */
  result?: Measured;
  /** Why it did not run, if the board is too large for it. */
  refusal?: Fault;
  /** The dots of its solution on the map. */
  route?: Uint32Array;
  /** The boards that it leaves on the map. They come from a second run, which records and so is slower. */
  footprint?: Footprint;
  /** Whether the footprint has all of the timed run's work. */
  isFullyDrawn?: boolean;
}

export interface Race {
  start: Position;
  goal: Position;
  rules: SharedRules;
  lanes: Lane[];
  /** A board of up to nine cells has a map. */
  terrain?: Terrain;
  isFinished: boolean;
}

export interface Solver {
  ask: Ask;
  loadTerrain(start: Position, goal: Position, signal: AbortSignal): Promise<Terrain>;
}

/** A race that has not begun. */
export function lineUp(start: Position, goal: Position, rules: SharedRules, areAllWanted: boolean): Race {
  const searches = entrants(areAllWanted).map((entrant) => searchOf(entrant, goal.text, rules, TIME_LIMIT));
  return { start, goal, rules, lanes: searches.map((search) => ({ search, expanded: 0 })), isFinished: false };
}

/** Roughly how long a search takes, as a rank. The quick ones run first, so that the slow ones hold up nobody. */
function slowness({ algorithm, heuristic }: Entrant) {
  const { frontier, shortest, roots } = profileOf(algorithm);
  if (frontier === "absent") return 0;
  if (heuristic && !shortest) return 1;
  if (heuristic) return { "pattern-db": 2, "linear-conflict": 4, manhattan: 5, misplaced: 6 }[heuristic];
  if (roots === "both") return 3;
  return frontier === "rounds" ? 8 : 7;
}

export async function runRace(solver: Solver, blank: Race, signal: AbortSignal, onProgress: (race: Race) => void) {
  const { start, goal } = blank;
  let race = blank;

  function update(index: number, changes: Partial<Lane>) {
    race = { ...race, lanes: race.lanes.with(index, { ...race.lanes[index], ...changes }) };
    onProgress(race);
  }

  async function runLane(index: number) {
    const { search } = race.lanes[index];
    const request = { board: start.text, options: search };
    const result = await solver.ask("measure", request, signal, ({ stats }) =>
      update(index, { expanded: stats.expanded }),
    );
    const { expanded } = result.stats;
    const isOnMap = race.terrain && expandsBoards(search);
    const route = isOnMap && result.moves ? dotsAlong(start.text, goal.text, result.moves) : undefined;
    update(index, { result, expanded, route });
    if (!isOnMap) return;
    const footprint = await solver.ask("footprint", request, signal);
    update(index, { footprint, isFullyDrawn: !footprint.capped && footprint.result.stats.expanded >= expanded });
  }

  if (hasMap(start)) {
    race = { ...race, terrain: await solver.loadTerrain(start, goal, signal) };
    onProgress(race);
  }
  const ranks = race.lanes.map(({ search }) => slowness(search));
  for (const index of [...ranks.keys()].sort((one, other) => ranks[one] - ranks[other])) {
    try {
      await runLane(index);
    } catch (problem) {
      const fault = faultOf(problem);
      if (fault.code !== "too-large") throw problem;
      update(index, { refusal: fault });
    }
  }
  return { ...race, isFinished: true };
}

/** The lanes that have a map. */
export const runnersOf = ({ lanes }: Race) => lanes.filter(({ search }) => expandsBoards(search));

/** The length of a shortest solution, if it is known. */
export const shortestLength = ({ terrain, lanes }: Race) =>
  terrain?.length ?? lanes.find(({ result }) => result?.shortest)?.result?.length;

/** What to write in place of a lane's result while it has none. */
export function excuseOf(t: Words, { refusal }: Lane, isRunning: boolean) {
  if (refusal) return explain(t, refusal);
  return isRunning ? "…" : t.cancelled;
}

/**
 * The words over a lane's map: its work so far, and its outcome once the clock has reached its end.
 * @param clock The boards that each search has had time to expand.
 */
export function standingOf(t: Words, lane: Lane, shortest: number, clock: number, isRunning: boolean) {
  const { result, expanded, isFullyDrawn } = lane;
  if (!result) return { work: excuseOf(t, lane, isRunning), outcome: "" };
  if (clock < expanded) return { work: t.expandedCount(clock, false), outcome: "" };
  return {
    work: t.expandedCount(expanded, !isFullyDrawn),
    outcome: whyStopped(t, result) || t.raceLength(result.length ?? 0, shortest),
  };
}
