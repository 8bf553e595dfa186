// The sentence for a step, and the line of pseudocode that goes with it.

import { CUT_OFF, GOAL, KEPT, NONE, SEEN, SHORTER } from "./replay.js";

/** @import { Frame, Replay } from "./replay.js" */
/** @import { Words } from "../locales/index.js" */
/** @typedef {"start" | "pick" | "take" | "add" | "drop" | "finish"} Line */

/**
 * @param {Words} t
 * @param {Replay} replay
 * @param {Frame} frame
 * @param {number | undefined} least The length of a shortest solution, if known.
 * @returns {{ sentence: string, line: Line }}
 */
export function narrate(t, replay, frame, least) {
  const { result, g, capped } = replay.trace;
  const { algorithm } = replay;
  const { current, phase, lit } = frame;
  const say = t.narration;
  if (phase === "start") return { sentence: say.start(algorithm), line: "start" };
  if (phase === "expand") return narrateExpansion(t, replay, frame);
  if (phase === "meet") return { sentence: say.meet(g[lit[0]], g[lit[1]]), line: "finish" };
  if (phase === "walk") return { sentence: say.walk(g[current], result.moves?.[lit.length - 1] ?? ""), line: "finish" };

  const { length = 0, reason, lowerBound = 0, stats } = result;
  const ending = reason
    ? say.stopped(t.stopped[reason], stats.stored, lowerBound, reason === "memory-limit")
    : say.end(algorithm, length, result.shortest ? length : least);
  return {
    sentence: capped ? `${say.skipped(stats.expanded - replay.expansions)} ${ending}` : ending,
    line: reason ? "take" : "finish",
  };
}

/**
 * @param {Words} t
 * @param {Replay} replay
 * @param {Frame} frame
 * @returns {{ sentence: string, line: Line }}
 */
function narrateExpansion(t, replay, frame) {
  const { fate, g, h, side, bounds } = replay.trace;
  const { algorithm } = replay;
  const { current, step, round } = frame;
  const say = t.narration;
  const children = replay.children(current, frame);
  const [kept, seen, cutOff, shorter] = [KEPT, SEEN, CUT_OFF, SHORTER].map(
    (kind) => children.filter((child) => fate[child] === kind).length,
  );
  const opensLayer = replay.layerEnds.includes(step - 1);

  let lead = say.take(algorithm, { g: g[current], h: h[current], fromGoal: side[current] === GOAL });
  /** @type {Line} */
  let line = seen + cutOff > 0 ? "drop" : kept + shorter > 0 ? "add" : "take";
  if (opensLayer && algorithm === "bidirectional") {
    const [own, other] = [side[current], 1 - side[current]];
    lead = say.pickSide(own === GOAL, frame.trees[own].kept[g[current]], frame.trees[other].queued);
    line = "pick";
  } else if (opensLayer && replay.deepens) {
    lead = say.newRound(bounds[round], algorithm === "idastar");
    line = "pick";
  }
  const touches = children.some((child) => replay.twin(child, frame) !== NONE);
  return { sentence: say.expansion(lead, { kept, seen, cutOff, shorter, touches }), line };
}
