import { createAttempt } from "./attempt";
import { createBars } from "./bars";
import { createBound } from "./bound";
import { createCosts } from "./costs";
import { createEstimate } from "./estimate";
import { createHalves } from "./halves";
import { createLayers } from "./layers";
import { createLookUp } from "./look-up";
import { createMap, createRace } from "./maps";
import { createParity } from "./parity";
import { createRank } from "./rank";
import { createRings } from "./rings";
import { createSummary } from "./summary";
import { createTree } from "./tree";

/**
 * What a figure is given.
 * @typedef {object} Context
 * @property {import("../../../locales/index").Words} t
 * @property {import("../chapter").Say} say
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
