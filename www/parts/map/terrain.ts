// Fetches a puzzle's map from the worker, and reads boards from it.

import { limits, type Position } from "#rules";
import { ask } from "../../solver/client";
import { unpack } from "../../trace/cells";

export type Terrain = import("../../trace/scatter").Terrain & { start: Position; goal: Position };

/** The last one, which the tabs share. */
let kept: Terrain | undefined;

export const hasMap = ({ cells }: Position) => cells.length <= limits().tableCells;

/** @param goal Another board, which the start can reach. */
export async function loadTerrain(start: Position, goal: Position, signal: AbortSignal): Promise<Terrain> {
  if (kept?.start.text !== start.text || kept.goal.text !== goal.text)
    kept = { ...(await ask("map", { start: start.text, goal: goal.text }, signal)), start, goal };
  return kept;
}

/** A dot's board, and its distances from the two ends. */
export function boardAt({ start, cells, columns, rows, length }: Terrain, dot: number) {
  return {
    position: unpack(cells, dot, start),
    fromStart: columns[dot] + rows[dot],
    fromGoal: length - columns[dot] + rows[dot],
    detour: 2 * rows[dot],
  };
}
