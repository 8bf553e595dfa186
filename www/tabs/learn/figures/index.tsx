import "./figures.css";
import type { ComponentType } from "preact";
import { Attempt } from "./attempt";
import { Bars } from "./bars";
import { Bound } from "./bound";
import { Costs } from "./costs";
import { Distances } from "./distances";
import { Estimate } from "./estimate";
import { Halves } from "./halves";
import { LookUp } from "./look-up";
import { ByLayer, OnMap, Race } from "./maps";
import { OwnParity, Parity } from "./parity";
import { OwnRank, Rank } from "./rank";
import { Relaxed } from "./relaxed";
import { Rings } from "./rings";
import { Sample } from "./sample";
import { Slopes } from "./slopes";
import { Summary } from "./summary";
import { SearchTree } from "./tree";

const FIGURES = {
  attempt: Attempt,
  bars: Bars,
  bound: Bound,
  costs: Costs,
  distances: Distances,
  estimate: Estimate,
  halves: Halves,
  layers: ByLayer,
  lookUp: LookUp,
  map: OnMap,
  ownParity: OwnParity,
  ownRank: OwnRank,
  parity: Parity,
  race: Race,
  rank: Rank,
  relaxed: Relaxed,
  rings: Rings,
  sample: Sample,
  slopes: Slopes,
  summary: Summary,
  tree: SearchTree,
};

type Kind = keyof typeof FIGURES;
type PropsOf<Component> = Component extends (props: infer Props) => unknown ? Props : never;

/** A figure as plain data: its kind, and the properties of that kind's component. */
export type Picture = { [K in Kind]: { kind: K } & PropsOf<(typeof FIGURES)[K]> }[Kind];

/** @param props.isRacing Whether the pictures are changing too quickly to be read. */
export function Figure({ picture, isRacing }: { picture: Picture; isRacing: boolean }) {
  const Component = FIGURES[picture.kind] as ComponentType<{ isRacing: boolean }>;
  return <Component {...picture} isRacing={isRacing} />;
}
