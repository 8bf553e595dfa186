import { profileOf, profiles } from "../../../trace/algorithms";

/** @import { Algorithm, Heuristic } from "#solver" */

/** @typedef {{ algorithm: Algorithm, heuristic?: Heuristic }} Entrant */

/**
 * One entrant's run on the board on screen.
 * @typedef {object} Lane
 * @property {Entrant} entrant
 * @property {string} name
 * @property {number} expanded So far.
 * @property {import("../../../solver/tasks").Measured} [result]
 * @property {import("../../../trace/footprint").Footprint} [footprint] What it leaves on the map.
 * @property {string} [excuse] Why it has no result, once that is certain.
 * @property {boolean} [isTooLarge] Whether the board is beyond it.
 */

/** @type {Algorithm[]} Those that race until the reader asks for all, in the order in which a course meets them. */
const FIRST_FIVE = ["bfs", "bidirectional", "greedy", "astar", "idastar"];

/** @type {Entrant[]} Beside every algorithm, these race to show what the heuristic is worth. */
const GUESTS = [
  { algorithm: "idastar", heuristic: "pattern-db" },
  { algorithm: "astar", heuristic: "linear-conflict" },
  { algorithm: "astar", heuristic: "misplaced" },
];

/** @type {Entrant[]} The lines of the growth chart. */
export const SERIES = [
  { algorithm: "iddfs" },
  { algorithm: "bfs" },
  { algorithm: "astar", heuristic: "misplaced" },
  { algorithm: "idastar", heuristic: "manhattan" },
  { algorithm: "bidirectional" },
  { algorithm: "astar", heuristic: "manhattan" },
  { algorithm: "astar", heuristic: "linear-conflict" },
  { algorithm: "greedy", heuristic: "manhattan" },
];

/**
 * Roughly how long an entrant takes, as a rank. The quick ones run first, so that the slow hold up nobody.
 * @param {Entrant} entrant
 */
export function slowness({ algorithm, heuristic }) {
  const { frontier, informed, shortest, roots } = profileOf(algorithm);
  if (frontier === "absent") return 0;
  if (!heuristic) return roots === "both" ? 3 : frontier === "rounds" ? 8 : 7;
  return informed && !shortest ? 1 : { "pattern-db": 2, "linear-conflict": 4, manhattan: 5, misplaced: 6 }[heuristic];
}

/**
 * @param {boolean} areAllWanted
 * @returns {Entrant[]}
 */
export function entrants(areAllWanted) {
  const names = new Set([...FIRST_FIVE, ...(areAllWanted ? profiles().keys() : [])]);
  /** @type {Entrant[]} */
  const usual = [...names].map((algorithm) => ({
    algorithm,
    heuristic: profileOf(algorithm).informed ? "manhattan" : undefined,
  }));
  return areAllWanted ? [...usual, ...GUESTS] : usual;
}

/** @param {Entrant} entrant Whether it expands boards at all, which row by row does not. */
export const searches = ({ algorithm }) => profileOf(algorithm).frontier !== "absent";

/**
 * @param {import("../../../locales/index").Words} t
 * @param {Entrant & { weight?: number, width?: number }} entrant
 */
export function nameOf(t, { algorithm, heuristic, weight, width }) {
  const times = weight && weight > 1 ? `${weight}×` : "";
  const name = t.searches[algorithm].short + (width ? ` (${width})` : "");
  return name + (heuristic ? ` · ${times}${t.shortHeuristics[heuristic]}` : "");
}
