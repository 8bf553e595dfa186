// The pictures and the slides that several chapters share.

import type { SolveOptions } from "#solver";
import type { Terrain } from "../../parts/map/terrain";
import type { Replay } from "../../trace/replay";
import type { Run, Slide, SlideMaker } from "./chapter";
import type { Picture } from "./figures";
import { momentsOf, PROGRAMS } from "./moments";
import { FIRST_NODES, type Solver } from "./solver";

/** Beside a program, a larger tree could not be read, so the map takes its place. */
export const MOST_TREE_NODES = 18;

export const run = (first: number, last: number, seconds: number): Run => ({ first, last, seconds });

export const tree = (replay: Replay, step: number): Picture => ({ kind: "tree", replay, frame: replay.frame(step) });

/** The parts of a slide on which a tree grows from one step to another. */
export const growingTree = (replay: Replay, first: number, last: number, seconds: number) => ({
  run: run(first, last, seconds),
  picture: (step: number) => tree(replay, step),
});

/** The tree after its last expansion, with the goal picked out. */
export function goalFound(replay: Replay): Picture {
  const lit = [...replay.trace.path.slice(-1)];
  return { kind: "tree", replay, frame: { ...replay.frame(replay.expansions), lit } };
}

const onMap = (terrain: Terrain, replay: Replay, step: number): Picture => ({
  kind: "map",
  terrain,
  replay,
  frame: replay.frame(step),
});

/** A whole search, and the map to draw it on. */
export async function mapped(solver: Solver, options: SolveOptions) {
  const [replay, terrain] = await Promise.all([solver.replay(options), solver.terrain()]);
  return {
    replay,
    terrain,
    result: replay.trace.result,
    /** The parts of a slide on which the search plays across the map. */
    playing: { run: run(0, replay.last, 4), picture: (step: number) => onMap(terrain, replay, step) },
    finished: onMap(terrain, replay, replay.last),
  };
}

/** The slides that end a chapter: its program, line by line and then to the end. */
export function programSlides(name: keyof typeof PROGRAMS, options: SolveOptions): SlideMaker[] {
  const program = PROGRAMS[name];

  async function firstExpansion(solver: Solver) {
    const replay = await solver.replay(options, FIRST_NODES);
    const moments = momentsOf(replay);
    const picture = (at: number): Picture => ({ kind: "tree", replay, ...moments.at(at) });
    return { picture, take: moments.taking(1), next: moments.taking(2) };
  }

  async function theRest(solver: Solver): Promise<Omit<Slide, "text">> {
    // The chapter on BFS keeps to trees, since its board is easy.
    const [replay, terrain] = await Promise.all([solver.replay(options), name !== "bfs" && solver.terrain()]);
    const moments = momentsOf(replay);
    function picture(at: number): Picture {
      const moment = moments.at(at);
      const isLarge = terrain && moment.frame.end > MOST_TREE_NODES;
      return isLarge ? { kind: "map", small: "bare", terrain, replay, ...moment } : { kind: "tree", replay, ...moment };
    }
    return { picture, run: run(moments.taking(2), moments.last, 7) };
  }

  return [
    async (solver, say) => {
      const { picture } = await firstExpansion(solver);
      return { program, text: say[name].code.start, hint: say.lineHint, picture: picture(0) };
    },
    async (solver, say) => {
      const { picture, take } = await firstExpansion(solver);
      return { program, text: say[name].code.take, picture: picture(take) };
    },
    async (solver, say) => {
      const { picture, take, next } = await firstExpansion(solver);
      return { program, text: say[name].code.add, picture, run: run(take + 1, next - 1, 0.7 * (next - take - 2)) };
    },
    async (solver, say) => ({ program, text: say[name].code.finish, hint: say.stepHint, ...(await theRest(solver)) }),
  ];
}
