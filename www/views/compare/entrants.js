import { profileOf, profiles } from "../../replay/algorithms.js";

/** @import { Algorithm, Heuristic } from "#solver" */

/** @typedef {{ algorithm: Algorithm, heuristic?: Heuristic }} Entrant */

/**
 * One entrant's run on the board on screen.
 * @typedef {object} Lane
 * @property {Entrant} entrant
 * @property {string} name
 * @property {number} expanded So far.
 * @property {import("../../solver/tasks.js").Measured} [result]
 * @property {string} [excuse] Why it has no result, once that is certain.
 */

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
 * Roughly how long an entrant takes, as a rank.
 * @param {Entrant} entrant
 */
function slowness({ algorithm, heuristic }) {
  const { frontier, informed, shortest, roots } = profileOf(algorithm);
  if (frontier === "absent") return 0;
  if (!heuristic) return roots === "both" ? 3 : frontier === "rounds" ? 8 : 7;
  return informed && !shortest ? 1 : { "pattern-db": 2, "linear-conflict": 4, manhattan: 5, misplaced: 6 }[heuristic];
}

/** In the order in which they run, so that the slow ones hold up nobody. */
export function entrants() {
  /** @type {Entrant[]} */
  const all = [...profiles()].map(([algorithm, { informed }]) => ({
    algorithm,
    heuristic: informed ? "manhattan" : undefined,
  }));
  return [...all, ...GUESTS].sort((one, other) => slowness(one) - slowness(other));
}

/**
 * @param {import("../../locales/index.js").Words} t
 * @param {Entrant & { weight?: number }} entrant
 */
export function nameOf(t, { algorithm, heuristic, weight }) {
  const times = weight && weight > 1 ? `${weight}×` : "";
  return t.searches[algorithm].short + (heuristic ? ` · ${times}${t.shortHeuristics[heuristic]}` : "");
}
