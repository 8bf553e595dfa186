// The sentence for a step, and the line of pseudocode that goes with it.

import type { Report } from "#solver";
import type { Words } from "../locales";
import { formula, type Line } from "./pseudocode";
import { CUT_OFF, type Frame, GOAL, KEPT, NONE, type Replay, SEEN, SHORTER } from "./replay";

export type Story = { sentence: string; line: Line };

/** @param least The length of a shortest solution, if known. */
export function narrate(t: Words, replay: Replay, frame: Frame, least: number | undefined): Story {
  const { result, g, capped, plan, path } = replay.trace;
  const { current, phase, lit } = frame;
  const say = t.narration;
  const own = t.searches[plan.algorithm];
  if (phase === "start") return { sentence: say.start[plan.profile.roots], line: "start" };
  if (phase === "expand") return narrateExpansion(t, replay, frame);
  if (phase === "meet") return { sentence: own.meet?.(g[lit[0]], g[lit[1]]) ?? "", line: "finish" };
  if (phase === "walk") return { sentence: say.walk(g[current], result.moves?.[lit.length - 1] ?? ""), line: "finish" };

  const { length = 0, reason, stats } = result;
  const why = plan.shortest ? own.why : undefined;
  const shortest = result.shortest ? length : least;
  let ending = reason ? explainStop(t, replay) : say.end(length, why, shortest);
  const isLost = plan.profile.frontier === "beam" && path.length === 0;
  if (plan.profile.frontier === "beam") ending = isLost ? say.beamLost(length) : say.beamEnd(length, shortest);
  return {
    sentence: capped ? `${say.skipped(stats.expanded - replay.expansions)} ${ending}` : ending,
    line: result.stuck ? "cut" : reason || isLost ? "take" : "finish",
  };
}

function explainStop(t: Words, { trace: { result, plan, proved } }: Replay) {
  const { reason = "exhausted", stuck, stats } = result;
  const limit = plan.rules.depthLimit ?? 0;
  if (stuck) return t.narration.stuck(stuck.at === "plateau", stuck.g, stuck.h);
  if (reason === "exhausted") return t.narration.exhausted(limit, proved > limit);
  // The result's own bound may come from a heuristic that this search never used.
  return t.narration.stopped(t.stopped[reason], stats.stored, proved, reason === "memory-limit");
}

/** IDA* drops a board whose f is over its limit. A limit on depth keeps a board that is at the limit from being expanded. */
const dropsOverLimit = ({ profile }: Replay) => profile.informed && profile.frontier === "rounds";

/** What a legend calls a node's status. */
export const nameOfStatus = (t: Words, replay: Replay, status: keyof Words["legend"]) =>
  t.legend[status === "cutOff" && dropsOverLimit(replay) ? "overLimit" : status];

/** In a word or two, why a search has no answer, if it stopped. */
export const whyStopped = (t: Words, { reason, stuck }: Pick<Report, "reason" | "stuck">) =>
  reason ? t.gaveUp[stuck ? "stuck" : reason] : "";

/** Why a board is the one to expand. */
function explainChoice(t: Words, { trace: { g, h, f, side, plan } }: Replay, node: number) {
  const say = t.narration;
  const { frontier, evaluation } = plan.profile;
  if (frontier === "single") return say.standsAt(h[node]);
  if (frontier === "beam") return say.takeKept(g[node], h[node]);
  if (frontier !== "priority") return say.takeEnd(frontier !== "queue", g[node], side[node] === GOAL);
  if (evaluation === "h") return say.takeNearest(h[node]);
  if (evaluation === "g") return say.takeLowest("g", `${g[node]}`);
  return say.takeLowest("f", `${formula(plan, g[node], h[node])} = ${f[node]}`.replaceAll(" ", "\u00a0"));
}

function narrateExpansion(t: Words, replay: Replay, frame: Frame): Story {
  const { fate, side, bounds } = replay.trace;
  const { roots, frontier, informed } = replay.profile;
  const { current, step, round } = frame;
  const say = t.narration;
  const children = replay.children(current, frame);
  const [kept, seen, dropped, shorter] = [KEPT, SEEN, CUT_OFF, SHORTER].map(
    (kind) => children.filter((child) => fate[child] === kind).length,
  );
  const opensLayer = replay.endsLayer(step - 1);

  let lead = explainChoice(t, replay, current);
  let line: Story["line"] = dropped > 0 ? "cut" : seen > 0 ? "drop" : kept + shorter > 0 ? "add" : "take";
  if (frontier === "single" && kept > 0) line = "add";
  if (opensLayer && roots === "both" && frontier === "queue") {
    const [own, other] = [side[current], 1 - side[current]].map((tree) => replay.open(replay.frame(step - 1), tree));
    lead = say.pickSide(side[current] === GOAL, own.length, other.length);
    line = "pick";
  } else if (opensLayer && frontier === "rounds") {
    lead = say.newRound(bounds[round], informed);
    line = "pick";
  }
  const touches = children.some((child) => replay.twin(child, frame) !== NONE);
  const [passed, cutOff] = frontier === "single" ? [dropped, 0] : [0, dropped];
  const skipped = replay.skipped(frame);
  const sentence = say.expansion(lead, {
    kept,
    seen,
    cutOff,
    passed,
    shorter,
    touches,
    isOver: dropsOverLimit(replay),
  });
  if (skipped.dropped && frontier === "beam") {
    return { sentence: `${say.narrows(replay.rules.width ?? 0, skipped.dropped)} ${sentence}`, line: "pick" };
  }
  const before = [skipped.dropped && say.testedOnly(skipped.dropped), skipped.seen && say.skippedAsSeen(skipped.seen)];
  return { sentence: [...before, sentence].filter(Boolean).join(" "), line: skipped.seen ? "skip" : line };
}
