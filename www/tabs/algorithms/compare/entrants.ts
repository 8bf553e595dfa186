import type { Algorithm, Heuristic } from "#solver";
import type { Words } from "../../../locales/index";
import type { Measured } from "../../../solver/tasks";
import { profileOf, profiles } from "../../../trace/algorithms";
import type { Footprint } from "../../../trace/footprint";

export type Entrant = { algorithm: Algorithm; heuristic?: Heuristic };

/** One entrant's run on the board on screen. */
export interface Lane {
  entrant: Entrant;
  name: string;
  /** So far. */
  expanded: number;
  result?: Measured;
  /** What it leaves on the map. */
  footprint?: Footprint;
  /** Why it has no result, once that is certain. */
  excuse?: string;
  /** Whether the board is beyond it. */
  isTooLarge?: boolean;
}

/** Those that race until the reader asks for all, in the order in which a course meets them. */
const FIRST_FIVE: Algorithm[] = ["bfs", "bidirectional", "greedy", "astar", "idastar"];

/** Beside every algorithm, these race to show what the heuristic is worth. */
const GUESTS: Entrant[] = [
  { algorithm: "idastar", heuristic: "pattern-db" },
  { algorithm: "astar", heuristic: "linear-conflict" },
  { algorithm: "astar", heuristic: "misplaced" },
];

/** The lines of the growth chart. */
export const SERIES: Entrant[] = [
  { algorithm: "iddfs" },
  { algorithm: "bfs" },
  { algorithm: "astar", heuristic: "misplaced" },
  { algorithm: "idastar", heuristic: "manhattan" },
  { algorithm: "bidirectional" },
  { algorithm: "astar", heuristic: "manhattan" },
  { algorithm: "astar", heuristic: "linear-conflict" },
  { algorithm: "greedy", heuristic: "manhattan" },
];

/** Roughly how long an entrant takes, as a rank. The quick ones run first, so that the slow hold up nobody. */
export function slowness({ algorithm, heuristic }: Entrant) {
  const { frontier, informed, shortest, roots } = profileOf(algorithm);
  if (frontier === "absent") return 0;
  if (!heuristic) return roots === "both" ? 3 : frontier === "rounds" ? 8 : 7;
  return informed && !shortest ? 1 : { "pattern-db": 2, "linear-conflict": 4, manhattan: 5, misplaced: 6 }[heuristic];
}

export function entrants(areAllWanted: boolean): Entrant[] {
  const names = new Set([...FIRST_FIVE, ...(areAllWanted ? profiles().keys() : [])]);
  const usual: Entrant[] = [...names].map((algorithm) => ({
    algorithm,
    heuristic: profileOf(algorithm).informed ? "manhattan" : undefined,
  }));
  return areAllWanted ? [...usual, ...GUESTS] : usual;
}

/** @param entrant Whether it expands boards at all, which row by row does not. */
export const searches = ({ algorithm }: Entrant) => profileOf(algorithm).frontier !== "absent";

export function nameOf(
  t: Words,
  { algorithm, heuristic, weight, width }: Entrant & { weight?: number; width?: number },
) {
  const times = weight && weight > 1 ? `${weight}×` : "";
  const name = t.searches[algorithm].short + (width ? ` (${width})` : "");
  return name + (heuristic ? ` · ${times}${t.shortHeuristics[heuristic]}` : "");
}
