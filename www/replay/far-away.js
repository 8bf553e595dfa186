// The whole run as layer sizes: the start's from the left, and the goal's from the right.

import { assign, svg } from "../dom.js";
import { GOAL, START } from "./replay.js";

/** @import { Frame, Replay } from "./replay.js" */

/** Deeper searches share a bar among several depths. */
const MOST_BARS = 90;

/**
 * @typedef {object} Overview
 * @property {Replay} replay
 * @property {Frame} frame
 * @property {Frame} final The last frame, which sets a scale that then holds still.
 * @property {ArrayLike<number>} oneWay The layers that one-way breadth-first search would store.
 * @property {boolean} isStrip Whether it is only a thin guide under the close-up.
 */

/**
 * What the bars count. Only `stored` adds up to the counter of that name.
 * @param {Replay} replay
 * @param {Frame} frame
 */
function counted({ holdsAll, profile }, { isPastCap }) {
  if (isPastCap && profile.frontier !== "queue") return "recorded";
  return holdsAll ? "stored" : profile.frontier === "rounds" ? "round" : "visited";
}

/**
 * @param {SVGSVGElement} chart
 * @param {import("../locales/index.js").Words} t
 * @param {Overview} overview
 * @param {(side: number, depth: number) => void} choose
 */
export function drawOverview(chart, t, { replay, frame, final, oneWay, isStrip }, choose) {
  const [width, height] = [chart.clientWidth, chart.clientHeight];
  if (!width) return;
  const em = Number.parseFloat(getComputedStyle(chart).fontSize);
  const [top, bottom, margin] = isStrip ? [4, height - 8, 8] : [3.2 * em, height - 3.4 * em, em];
  // The strip's name stands beside its bars.
  const indent = isStrip ? 4 * em : 0;
  const [near, far] = [START, GOAL].map((side) =>
    Math.max(final.trees[side].kept.length, frame.trees[side].kept.length),
  );
  // Both trees share the column of the layer in which they meet.
  const depths = Math.max(
    near && far ? (replay.trace.result.length ?? near + far + 1) + 1 : near + far,
    oneWay.length,
    1,
  );
  const share = Math.ceil(depths / MOST_BARS);
  const pitch = Math.min((width - indent - 2 * margin) / Math.ceil(depths / share), 6 * em);
  const left = (width + indent - pitch * Math.ceil(depths / share)) / 2;
  const columnOf = (/** @type {number} */ side, /** @type {number} */ depth) =>
    Math.floor((side === GOAL ? depths - 1 - depth : depth) / share);

  /** @param {number} side @param {ArrayLike<number>} sizes */
  const byColumn = (side, sizes) => {
    /** @type {Map<number, number>} */
    const sums = new Map();
    for (let depth = 0, sum = 0; depth < sizes.length; depth++) {
      sum += sizes[depth];
      if (depth + 1 < sizes.length && columnOf(side, depth + 1) === columnOf(side, depth)) continue;
      sums.set(columnOf(side, depth), sum);
      sum = 0;
    }
    return sums;
  };
  const faint = byColumn(START, isStrip ? [] : oneWay);
  const all = [
    faint,
    ...(isStrip ? [frame] : [final, frame]).flatMap(({ trees }) => trees.map(({ kept }, side) => byColumn(side, kept))),
  ];
  const tallest = Math.max(1, ...all.flatMap((sums) => [...sums.values()]));
  const heightOf = (/** @type {number} */ count) => (count ? Math.max(2, (count / tallest) * (bottom - top)) : 0);
  /** @type {(column: number, count: number, kind: string, part?: number[]) => SVGRectElement} */
  const bar = (column, count, kind, [from, to] = [0.08, 0.92]) =>
    svg("rect", {
      class: kind,
      x: left + (column + from) * pitch,
      width: (to - from) * pitch,
      y: bottom - heightOf(count),
      height: heightOf(count),
    });
  /** @type {(x: number, y: number, words: string, kind?: string, anchor?: string) => SVGTextElement} */
  const label = (x, y, words, kind = "", anchor = "middle") =>
    svg("text", { x, y, class: kind, "text-anchor": anchor }, words);

  const marks = /** @type {SVGElement[]} */ ([...faint].map(([column, count]) => bar(column, count, "faint")));
  const kept = frame.trees.map((tree, side) => byColumn(side, tree.kept));
  for (const side of [START, GOAL]) {
    const name = ["start", "goal"][side];
    const waiting = byColumn(side, frame.trees[side].waiting);
    for (const [column, count] of kept[side]) {
      const part = kept[1 - side].has(column) ? [0.08 + side * 0.42, 0.5 + side * 0.42] : undefined;
      const drawn = [bar(column, count, `${name} light`, part), bar(column, waiting.get(column) ?? 0, name, part)];
      const depth = side === GOAL ? depths - 1 - column * share : column * share;
      marks.push(
        svg(
          "g",
          { class: "layer", onclick: () => choose(side, depth) },
          svg("title", {}, t.layerSize(depth, count)),
          drawn,
        ),
      );
    }
    const [column, count] = [...kept[side]].at(-1) ?? [];
    if (isStrip || column === undefined || count === undefined) continue;
    // The frontiers face each other, so their counts lean apart.
    const anchor = near && far ? ["end", "start"][side] : "middle";
    const x = left + (column + 0.5) * pitch + (near && far ? (side - 0.5) * 8 : 0);
    marks.push(
      label(
        Math.min(x, width - 1.5 * em),
        bottom - heightOf(count) - 0.4 * em,
        t.number(count),
        `${name} strong`,
        anchor,
      ),
    );
    const total = frame.trees[side].kept.reduce((sum, size) => sum + size, 0);
    marks.push(
      label(
        side ? width - margin : margin,
        height - 0.5 * em,
        replay.holdsAll
          ? t.treeTotal([t.start, t.goal][side], total)
          : t.visitedTotal(total, replay.counts(frame).stored),
        `${name} strong`,
        ["start", "end"][side],
      ),
    );
  }

  const { side, g } = replay.trace;
  const here = left + (columnOf(side[frame.current], Math.min(g[frame.current], depths - 1)) + 0.5) * pitch;
  marks.push(svg("path", { class: "axis", d: `M${margin + indent} ${bottom + 0.5}H${width - margin}` }));
  if (frame.phase === "end" && frame.lit.length > 0)
    marks.push(
      svg("path", { class: "route", d: `M${left + pitch / 2} ${bottom + 4}H${width + indent - left - pitch / 2}` }),
    );
  else marks.push(svg("path", { class: "pointer", d: `M${here} ${bottom + 1}l5 7h-10z` }));
  if (isStrip) marks.push(label(margin, height / 2 + 0.35 * em, t.layers, "", "start"));
  else {
    const every = Math.ceil((2.6 * em * Math.max(1, String(depths).length / 2)) / pitch);
    for (let column = 0; column * share < depths; column += every) {
      // Until the sides have met, each counts from its own end.
      const isFromGoal = !near || (replay.trace.result.length === undefined && far > 0 && column * share >= near);
      const depth = isFromGoal ? depths - 1 - column * share : column * share;
      marks.push(label(left + (column + 0.5) * pitch, bottom + 1.5 * em, t.number(depth)));
    }
    marks.push(label(margin, 1.2 * em, t.farTitle(counted(replay, frame), !near), "strong", "start"));
    if (oneWay.length)
      marks.push(
        label(margin, 2.5 * em, t.oneWay(Array.from(oneWay).reduce((sum, size) => sum + size, 0)), "", "start"),
      );
  }
  renew(assign(chart, { viewBox: `0 0 ${width} ${height}` }), marks);
}

/**
 * Replaces only the marks that differ. From one frame to the next few do, and laying out the rest
 * again would cost more than the frame has.
 * @param {SVGSVGElement} chart
 * @param {SVGElement[]} marks
 */
function renew(chart, marks) {
  const shown = [...chart.children];
  for (const extra of shown.slice(marks.length)) extra.remove();
  for (const [index, mark] of marks.entries()) {
    if (!shown[index]) chart.append(mark);
    else if (!shown[index].isEqualNode(mark)) shown[index].replaceWith(mark);
  }
}
