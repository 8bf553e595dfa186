// What a chapter is, and what the chapters share. None of this touches the document.

import { distance, play, preset, survey } from "#rules";
import type { Heuristic, SolveOptions } from "#solver";
import { memo } from "../../legacy/dom";
import type { Link } from "../../model/link";
import type { Terrain } from "../../parts/map/terrain";
import { loadTerrain } from "../../parts/map/terrain";
import { ask } from "../../solver/client";
import { Replay } from "../../trace/replay";
import type { Picture } from "./figures/index";
import type { Program } from "./listing";
import { momentsOf } from "./moments";

/** The lesson's words. */
export type Say = typeof import("../../locales/en/lesson").default;

export interface Slide {
  /** A new term stands in square brackets. */
  text: string;
  /** For someone who has the controls, which a hall has not. */
  hint?: string;
  picture: (at: number) => Picture;
  /** The values of `at` that play when it opens. */
  run?: { first: number; last: number; seconds: number };
  /** The next slide answers it. */
  question?: { options: string[]; right: number };
  program?: Program;
}

/** Every figure that a slide quotes or draws comes from `study`, so it holds for any board that fits. */
export interface Chapter<Facts> {
  /** Its own, until the reader changes it. */
  board: string;
  /** How far from the goal a board must be. Without it, even an unsolvable one will do. */
  leastMoves?: number;
  /** How far from the goal Shuffle goes. */
  shuffleMoves?: number;
  /** Whether its figures have tiles to slide. */
  hasOwnTiles?: boolean;
  /** Where a figure that is not a replay leads. */
  link: Partial<Link>;
  study: (solver: Solver) => Facts | Promise<Facts>;
  slides: ((facts: Facts, say: Say) => Slide)[];
}

export type Solver = ReturnType<typeof solverFor>;

/** Beside a program, a larger tree could not be read, so the map takes its place. */
export const MOST_TREE_NODES = 18;

/** Lets the type of the facts be worked out from `study`. */
export const defineChapter = <Facts>(chapter: Chapter<Facts>): Chapter<any> => chapter;

/** The real solver, on one board. */
export function solverFor(board: string, signal: AbortSignal) {
  const start = play(board, "");
  const goal = play(preset("last", start.size), "");
  return {
    start,
    goal,
    replay: async (options: SolveOptions, nodes?: number): Promise<Replay> =>
      new Replay(await ask("trace", { board, options, nodes }, signal), start),
    result: async (options: SolveOptions) => (await ask("trace", { board, options, nodes: 0 }, signal)).result,
    footprint: (options: SolveOptions) => ask("footprint", { board, options }, signal),
    working: (heuristic: Heuristic) => ask("working", { heuristic, board, goal: goal.text }, signal),
    terrain: () => loadTerrain(start, goal, signal),
  };
}

/** Why a chapter cannot be told on a board, if it cannot. */
export function misfit({ board: own, leastMoves }: Chapter<unknown>, board: string, say: Say) {
  const { size } = play(own, "");
  if (play(board, "").size !== size) return say.misfit.size(size);
  if (leastMoves === undefined) return "";
  const { repair, goal } = survey(board, "last");
  if (repair) return say.misfit.unsolvable;
  const moves = distance(board, "last") ?? (board === goal.text ? 0 : Infinity);
  return moves < leastMoves ? say.misfit.near(leastMoves) : "";
}

export const run = (first: number, last: number, seconds: number): Slide["run"] => ({ first, last, seconds });

export const tree = (replay: Replay, step: number): Picture => ({ kind: "tree", replay, frame: replay.frame(step) });

/** The tree after its last expansion, with the goal picked out. */
export function goalFound(replay: Replay): Picture {
  const lit = [...replay.trace.path.slice(-1)];
  return { kind: "tree", replay, frame: { ...replay.frame(replay.expansions), lit } };
}

/** A slide on which a whole search plays across the map. */
export function acrossMap(text: string, terrain: Terrain, replay: Replay): Slide {
  return {
    text,
    run: run(0, replay.last, 4),
    picture: (step) => ({ kind: "map", terrain, replay, frame: replay.frame(step) }),
  };
}

/** A program's slides share these, and the table has 181,440 steps to go through. */
const lastMoments = memo(momentsOf);

/** The slides that end a chapter: its program, line by line and then to the end. */
export function programSlides(
  program: Program,
  wordsOf: (say: Say) => Record<"start" | "take" | "add" | "finish", string>,
): ((facts: { replay: Replay; terrain?: Terrain }, say: Say) => Slide)[] {
  return (["start", "take", "add", "finish"] as const).map((part) => ({ replay, terrain }, say) => {
    const moments = lastMoments(replay);
    const [take, next] = [moments.taking(1), moments.taking(2)];
    const runs = { add: run(take + 1, next - 1, 0.7 * (next - take - 2)), finish: run(next, moments.last, 7) };
    return {
      text: wordsOf(say)[part],
      hint: part === "finish" ? say.stepHint : undefined,
      program,
      run: part === "add" || part === "finish" ? runs[part] : undefined,
      picture(at) {
        const moment = moments.at(part === "take" ? take : at);
        const isLarge = terrain && moment.frame.end > MOST_TREE_NODES;
        return isLarge ? { kind: "smallMap", terrain, replay, ...moment } : { kind: "tree", replay, ...moment };
      },
    };
  });
}
