// The report on a student's heuristic.

import { play } from "#rules";
import type { Audit, Valued } from "#solver";
import { BoardFigure } from "../../../parts/board/picture";
import { type Room, useApp } from "../../../ui";
import { Axes, Chart, Label, Line, multiples, paint, polyline } from "../../../ui/chart";

/** The heuristic's lowest, mean and highest value at each true distance. */
function Plot({ ranges, width, height, em }: Room & { ranges: Audit["byDistance"] }) {
  const { t } = useApp();
  const box = { left: 3.2 * em, right: width - em, bottom: height - 3.2 * em, em };
  const deepest = ranges.length - 1;
  // Wild values are pinned to the edge, so that the line of truth stays readable.
  const tallest = Math.min(Math.max(deepest, ...ranges.flat()), 4 * deepest);
  const ceiling = Math.ceil(tallest / 10) * 10;
  const x = (distance: number) => box.left + (distance / deepest) * (box.right - box.left);
  const y = (value: number) => box.bottom - (Math.max(0, Math.min(value, ceiling)) / ceiling) * (box.bottom - em);
  const [lowest, mean, highest] = [0, 1, 2].map((which) => ranges.map((range, index) => [x(index), y(range[which])]));
  return (
    <>
      <Axes
        box={box}
        across={multiples(5, deepest).map((tick) => [x(tick), tick])}
        up={multiples(ceiling > 60 ? 20 : 10, ceiling).map((tick) => [y(tick), tick])}
        title={t.trueDistance}
      />
      <path fill={paint("start-light")} d={`${polyline([...lowest, ...highest.toReversed()])}Z`} />
      <Line tone="start" width={3.5} d={polyline(mean)} />
      <Line width={2.25} dashes="6 4" d={`M${x(0)} ${y(0)}L${x(deepest)} ${y(deepest)}`} />
      <Label at={[x(deepest * 0.75) - em, y(deepest * 0.75) - em]} anchor="end" tone="ink" text={t.perfectLine} />
    </>
  );
}

function ValuedBoard({ board, value, distance }: Valued) {
  const { t } = useApp();
  return <BoardFigure position={play(board, "")} caption={t.valued(value, distance)} />;
}

/** Boards on which the heuristic went wrong. A pair of them is a move across which it fell too far. */
export function Counterexamples({ examples }: { examples: (Valued | [Valued, Valued])[] }) {
  return (
    <div class="counterexamples buttons">
      {examples.map((example, index) =>
        Array.isArray(example) ? (
          <div key={index} class="buttons">
            <ValuedBoard {...example[0]} />→<ValuedBoard {...example[1]} />
          </div>
        ) : (
          <ValuedBoard key={index} {...example} />
        ),
      )}
    </div>
  );
}

export function AuditReport({ audit }: { audit: Audit }) {
  const { t } = useApp();
  const { boards, overestimates, consistent, inconsistencies } = audit;
  return (
    <>
      <h3 class={overestimates ? "wrong" : "right"}>{t.admissible(overestimates, boards)}</h3>
      <Counterexamples examples={audit.overestimated} />
      <h3 class={consistent ? "right" : "wrong"}>
        {!consistent && inconsistencies === 0 ? t.notZeroAtGoal(audit.atGoal) : t.consistent(inconsistencies)}
      </h3>
      <Counterexamples examples={audit.inconsistent} />
      <p>{t.effort(audit.effort, audit.manhattanEffort)}</p>
      <h3>{t.plotTitle}</h3>
      <Chart name={t.plotTitle} height="16rem">
        {(room) => <Plot ranges={audit.byDistance} {...room} />}
      </Chart>
      <p class="muted small">{t.plotNote}</p>
    </>
  );
}
