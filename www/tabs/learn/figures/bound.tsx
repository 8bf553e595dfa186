// The boards of a shortest solution as bars: h against the moves really left, or g + h against the length.

import type { Room } from "../../../ui";
import { Chart, Label, Line, paint } from "../../../ui/chart";
import { Legend } from "../../../ui/legend";
import { useLesson } from "../words";

/** In pixels. A narrower bar has no room for two digits that can be read. */
const NARROWEST_BAR = 14;

interface BoundProps {
  sums: { g: number; h: number }[];
  isOnlyH?: boolean;
  /** The length of a longer path to the goal. */
  longer?: number;
  /** Which of the boards is in the frontier. */
  waiting?: number;
}

/**
 * Which boards of the path get a bar, if there is room for only so many. They are evenly spread from
 * the start to the goal, and the one that is waiting in the frontier takes the place of the nearest.
 */
function boardsToShow(least: number, room: number, waiting: number | undefined) {
  const gaps = Math.max(Math.min(least, room - 1), 1);
  const shown = Array.from({ length: gaps + 1 }, (_, bar) => Math.round((bar * least) / gaps));
  return waiting === undefined ? shown : shown.with(Math.round((waiting * gaps) / least), waiting);
}

function BoundMarks({ sums, isOnlyH, longer, waiting, width, height, em }: BoundProps & Room) {
  const { words } = useLesson();
  const least = sums.length - 1;
  const left = 0.7 * em;
  const bottom = height - 3.6 * em;
  const rivalX = width - 2.2 * em;
  const span = width - left - (longer ? 3.4 * em : left);
  const shown = boardsToShow(least, Math.floor(span / NARROWEST_BAR), waiting);
  const pitch = span / shown.length;
  const thickness = Math.min(Math.max(0.8 * pitch, Math.min(pitch - 1, 1.6 * em)), 3.5 * em);
  const digitSize = Math.min(em, thickness / 1.45);
  const x = (board: number) => left + (shown.indexOf(board) + 0.5) * pitch;
  const y = (moves: number) => bottom - (moves / (least + 2)) * (bottom - 1.8 * em);

  function block(tone: string, middle: number, from: number, moves: number, isFaded = false) {
    const box = { x: middle - thickness / 2, y: y(from + moves), width: thickness, height: y(0) - y(moves) };
    const hasNumber = tone !== "line" && box.height > 0.7 * digitSize;
    return (
      <g font-size={digitSize}>
        <rect fill={paint(tone)} opacity={isFaded ? 0.25 : 1} {...box} />
        {hasNumber && <Label at={[middle, y(from + moves / 2)]} bold={isFaded ? "ink" : "surface"} text={moves} />}
      </g>
    );
  }

  const footnote = (lines: string[], across: number, look = {}) =>
    lines.map((text, line) => (
      <Label key={text} at={[across, bottom + (1.7 + 1.2 * line) * em]} {...look} text={text} />
    ));

  return (
    <>
      {shown.map((board) => {
        const { g, h } = sums[board];
        const isFaded = waiting !== undefined && board !== waiting;
        return (
          <g key={board} font-size={digitSize}>
            {isOnlyH ? block("line", x(board), 0, least - g) : block("start", x(board), 0, g, isFaded)}
            {block("goal", x(board), isOnlyH ? 0 : g, h, isFaded)}
            {isOnlyH && <Label at={[x(board), y(least - g) - 0.7 * em]} text={least - g} />}
          </g>
        );
      })}
      {waiting === undefined ? (
        <>
          <Label at={[left, bottom + em]} anchor="start" text={words.alongSolution} />
          <Label at={[left, bottom + 2.2 * em]} anchor="start" text={shown.length <= least && words.partOfSolution} />
        </>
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
          { sign: "box", tones: [isOnlyH ? "line" : "start"], text: isOnlyH ? words.reallyLeft : words.g },
          { sign: "box", tones: ["goal"], text: words.h },
        ]}
      />
    </div>
  );
}
