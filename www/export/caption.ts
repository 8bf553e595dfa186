// What a saved figure says of itself: its board, goal, search and rules, in words and in its file's name.

import { RULES } from "../parts/rules/rules";
import { whyStopped } from "../trace/narration";
import { goesByValue, tieBreak, valueName } from "../trace/pseudocode";

/** @import { Heuristic, Plan, SolveOptions } from "#solver" */
/** @import { Position } from "#rules" */
/** @import { Words } from "../locales/index" */
/** @import { Frame, Replay } from "../trace/replay" */

/**
 * @typedef {object} Caption
 * @property {string} title
 * @property {string} [status] One short line, on the moment that is shown.
 * @property {string[]} lines The puzzle and the rules.
 * @property {KeyItem[]} [key]
 *
 * @typedef {object} KeyItem
 * @property {string} text
 * @property {"dot" | "line" | "box" | "ring"} [sign]
 * @property {string} [tone] The name of the sign's colour in the style sheet.
 */

/** The board of a larger puzzle would not fit in a file's name. */
const MOST_NAMED_CELLS = 16;

/**
 * A search and all its rules, as sentences from which it could be worked by hand.
 * @param {Words} t
 * @param {Plan} plan
 * @param {Heuristic | undefined} heuristic
 */
export function describeSearch(t, plan, heuristic) {
  const [{ profile, rules }, say] = [plan, t.saving];
  return [
    say.search(
      t.searches[plan.algorithm].name,
      heuristic ? say.heuristics[heuristic] : "",
      goesByValue(profile) ? valueName(plan) : "",
    ),
    t.moveOrder(plan.order, rules.countUndo),
    profile.rules.includes("goalTest") && say.goalTest[rules.goalTest],
    say.duplicates[rules.duplicates === "seen" && profile.reopens ? "reopen" : rules.duplicates],
    tieBreak(t, plan),
    rules.width !== null && say.width(rules.width),
    rules.depthLimit !== null && say.depthLimit(rules.depthLimit),
  ]
    .filter(Boolean)
    .join(" ");
}

/**
 * The rules that several searches were given, where each has defaults of its own.
 * @param {Words} t
 * @param {Partial<Record<(typeof RULES)[number] | "order", unknown>>} chosen
 */
export function describeRules(t, chosen) {
  /** @type {Record<string, Record<string, string> | undefined>} */
  const labels = t.rules.values;
  const changes = RULES.filter((rule) => isSet(chosen[rule])).map((rule) => {
    const value = chosen[rule] === true ? t.yes : String(chosen[rule]);
    return `${t.rules.names[rule]}: ${labels[rule]?.[value] ?? value}`;
  });
  return t.saving.rules([`${t.order}: ${[...String(chosen.order)].join(" ")}`, ...changes]);
}

/** @param {unknown} value */
const isSet = (value) => Boolean(value) || value === 0;

/**
 * The rules as one cell of a CSV file, in the words of a link.
 * @param {Partial<Record<keyof SolveOptions, unknown>>} options
 */
export function rulesAsKeys(options) {
  const keyOf = (/** @type {string} */ rule) => rule.replace(/[A-Z]/, "-$&").toLowerCase();
  const rules = /** @type {const} */ (["order", ...RULES]).filter((rule) => isSet(options[rule]));
  return rules.map((rule) => `${keyOf(rule)}=${options[rule] === true ? 1 : options[rule]}`).join(" ");
}

/** @param {Plan} plan Its rules, less those that its algorithm has no use for. */
export const rulesOf = ({ order, rules, profile }) => ({
  order,
  ...Object.fromEntries(profile.rules.map((rule) => [rule, rules[rule]])),
});

/**
 * @param {Words} t
 * @param {Replay} replay
 * @param {Frame} frame
 * @param {string} title
 * @returns {Caption}
 */
export function captionOf(t, replay, frame, title) {
  const [{ plan, result }, say] = [replay.trace, t.saving];
  const [bound, deepens] = [replay.bound(frame), plan.profile.frontier === "rounds"];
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

/**
 * A file's name, without its extension.
 * @param {(Position | string | number | false | null | undefined)[]} parts
 */
export function fileName(...parts) {
  const word = (/** @type {Position | string | number} */ part) =>
    typeof part !== "object" ? part : part.cells.length > MOST_NAMED_CELLS ? part.size : part.text.replace(/\W/g, "_");
  return ["eight", ...parts.flatMap((part) => (part || part === 0 ? [word(part)] : []))].join("-");
}

/**
 * @param {string} kind
 * @param {Replay} replay
 * @param {Position} goal
 * @param {Frame} frame
 */
export function nameOfSearch(kind, { start, trace: { plan, result } }, goal, { phase, step }) {
  const moment = phase === "end" ? "end" : `step-${step}`;
  return fileName(kind, plan.algorithm, result.heuristic, start, "to", goal, plan.order, moment);
}
