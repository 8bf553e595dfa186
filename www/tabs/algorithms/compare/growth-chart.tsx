import type { Room } from "../../../ui";
import { useApp } from "../../../ui";
import { Axes, Label, Line, multiples, polyline } from "../../../ui/chart";
import { nameOf } from "./entrants";
import { DEEPEST, type Experiment } from "./experiment";

/** On a 3x3 board, the highest line ends below a million. */
const USUAL_DECADES = 6;

/** The look of each of the experiment's searches. The lines differ in their dashes as well as their colour. */
const LOOKS = [
  { tone: "ink", dashes: "6 4" },
  { tone: "ink" },
  { tone: "goal", dashes: "2 3" },
  { tone: "right", dashes: "8 3 2 3" },
  { tone: "start", width: 3.5 },
  { tone: "goal" },
  { tone: "goal", dashes: "6 4" },
  { tone: "muted", dashes: "2 3" },
];

/** The searches that have any means yet, with the one that has generated the most boards first. */
function linesOf({ searches, rows }: Experiment) {
  const lines = searches.map((search, series) => {
    const points = rows.flatMap(({ depth, cells }) => {
      const cell = cells[series];
      return cell.reason ? [] : [{ depth, boards: cell.generated }];
    });
    return { search, series, points, last: points.at(-1)?.boards ?? 0 };
  });
  return lines.filter(({ points }) => points.length > 0).sort((one, other) => other.last - one.last);
}

export function GrowthMarks({ experiment, room }: { experiment: Experiment; room: Room }) {
  const { t } = useApp();
  const { width, height, em } = room;
  const lines = linesOf(experiment);
  const deepest = experiment.rows.at(-1)?.depth ?? DEEPEST;
  // The scale starts as high as it usually ends, so that it does not jump as the lines grow.
  const decades = Math.ceil(
    Math.max(Math.min(deepest / 4, USUAL_DECADES), ...lines.map(({ last }) => Math.log10(last))),
  );

  // The key is beside the ends of the lines, or under a narrow chart in two columns.
  const isNarrow = width < 40 * em;
  const pitch = 1.4 * em;
  const keyHeight = isNarrow ? Math.ceil(experiment.searches.length / 2) * pitch : 0;
  const box = { left: 3.6 * em, right: width - (isNarrow ? em : 14 * em), bottom: height - 3.4 * em - keyHeight, em };
  const x = (depth: number) => box.left + (depth / deepest) * (box.right - box.left);
  const y = (boards: number) => box.bottom - (Math.log10(boards) / decades) * (box.bottom - 2.4 * em);

  let above = 0;
  const keys = lines.map(({ last }, index) => {
    if (isNarrow)
      return { x: (index % 2) * width * 0.47, y: height - keyHeight + (Math.floor(index / 2) + 0.5) * pitch };
    // A name keeps clear of the one above it, and leaves room for those below.
    above = Math.min(Math.max(y(last), above + pitch), box.bottom - (lines.length - 1 - index) * pitch);
    return { x: box.right + 0.5 * em, y: above };
  });

  const spacing = [5, 4].find((step) => deepest % step === 0) ?? 2;
  return (
    <>
      <Axes
        box={box}
        across={multiples(spacing, deepest).map((depth) => [x(depth), depth])}
        up={multiples(1, decades).map((power) => [y(10 ** power), t.compact(10 ** power)])}
        title={t.experiment.across}
      />
      <Label at={[0, 0.7 * em]} anchor="start" text={t.experiment.up} />
      {lines.map(({ search, series, points }, index) => {
        const line = polyline(points.map(({ depth, boards }) => [x(depth), y(boards)]));
        const key = keys[index];
        return (
          <g key={series} class="series">
            <Line width={2.25} {...LOOKS[series]} d={`${line}M${key.x} ${key.y}h${1.5 * em}`} />
            <Label at={[key.x + 1.8 * em, key.y]} anchor="start" tone="ink" text={nameOf(t, search)} />
          </g>
        );
      })}
    </>
  );
}
