// Fetches a puzzle's map from the worker, and reads boards from it.

import { limits } from "#rules";
import { ask } from "../../solver/client";
import { unpack } from "../../trace/cells";

/** @import { Position } from "#rules" */
/** @typedef {import("../../trace/scatter").Terrain & { start: Position, goal: Position }} Terrain */

/** @type {Terrain | undefined} The last one, which the tabs share. */
let kept;

/** @param {Position} position */
export const hasMap = ({ cells }) => cells.length <= limits().tableCells;

/**
 * @param {Position} start
 * @param {Position} goal Another board, which the start can reach.
 * @param {AbortSignal} signal
 * @returns {Promise<Terrain>}
 */
export async function loadTerrain(start, goal, signal) {
  if (kept?.start.text !== start.text || kept.goal.text !== goal.text)
    kept = { ...(await ask("map", { start: start.text, goal: goal.text }, signal)), start, goal };
  return kept;
}

/**
 * A dot's board, and its distances from the two ends.
 * @param {Terrain} terrain
 * @param {number} dot
 */
export function boardAt({ start, cells, columns, rows, length }, dot) {
  return {
    position: unpack(cells, dot, start),
    fromStart: columns[dot] + rows[dot],
    fromGoal: length - columns[dot] + rows[dot],
    detour: 2 * rows[dot],
  };
}
