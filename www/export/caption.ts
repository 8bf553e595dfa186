// What a saved figure says of itself: its board, goal, search and rules, in words and in its file's name.

import type { Position } from "#rules";
import type { Heuristic, Plan, SolveOptions } from "#solver";
import type { Words } from "../locales";
import { RULES } from "../trace/algorithms";
import { whyStopped } from "../trace/narration";
import { goesByValue, tieBreak, valueName } from "../trace/pseudocode";
import type { Frame, Replay } from "../trace/replay";
import type { KeyItem } from "../ui/legend";

export interface Caption {
  title: string;
  /** One short line, on the moment that is shown. */
  status?: string;
  /** The puzzle and the rules. */
  lines: string[];
  key?: KeyItem[];
}

/** The board of a larger puzzle would not fit in a file's name. */
const MOST_NAMED_CELLS = 16;

/** A search and all its rules, as sentences from which it could be worked by hand. */
export function describeSearch(t: Words, plan: Plan, heuristic: Heuristic | undefined) {
  const { profile, rules } = plan;
  const say = t.saving;
  return [
    say.search(
      t.searches[plan.algorithm].name,
      heuristic ? say.heuristics[heuristic] : "",
      goesByValue(profile) ? valueName(plan) : "",
    ),
    t.moveOrder(plan.order, rules.countUndo),
    profile.rules.includes("goalTest") && say.goalTest[rules.goalTest],
    say.duplicates[rules.duplicates === "seen" && profile.reopens ? "reopen" : rules.duplicates],
    profile.roots === "both" && profile.frontier === "queue" && say.turns,
    tieBreak(t, plan),
    rules.width !== null && say.width(rules.width),
    rules.depthLimit !== null && say.depthLimit(rules.depthLimit),
  ]
    .filter(Boolean)
    .join(" ");
}

/** The rules that several searches were given, where each has defaults of its own. */
export function describeRules(t: Words, chosen: Partial<Record<(typeof RULES)[number] | "order", unknown>>) {
  const labels: Record<string, Record<string, string> | undefined> = t.rules.values;
  const changes = RULES.filter((rule) => isSet(chosen[rule])).map((rule) => {
    const value = chosen[rule] === true ? t.yes : String(chosen[rule]);
    return `${t.rules.names[rule]}: ${labels[rule]?.[value] ?? value}`;
  });
  return t.saving.rules([`${t.order}: ${[...String(chosen.order)].join(" ")}`, ...changes]);
}

const isSet = (value: unknown) => Boolean(value) || value === 0;

/** The rules as one cell of a CSV file, in the words of a link. */
export function rulesAsKeys(options: Partial<Record<keyof SolveOptions, unknown>>) {
  const keyOf = (rule: string) => rule.replace(/[A-Z]/, "-$&").toLowerCase();
  const rules = (["order", ...RULES] as const).filter((rule) => isSet(options[rule]));
  return rules.map((rule) => `${keyOf(rule)}=${options[rule] === true ? 1 : options[rule]}`).join(" ");
}

/** A plan's rules, without those that its algorithm has no use for. */
export const rulesOf = ({ order, rules, profile }: Plan) => ({
  order,
  ...Object.fromEntries(profile.rules.map((rule) => [rule, rules[rule]])),
});

export function captionOf(t: Words, replay: Replay, frame: Frame, title: string): Caption {
  const { plan, result } = replay.trace;
  const say = t.saving;
  const bound = replay.bound(frame);
  const deepens = plan.profile.frontier === "rounds";
  const ending = result.reason ? say.gaveUp(whyStopped(t, result)) : say.solved(result.length ?? 0);
  const { expanded, generated } = replay.counts(frame);
  const status = [
    say.counts(expanded, generated),
    deepens && `${t.bound(bound ?? 0, plan.profile.informed, frame.isPastCap ? 0 : frame.round + 1)}${say.fullStop}`,
    frame.phase === "end" && ending,
  ];
  return {
    title: say.titleOf(t.searches[plan.algorithm].name, title),
    status: status.filter(Boolean).join(" "),
    lines: [
      say.puzzle(replay.start.text, plan.goal),
      describeSearch(t, plan, result.heuristic),
      ...(frame.isPastCap ? [t.capped(replay.expansions, result.stats.expanded)] : []),
    ],
  };
}

/** A file's name, without its extension. */
export function fileName(...parts: (Position | string | number | false | null | undefined)[]) {
  const word = (part: Position | string | number) =>
    typeof part !== "object" ? part : part.cells.length > MOST_NAMED_CELLS ? part.size : part.text.replace(/\W/g, "_");
  return ["eight", ...parts.flatMap((part) => (part || part === 0 ? [word(part)] : []))].join("-");
}

export function nameOfSearch(
  kind: string,
  { start, trace: { plan, result } }: Replay,
  goal: Position,
  { phase, step }: Frame,
) {
  const moment = phase === "end" ? "end" : `step-${step}`;
  return fileName(kind, plan.algorithm, result.heuristic, start, "to", goal, plan.order, moment);
}
