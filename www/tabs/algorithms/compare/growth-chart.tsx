// The experiment as a chart: boards generated against depth, with a line for each search.

import { Fragment } from "preact";
import type { Words } from "../../../locales";
import type { Room } from "../../../ui";
import { Axes, Label, polyline, type Tick } from "../../../ui/chart";
import { nameOf } from "./entrants";
import { DEEPEST, type Experiment } from "./experiment";

/** On a 3x3 board, the highest line ends below a million. */
const USUAL_DECADES = 6;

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

export function GrowthMarks({ t, experiment, room }: { t: Words; experiment: Experiment; room: Room }) {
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
  const depths = Array.from({ length: Math.floor(deepest / spacing) + 1 }, (_, index) => index * spacing);
  const powers = Array.from({ length: decades + 1 }, (_, power) => 10 ** power);
  return (
    <>
      <Axes
        box={box}
        across={depths.map((depth): Tick => [x(depth), depth])}
        up={powers.map((boards): Tick => [y(boards), t.compact(boards)])}
        title={t.experiment.across}
      />
      <Label x={0} y={0.7 * em} anchor="start" text={t.experiment.up} />
      {lines.map(({ search, series, points }, index) => {
        const line = polyline(points.map(({ depth, boards }) => [x(depth), y(boards)]));
        const key = keys[index];
        return (
          <Fragment key={series}>
            <path class={`series series-${series}`} d={`${line}M${key.x} ${key.y}h${1.5 * em}`} />
            <Label x={key.x + 1.8 * em} y={key.y} anchor="start" class="ink" text={nameOf(t, search)} />
          </Fragment>
        );
      })}
    </>
  );
}
