// OPEN and CLOSED after each step, as tables.

import type { Profile } from "#solver";
import type { Words } from "../locales";
import { textOf } from "../trace/cells";
import { shownValues, valueName } from "../trace/pseudocode";
import { type Frame, NONE, type Replay } from "../trace/replay";
import { type Caption, rulesAsKeys, rulesOf } from "./caption";
import { namesOf } from "./tree";

/** Whether a search keeps OPEN in order of a value. */
const isRanked = ({ frontier }: Profile) => frontier === "priority" || frontier === "beam";

export interface TextTable {
  head: string[];
  rows: string[][];
  /** How many of the last columns hold long lists. */
  lists?: number;
}

const boardOf = (replay: Replay, node: number) =>
  textOf(replay.position(node), ...(replay.start.text.includes("/") ? [] : ["", ""]));

/** A row for each step up to a frame's. */
function stepsOf(replay: Replay, frame: Frame, nameOf: (node: number) => string) {
  const { profile, trace, sides } = replay;
  const withValue = (node: number) => nameOf(node) + (isRanked(profile) ? `(${trace.f[node]})` : "");
  return Array.from({ length: Math.min(frame.step, replay.expansions) + 1 }, (_, step) => {
    const now = replay.frame(step);
    return [
      String(step),
      ...(profile.frontier === "rounds" ? [String(replay.bound(now))] : []),
      step > 0 ? nameOf(now.current) : "",
      ...sides.map((side) => Array.from(replay.open(now, side), withValue).join(" ")),
      ...sides.map((side) => Array.from(replay.closed(now, side), nameOf).join(" ")),
    ];
  });
}

/** The steps, and then the boards that their letters stand for. */
export function tablesAt(t: Words, replay: Replay, frame: Frame): TextTable[] {
  const { profile, trace, sides } = replay;
  const say = t.saving.columns;
  const names = namesOf(replay, frame);
  const lists = [t.lists.open, t.lists.closed].flatMap((list) =>
    sides.map((side) => (sides.length > 1 ? `${[t.start, t.goal][side]} ${list}` : list)),
  );
  const values = shownValues(profile);
  const boards = names.flatMap((name, node) => {
    const parent = trace.parent[node];
    const origin =
      parent === NONE ? [[t.start, t.goal][trace.side[node]], ""] : [names[parent], "udlr"[trace.direction[node]]];
    return name ? [[name, boardOf(replay, node), ...origin, ...values.map((value) => String(trace[value][node]))]] : [];
  });
  return [
    {
      head: [say.step, ...(profile.frontier === "rounds" ? [say.limit] : []), say.expanded, ...lists],
      rows: stepsOf(replay, frame, (node) => names[node]),
      lists: lists.length,
    },
    { head: [say.name, say.board, say.parent, say.move, ...values], rows: boards, lists: 0 },
  ];
}

export const listsKey = (t: Words, { profile, trace }: Replay) => [
  { text: t.saving.listsKey(isRanked(profile) ? valueName(trace.plan)[0] : "") },
];

/** The steps as one table for a spreadsheet, with whole boards in place of letters. */
export function rowsAt(replay: Replay, frame: Frame) {
  const { plan, result } = replay.trace;
  const { sides, start } = replay;
  const lists = ["open", "closed"].flatMap((list) => (sides.length > 1 ? [`${list}_start`, `${list}_goal`] : [list]));
  const context = [start.text, plan.goal, plan.algorithm, result.heuristic, rulesAsKeys(rulesOf(plan))];
  const steps = stepsOf(replay, frame, (node) => boardOf(replay, node));
  return [
    [
      "step",
      ...(plan.profile.frontier === "rounds" ? ["bound"] : []),
      "expanded",
      ...lists,
      "start",
      "goal",
      "algorithm",
      "heuristic",
      "rules",
      "frontier",
    ],
    ...steps.map((row, step) => [...row, ...context, replay.counts(replay.frame(step)).frontier]),
  ];
}

/** The paragraphs that go under a caption's title. */
export const paragraphsOf = ({ status, lines, key = [] }: Caption) => [
  ...(status ? [status] : []),
  ...lines,
  ...key.map(({ text }) => text),
];

export function toMarkdown(caption: Caption, tables: TextTable[]) {
  const plain = (text: string) => text.replace(/[\\`*_|<[\]]/g, "\\$&");
  const line = (cells: string[]) => `| ${cells.map(plain).join(" | ")} |`;
  const blocks = tables.map(({ head, rows }) => [head, head.map(() => "---"), ...rows].map(line).join("\n"));
  return `${[`# ${plain(caption.title)}`, ...paragraphsOf(caption).map(plain), ...blocks].join("\n\n")}\n`;
}
