import { play, preset } from "#rules";
import { fileName } from "../../../export/caption";
import type { Figure } from "../../../export/formats";
import { csvFormat, pictureFigure } from "../../../export/formats";
import { chartOf } from "../../../export/offscreen";
import { titled } from "../../../export/titled";
import type { Room } from "../../../legacy/chart";
import { axes, createChart, label, polyline } from "../../../legacy/chart";
import type { Words } from "../../../locales/index";
import { ask } from "../../../solver/client";
import { svg } from "../../../ui/dom";
import { nameOf, SERIES } from "./entrants";

export const BOARDS_PER_DEPTH = 10;
const DEEPEST = 30;
const DECADES = 7;

/** A series ends once it passes this many boards; the next point would take seconds. */
const ENOUGH = 1_000_000;

/** By series: depth and mean boards expanded. The boards are seeded, so it is worked out once. */
const points = SERIES.map(() => [] as [number, number][]);

let isFinished = false;

function drawGrowth(t: Words, { width, height, em }: Room) {
  const isNarrow = width < 36 * em;
  const keyHeight = isNarrow ? Math.ceil(SERIES.length / 2) * 1.4 * em : 0;
  const box = {
    left: 4.2 * em,
    right: width - (isNarrow ? em : 13 * em),
    bottom: height - 3.2 * em - keyHeight,
    em,
  };
  const x = (depth: number) => box.left + (depth / DEEPEST) * (box.right - box.left);
  const y = (boards: number) => box.bottom - (Math.log10(boards) / DECADES) * (box.bottom - 2.4 * em);
  const marks = axes(
    box,
    Array.from({ length: DEEPEST / 5 + 1 }, (_, index) => [x(index * 5), index * 5]),
    Array.from({ length: DECADES + 1 }, (_, power) => [y(10 ** power), t.compact(10 ** power)]),
    t.solutionDepth,
  );
  marks.push(label(0, 0.7 * em, t.meanExpanded, "start"));
  // Each line is named at its end, pushed down where two would collide.
  const ends = points.map((line) => y(line.at(-1)?.[1] ?? 1));
  let floor = 0;
  for (const index of [...SERIES.keys()]
    .filter((series) => points[series].length > 0)
    .sort((one, other) => ends[one] - ends[other])) {
    const kind = `series series-${index}`;
    floor = Math.max(ends[index], floor + 1.25 * em);
    const [keyX, keyY] = isNarrow
      ? [(index % 2) * (width / 2), height - keyHeight + (Math.floor(index / 2) + 0.5) * 1.4 * em]
      : [box.right + 0.5 * em, floor];
    marks.push(
      svg("path", { class: kind, d: polyline(points[index].map(([depth, boards]) => [x(depth), y(boards)])) }),
      svg("path", { class: kind, d: `M${keyX} ${keyY}h${1.5 * em}` }),
      label(keyX + 1.8 * em, keyY, nameOf(t, SERIES[index]), "start", "ink"),
    );
  }
  return marks;
}

function growthFigure(t: Words): Figure {
  const [room, goal] = [{ width: 860, height: 420, em: 13 }, play(preset("last", "3x3"), "")];
  const warning = isFinished ? undefined : t.saving.unfinished;
  const chart = chartOf(room, drawGrowth(t, room));
  const caption = { title: t.growthTitle, status: warning, lines: [t.savedGrowthNote(BOARDS_PER_DEPTH, goal.text)] };
  const rows = [
    ["algorithm", "heuristic", "depth", "mean_expanded", "boards", "goal", "rules", "finished"],
    ...SERIES.flatMap(({ algorithm, heuristic }, index) =>
      points[index].map((point) => [
        algorithm,
        heuristic,
        ...point,
        BOARDS_PER_DEPTH,
        goal.text,
        "default",
        isFinished,
      ]),
    ),
  ];
  const draw = () => titled(chart.cloneNode(true) as SVGSVGElement, caption);
  return { ...pictureFigure(fileName("growth", goal.size, warning && "unfinished"), draw, csvFormat(rows)), warning };
}

/** Boards expanded against the depth of the solution. */
export function createGrowth(t: Words) {
  const chart = createChart(t.growthTitle, (room) => drawGrowth(t, room), "growth");
  return {
    node: chart.node,
    figure: () => growthFigure(t),
    async compute(signal: AbortSignal) {
      for (let length = 2; length <= DEEPEST; length += 2) {
        for (const [index, options] of SERIES.entries()) {
          const [depth, boards] = points[index].at(-1) ?? [0, 0];
          if (depth >= length || boards > ENOUGH) continue;
          const { expanded } = await ask("average", { length, count: BOARDS_PER_DEPTH, options }, signal);
          points[index].push([length, expanded]);
          chart.redraw();
        }
      }
      isFinished = true;
    },
  };
}
