// The whole run as a bar for each layer.

import type { Words } from "../locales/index";
import { Layers } from "../trace/layers";
import { valueName } from "../trace/pseudocode";
import type { Frame, Replay } from "../trace/replay";
import { GOAL, KEPT, NONE, START } from "../trace/replay";
import { createChart, label } from "./chart";
import { assign, fill, h, memo, setText, svg } from "./dom";

const SIDES = ["start", "goal"];

const total = (counts: Int32Array) => counts.reduce((sum, count) => sum + count, 0);

/** What the bars count. Only `stored` adds up to the counter of that name. */
function counted({ holdsAll, profile }: Replay, { isPastCap }: Frame) {
  if (isPastCap && profile.frontier !== "queue") return "recorded";
  return holdsAll ? "stored" : profile.frontier === "rounds" ? "round" : "visited";
}

/** @param select Takes a board of the layer that was clicked. */
export function createFarAway(t: Words, select: (node: number) => void) {
  let shown: (ReturnType<typeof prepare> & { frame: Frame; isRacing: boolean }) | undefined;
  let box = { width: 0, top: 0, bottom: 0, left: 0, pitch: 0, em: 0 };

  // These are kept from step to step, since building the chart anew costs more than a frame has.
  const [faint, pointer, route] = ["faint", "pointer", "route"].map((kind) => svg("path", { class: kind }));
  const [title, scale] = [svg("text", { class: "strong" }), svg("g")];
  const sides = SIDES.map((name, side) => ({
    kept: svg("path", { class: `${name} light` }),
    waiting: svg("path", { class: name }),
    count: svg("text", { class: `${name} strong` }),
    total: svg("text", { class: `${name} strong`, "text-anchor": ["start", "end"][side] }),
  }));

  /** A column that can be clicked, to see a board of its layer close up. */
  function layer(column: number) {
    const hint = svg("title");
    function describe() {
      if (!shown) return;
      const { layers, frame } = shown;
      const name = layers.isByValue ? valueName(layers.replay.trace.plan)[0] : undefined;
      const sizes = layers
        .at(frame)
        .kept.map((kept, side) => kept[column] && t.layerSize(layers.layerAt(side, column), kept[column], name));
      setText(hint, sizes.filter(Boolean).join("\n"));
    }
    function open() {
      if (!shown) return;
      const { layers, frame } = shown;
      const { side, fate } = layers.replay.trace;
      const isInColumn = (node: number) => layers.columnOf(side[node], layers.layerOf(node)) === column;
      const node = fate.findIndex(
        (kind, index) => index >= frame.first && index < frame.end && kind === KEPT && isInColumn(index),
      );
      if (node >= 0 || frame.isPastCap) select(node < 0 ? NONE : node);
    }
    const { left, pitch, top, bottom } = box;
    const place = { x: left + column * pitch, width: pitch, y: top, height: bottom - top };
    return svg("rect", { class: "layer", ...place, onpointerenter: describe, onclick: open }, hint);
  }

  const chart = createChart(t.layers, ({ width, height, em }) => {
    if (!shown) return [];
    const { layers, backdrop, tallest, isDwarfed } = shown;
    const { columns, reach, replay } = layers;
    const pitch = Math.min((width - 4.5 * em) / columns, 6 * em);
    box = {
      width,
      top: 4.2 * em,
      bottom: height - 3.4 * em,
      left: (width + 2.5 * em - pitch * columns) / 2,
      pitch,
      em,
    };
    const ticks = [];
    const every = Math.ceil((2.6 * em * Math.max(1, String(layers.span).length / 2)) / pitch);
    for (let column = 0; column < columns; column += every) {
      // Until the sides have met, each counts from its own end.
      const isApart = replay.trace.result.length === undefined && reach[GOAL] > 0;
      const side = !reach[START] || (isApart && column * layers.share >= reach[START]) ? GOAL : START;
      ticks.push(
        label(box.left + (column + 0.5) * pitch, box.bottom + 1.2 * em, t.number(layers.layerAt(side, column))),
      );
    }
    assign(title, { x: em, y: 1.2 * em });
    for (const [side, marks] of sides.entries())
      assign(marks.total, { x: side ? width - em : em, y: height - 0.5 * em });
    drawStep();
    const peakAt = box.left + (backdrop.indexOf(tallest) + 0.5) * pitch;
    return [
      scale,
      faint,
      ...sides.flatMap((marks) => Object.values(marks)),
      svg("path", { class: "axis", d: `M${em} ${box.bottom + 0.5}H${width - em}` }),
      pointer,
      route,
      title,
      ...ticks,
      label(em, 2.15 * em, total(backdrop) ? t.oneWay(total(backdrop)) : "", "start"),
      label(Math.min(peakAt, width - 2.2 * em), box.top - 0.7 * em, isDwarfed ? t.number(tallest) : ""),
      ...Array.from({ length: columns }, (_, column) => layer(column)),
    ];
  });

  const drawScale = memo((tallest: number, { width, top, bottom, em }: typeof box) => {
    const power = 10 ** Math.floor(Math.log10(Math.max(tallest / 4, 1)));
    const gap = [1, 2, 5].map((digit) => digit * power).find((size) => tallest / size < 5) ?? 10 * power;
    const lines = Array.from({ length: Math.floor(tallest / gap) }, (_, index) => {
      const y = Math.round(bottom - (((index + 1) * gap) / tallest) * (bottom - top)) + 0.5;
      return [
        svg("path", { class: "grid", d: `M${3.5 * em} ${y}H${width - em}` }),
        label(3.1 * em, y, t.compact((index + 1) * gap), "end", "muted"),
      ];
    });
    fill(scale, lines.flat());
  });

  function drawStep() {
    if (!shown || !box.width) return;
    const [{ layers, backdrop, frame, isRacing }, { width, top, bottom, left, pitch, em }] = [shown, box];
    const [{ replay, isByValue }, { kept, waiting }] = [layers, layers.at(frame)];
    const tallest = Math.max(shown.tallest, ...kept[START], ...kept[GOAL]);
    const topOf = (count: number) => bottom - Math.max(2, Math.round((count / tallest) * (bottom - top)));
    const middleOf = (column: number) => left + (column + 0.5) * pitch;

    /** Two sides in one column have half each. */
    const bars = (counts: Int32Array, side?: number): { d: string } => {
      const outlines = Array.from(counts, (count, column) => {
        const isShared = side !== undefined && kept[1 - side][column] > 0;
        const from = left + (column + 0.08 + (isShared ? 0.42 * side : 0)) * pitch;
        return count ? `M${from} ${bottom}V${topOf(count)}h${(isShared ? 0.42 : 0.84) * pitch}V${bottom}z` : "";
      });
      return { d: outlines.join("") };
    };
    drawScale(tallest, box);
    assign(faint, bars(backdrop));

    const { side: sideOf, plan } = replay.trace;
    const here = layers.columnOf(sideOf[frame.current], layers.layerOf(frame.current));
    const isTwoSided = layers.reach.every(Boolean);
    for (const [side, marks] of sides.entries()) {
      assign(marks.kept, bars(kept[side], side));
      assign(marks.waiting, bars(waiting[side], side));
      // Text is the slowest part to draw, and the counters have these figures too.
      for (const text of [marks.count, marks.total]) assign(text, { display: isRacing ? "none" : null });
      if (isRacing) continue;
      const newest = isByValue
        ? here
        : side === GOAL
          ? kept[side].findIndex(Boolean)
          : kept[side].findLastIndex(Boolean);
      const count = kept[side][newest] ?? 0;
      // The frontiers face each other, so their counts lean apart.
      assign(marks.count, {
        x: Math.min(middleOf(newest) + (isTwoSided ? (side - 0.5) * 8 : 0), width - 1.5 * em),
        y: topOf(count) - 0.4 * em,
        "text-anchor": isTwoSided ? ["end", "start"][side] : "middle",
      });
      setText(marks.count, count ? t.number(count) : "");
      const boards = total(kept[side]);
      const summary = replay.holdsAll
        ? t.treeTotal(isTwoSided ? [t.start, t.goal][side] : "", boards)
        : t.visitedTotal(boards, replay.counts(frame).stored);
      setText(marks.total, boards ? summary : "");
    }
    const isSolved = frame.phase === "end" && frame.lit.length > 0 && !isByValue;
    assign(route, { d: isSolved ? `M${middleOf(0)} ${bottom + 4}H${middleOf(layers.columns - 1)}` : "" });
    assign(pointer, { d: isSolved ? "" : `M${middleOf(Math.min(here, layers.columns - 1))} ${bottom + 1}l5 7h-10z` });
    const by = isByValue ? valueName(plan) : layers.reach[START] ? "start" : "goal";
    setText(title, t.farTitle(counted(replay, frame), by));
  }

  const prepare = memo((replay: Replay, oneWay: ArrayLike<number>) => {
    const layers = new Layers(replay, oneWay.length);
    const backdrop = layers.byColumn(START, oneWay);
    // The last step sets a scale that then holds still.
    const { kept } = layers.at(replay.frame(replay.last));
    const own = Math.max(1, ...kept[START], ...kept[GOAL]);
    const tallest = Math.max(own, ...backdrop);
    // One-way search's tallest bar gets a count too, where that stands clear of this search's own.
    return { layers, backdrop, tallest, isDwarfed: tallest > 2 * own };
  });

  return {
    // In a plain box of its own, the chart is laid out without the rest of the page.
    node: h("div", { class: "overview" }, chart.node),
    /** @param oneWay The layers that one-way breadth-first search would store. */
    show(replay: Replay, frame: Frame, oneWay: ArrayLike<number>, isRacing: boolean) {
      const before = shown?.layers;
      shown = { ...prepare(replay, oneWay), frame, isRacing };
      if (shown.layers === before) drawStep();
      else chart.redraw();
    },
  };
}
