// The work for many questions: one table against a search for each.

import type { Room } from "../../../ui";
import { Axes, Chart, Label } from "../../../ui/chart";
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
        <Label x={0.7 * em} y={em} anchor="start" text={`↑ ${words.found}`} />
        <path class="level" d={`M${x(enough)} ${y(whole)}V${box.bottom}`} />
        <path class="cost from-goal" d={`M${box.left} ${y(whole)}H${box.right}`} />
        <path class="cost from-start" d={`M${box.left} ${box.bottom}L${box.right} ${box.top}`} />
        <circle class="ink" cx={x(whole / each)} cy={y(whole)} r={0.35 * em} />
        <Label x={box.right} y={y(whole) + em} anchor="end" class="goal strong" text={words.once} />
        <Label
          x={x(1.7 * enough)}
          y={y(1.7 * enough * each) - em}
          anchor="end"
          class="start strong"
          text={words.each}
        />
      </>
    );
  }

  return (
    <div class="costs">
      <Chart name={words.costs(whole, each, enough)}>{marks}</Chart>
    </div>
  );
}
