// What the charts share: drawing at the size on screen, labels, lines and axes.

import type { ComponentChildren, SVGAttributes } from "preact";
import { type Room, useRoom } from "./room";

/** The colour that has this name in `tokens.css`. */
export const paint = (tone: string) => `var(--${tone})`;

/** The name of each side of a search, which is also the name of its colour. */
export const SIDES = ["start", "goal"];

interface ChartProps {
  name: string;
  /** Without a height, it fills its box. */
  height?: string;
  /** It draws the chart's marks for the room that it has. */
  children(room: Room): ComponentChildren;
}

/** A chart that is drawn in real pixels, so that its text is the same size on any screen. */
export function Chart({ name, height, children }: ChartProps) {
  const [ref, room] = useRoom<SVGSVGElement>();
  return (
    <svg ref={ref} class="chart" style={{ height }} role="img" aria-label={name} viewBox={room && viewBoxOf(room)}>
      {room && children(room)}
    </svg>
  );
}

export const viewBoxOf = ({ width, height }: Pick<Room, "width" | "height">) => `0 0 ${width} ${height}`;

interface LabelProps {
  /** The text's middle is at the height of this point. */
  at: number[];
  text: string | number | false;
  anchor?: "start" | "middle" | "end";
  tone?: string;
  /** The tone of bold text. */
  bold?: string;
}

export function Label({ at: [x, y], text, anchor = "middle", bold, tone = bold ?? "muted" }: LabelProps) {
  if (text === false || text === "") return null;
  return (
    <text x={x} y={y} dy="0.35em" text-anchor={anchor} fill={paint(tone)} font-weight={bold && 650}>
      {text}
    </text>
  );
}

type LineProps = SVGAttributes<SVGPathElement> & { d: string; tone?: string; width?: number; dashes?: string };

export function Line({ tone = "ink", width = 1, dashes, ...attributes }: LineProps) {
  const stroke = { stroke: paint(tone), "stroke-width": width, "stroke-dasharray": dashes };
  return <path fill="none" stroke-linejoin="round" {...stroke} {...attributes} />;
}

/** A position along an axis, and what to write there. */
type Tick = (string | number)[];

interface AxesProps {
  box: { left: number; right: number; bottom: number; em: number };
  across: Tick[];
  up: Tick[];
  /** The title of the horizontal axis. */
  title?: string;
}

/** Grid lines with their values, and the values along the foot. */
export function Axes({ box: { left, right, bottom, em }, across, up, title = "" }: AxesProps) {
  return [
    <Line key="grid" tone="hairline" d={up.map(([y]) => `M${left} ${y}H${right}`).join("")} />,
    up.map(([y, name]) => <Label key={y} at={[left - 0.4 * em, Number(y)]} anchor="end" text={name} />),
    across.map(([x, name]) => <Label key={x} at={[Number(x), bottom + 1.1 * em]} text={name} />),
    <Label key="title" at={[(left + right) / 2, bottom + 2.4 * em]} text={title} />,
  ];
}

/** The multiples of a step, from 0 up to `most`. */
export const multiples = (step: number, most: number) =>
  Array.from({ length: Math.floor(most / step) + 1 }, (_, index) => index * step);

export const polyline = (points: number[][]) =>
  points.map(([x, y], index) => `${index ? "L" : "M"}${x.toFixed(1)} ${y.toFixed(1)}`).join("");
