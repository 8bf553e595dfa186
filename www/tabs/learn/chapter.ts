// What a chapter is, and what the chapters share. None of this touches the document.

import { distance, play, preset, survey } from "#rules";
import { loadTerrain } from "../../parts/map/terrain";
import { ask } from "../../solver/client";
import { Replay } from "../../trace/replay";
import { memo } from "../../ui/dom";
import { momentsOf } from "./moments";

/** @import { Heuristic, SolveOptions } from "#solver" */
/** @import { Link, Position } from "#rules" */
/** @import { Terrain } from "../../parts/map/terrain" */
/** @import { Picture } from "./figures/index" */
/** @import { Program } from "./listing" */

/** @typedef {typeof import("../../locales/en/lesson").default} Say The lesson's words. */

/**
 * @typedef {object} Slide
 * @property {string} text A new term stands in square brackets.
 * @property {string} [hint] For someone who has the controls, which a hall has not.
 * @property {(at: number) => Picture} picture
 * @property {{ first: number, last: number, seconds: number }} [run] The values of `at` that play when it opens.
 * @property {{ options: string[], right: number }} [question] The next slide answers it.
 * @property {Program} [program]
 */

/**
 * Every figure that a slide quotes or draws comes from `study`, so it holds for any board that fits.
 * @template Facts
 * @typedef {object} Chapter
 * @property {string} board Its own, until the reader changes it.
 * @property {number} [leastMoves] How far from the goal a board must be. Without it, even an unsolvable one will do.
 * @property {number} [shuffleMoves] How far from the goal Shuffle goes.
 * @property {boolean} [hasOwnTiles] Whether its figures have tiles to slide.
 * @property {Partial<Link>} link Where a figure that is not a replay leads.
 * @property {(solver: Solver) => Facts | Promise<Facts>} study
 * @property {((facts: Facts, say: Say) => Slide)[]} slides
 */

/** @typedef {ReturnType<typeof solverFor>} Solver */

/** Beside a program, a larger tree could not be read, so the map takes its place. */
export const MOST_TREE_NODES = 18;

/**
 * Lets the type of the facts be worked out from `study`.
 * @template Facts
 * @param {Chapter<Facts>} chapter
 * @returns {Chapter<any>}
 */
export const defineChapter = (chapter) => chapter;

/**
 * The real solver, on one board.
 * @param {string} board
 * @param {AbortSignal} signal
 */
export function solverFor(board, signal) {
  const start = play(board, "");
  const goal = play(preset("last", start.size), "");
  return {
    start,
    goal,
    /** @type {(options: SolveOptions, nodes?: number) => Promise<Replay>} */
    replay: async (options, nodes) => new Replay(await ask("trace", { board, options, nodes }, signal), start),
    /** @param {SolveOptions} options */
    result: async (options) => (await ask("trace", { board, options, nodes: 0 }, signal)).result,
    /** @param {SolveOptions} options */
    footprint: (options) => ask("footprint", { board, options }, signal),
    /** @param {Heuristic} heuristic */
    working: (heuristic) => ask("working", { heuristic, board, goal: goal.text }, signal),
    terrain: () => loadTerrain(start, goal, signal),
  };
}

/**
 * Why a chapter cannot be told on a board, if it cannot.
 * @param {Chapter<unknown>} chapter
 * @param {string} board
 * @param {Say} say
 */
export function misfit({ board: own, leastMoves }, board, say) {
  const { size } = play(own, "");
  if (play(board, "").size !== size) return say.misfit.size(size);
  if (leastMoves === undefined) return "";
  const { repair, goal } = survey(board, "last");
  if (repair) return say.misfit.unsolvable;
  const moves = distance(board, "last") ?? (board === goal.text ? 0 : Infinity);
  return moves < leastMoves ? say.misfit.near(leastMoves) : "";
}

/** @type {(first: number, last: number, seconds: number) => Slide["run"]} */
export const run = (first, last, seconds) => ({ first, last, seconds });

/** @type {(replay: Replay, step: number) => Picture} */
export const tree = (replay, step) => ({ kind: "tree", replay, frame: replay.frame(step) });

/**
 * The tree after its last expansion, with the goal picked out.
 * @param {Replay} replay
 * @returns {Picture}
 */
export function goalFound(replay) {
  const lit = [...replay.trace.path.slice(-1)];
  return { kind: "tree", replay, frame: { ...replay.frame(replay.expansions), lit } };
}

/**
 * A slide on which a whole search plays across the map.
 * @param {string} text
 * @param {Terrain} terrain
 * @param {Replay} replay
 * @returns {Slide}
 */
export function acrossMap(text, terrain, replay) {
  return {
    text,
    run: run(0, replay.last, 4),
    picture: (step) => ({ kind: "map", terrain, replay, frame: replay.frame(step) }),
  };
}

/** A program's slides share these, and the table has 181,440 steps to go through. */
const lastMoments = memo(momentsOf);

/**
 * The slides that end a chapter: its program, line by line and then to the end.
 * @param {Program} program
 * @param {(say: Say) => Record<"start" | "take" | "add" | "finish", string>} wordsOf
 * @returns {((facts: { replay: Replay, terrain?: Terrain }, say: Say) => Slide)[]}
 */
export function programSlides(program, wordsOf) {
  return /** @type {const} */ (["start", "take", "add", "finish"]).map((part) => ({ replay, terrain }, say) => {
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
