// The questions of "Predict the next node". The right answer is whatever the recorded search did.

import type { Words } from "../../locales";
import { formula, tieBreak, valueName } from "../../trace/pseudocode";
import { type Frame, GOAL, type Replay, START } from "../../trace/replay";

/** How many steps are looked through for one that has a choice. */
const MOST_SKIPPED = 200;

export interface Question {
  step: number;
  /** The nodes to choose from. They are sorted by their cells, so that their order gives nothing away. */
  nodes: number[];
  /** How many boards wait on each side. */
  queued: number[];
}

/** The front of a frontier, less the boards at a depth limit, which will never be expanded. */
function firstFew(replay: Replay, frame: Frame, side: number, count: number) {
  const limit = replay.profile.informed ? replay.rules.depthLimit : replay.bound(frame);
  const eligible = replay.open(frame, side).filter((node) => replay.trace.g[node] !== limit);
  return [...eligible.subarray(0, count)];
}

/** The first step from this one at which there is a choice to make. */
export function nextQuestion(replay: Replay, from: number): Question | undefined {
  const cellsOf = (node: number) => String(replay.position(node).cells);
  for (let step = from; step < Math.min(replay.expansions, from + MOST_SKIPPED); step++) {
    const frame = replay.frame(step);
    const queued = [START, GOAL].map((side) => replay.open(frame, side).length);
    // Hill climbing has no frontier, and chooses among one board's successors.
    const nodes =
      replay.profile.frontier === "single"
        ? replay.children(frame.current, frame)
        : queued.flatMap((_, side) => firstFew(replay, frame, side, queued.every(Boolean) ? 3 : 5));
    if (nodes.length > 1 && nodes.includes(replay.trace.expanded[step]))
      return { step, queued, nodes: nodes.sort((one, other) => cellsOf(one).localeCompare(cellsOf(other))) };
  }
  return undefined;
}

export function factsOf({ trace: { g, h, made, side, direction } }: Replay, node: number) {
  return { g: g[node], h: h[node], made: made[node], side: side[node], letter: g[node] ? "udlr"[direction[node]] : "" };
}

/** Why the search took the board that it did after this step. */
export function explainNext(t: Words, replay: Replay, step: number) {
  const { expanded, f, plan } = replay.trace;
  const { roots, frontier } = plan.profile;
  const node = expanded[step];
  const { g, h, side } = factsOf(replay, node);
  if (frontier === "stack" || frontier === "rounds") return t.predict.deepest(g);
  if (frontier === "queue") {
    const isMidLayer = step > 0 && !replay.endsLayer(step);
    return (roots === "both" ? t.predict.turn(side === GOAL, isMidLayer) : "") + t.predict.oldest;
  }
  if (frontier === "beam") return `${t.predict.inBeam(plan.rules.width ?? 0, g, h)} ${tieBreak(t, plan)}`;
  const value = valueName(plan);
  const worked = value.length > 1 ? `${formula(plan, g, h)} = ${f[node]}` : `${f[node]}`;
  return `${t.predict.lowest(t.searches[plan.algorithm].name, value[0], worked)} ${tieBreak(t, plan)}`;
}
