// OPEN and CLOSED after each step, as tables.

import { textOf } from "../trace/cells";
import { shownValues, valueName } from "../trace/pseudocode";
import { NONE } from "../trace/replay";
import { h } from "../ui/dom";
import { rulesAsKeys, rulesOf } from "./caption";
import { namesOf } from "./tree";

/** @import { Caption } from "./caption" */
/** @import { Words } from "../locales/index" */
/** @import { Frame, Replay } from "../trace/replay" */

/** @param {import("#solver").Profile} profile Whether its OPEN is in order of a value. */
const isRanked = ({ frontier }) => frontier === "priority" || frontier === "beam";

/** @typedef {{ head: string[], rows: string[][], lists: number }} Table Its last `lists` columns hold long lists. */

/** @type {(replay: Replay, node: number) => string} */
const boardOf = (replay, node) => textOf(replay.position(node), ...(replay.start.text.includes("/") ? [] : ["", ""]));

/**
 * A row for each step up to a frame's.
 * @param {Replay} replay
 * @param {Frame} frame
 * @param {(node: number) => string} nameOf
 */
function stepsOf(replay, frame, nameOf) {
  const { profile, trace, sides } = replay;
  const withValue = (/** @type {number} */ node) => nameOf(node) + (isRanked(profile) ? `(${trace.f[node]})` : "");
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

/**
 * The steps, and then the boards that their letters stand for.
 * @param {Words} t
 * @param {Replay} replay
 * @param {Frame} frame
 * @returns {Table[]}
 */
export function tablesAt(t, replay, frame) {
  const [{ profile, trace, sides }, say, names] = [replay, t.saving.columns, namesOf(replay, frame)];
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

/**
 * @param {Words} t
 * @param {Replay} replay
 */
export const listsKey = (t, { profile, trace }) => [
  { text: t.saving.listsKey(isRanked(profile) ? valueName(trace.plan)[0] : "") },
];

/**
 * The steps as one table for a spreadsheet, with whole boards in place of letters.
 * @param {Replay} replay
 * @param {Frame} frame
 */
export function rowsAt(replay, frame) {
  const [{ plan, result }, { sides, start }] = [replay.trace, replay];
  const lists = ["open", "closed"].flatMap((list) => (sides.length > 1 ? [`${list}_start`, `${list}_goal`] : [list]));
  const context = [start.text, plan.goal, plan.algorithm, result.heuristic, rulesAsKeys(rulesOf(plan))];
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
    ],
    ...stepsOf(replay, frame, (node) => boardOf(replay, node)).map((row) => [...row, ...context]),
  ];
}

/** @param {Table} table */
export function drawTable({ head, rows, lists }) {
  const kindOf = (/** @type {number} */ column) => column >= head.length - lists && "names";
  const cellsOf = (/** @type {string[]} */ row) => row.map((cell, column) => h("td", { class: kindOf(column) }, cell));
  return h(
    "table",
    { class: lists ? "ruled-table steps" : "ruled-table" },
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        head.map((name, column) => h("th", { scope: "col", class: kindOf(column) }, name)),
      ),
    ),
    h(
      "tbody",
      {},
      rows.map((row) => h("tr", {}, cellsOf(row))),
    ),
  );
}

/** @param {Caption} caption The paragraphs under its title. */
export const paragraphsOf = ({ status, lines, key = [] }) => [
  ...(status ? [status] : []),
  ...lines,
  ...key.map(({ text }) => text),
];

/**
 * @param {Caption} caption
 * @param {Element[]} tables
 */
export const drawPage = (caption, tables) =>
  h(
    "div",
    { class: "stack" },
    h("h3", {}, caption.title),
    paragraphsOf(caption).map((text) => h("p", {}, text)),
    tables,
  );

/**
 * @param {Caption} caption
 * @param {Table[]} tables
 */
export function toMarkdown(caption, tables) {
  const plain = (/** @type {string} */ text) => text.replace(/[\\`*_|<[\]]/g, "\\$&");
  const line = (/** @type {string[]} */ cells) => `| ${cells.map(plain).join(" | ")} |`;
  const blocks = tables.map(({ head, rows }) => [head, head.map(() => "---"), ...rows].map(line).join("\n"));
  return `${[`# ${plain(caption.title)}`, ...paragraphsOf(caption).map(plain), ...blocks].join("\n\n")}\n`;
}
