// What each algorithm is, from the solver's own table, and the options that the page gives it.

import type { Algorithm, Link, Profile, Rule } from "#rules";
import { algorithms } from "#rules";
import type { SolveOptions } from "#solver";

/** The solver's own width finds better answers, but a beam must be narrow to be seen as one. */
export const NARROW_BEAM = 4;

let table: Map<Algorithm, Profile> | undefined;

export function profiles() {
  table ??= new Map(algorithms());
  return table;
}

export const profileOf = (algorithm: Algorithm) => profiles().get(algorithm) as Profile;

/** The search that the page's choices describe. */
export function searchFor(
  { algorithm, heuristic, order, ...rules }: Pick<Link, Rule | "algorithm" | "heuristic" | "order">,
  goal: string,
) {
  return { ...rulesFor(algorithm, rules), goal, algorithm, heuristic, order };
}

/**
 * The page keeps one set of rules, so that a course's conventions last from one algorithm to the
 * next. Each is given those that it can use.
 */
export function rulesFor(algorithm: Algorithm, chosen: Pick<Link, Rule>): SolveOptions {
  const values = { ...chosen, weight: chosen.weight && Number(chosen.weight), width: chosen.width ?? NARROW_BEAM };
  return Object.fromEntries(profileOf(algorithm).rules.map((rule) => [rule, values[rule]]));
}
