// Every 2x2 board, on its ring.

import { Fragment } from "preact";
import type { Position } from "#rules";
import { CELL, Picture } from "../../../parts/board/picture";
import type { Room } from "../../../ui";
import { Chart, Label, Line, paint } from "../../../ui/chart";
import { useLesson } from "../words";

/** Each ring is drawn `reach` moves both ways from its first board. */
type RingsProps = { rings: Position[][]; goal: Position; reach: number };

/** The side of a board, and for each board of a ring, the middle of its picture and of its name. */
type Layout = { side: number; points: number[][]; names: number[][] };

/** The first board and its two neighbours, large. */
function inRow(size: number, { width, height, em }: Room): Layout {
  const side = Math.min(0.21 * width, 0.4 * height);
  const points = Array.from({ length: size }, (_, index) => [
    width / 2 + 1.75 * side * (index > 1 ? -1 : index),
    height / 2,
  ]);
  return { points, side, names: points.map(([x, y]) => [x, y - side / 2 - em]) };
}

function inCircle(size: number, { width, height, em }: Room, left: number): Layout {
  const radius = Math.min(0.88 * width, height) / 2.36;
  const side = 0.32 * radius;
  const ellipse = (across: number, down: number): number[][] =>
    Array.from({ length: size }, (_, index) => {
      const angle = (2 * Math.PI * index) / size;
      return [left + width / 2 + across * Math.sin(angle), height / 2 - down * Math.cos(angle)];
    });
  return {
    points: ellipse(radius, radius),
    side,
    names: ellipse(radius - 0.65 * side - 1.6 * em, radius - 0.65 * side - 0.7 * em),
  };
}

/** Two rows, for a room that is too low for a circle. */
function inLoop(size: number, { width, height, em }: Room, top: number): Layout {
  const pitch = (2 * width) / size;
  const side = Math.min(0.72 * pitch, (height - 2.6 * em) / 2.4);
  const rows = (rise: number) =>
    Array.from({ length: size }, (_, index) => {
      const isBack = index >= size / 2;
      return [((isBack ? size - 1 - index : index) + 0.5) * pitch, top + height / 2 + (isBack ? rise : -rise)];
    });
  return { points: rows(0.7 * side), side, names: rows(1.2 * side + 0.8 * em) };
}

function Ring({ rings, goal, reach, which, side, points, names }: RingsProps & Layout & { which: number }) {
  const { t, words } = useLesson();
  const ring = rings[which];
  const size = ring.length;
  const isDrawn = (index: number) => Math.min(index, size - index) <= reach;
  const home = 2 * reach >= size ? ring.findIndex(({ text }) => text === goal.text) : -1;
  /** Whether the edge that leaves this board clockwise is on the shorter way round to the goal. */
  const isOnPath = (index: number) => home >= 0 && (2 * home <= size ? index < home : index >= home);

  const edges = points.map((from, index) => {
    if (!isDrawn(index) || !isDrawn(index + 1)) return null;
    const look = isOnPath(index) ? { tone: "start", width: 6 } : { tone: "muted", width: 3 };
    return <Line key={index} {...look} d={`M${from}L${points[(index + 1) % size]}`} />;
  });
  const boards = points.map(([x, y], index) => {
    if (!isDrawn(index)) return null;
    const end = reach > 1 && (ring[index].text === goal.text ? "goal" : which === 0 && index === 0 && "start");
    const name = reach > 1 ? end && t[end] : index === 0 ? words.node : words.neighbour;
    const corner = { x: x - side / 2, y: y - side / 2 };
    return (
      <Fragment key={index}>
        {end && <rect stroke={paint(end)} stroke-width={8} {...corner} width={side} height={side} rx={side / 10} />}
        <g transform={`translate(${corner.x} ${corner.y}) scale(${side / (2 * CELL + 4)})`}>
          <Picture position={ring[index]} />
        </g>
        {name && <Label at={names[index]} bold={end || "ink"} text={name} />}
      </Fragment>
    );
  });
  return [edges, boards];
}

export function Rings(props: RingsProps) {
  const { words } = useLesson();
  const { rings, reach } = props;
  const size = rings[0].length;

  function layOut(which: number, room: Room) {
    const { width, height } = room;
    if (reach === 1) return inRow(size, room);
    if (rings.length > 1 && width < 1.5 * height)
      return inLoop(size, { ...room, height: height / 2 }, (which * height) / 2);
    return inCircle(size, { ...room, width: width / rings.length }, (which * width) / 2);
  }

  function marks(room: Room) {
    const [[x, y], [nextX]] = layOut(0, room).points;
    return (
      <>
        {rings.map((_, which) => (
          <Ring key={which} {...props} {...layOut(which, room)} which={which} />
        ))}
        {reach === 1 && <Label at={[(x + nextX) / 2, y + room.em]} bold="ink" text={words.edge} />}
      </>
    );
  }

  return (
    <div class="rings">
      <Chart name={words.rings(Math.min(2 * reach + 1, size), size, rings.length)}>{marks}</Chart>
    </div>
  );
}
