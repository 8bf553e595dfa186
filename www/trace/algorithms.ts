// What each algorithm is, from the solver's own table, and the options that the page gives it.

import { algorithms } from "#rules";

/** @import { Algorithm, Link, Profile, Rule } from "#rules" */

/** The solver's own width finds better answers, but a beam must be narrow to be seen as one. */
export const NARROW_BEAM = 4;

/** @type {Map<Algorithm, Profile> | undefined} */
let table;

export function profiles() {
  table ??= new Map(algorithms());
  return table;
}

/** @param {Algorithm} algorithm */
export const profileOf = (algorithm) => /** @type {Profile} */ (profiles().get(algorithm));

/**
 * The search that the page's choices describe.
 * @param {Pick<Link, Rule | "algorithm" | "heuristic" | "order">} chosen
 * @param {string} goal
 */
export function searchFor({ algorithm, heuristic, order, ...rules }, goal) {
  return { ...rulesFor(algorithm, rules), goal, algorithm, heuristic, order };
}

/**
 * The page keeps one set of rules, so that a course's conventions last from one algorithm to the
 * next. Each is given those that it can use.
 * @param {Algorithm} algorithm
 * @param {Pick<Link, Rule>} chosen
 * @returns {import("#solver").SolveOptions}
 */
export function rulesFor(algorithm, chosen) {
  const values = { ...chosen, weight: chosen.weight && Number(chosen.weight), width: chosen.width ?? NARROW_BEAM };
  return Object.fromEntries(profileOf(algorithm).rules.map((rule) => [rule, values[rule]]));
}
