// The work for many questions: one table against a search for each.

import type { Room } from "../../../ui";
import { Axes, Chart, Label, Line, paint } from "../../../ui/chart";
import { useLesson } from "../words";

/** The table finds `whole` boards, and one search finds `each`. After `enough` questions the table has paid off. */
export function Costs({ whole, each, enough }: { whole: number; each: number; enough: number }) {
  const { t, words } = useLesson();

  function marks({ width, height, em }: Room) {
    const box = { left: 4.6 * em, right: width - 1.5 * em, top: 2.4 * em, bottom: height - 3.2 * em, em };
    const x = (questions: number) => box.left + (questions / (2 * enough)) * (box.right - box.left);
    const y = (boards: number) => box.bottom - (boards / (2 * enough * each)) * (box.bottom - box.top);
    return (
      <>
        <Axes
          box={box}
          across={[0, enough, 2 * enough].map((questions) => [x(questions), t.number(questions)])}
          up={[0, whole].map((boards) => [y(boards), t.number(boards)])}
          title={words.questions}
        />
        <Label at={[0.7 * em, em]} anchor="start" text={`↑ ${words.found}`} />
        <Line width={1.5} dashes="6 4" d={`M${x(enough)} ${y(whole)}V${box.bottom}`} />
        <Line tone="goal" width={4} d={`M${box.left} ${y(whole)}H${box.right}`} />
        <Line tone="start" width={4} d={`M${box.left} ${box.bottom}L${box.right} ${box.top}`} />
        <circle fill={paint("ink")} cx={x(whole / each)} cy={y(whole)} r={0.35 * em} />
        <Label at={[box.right, y(whole) + em]} anchor="end" bold="goal" text={words.once} />
        <Label at={[x(1.7 * enough), y(1.7 * enough * each) - em]} anchor="end" bold="start" text={words.each} />
      </>
    );
  }

  return (
    <div class="costs">
      <Chart name={words.costs(whole, each, enough)}>{marks}</Chart>
    </div>
  );
}
