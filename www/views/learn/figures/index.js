import { createAttempt } from "./attempt.js";
import { createBars } from "./bars.js";
import { createBound } from "./bound.js";
import { createCosts } from "./costs.js";
import { createEstimate } from "./estimate.js";
import { createHalves } from "./halves.js";
import { createLayers } from "./layers.js";
import { createLookUp } from "./look-up.js";
import { createMap, createRace } from "./maps.js";
import { createParity } from "./parity.js";
import { createRank } from "./rank.js";
import { createRings } from "./rings.js";
import { createSummary } from "./summary.js";
import { createTree } from "./tree.js";

/**
 * What a figure is given.
 * @typedef {object} Context
 * @property {import("../../../locales/index.js").Words} t
 * @property {import("../chapter.js").Say} say
 * @property {(board: string) => void} change Tells the chapter on another board.
 */

/** Each makes a `node`, and a `show` for the data of its pictures. */
export const FIGURES = {
  attempt: createAttempt,
  bars: createBars,
  bound: createBound,
  costs: createCosts,
  estimate: createEstimate,
  halves: createHalves,
  layers: createLayers,
  lookUp: createLookUp,
  map: createMap,
  parity: createParity,
  race: createRace,
  rank: createRank,
  rings: createRings,
  smallMap: (/** @type {Context} */ context) => createMap(context, true),
  summary: createSummary,
  tree: createTree,
};

/** @typedef {keyof typeof FIGURES} Kind */
/** @typedef {{ [K in Kind]: { kind: K } & Parameters<ReturnType<(typeof FIGURES)[K]>["show"]>[0] }[Kind]} Picture */
