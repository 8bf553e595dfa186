// Estimates along a shortest path, as lines under the number of moves that are really left.

import type { Room } from "../../../ui";
import { Axes, Chart, Line, multiples, paint, polyline } from "../../../ui/chart";
import { Legend } from "../../../ui/legend";
import { useLesson } from "../words";

/** Each line has a value for every board of the path, from the start to the goal. */
type SlopesProps = { lines: { name: string; tone: string; values: number[] }[] };

export function Slopes({ lines }: SlopesProps) {
  const { words } = useLesson();
  const least = lines[0].values.length - 1;

  function marks({ width, height, em }: Room) {
    const box = { left: 2.2 * em, right: width - em, bottom: height - 3.2 * em, em };
    const x = (made: number) => box.left + (made / least) * (box.right - box.left);
    const y = (moves: number) => box.bottom - (moves / least) * (box.bottom - em);
    const ticks = multiples(least > 10 ? 5 : 1, least);
    return (
      <>
        <Axes
          box={box}
          across={ticks.map((made) => [x(made), made])}
          up={ticks.map((moves) => [y(moves), moves])}
          title={words.movesAlongPath}
        />
        <Line width={1.5} dashes="6 4" d={`M${x(0)} ${y(least)}L${x(least)} ${y(0)}`} />
        {lines.map(({ name, tone, values }) => (
          <g key={name} fill={paint(tone)}>
            <Line tone={tone} width={2.5} d={polyline(values.map((h, made) => [x(made), y(h)]))} />
            {values.map((h, made) => (
              <circle key={made} cx={x(made)} cy={y(h)} r={0.22 * em} />
            ))}
          </g>
        ))}
      </>
    );
  }

  const description = lines.map(({ name, values }) => words.valuesAlongPath(name, values.join(", "))).join(" ");
  return (
    <div class="slopes">
      <div class="drawing grow">
        <Chart name={description}>{marks}</Chart>
      </div>
      <Legend
        items={[
          { sign: "broken-line", text: words.reallyLeft },
          ...lines.map(({ name, tone }) => ({ sign: "dot" as const, tones: [tone], text: name })),
        ]}
      />
    </div>
  );
}
