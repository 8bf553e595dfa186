// OPEN and CLOSED, whole, for each side of a search.

import type { Words } from "../../locales/index";
import { textOf } from "../../trace/cells";
import { shownValues } from "../../trace/pseudocode";
import type { Frame, Replay } from "../../trace/replay";
import { assign, h, setText } from "../../ui/dom";
import { createLongList } from "./long-list";

/** Up to here, each tile is one digit. */
const MOST_COMPACT_CELLS = 10;

export function createLists(t: Words, replay: Replay, select: (node: number, byPointer: boolean) => void) {
  const { profile, trace } = replay;
  const values = shownValues(profile);
  // A column is as wide as this search ever needs, so that it holds still.
  const widths = values.map((value) => {
    let highest = 10;
    for (const number of trace[value]) highest = Math.max(highest, number);
    const decimals = value === "f" && !Number.isInteger(replay.rules.weight) ? 1.5 : 0;
    return t.number(Math.floor(highest)).length + decimals;
  });

  // A larger board would be cut short, so its row says how it was reached.
  const fits = replay.start.cells.length <= MOST_COMPACT_CELLS;
  const originOf = (node: number) =>
    trace.g[node] === 0
      ? [t.start, t.goal][trace.side[node]]
      : t.lists.origin(trace.left[trace.parent[node]], "↑↓←→"[trace.direction[node]]);

  /** @param isExpanded Only then has it a number, which is the step that expanded it. */
  function rowOf(node: number, isExpanded: boolean) {
    const position = replay.position(node);
    const [number, board] = [isExpanded && `#${trace.left[node]}`, fits ? textOf(position, "", " ") : textOf(position)];
    const label = [number, board, ...values.map((value) => `${value} = ${trace[value][node]}`)]
      .filter(Boolean)
      .join(", ");
    const cells = values.map((value, column) => h("i", { "--digits": widths[column] }, t.number(trace[value][node])));
    return h(
      "div",
      { "aria-label": label, title: label },
      number && h("b", {}, number),
      h("code", {}, fits ? board : originOf(node)),
      cells,
    );
  }

  function createList(side: number, kind: "open" | "closed") {
    const owner = profile.roots === "both" ? [t.start, t.goal][side] : "";
    const name = `${owner} ${t.lists[kind]}`.trim();
    const [list, size] = [
      createLongList(name, kind === "open" ? "first" : "last", select, (node) => rowOf(node, kind === "closed")),
      h("span", { class: "muted" }),
    ];
    const heading = h(
      "div",
      { class: "list-head" },
      h("p", { title: t.lists.help[kind] }, h("b", {}, name), " ", size),
      values.map((value, column) => h("i", { "aria-hidden": true, "--digits": widths[column] }, value)),
    );
    return {
      kind,
      node: h("div", { class: `list ${kind} side-${side}` }, heading, list.node),
      show(frame: Frame, selected: number) {
        const nodes = replay[kind](frame, side);
        setText(size, kind === "open" ? t.lists.waiting(nodes.length) : t.lists.done(nodes.length));
        list.show(nodes, selected);
      },
    };
  }

  const { sides } = replay;
  const lists = (["open", "closed"] as const).flatMap((kind) => sides.map((side) => createList(side, kind)));
  const node = h(
    "div",
    { class: "lists", "data-sides": sides.length, "data-frontier": profile.frontier },
    lists.map((list) => list.node),
  );
  assign(node, { "--number-digits": `#${replay.expansions}`.length });
  return {
    node,
    /** @param isRacing Rows that nobody could read are not worth their time, so they fade. */
    show(frame: Frame, kind: "open" | "closed", selected: number, isRacing: boolean) {
      node.hidden = frame.isPastCap;
      node.inert = isRacing;
      if (!node.hidden && !isRacing) for (const list of lists) if (list.kind === kind) list.show(frame, selected);
    },
  };
}
