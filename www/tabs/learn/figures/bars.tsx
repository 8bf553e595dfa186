// A few counts, as bars on one scale.

import "./bars.css";
import { useLesson } from "../words";

/** A bar without a value is for the reader to guess. */
export function Bars({ title, bars }: { title: string; bars: Record<string, number | undefined> }) {
  const { say } = useLesson();
  const longest = Math.max(...Object.values(bars).map((value = 0) => value), 1);
  return (
    <div class="counts">
      <b>{title}</b>
      <dl class="stack">
        {Object.entries(bars).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd class="row">
              {value !== undefined && <i style={{ "--share": value / longest }} />}
              {value === undefined ? "?" : say.number(value)}
            </dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
