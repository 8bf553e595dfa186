// The whole run of a search, as a bar for each layer.

import "./layer-chart.css";
import { Fragment } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Words } from "../../locales";
import { Layers } from "../../trace/layers";
import { valueName } from "../../trace/pseudocode";
import { type Frame, GOAL, KEPT, NONE, type Replay, START } from "../../trace/replay";
import { type Room, useApp } from "../../ui";
import { Chart, Label } from "../../ui/chart";

const SIDES = ["start", "goal"];

const total = (counts: Int32Array) => counts.reduce((sum, count) => sum + count, 0);

interface LayerChartProps {
  replay: Replay;
  frame: Frame;
  /** The layers that one-way breadth-first search would store, which are drawn faintly behind. */
  oneWay: ArrayLike<number>;
  /** While steps race by, the figures are left out. Text is the slowest part to draw, and the counters have them too. */
  isRacing?: boolean;
  /** It takes a board of the layer that was clicked. */
  onSelect?(node: number): void;
}

export function LayerChart(props: LayerChartProps) {
  const { t } = useApp();
  // In a plain box of its own, the chart is laid out without the rest of the page.
  return (
    <div class="overview">
      <Chart name={t.layers}>{(room) => <LayerMarks {...props} t={t} room={room} />}</Chart>
    </div>
  );
}

/** What stays the same from step to step. */
function layOut(replay: Replay, oneWay: ArrayLike<number>, { width, height, em }: Room) {
  const layers = new Layers(replay, oneWay.length);
  const backdrop = layers.byColumn(START, oneWay);
  // The last step sets a scale that then holds still.
  const { kept } = layers.at(replay.frame(replay.last));
  const ownTallest = Math.max(1, ...kept[START], ...kept[GOAL]);
  const pitch = Math.min((width - 4.5 * em) / layers.columns, 6 * em);
  const left = (width + 2.5 * em - pitch * layers.columns) / 2;
  const middleOf = (column: number) => left + (column + 0.5) * pitch;
  const box = { width, height, em, pitch, left, top: 4.2 * em, bottom: height - 3.4 * em };
  return { ...box, layers, backdrop, ownTallest, tallest: Math.max(ownTallest, ...backdrop), middleOf };
}

type Layout = ReturnType<typeof layOut>;

/** What the bars count. Only `stored` adds up to the counter of that name. */
function counted({ holdsAll, profile }: Replay, { isPastCap }: Frame) {
  if (isPastCap && profile.frontier !== "queue") return "recorded";
  if (holdsAll) return "stored";
  return profile.frontier === "rounds" ? "round" : "visited";
}

export function LayerMarks({
  t,
  room,
  replay,
  frame,
  oneWay,
  isRacing,
  onSelect,
}: LayerChartProps & { t: Words; room: Room }) {
  const layout = useMemo(() => layOut(replay, oneWay, room), [replay, oneWay, room]);
  const { layers, width, height, em, pitch, left, top, bottom, middleOf } = layout;
  const { kept, waiting } = layers.at(frame);
  const tallest = Math.max(layout.tallest, ...kept[START], ...kept[GOAL]);
  const scales = useMemo(() => <Scales t={t} layout={layout} tallest={tallest} />, [t, layout, tallest]);
  const topOf = (count: number) => bottom - Math.max(2, Math.round((count / tallest) * (bottom - top)));

  /** The outline of one side's bars. Two sides in one column have half each. */
  function bars(counts: Int32Array, side?: number) {
    const outlines = Array.from(counts, (count, column) => {
      const isShared = side !== undefined && kept[1 - side][column] > 0;
      const from = left + (column + 0.08 + (isShared ? 0.42 * side : 0)) * pitch;
      return count ? `M${from} ${bottom}V${topOf(count)}h${(isShared ? 0.42 : 0.84) * pitch}V${bottom}z` : "";
    });
    return outlines.join("");
  }

  const here = layers.columnOf(replay.trace.side[frame.current], layers.layerOf(frame.current));
  const isTwoSided = layers.reach.every(Boolean);

  /** The size of a side's newest layer, and its total. */
  function figures(side: number) {
    const outermost = side === GOAL ? kept[side].findIndex(Boolean) : kept[side].findLastIndex(Boolean);
    const newest = layers.isByValue ? here : outermost;
    const count = kept[side][newest] ?? 0;
    const boards = total(kept[side]);
    // The frontiers face each other, so their counts lean apart.
    const lean = isTwoSided ? (side - 0.5) * 8 : 0;
    const outward = side === GOAL ? "start" : "end";
    const summary = replay.holdsAll
      ? t.treeTotal(isTwoSided ? [t.start, t.goal][side] : "", boards)
      : t.visitedTotal(boards, replay.counts(frame).stored);
    const look = `${SIDES[side]} strong`;
    return (
      <>
        <text
          class={look}
          x={Math.min(middleOf(newest) + lean, width - 1.5 * em)}
          y={topOf(count) - 0.4 * em}
          text-anchor={isTwoSided ? outward : "middle"}
        >
          {count > 0 && t.number(count)}
        </text>
        <text
          class={look}
          x={side === GOAL ? width - em : em}
          y={height - 0.5 * em}
          text-anchor={side === GOAL ? "end" : "start"}
        >
          {boards > 0 && summary}
        </text>
      </>
    );
  }

  const isSolved = frame.phase === "end" && frame.lit.length > 0 && !layers.isByValue;
  const measure = layers.isByValue ? valueName(replay.trace.plan) : SIDES[layers.reach[START] ? START : GOAL];
  return (
    <>
      {scales}
      <path class="faint" d={bars(layout.backdrop)} />
      {SIDES.map((name, side) => (
        <Fragment key={name}>
          <path class={`${name} light`} d={bars(kept[side], side)} />
          <path class={name} d={bars(waiting[side], side)} />
          {!isRacing && figures(side)}
        </Fragment>
      ))}
      <path class="axis" d={`M${em} ${bottom + 0.5}H${width - em}`} />
      {isSolved ? (
        <path class="route" d={`M${middleOf(0)} ${bottom + 4}H${middleOf(layers.columns - 1)}`} />
      ) : (
        <path class="pointer" d={`M${middleOf(Math.min(here, layers.columns - 1))} ${bottom + 1}l5 7h-10z`} />
      )}
      <text class="strong" x={em} y={1.2 * em}>
        {t.farTitle(counted(replay, frame), measure)}
      </text>
      {onSelect && !isRacing && <Targets t={t} layout={layout} frame={frame} onSelect={onSelect} />}
    </>
  );
}

/** The grid lines, the layers' numbers, and the words on the search that is drawn behind. */
function Scales({ t, layout, tallest }: { t: Words; layout: Layout; tallest: number }) {
  const { layers, backdrop, width, em, pitch, top, bottom, middleOf } = layout;
  const { reach, replay } = layers;
  const power = 10 ** Math.floor(Math.log10(Math.max(tallest / 4, 1)));
  const gap = [1, 2, 5].map((digit) => digit * power).find((size) => tallest / size < 5) ?? 10 * power;
  const heights = Array.from({ length: Math.floor(tallest / gap) }, (_, index) => (index + 1) * gap);
  const every = Math.ceil((2.6 * em * Math.max(1, String(layers.span).length / 2)) / pitch);
  const columns = Array.from({ length: Math.ceil(layers.columns / every) }, (_, index) => index * every);
  // Until the sides have met, each counts from its own end.
  const isApart = replay.trace.result.length === undefined && reach[GOAL] > 0;
  const sideOf = (column: number) =>
    !reach[START] || (isApart && column * layers.share >= reach[START]) ? GOAL : START;
  return (
    <>
      {heights.map((boards) => {
        const y = Math.round(bottom - (boards / tallest) * (bottom - top)) + 0.5;
        return (
          <Fragment key={boards}>
            <path class="grid" d={`M${3.5 * em} ${y}H${width - em}`} />
            <Label x={3.1 * em} y={y} anchor="end" text={t.compact(boards)} />
          </Fragment>
        );
      })}
      {columns.map((column) => (
        <Label
          key={column}
          x={middleOf(column)}
          y={bottom + 1.2 * em}
          text={t.number(layers.layerAt(sideOf(column), column))}
        />
      ))}
      <Label x={em} y={2.15 * em} anchor="start" text={total(backdrop) > 0 ? t.oneWay(total(backdrop)) : ""} />
      {/* One-way search's tallest bar gets a count too, where that stands clear of this search's own. */}
      {layout.tallest > 2 * layout.ownTallest && (
        <Label
          x={Math.min(middleOf(backdrop.indexOf(layout.tallest)), width - 2.2 * em)}
          y={top - 0.7 * em}
          text={t.number(layout.tallest)}
        />
      )}
    </>
  );
}

/** Each column can be clicked, to see a board of its layer close up. */
function Targets({
  t,
  layout,
  frame,
  onSelect,
}: {
  t: Words;
  layout: Layout;
  frame: Frame;
  onSelect(node: number): void;
}) {
  const { layers, left, pitch, top, bottom } = layout;
  const { side, fate, plan } = layers.replay.trace;
  const [hovered, setHovered] = useState(-1);

  function describe(column: number) {
    const name = layers.isByValue ? valueName(plan)[0] : undefined;
    const sizes = layers
      .at(frame)
      .kept.map((kept, tree) => kept[column] && t.layerSize(layers.layerAt(tree, column), kept[column], name));
    return sizes.filter(Boolean).join("\n");
  }

  function open(column: number) {
    const isInColumn = (node: number) => layers.columnOf(side[node], layers.layerOf(node)) === column;
    const node = fate.findIndex(
      (kind, index) => index >= frame.first && index < frame.end && kind === KEPT && isInColumn(index),
    );
    if (node >= 0 || frame.isPastCap) onSelect(node < 0 ? NONE : node);
  }

  return Array.from({ length: layers.columns }, (_, column) => (
    // biome-ignore lint/a11y/noStaticElementInteractions: a short cut for a pointer; a keyboard reaches the same boards through the lists
    <rect
      key={column}
      class="layer"
      x={left + column * pitch}
      width={pitch}
      y={top}
      height={bottom - top}
      onPointerEnter={() => setHovered(column)}
      onClick={() => open(column)}
    >
      <title>{column === hovered && describe(column)}</title>
    </rect>
  ));
}
