// The race as bars, for a board that is too large to have a map.

import { Fragment } from "preact";
import type { Words } from "../../../locales";
import type { Measured } from "../../../solver/tasks";
import { whyStopped } from "../../../trace/narration";
import { type Room, useApp } from "../../../ui";
import { Chart, Label } from "../../../ui/chart";
import { useClock } from "./clock";
import { nameOf } from "./entrants";
import { type Lane, type Race, runnersOf, TIME_LIMIT } from "./race";

export function Bars({ race, id, isRunning }: { race: Race; id: unknown; isRunning: boolean }) {
  const { t } = useApp();
  const clock = useClock(race, id, false);
  return (
    <div class="stack" style={{ "--lanes": runnersOf(race).length }}>
      <Chart name={t.raceTitle} class="race">
        {(room) => <BarMarks t={t} race={race} room={room} clock={clock} isRunning={isRunning} />}
      </Chart>
      <p class="muted small">{t.raceNote(TIME_LIMIT)}</p>
    </div>
  );
}

/** A bar's colour, and the sign after its number. */
function lookOf(result: Measured | undefined) {
  if (!result) return { colour: "faint", sign: "" };
  if (result.status !== "solved") return { colour: "muted", sign: "✕" };
  return result.shortest && result.isSure ? { colour: "start", sign: "✓" } : { colour: "goal", sign: "≈" };
}

interface BarMarksProps {
  t: Words;
  race: Race;
  room: Room;
  clock: number;
  isRunning: boolean;
}

export function BarMarks({ t, race, room: { width, height, em }, clock, isRunning }: BarMarksProps) {
  const resultOf = ({ result, expanded }: Lane) => (expanded <= clock ? result : undefined);
  // The lanes take their places as they finish.
  const place = (lane: Lane) => (resultOf(lane)?.status === "solved" ? lane.expanded : Number.MAX_VALUE);
  const lanes = runnersOf(race).sort((one, other) => place(one) - place(other));
  const hasRoomForReasons = width > 50 * em;
  const left = Math.min(11.5 * em, width * 0.44);
  const right = width - (hasRoomForReasons ? 15 : 7.5) * em;
  const pitch = height / lanes.length;
  const decades = Math.max(3, ...lanes.map(({ expanded }) => Math.log10(expanded + 1)));

  return lanes.map((lane, index) => {
    const name = nameOf(t, lane.search);
    const result = resultOf(lane);
    const { colour, sign } = lookOf(result);
    const shown = Math.min(lane.expanded, clock);
    const length = (Math.log10(shown + 1) / decades) * (right - left);
    const y = (index + 0.5) * pitch;
    const reason = result && hasRoomForReasons ? whyStopped(t, result) : "";
    const blank = isRunning && !lane.refusal ? "…" : "–";
    return (
      <Fragment key={name}>
        <Label x={left - 0.5 * em} y={y} anchor="end" class="ink" text={name} />
        <rect class={colour} x={left} y={y - pitch * 0.32} width={length} height={pitch * 0.64} rx={2} />
        <Label
          x={left + length + 0.4 * em}
          y={y}
          anchor="start"
          text={shown || result ? `${t.number(shown)} ${sign} ${reason}`.trim() : blank}
        />
      </Fragment>
    );
  });
}
