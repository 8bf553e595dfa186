// What a chapter is, and what the chapters share. None of this touches the document.

import { distance, play, survey } from "#rules";
import type { Heuristic, SolveOptions } from "#solver";
import type { Link } from "../../model/link";
import { loadTerrain, type Terrain } from "../../parts/map/terrain";
import { ask } from "../../solver/client";
import { Replay } from "../../trace/replay";
import type { Picture } from "./figures";
import { momentsOf, PROGRAMS, type Program } from "./moments";

/** The lesson's words. */
export type Say = typeof import("../../locales/en/lesson").default;

export type Run = { first: number; last: number; seconds: number };

export interface Slide {
  /** A new term stands in square brackets. */
  text: string;
  /** Advice on the controls. It is left out when the lesson is presented. */
  hint?: string;
  /** On a slide with a run, it is a function of how far that has got. */
  picture: Picture | ((at: number) => Picture);
  /** The values of `at` that play when the slide opens. */
  run?: Run;
  /** The next slide answers it. */
  question?: { options: string[]; right: number };
  program?: Program;
}

/** Makes a chapter's slides in the reader's language. */
export type Teller = (say: Say) => Slide[];

export interface Chapter {
  /** The number of slides. */
  length: number;
  /** The board that the chapter is told on, until the reader changes it. */
  board: string;
  /** How far from the goal a board must be. Without it, even an unsolvable one will do. */
  leastMoves?: number;
  /** How far from the goal Shuffle goes. */
  shuffleMoves?: number;
  /** Whether its figures have tiles to slide. */
  hasOwnTiles?: boolean;
  /** Where a figure that is not a replay leads. */
  link: Partial<Link>;
  /** The task of the lab to which its last slide leads. */
  task?: Link["task"];
  /** Every figure that a slide quotes or draws is worked out here, so it holds for any board that fits. */
  study(solver: Solver): Promise<Teller> | Teller;
}

export const pictureAt = ({ picture }: Slide, at: number) => (typeof picture === "function" ? picture(at) : picture);

export type Solver = ReturnType<typeof solverFor>;

/** Beside a program, a larger tree could not be read, so the map takes its place. */
export const MOST_TREE_NODES = 18;

/** The real solver, on one puzzle. Only the chapter that searches nothing may have a goal other than `last`. */
export function solverFor(board: string, goalName: string, signal: AbortSignal) {
  const start = play(board, "");
  const { goal } = survey(board, goalName);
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
export function misfit({ board: own, leastMoves }: Chapter, board: string, say: Say) {
  const { size } = play(own, "");
  if (play(board, "").size !== size) return say.misfit.size(size);
  if (leastMoves === undefined) return "";
  const { repair, goal } = survey(board, "last");
  if (repair) return say.misfit.unsolvable;
  const moves = distance(board, "last") ?? (board === goal.text ? 0 : Infinity);
  return moves < leastMoves ? say.misfit.near(leastMoves) : "";
}

export const run = (first: number, last: number, seconds: number): Run => ({ first, last, seconds });

export const tree = (replay: Replay, step: number): Picture => ({ kind: "tree", replay, frame: replay.frame(step) });

/** The tree after its last expansion, with the goal picked out. */
export function goalFound(replay: Replay): Picture {
  const lit = [...replay.trace.path.slice(-1)];
  return { kind: "tree", replay, frame: { ...replay.frame(replay.expansions), lit } };
}

export const onMap = (terrain: Terrain, replay: Replay, step: number): Picture => ({
  kind: "map",
  terrain,
  replay,
  frame: replay.frame(step),
});

/** A slide on which a whole search plays across the map. */
export const acrossMap = (text: string, terrain: Terrain, replay: Replay): Slide => ({
  text,
  run: run(0, replay.last, 4),
  picture: (step) => onMap(terrain, replay, step),
});

/** Gives a function for the slides that end a chapter: its program, line by line and then to the end. */
export function programSlides(name: keyof typeof PROGRAMS, replay: Replay, terrain?: Terrain): Teller {
  const program = PROGRAMS[name];
  const moments = momentsOf(replay);
  const take = moments.taking(1);
  const next = moments.taking(2);
  function picture(at: number): Picture {
    const moment = moments.at(at);
    const isLarge = terrain && moment.frame.end > MOST_TREE_NODES;
    return isLarge ? { kind: "map", small: "bare", terrain, replay, ...moment } : { kind: "tree", replay, ...moment };
  }
  return (say) => [
    { program, text: say[name].code.start, picture: picture(0) },
    { program, text: say[name].code.take, picture: picture(take) },
    { program, text: say[name].code.add, picture, run: run(take + 1, next - 1, 0.7 * (next - take - 2)) },
    { program, text: say[name].code.finish, picture, run: run(next, moments.last, 7), hint: say.stepHint },
  ];
}
