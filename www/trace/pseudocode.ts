// A search in a few lines, under the rules in force.

import type { Plan, Profile, Ties } from "#solver";
import type { Words } from "../locales";

export type Line = "start" | "pick" | "take" | "skip" | "add" | "drop" | "cut" | "finish";

/** How f is made, from these values of g and h, or else from the letters. */
export function formula({ profile, rules }: Plan, g: number | string = "g", h: number | string = "h") {
  const sum = `${g} + ${rules.weight === 1 ? "" : `${rules.weight}×`}${h}`;
  const twice = typeof g === "number" ? `2×${g}` : "2g";
  return { g: `${g}`, h: `${h}`, sum, middle: `max(${sum}, ${twice})` }[profile.evaluation ?? "g"];
}

/** The value that a search goes by, as `h` or `f = g + h`. */
export function valueName(plan: Plan) {
  const made = formula(plan);
  return made.length > 1 ? `f = ${made}` : made;
}

/** The values to show for each board. An f that is only g or h again would read as a wrong sum. */
export function shownValues({ informed, evaluation }: Profile): ("g" | "h" | "f")[] {
  if (!informed) return ["g"];
  return evaluation === "sum" || evaluation === "middle" ? ["g", "h", "f"] : ["g", "h"];
}

export function pseudocode(t: Words, plan: Plan): { line: Line; indent: number; text: string }[] {
  const { profile, rules } = plan;
  const own = t.searches[plan.algorithm];
  const say = t.code;
  const duplicate = {
    seen: profile.reopens ? say.dropUnlessShorter : say.dropSeen,
    closed: say.dropExpanded,
    visited: say.dropExpanded,
    path: say.dropAncestor,
    parent: rules.countUndo && profile.rules.includes("duplicates") && say.dropUndo,
    none: false,
  }[rules.duplicates];
  const { depthLimit } = rules;
  const testsOnTaking = rules.goalTest === "expanded";
  const deepens = profile.frontier === "rounds";
  const limit =
    depthLimit !== null && (deepens ? say.lastRound : testsOnTaking ? say.skipAtDepth : say.dropAtDepth)(depthLimit);
  // A limit on depth alone is met when a board is tested. One on f is met when it is generated.
  const skipsAtBound = deepens && testsOnTaking && !profile.informed;
  const finish = own.finish ?? say.finish[rules.goalTest];
  const pick = rules.width === null ? own.pick : say.keepLowest(rules.width);
  const inset = pick ? 1 : 0;

  const lines: [Line, number, string | boolean | undefined][] = [
    ["start", 0, own.start],
    ["pick", 0, pick],
    ["take", inset, own.take ?? say.takeLowest(valueName(plan))],
    ["finish", inset + 1, testsOnTaking && finish],
    ["cut", inset + 1, skipsAtBound ? say.skipAtLimit : testsOnTaking && !deepens && limit],
    ["skip", inset + 1, rules.duplicates === "visited" && say.skipExpanded],
    ["add", inset + 1, own.add],
    ["drop", inset + 1, duplicate],
    ["cut", inset + 1, !skipsAtBound && own.cut],
    ["cut", inset + 1, !testsOnTaking && !deepens && limit],
    ["finish", 0, !testsOnTaking && finish],
    ["start", 0, deepens && limit],
  ];
  return lines.flatMap(([line, indent, text]) => (typeof text === "string" ? [{ line, indent, text }] : []));
}

/** A rule for ties as it works out. Among boards with equal g, or equal h, there is no lower h to prefer. */
export const tiesInEffect = (ties: Ties, { evaluation }: Profile) =>
  ties === "lowest-h" && (evaluation === "g" || evaluation === "h") ? "oldest" : ties;

/** Which board goes first when nothing else decides. */
export function tieBreak(t: Words, plan: Plan) {
  const { profile, rules } = plan;
  const among = profile.frontier === "priority" && t.ties[tiesInEffect(rules.ties, profile)](valueName(plan)[0]);
  return [t.searches[plan.algorithm].ties, among].filter(Boolean).join(" ");
}

/** Whether a value picks a search's next board. In IDA* it only cuts boards off. */
export const goesByValue = ({ evaluation, frontier }: Profile) => Boolean(evaluation) && frontier !== "rounds";
