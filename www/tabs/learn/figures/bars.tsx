// Figures that are lists: a few counts on one scale, and the lesson's summary.

import "./bars.css";
import { useLesson } from "../words";

/** A bar without a value is for the reader to guess. */
export function Bars({ title, bars }: { title: string; bars: { name: string; value?: number; tone?: string }[] }) {
  const { say } = useLesson();
  const longest = Math.max(...bars.map(({ value = 0 }) => value), 1);
  return (
    <div class="counts">
      <h3>{title}</h3>
      <dl>
        {bars.map(({ name, value, tone = "start" }) => (
          <div key={name} class={`from-${tone}`}>
            <dt>{name}</dt>
            <dd>
              {value !== undefined && <i style={{ "--share": value / longest }} />}
              {value === undefined ? "?" : say.number(value)}
            </dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

/** Which search suits what. */
export function Summary() {
  const { say } = useLesson();
  return (
    <div class="summary">
      <dl>
        {say.summary.map(([name, use]) => (
          <div key={name} class="contents">
            <dt>{name}</dt>
            <dd>{use}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
