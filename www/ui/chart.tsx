// What the charts share: drawing at the size on screen, labels and axes.

import "./chart.css";
import { type ComponentChildren, Fragment } from "preact";
import { type Room, useRoom } from "./room";

interface ChartProps {
  name: string;
  class?: string;
  /** It draws the chart's marks for the room that the style sheet gives it. */
  children(room: Room): ComponentChildren;
}

/** A chart that is drawn in real pixels, so that its text is the same size on any screen. */
export function Chart({ name, children, ...props }: ChartProps) {
  const [ref, room] = useRoom<SVGSVGElement>();
  return (
    <svg ref={ref} class={`chart ${props.class ?? ""}`} role="img" aria-label={name} viewBox={room && viewBoxOf(room)}>
      {room && children(room)}
    </svg>
  );
}

export const viewBoxOf = ({ width, height }: Pick<Room, "width" | "height">) => `0 0 ${width} ${height}`;

interface LabelProps {
  x: number;
  y: number;
  anchor?: "start" | "middle" | "end";
  class?: string;
  text: string | number;
}

/** Text whose middle is at the height `y`. */
export function Label({ anchor = "middle", text, ...attributes }: LabelProps) {
  return (
    <text dy="0.35em" text-anchor={anchor} {...attributes}>
      {text}
    </text>
  );
}

/** A position along an axis, and what to write there. */
export type Tick = [position: number, name: string | number];

interface AxesProps {
  box: { left: number; right: number; bottom: number; em: number };
  across: Tick[];
  up: Tick[];
  /** The title of the horizontal axis. */
  title: string;
}

/** Grid lines with their values, and the values along the foot. */
export function Axes({ box: { left, right, bottom, em }, across, up, title }: AxesProps) {
  return (
    <>
      {up.map(([y, name]) => (
        <Fragment key={name}>
          <path class="grid" d={`M${left} ${y}H${right}`} />
          <Label x={left - 0.4 * em} y={y} anchor="end" text={name} />
        </Fragment>
      ))}
      {across.map(([x, name]) => (
        <Label key={name} x={x} y={bottom + em} text={name} />
      ))}
      <Label x={(left + right) / 2} y={bottom + 2.4 * em} text={title} />
    </>
  );
}

export const polyline = (points: number[][]) =>
  points.map(([x, y], index) => `${index ? "L" : "M"}${x.toFixed(1)} ${y.toFixed(1)}`).join("");
