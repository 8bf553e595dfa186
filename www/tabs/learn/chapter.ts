// What a chapter is, and what the chapters share. None of this touches the document.

import { distance, play, survey } from "#rules";
import type { Heuristic, SolveOptions } from "#solver";
import type { Link } from "../../model/link";
import { loadTerrain, type Terrain } from "../../parts/map/terrain";
import { ask } from "../../solver/client";
import { Replay } from "../../trace/replay";
import type { Picture } from "./figures";
import { type Line, momentsOf } from "./moments";

/** The lesson's words. */
export type Say = typeof import("../../locales/en/lesson").default;

/** For each file of a program, a piece of text that finds each of its lines. */
export type Program = Record<string, Record<Line, string>>;

export type Run = { first: number; last: number; seconds: number };

export interface Slide {
  /** A new term stands in square brackets. */
  text: string;
  /** Advice on the controls. It is left out when the lesson is presented. */
  hint?: string;
  picture: (at: number) => Picture;
  /** The values of `at` that play when the slide opens. */
  run?: Run;
  /** The next slide answers it. */
  question?: { options: string[]; right: number };
  program?: Program;
}

/** Makes a slide in the reader's language. */
export type Teller = (say: Say) => Slide;

interface About {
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
}

export interface Chapter extends About {
  /** The number of slides. */
  length: number;
  study(solver: Solver): Promise<Teller[]>;
}

export type Solver = ReturnType<typeof solverFor>;

/** Beside a program, a larger tree could not be read, so the map takes its place. */
export const MOST_TREE_NODES = 18;

/** Every figure that a slide quotes or draws comes from the facts of `study`, so it holds for any board that fits. */
export function defineChapter<Facts>(
  definition: About & { study(solver: Solver): Facts | Promise<Facts>; slides: ((facts: Facts, say: Say) => Slide)[] },
): Chapter {
  const { study, slides, ...about } = definition;
  return {
    ...about,
    length: slides.length,
    async study(solver) {
      const facts = await study(solver);
      return slides.map((slide) => (say) => slide(facts, say));
    },
  };
}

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

/** A slide on which a whole search plays across the map. */
export function acrossMap(text: string, terrain: Terrain, replay: Replay): Slide {
  return {
    text,
    run: run(0, replay.last, 4),
    picture: (step) => ({ kind: "map", terrain, replay, frame: replay.frame(step) }),
  };
}

/** The slides that end a chapter: its program, line by line and then to the end. */
export function programSlides(
  program: Program,
  wordsOf: (say: Say) => Record<"start" | "take" | "add" | "finish", string>,
): ((facts: { replay: Replay; terrain?: Terrain }, say: Say) => Slide)[] {
  return (["start", "take", "add", "finish"] as const).map((part) => ({ replay, terrain }, say) => {
    const moments = momentsOf(replay);
    const take = moments.taking(1);
    const next = moments.taking(2);
    const runs = { add: run(take + 1, next - 1, 0.7 * (next - take - 2)), finish: run(next, moments.last, 7) };
    return {
      text: wordsOf(say)[part],
      hint: part === "finish" ? say.stepHint : undefined,
      program,
      run: part === "add" || part === "finish" ? runs[part] : undefined,
      picture(at) {
        const moment = moments.at(part === "take" ? take : at);
        const isLarge = terrain && moment.frame.end > MOST_TREE_NODES;
        return isLarge
          ? { kind: "map", small: "bare", terrain, replay, ...moment }
          : { kind: "tree", replay, ...moment };
      },
    };
  });
}
