// A search in a few lines, under the rules in force.

/** @import { Plan } from "#solver" */
/** @import { Words } from "../locales/index" */
/** @typedef {"start" | "pick" | "take" | "skip" | "add" | "drop" | "cut" | "finish"} Line */

/**
 * How f is made, from these values of g and h, or else from the letters.
 * @param {Plan} plan
 * @param {number | string} g
 * @param {number | string} h
 */
export function formula({ profile, rules }, g = "g", h = "h") {
  const sum = `${g} + ${rules.weight === 1 ? "" : `${rules.weight}×`}${h}`;
  const twice = typeof g === "number" ? `2×${g}` : "2g";
  return { g: `${g}`, h: `${h}`, sum, middle: `max(${sum}, ${twice})` }[profile.evaluation ?? "g"];
}

/**
 * The value that a search goes by, as `h` or `f = g + h`.
 * @param {Plan} plan
 */
export function valueName(plan) {
  const made = formula(plan);
  return made.length > 1 ? `f = ${made}` : made;
}

/**
 * The values to show for each board. An f that is only g or h again would read as a wrong sum.
 * @param {import("#solver").Profile} profile
 * @returns {("g" | "h" | "f")[]}
 */
export function shownValues({ informed, evaluation }) {
  if (!informed) return ["g"];
  return evaluation === "sum" || evaluation === "middle" ? ["g", "h", "f"] : ["g", "h"];
}

/**
 * @param {Words} t
 * @param {Plan} plan
 * @returns {{ line: Line, indent: number, text: string }[]}
 */
export function pseudocode(t, plan) {
  const { profile, rules } = plan;
  const [own, say] = [t.searches[plan.algorithm], t.code];
  const duplicate = {
    seen: profile.reopens ? say.dropUnlessShorter : say.dropSeen,
    closed: say.dropExpanded,
    visited: say.dropExpanded,
    path: say.dropAncestor,
    parent: rules.countUndo && profile.rules.includes("duplicates") && say.dropUndo,
    none: false,
  }[rules.duplicates];
  const [{ depthLimit }, testsOnTaking] = [rules, rules.goalTest === "expanded"];
  const deepens = profile.frontier === "rounds";
  const limit =
    depthLimit !== null && (deepens ? say.lastRound : testsOnTaking ? say.skipAtDepth : say.dropAtDepth)(depthLimit);
  // A limit on depth alone is met when a board is tested. One on f is met when it is generated.
  const skipsAtBound = deepens && testsOnTaking && !profile.informed;
  const finish = own.finish ?? say.finish[rules.goalTest];
  const pick = rules.width === null ? own.pick : say.keepLowest(rules.width);
  const inset = pick ? 1 : 0;

  /** @type {[Line, number, string | boolean | undefined][]} */
  const lines = [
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

/**
 * A rule for ties as it works out. Among boards with equal g, or equal h, there is no lower h to prefer.
 * @param {import("#solver").Ties} ties
 * @param {import("#solver").Profile} profile
 */
export const tiesInEffect = (ties, { evaluation }) =>
  ties === "lowest-h" && (evaluation === "g" || evaluation === "h") ? "oldest" : ties;

/**
 * Which board goes first when nothing else decides.
 * @param {Words} t
 * @param {Plan} plan
 */
export function tieBreak(t, plan) {
  const { profile, rules } = plan;
  const among = profile.frontier === "priority" && t.ties[tiesInEffect(rules.ties, profile)](valueName(plan)[0]);
  return [t.searches[plan.algorithm].ties, among].filter(Boolean).join(" ");
}

/** @param {import("#solver").Profile} profile Whether a value picks its next board. In IDA* it only cuts boards off. */
export const goesByValue = ({ evaluation, frontier }) => Boolean(evaluation) && frontier !== "rounds";
