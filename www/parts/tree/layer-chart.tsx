// The whole run of a search, as a bar for each layer.

import { useMemo, useState } from "preact/hooks";
import { Layers } from "../../trace/layers";
import { valueName } from "../../trace/pseudocode";
import { type Frame, GOAL, KEPT, NONE, type Replay, START } from "../../trace/replay";
import { type Room, useApp } from "../../ui";
import { Axes, Chart, Label, Line, multiples, paint, SIDES } from "../../ui/chart";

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
    <div class="overview grow">
      <Chart name={t.layers}>{(room) => <LayerMarks {...props} room={room} />}</Chart>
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

export function LayerMarks({ room, replay, frame, oneWay, isRacing, onSelect }: LayerChartProps & { room: Room }) {
  const { t } = useApp();
  const layout = useMemo(() => layOut(replay, oneWay, room), [replay, oneWay, room]);
  const { layers, width, height, em, pitch, left, top, bottom, middleOf } = layout;
  const { kept, waiting } = layers.at(frame);
  const tallest = Math.max(layout.tallest, ...kept[START], ...kept[GOAL]);
  const scales = useMemo(() => <Scales layout={layout} tallest={tallest} />, [layout, tallest]);
  const topOf = (count: number) => bottom - Math.max(2, Math.round((count / tallest) * (bottom - top)));

  /** One side's bars. Two sides in one column have half each. */
  function bars(counts: Int32Array, tone: string, side?: number) {
    const outlines = Array.from(counts, (count, column) => {
      const isShared = side !== undefined && kept[1 - side][column] > 0;
      const from = left + (column + 0.08 + (isShared ? 0.42 * side : 0)) * pitch;
      return count ? `M${from} ${bottom}V${topOf(count)}h${(isShared ? 0.42 : 0.84) * pitch}V${bottom}z` : "";
    });
    return <path fill={paint(tone)} d={outlines.join("")} />;
  }

  const here = layers.columnOf(replay.trace.side[frame.current], layers.layerOf(frame.current));
  const isTwoSided = layers.reach.every(Boolean);

  /** The size of a side's newest layer, and its total. */
  function figures(side: number) {
    const outermost = side === GOAL ? kept[side].findIndex(Boolean) : kept[side].findLastIndex(Boolean);
    const newest = layers.isByValue ? here : outermost;
    const count = kept[side][newest] ?? 0;
    const boards = total(kept[side]);
    const summary = replay.holdsAll
      ? t.treeTotal(isTwoSided ? [t.start, t.goal][side] : "", boards)
      : t.visitedTotal(boards, replay.counts(frame).stored);
    // The frontiers face each other, so their counts lean apart.
    const lean = isTwoSided ? (side - 0.5) * 8 : 0;
    const above = [Math.min(middleOf(newest) + lean, width - 1.5 * em), topOf(count) - 0.75 * em];
    const outward = !isTwoSided ? "middle" : side === GOAL ? "start" : "end";
    const corner = [side === GOAL ? width - em : em, height - 0.85 * em];
    return (
      <>
        <Label at={above} anchor={outward} bold={SIDES[side]} text={count > 0 && t.number(count)} />
        <Label at={corner} anchor={side === GOAL ? "end" : "start"} bold={SIDES[side]} text={boards > 0 && summary} />
      </>
    );
  }

  const isSolved = frame.phase === "end" && frame.lit.length > 0 && !layers.isByValue;
  const measure = layers.isByValue ? valueName(replay.trace.plan) : SIDES[layers.reach[START] ? START : GOAL];
  return (
    <>
      {scales}
      {bars(layout.backdrop, "hairline")}
      {SIDES.map((tone, side) => [
        bars(kept[side], `${tone}-light`, side),
        bars(waiting[side], tone, side),
        !isRacing && figures(side),
      ])}
      <Line tone="line" d={`M${em} ${bottom + 0.5}H${width - em}`} />
      {isSolved ? (
        <Line class="route" width={3} d={`M${middleOf(0)} ${bottom + 4}H${middleOf(layers.columns - 1)}`} />
      ) : (
        <path fill={paint("ink")} d={`M${middleOf(Math.min(here, layers.columns - 1))} ${bottom + 1}l5 7h-10z`} />
      )}
      <Label at={[em, 0.85 * em]} anchor="start" bold="ink" text={t.farTitle(counted(replay, frame), measure)} />
      {onSelect && !isRacing && <Targets layout={layout} frame={frame} onSelect={onSelect} />}
    </>
  );
}

/** The grid lines, the layers' numbers, and the words on the search that is drawn behind. */
function Scales({ layout, tallest }: { layout: Layout; tallest: number }) {
  const { t } = useApp();
  const { layers, backdrop, width, em, pitch, top, bottom, middleOf } = layout;
  const { reach, replay } = layers;
  const power = 10 ** Math.floor(Math.log10(Math.max(tallest / 4, 1)));
  const gap = [1, 2, 5].map((digit) => digit * power).find((size) => tallest / size < 5) ?? 10 * power;
  const y = (boards: number) => Math.round(bottom - (boards / tallest) * (bottom - top)) + 0.5;
  const every = Math.ceil((2.6 * em * Math.max(1, String(layers.span).length / 2)) / pitch);
  // Until the sides have met, each counts from its own end.
  const isApart = replay.trace.result.length === undefined && reach[GOAL] > 0;
  const sideOf = (column: number) =>
    !reach[START] || (isApart && column * layers.share >= reach[START]) ? GOAL : START;
  const numberOf = (column: number) => t.number(layers.layerAt(sideOf(column), column));
  const peak = [Math.min(middleOf(backdrop.indexOf(layout.tallest)), width - 2.2 * em), top - 0.7 * em];
  return (
    <>
      <Axes
        box={{ left: 3.5 * em, right: width - em, bottom, em }}
        across={multiples(every, layers.columns - 1).map((column) => [middleOf(column), numberOf(column)])}
        up={multiples(gap, tallest).map((boards) => [y(boards), boards ? t.compact(boards) : ""])}
      />
      <Label at={[em, 2.15 * em]} anchor="start" text={total(backdrop) > 0 && t.oneWay(total(backdrop))} />
      {/* One-way search's tallest bar gets a count too, where that stands clear of this search's own. */}
      <Label at={peak} text={layout.tallest > 2 * layout.ownTallest && t.number(layout.tallest)} />
    </>
  );
}

/** Each column can be clicked, to see a board of its layer close up. */
function Targets({ layout, frame, onSelect }: { layout: Layout; frame: Frame; onSelect(node: number): void }) {
  const { t } = useApp();
  const { layers, left, pitch, top, bottom } = layout;
  const { side, fate, plan } = layers.replay.trace;
  const [hovered, setHovered] = useState(-1);

  function describe(column: number) {
    const name = layers.isByValue ? valueName(plan)[0] : undefined;
    const { kept } = layers.at(frame);
    const sizes = kept.map((row, tree) => row[column] && t.layerSize(layers.layerAt(tree, column), row[column], name));
    return sizes.filter(Boolean).join("\n");
  }

  function open(column: number) {
    const isInColumn = (node: number) => layers.columnOf(side[node], layers.layerOf(node)) === column;
    const node = fate.findIndex(
      (kind, index) => index >= frame.first && index < frame.end && kind === KEPT && isInColumn(index),
    );
    if (node >= 0 || frame.isPastCap) onSelect(node < 0 ? NONE : node);
  }

  const strip = { class: "layer", fill: "transparent", cursor: "zoom-in", width: pitch, y: top, height: bottom - top };
  return multiples(1, layers.columns - 1).map((at) => (
    // biome-ignore lint/a11y/noStaticElementInteractions: a short cut for a pointer; a keyboard reaches the same boards through the lists
    <rect key={at} {...strip} x={left + at * pitch} onPointerEnter={() => setHovered(at)} onClick={() => open(at)}>
      <title>{at === hovered && describe(at)}</title>
    </rect>
  ));
}
