// The boards of a shortest solution as bars: h against the moves really left, or g + h against the length.

import type { Room } from "../../../ui";
import { Chart, Label } from "../../../ui/chart";
import { Legend, LegendItem } from "../../../ui/legend";
import { useLesson } from "../words";

interface BoundProps {
  sums: { g: number; h: number }[];
  isOnlyH?: boolean;
  /** The length of a longer path to the goal. */
  longer?: number;
  /** Which of the boards is in the frontier. */
  waiting?: number;
}

function BoundMarks({ sums, isOnlyH, longer, waiting, width, height, em }: BoundProps & Room) {
  const { words } = useLesson();
  const least = sums.length - 1;
  const left = 0.7 * em;
  const bottom = height - 3.6 * em;
  const rivalX = width - 2.5 * em;
  const pitch = (width - left - 5 * em) / sums.length;
  const thickness = Math.min(0.8 * pitch, 3.5 * em);
  const x = (index: number) => left + (index + 0.5) * pitch;
  const y = (moves: number) => bottom - (moves / (least + 2)) * (bottom - 1.8 * em);

  function block(kind: string, middle: number, from: number, moves: number) {
    const tall = y(0) - y(moves);
    const hasNumber = kind !== "truth" && thickness > 1.4 * em && tall > em;
    return (
      <>
        <rect class={kind} x={middle - thickness / 2} y={y(from + moves)} width={thickness} height={tall} />
        {hasNumber && <Label x={middle} y={y(from + moves / 2)} class="on-bar" text={moves} />}
      </>
    );
  }

  const footnote = (lines: string[], place: { x: number; anchor?: "start"; class?: string }) =>
    lines.map((text, line) => <Label key={text} {...place} y={bottom + (1.7 + 1.2 * line) * em} text={text} />);

  return (
    <>
      {sums.map(({ g, h }, index) => (
        <g key={g} opacity={waiting === undefined || index === waiting ? 1 : 0.3}>
          {isOnlyH ? block("truth", x(index), 0, least - g) : block("start", x(index), 0, g)}
          {block("goal", x(index), isOnlyH ? 0 : g, h)}
        </g>
      ))}
      {waiting === undefined ? (
        <Label x={left} y={bottom + em} anchor="start" text={words.alongSolution} />
      ) : (
        <>
          <Label x={x(waiting)} y={bottom + 0.6 * em} class="strong" text="▲" />
          {footnote(words.waits(sums[waiting].g + sums[waiting].h), { x: left, anchor: "start", class: "strong" })}
        </>
      )}
      {!isOnlyH && (
        <>
          <path class="level" d={`M${left} ${y(least)}H${width - left}`} />
          <Label x={left} y={y(least) - 0.8 * em} anchor="start" class="strong" text={words.trueLength(least)} />
        </>
      )}
      {longer && (
        <>
          {block("start", rivalX, 0, longer)}
          <Label x={rivalX} y={y(longer) - 0.8 * em} class="strong" text={`f = ${longer}`} />
          {footnote(words.rival, { x: rivalX })}
        </>
      )}
    </>
  );
}

export function Bound(props: BoundProps) {
  const { words } = useLesson();
  const { sums, isOnlyH, longer } = props;
  const least = sums.length - 1;
  const description = isOnlyH
    ? words.estimates(sums.map(({ g, h }) => `${h} ≤ ${least - g}`).join("; "))
    : words.sums(sums.map(({ g, h }) => `${g} + ${h}`).join("; "), least, longer);
  return (
    <div class="bounded">
      <div class="drawing">
        <Chart name={description}>{(room) => <BoundMarks {...props} {...room} />}</Chart>
      </div>
      <Legend>
        <LegendItem swatch={isOnlyH ? "truth" : "from-start"}>{isOnlyH ? words.truth : words.g}</LegendItem>
        <LegendItem swatch="from-goal">{words.h}</LegendItem>
      </Legend>
    </div>
  );
}
