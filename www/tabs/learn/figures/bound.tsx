// The boards of a shortest solution as bars: h against the moves really left, or g + h against the length.

import type { Room } from "../../../ui";
import { Chart, Label, Line, paint } from "../../../ui/chart";
import { Legend } from "../../../ui/legend";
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

  function block(tone: string, middle: number, from: number, moves: number) {
    const tall = y(0) - y(moves);
    const hasNumber = tone !== "line" && thickness > 1.4 * em && tall > em;
    return (
      <>
        <rect fill={paint(tone)} x={middle - thickness / 2} y={y(from + moves)} width={thickness} height={tall} />
        {hasNumber && <Label at={[middle, y(from + moves / 2)]} bold="surface" text={moves} />}
      </>
    );
  }

  const footnote = (lines: string[], across: number, look = {}) =>
    lines.map((text, line) => (
      <Label key={text} at={[across, bottom + (1.7 + 1.2 * line) * em]} {...look} text={text} />
    ));

  return (
    <>
      {sums.map(({ g, h }, index) => (
        <g key={g} opacity={waiting === undefined || index === waiting ? 1 : 0.3}>
          {isOnlyH ? block("line", x(index), 0, least - g) : block("start", x(index), 0, g)}
          {block("goal", x(index), isOnlyH ? 0 : g, h)}
        </g>
      ))}
      {waiting === undefined ? (
        <Label at={[left, bottom + em]} anchor="start" text={words.alongSolution} />
      ) : (
        <>
          <Label at={[x(waiting), bottom + 0.6 * em]} bold="ink" text="▲" />
          {footnote(words.waits(sums[waiting].g + sums[waiting].h), left, { anchor: "start", bold: "ink" })}
        </>
      )}
      {!isOnlyH && (
        <>
          <Line width={1.5} dashes="6 4" d={`M${left} ${y(least)}H${width - left}`} />
          <Label at={[left, y(least) - 0.8 * em]} anchor="start" bold="ink" text={words.trueLength(least)} />
        </>
      )}
      {longer && (
        <>
          {block("start", rivalX, 0, longer)}
          <Label at={[rivalX, y(longer) - 0.8 * em]} bold="ink" text={`f = ${longer}`} />
          {footnote(words.rival, rivalX)}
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
      <div class="drawing grow">
        <Chart name={description}>{(room) => <BoundMarks {...props} {...room} />}</Chart>
      </div>
      <Legend
        items={[
          { sign: "box", tones: [isOnlyH ? "line" : "start"], text: isOnlyH ? words.truth : words.g },
          { sign: "box", tones: ["goal"], text: words.h },
        ]}
      />
    </div>
  );
}
