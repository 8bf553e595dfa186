// What each algorithm is, from the solver's own table, and the options that the page gives it.

import {
  type Algorithm,
  algorithms,
  type Duplicates,
  type GoalTest,
  type Heuristic,
  type Profile,
  type Rule,
  type Ties,
} from "#rules";
import type { SolveOptions } from "#solver";

/** The solver's own width finds better answers, but a beam must be narrow to be seen as one. */
export const NARROW_BEAM = 4;

/** The conventions in which courses differ. Where one is `null`, each algorithm keeps to its own. */
export interface ChosenRules {
  goalTest: GoalTest | null;
  duplicates: Duplicates | null;
  ties: Ties | null;
  countUndo: boolean;
  depthLimit: number | null;
  weight: number | null;
  width: number | null;
}

/** Everything that the reader chooses about a search. */
export interface SearchChoices extends ChosenRules {
  algorithm: Algorithm;
  heuristic: Heuristic;
  order: string;
}

export const NO_RULES: ChosenRules = {
  goalTest: null,
  duplicates: null,
  ties: null,
  countUndo: false,
  depthLimit: null,
  weight: null,
  width: null,
};

export const RULES = Object.keys(NO_RULES) as Rule[];

export const changedRules = (chosen: ChosenRules) => RULES.filter((rule) => chosen[rule] !== NO_RULES[rule]);

/** Copies the choices out of something larger, such as the store's state, and reads nothing else of it. */
export function choicesIn(source: SearchChoices): SearchChoices {
  const { algorithm, heuristic, order, goalTest, duplicates, ties, countUndo, depthLimit, weight, width } = source;
  return { algorithm, heuristic, order, goalTest, duplicates, ties, countUndo, depthLimit, weight, width };
}

let table: Map<Algorithm, Profile> | undefined;

export function profiles() {
  table ??= new Map(algorithms());
  return table;
}

export const profileOf = (algorithm: Algorithm) => profiles().get(algorithm) as Profile;

/** The solver's options for the search that some choices describe. */
export function searchFor(choices: SearchChoices, goal: string) {
  const { algorithm, heuristic, order } = choices;
  return { ...rulesFor(algorithm, choices), goal, algorithm, heuristic, order };
}

/**
 * The page keeps one set of rules, so that a course's conventions last from one algorithm to the
 * next. Each algorithm is given those that it can use.
 */
export function rulesFor(algorithm: Algorithm, chosen: ChosenRules): SolveOptions {
  const setting = (rule: Rule) => chosen[rule] ?? (rule === "width" ? NARROW_BEAM : null);
  return Object.fromEntries(profileOf(algorithm).rules.map((rule) => [rule, setting(rule)]));
}
