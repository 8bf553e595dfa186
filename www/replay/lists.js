// OPEN and CLOSED, whole, for each side of a search.

import { assign, h, setText } from "../dom.js";
import { createLongList } from "./long-list.js";
import { GOAL, START } from "./replay.js";

/** @import { Frame, Replay } from "./replay.js" */
/** @import { Words } from "../locales/index.js" */

/**
 * A board on one line, with a gap between its rows.
 * @param {{ cells: number[], columns: number }} position
 */
function inOneLine({ cells, columns }) {
  const [between, afterRow] = cells.length > 10 ? [",", "/"] : ["", " "];
  return cells.map((tile, cell) => `${cell === 0 ? "" : cell % columns ? between : afterRow}${tile || "x"}`).join("");
}

/**
 * @param {Words} t
 * @param {Replay} replay
 * @param {(node: number, byPointer: boolean) => void} select
 */
export function createLists(t, replay, select) {
  const { profile, trace } = replay;
  /** @type {("g" | "h" | "f")[]} */
  const values = ["g"];
  if (profile.informed) values.push("h");
  if (profile.evaluation) values.push("f");

  /**
   * @param {number} side
   * @param {"open" | "closed"} kind
   */
  function createList(side, kind) {
    const owner = profile.roots === "both" ? [t.start, t.goal][side] : "";
    const name = `${owner} ${t.lists[kind]}`.trim();
    const [list, size] = [
      createLongList(name, kind === "open" ? "first" : "last", select),
      h("span", { class: "muted" }),
    ];
    const heading = h(
      "div",
      { class: "list-head" },
      h("p", { title: t.lists.help[kind] }, h("b", {}, name), " ", size),
      values.map((value) => h("i", { "aria-hidden": true }, value)),
    );
    return {
      node: h("div", { class: `list ${kind} side-${side}` }, heading, list.node),
      /**
       * @param {Frame} frame
       * @param {number} selected
       */
      show(frame, selected) {
        const nodes = replay[kind](frame, side);
        setText(size, kind === "open" ? t.lists.waiting(nodes.length) : t.lists.done(nodes.length));
        list.show(nodes, selected, (node) => {
          const [number, board] = [`#${replay.number(node, frame)}`, inOneLine(replay.position(node))];
          const label = [number, board, ...values.map((value) => `${value} = ${trace[value][node]}`)].join(", ");
          const cells = values.map((value) => h("i", {}, t.number(trace[value][node])));
          return h("div", { "aria-label": label, title: label }, h("b", {}, number), h("code", {}, board), cells);
        });
      },
    };
  }

  const sides = { start: [START], goal: [GOAL], both: [START, GOAL] }[profile.roots];
  const lists = /** @type {const} */ (["open", "closed"]).flatMap((kind) =>
    sides.map((side) => createList(side, kind)),
  );
  const node = h(
    "div",
    { class: "lists", "data-sides": sides.length },
    lists.map((list) => list.node),
  );
  // The columns are as wide as this search ever needs, so that they hold still.
  let highest = 10;
  for (const value of profile.evaluation ? trace.f : trace.g) highest = Math.max(highest, value);
  const decimals = Number.isInteger(replay.rules.weight) ? 0 : 2;
  assign(node, {
    "--number-digits": `#${trace.g.length}`.length,
    "--value-digits": t.number(Math.floor(highest)).length + decimals,
  });
  return {
    node,
    /**
     * @param {Frame} frame
     * @param {number} selected
     */
    show(frame, selected) {
      node.hidden = frame.isPastCap;
      if (!node.hidden) for (const list of lists) list.show(frame, selected);
    },
  };
}
