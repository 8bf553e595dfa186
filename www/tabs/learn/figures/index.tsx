import type { Words } from "../../../locales/index";
import type { Say } from "../chapter";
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

/** What a figure is given. */
export interface Context {
  t: Words;
  say: Say;
  /** Tells the chapter on another board. */
  change: (board: string) => void;
}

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
  smallMap: (context: Context) => createMap(context, true),
  summary: createSummary,
  tree: createTree,
};

export type Kind = keyof typeof FIGURES;
export type Picture = { [K in Kind]: { kind: K } & Parameters<ReturnType<(typeof FIGURES)[K]>["show"]>[0] }[Kind];
