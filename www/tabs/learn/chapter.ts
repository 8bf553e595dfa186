// What a chapter is. None of this touches the document.

import { distance, play, survey } from "#rules";
import type { Link } from "../../model/link";
import type { Picture } from "./figures";
import type { Program } from "./moments";
import type { Solver } from "./solver";

/** The lesson's words. */
export type Say = typeof import("../../locales/en/lesson").default;

export type Run = { first: number; last: number; seconds: number };

export interface Slide {
  /** A new term stands in square brackets. */
  text: string;
  /** Advice on the controls. It is left out when the lesson is presented or printed. */
  hint?: string;
  /** On a slide with a run, it is a function of how far that has got. */
  picture: Picture | ((at: number) => Picture);
  /** The values of `at` that play when the slide opens. */
  run?: Run;
  /** The next slide answers it. */
  question?: { options: string[]; right: number };
  program?: Program;
  /** The rules that the Algorithms tab needs, beyond the usual ones, to show the same search. */
  rules?: Partial<Link>;
}

/**
 * Works out every figure that a slide quotes or draws, so that the slide is true of any board that fits.
 * It asks the solver only for what this slide needs, which is why a link to one slide opens quickly.
 */
export type SlideMaker = (solver: Solver, say: Say) => Slide | Promise<Slide>;

export interface Chapter {
  /** The board that the chapter is told on, until the reader changes it. */
  board: string;
  /** How far from the goal a board must be. Without it, even an unsolvable one will do. */
  leastMoves?: number;
  /** How far from the goal a board may be, if a farther one would have too large a trace. */
  mostMoves?: number;
  /** How far from the goal Shuffle goes. */
  shuffleMoves?: number;
  /** Whether its figures have tiles to slide. */
  hasOwnTiles?: boolean;
  /** Where a figure that is not a replay leads. */
  link: Partial<Link>;
  /** The task of the lab to which its last slide leads. */
  task?: Link["task"];
  slides: SlideMaker[];
}

export const pictureAt = ({ picture }: Slide, at: number) => (typeof picture === "function" ? picture(at) : picture);

/** Why a chapter cannot be told on a board, if it cannot. */
export function misfit({ board: own, leastMoves, mostMoves = Infinity }: Chapter, board: string, say: Say) {
  const { size } = play(own, "");
  if (play(board, "").size !== size) return say.misfit.size(size);
  if (leastMoves === undefined) return "";
  const { repair, goal } = survey(board, "last");
  if (repair) return say.misfit.unsolvable;
  const moves = distance(board, "last") ?? (board === goal.text ? 0 : Infinity);
  if (moves > mostMoves) return say.misfit.far(mostMoves);
  return moves < leastMoves ? say.misfit.near(leastMoves) : "";
}
