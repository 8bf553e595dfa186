/** @import { Algorithm, Heuristic, Report } from "#solver" */

/** @typedef {{ algorithm: Algorithm, heuristic?: Heuristic }} Entrant */

/**
 * One entrant's run on the board on screen.
 * @typedef {object} Lane
 * @property {Entrant} entrant
 * @property {string} name
 * @property {number} expanded So far.
 * @property {Report & { branching?: number }} [result]
 * @property {string} [excuse] Why it has no result, once that is certain.
 */

/** @type {Entrant[]} In the order in which they run, so that the slow ones hold up nobody. */
export const ENTRANTS = [
  { algorithm: "quick" },
  { algorithm: "greedy", heuristic: "manhattan" },
  { algorithm: "idastar", heuristic: "pattern-db" },
  { algorithm: "bidirectional" },
  { algorithm: "astar", heuristic: "linear-conflict" },
  { algorithm: "astar", heuristic: "manhattan" },
  { algorithm: "idastar", heuristic: "manhattan" },
  { algorithm: "astar", heuristic: "misplaced" },
  { algorithm: "table" },
  { algorithm: "bfs" },
  { algorithm: "dfs" },
  { algorithm: "iddfs" },
];

/**
 * @param {import("../../locales/index.js").Words} t
 * @param {Entrant} entrant
 */
export function nameOf(t, { algorithm, heuristic }) {
  return t.shortAlgorithms[algorithm] + (heuristic ? ` · ${t.shortHeuristics[heuristic]}` : "");
}
