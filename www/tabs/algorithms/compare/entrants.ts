// The searches that are compared, and what they are called.

import type { Algorithm, Heuristic, SolveOptions } from "#solver";
import type { Words } from "../../../locales";
import { type ChosenRules, profileOf, profiles, rulesFor } from "../../../trace/algorithms";

export interface Entrant {
  algorithm: Algorithm;
  heuristic?: Heuristic;
}

/** The rules that the reader has chosen for all the searches at once. */
export type SharedRules = ChosenRules & { order: string };

/** An entrant with everything that the solver needs to run it. */
export type Search = SolveOptions & Entrant & { goal: string };

/** These race until the reader asks for all. They are in the order in which a course meets them. */
const FIRST_FIVE: Algorithm[] = ["bfs", "bidirectional", "greedy", "astar", "idastar"];

/** These join the full race, to show what the heuristic is worth. */
const OTHER_HEURISTICS: Entrant[] = [
  { algorithm: "idastar", heuristic: "pattern-db" },
  { algorithm: "astar", heuristic: "linear-conflict" },
  { algorithm: "astar", heuristic: "misplaced" },
];

export function entrants(areAllWanted: boolean): Entrant[] {
  const names = new Set([...FIRST_FIVE, ...(areAllWanted ? profiles().keys() : [])]);
  const usual: Entrant[] = [...names].map((algorithm) => ({
    algorithm,
    heuristic: profileOf(algorithm).informed ? "manhattan" : undefined,
  }));
  return areAllWanted ? [...usual, ...OTHER_HEURISTICS] : usual;
}

export function searchOf(entrant: Entrant, goal: string, rules: SharedRules, timeLimit: number): Search {
  return { ...rulesFor(entrant.algorithm, rules), ...entrant, goal, order: rules.order, timeLimit };
}

/** Whether it expands boards at all. Solving row by row does not. */
export const expandsBoards = ({ algorithm }: Entrant) => profileOf(algorithm).frontier !== "absent";

export function nameOf(t: Words, { algorithm, heuristic, weight, width }: Search) {
  const times = weight && weight > 1 ? `${weight}×` : "";
  const name = t.searches[algorithm].short + (width ? ` (${width})` : "");
  return name + (heuristic ? ` · ${times}${t.shortHeuristics[heuristic]}` : "");
}
