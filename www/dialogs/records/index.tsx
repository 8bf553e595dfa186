// "My records": the daily puzzles that have been solved, and the best result for each size.

import "./records.css";
import { useLayoutEffect, useState } from "preact/hooks";
import { tellDate, tellTime } from "../../locales/dates";
import { dateOf, dayOf, today } from "../../model/days";
import { forgetPlayed } from "../../model/played";
import { clearRecords, extraMoves, isRefused, records, refreshRecords, streakOn } from "../../model/records";
import { sizeName } from "../../parts/setup/fields";
import { Button, useApp } from "../../ui";
import { Dialog } from "../../ui/dialog";
import { Table } from "../../ui/table";

export function RecordsDialog({ onPlayToday, onClose }: { onPlayToday(): void; onClose(): void }) {
  const { t } = useApp();
  const { days, best } = records.value;
  useLayoutEffect(() => {
    refreshRecords();
    addEventListener("storage", refreshRecords);
    return () => removeEventListener("storage", refreshRecords);
  }, []);

  return (
    <Dialog title={t.myRecords} class="records" onClose={onClose}>
      <dl class="tallies">
        <div>
          <dt>{t.friends.daysSolved}</dt>
          <dd>{t.number(days.length)}</dd>
        </div>
        <div>
          <dt>{t.friends.streakName}</dt>
          <dd>{t.number(streakOn(today(), days))}</dd>
        </div>
      </dl>
      <LastWeek days={days} />
      {!days.includes(today()) && (
        <Button class="primary" onClick={onPlayToday}>
          {t.friends.playToday}
        </Button>
      )}
      {Object.keys(best).length > 0 ? <BestResults /> : <p>{t.friends.noResults}</p>}
      <p class={isRefused.value ? "card warning small" : "muted small"}>
        {isRefused.value ? t.friends.notKept : t.friends.keptHere}
      </p>
      <div class="stack" tabIndex={-1}>
        {days.length + Object.keys(best).length > 0 && <Clear />}
      </div>
    </Dialog>
  );
}

function LastWeek({ days }: { days: string[] }) {
  const { t } = useApp();
  const dates = [6, 5, 4, 3, 2, 1, 0].map((ago) => dateOf(dayOf(today()) - ago));
  return (
    <ol class="week small" aria-label={t.friends.lastWeek}>
      {dates.map((date) => (
        <li key={date} data-solved={days.includes(date) || undefined}>
          <i role="img" aria-label={t.friends.dayState(tellDate(t.tag, date), days.includes(date))}>
            {days.includes(date) && "✓"}
          </i>
          <span aria-hidden="true">{tellDate(t.tag, date, { weekday: "short" })}</span>
        </li>
      ))}
    </ol>
  );
}

function BestResults() {
  const { t } = useApp();
  const sizes = Object.entries(records.value.best).sort(([one], [other]) =>
    one.localeCompare(other, "en", { numeric: true }),
  );
  const rows = sizes.map(([size, { length, millis }]) => [
    sizeName(size),
    length ? (
      <>
        <b>{t.friends.extra(extraMoves(length), length.isProved)}</b>
        <div class="muted">{t.friends.inGameOf(length.moves)}</div>
      </>
    ) : (
      "–"
    ),
    millis === undefined ? "–" : <b key="time">{tellTime(millis)}</b>,
  ]);
  return <Table head={t.friends.head} rows={rows} />;
}

/** It asks first, since a streak cannot be had back. */
function Clear() {
  const { t } = useApp();
  const [isAsking, setAsking] = useState(false);
  function erase() {
    clearRecords();
    forgetPlayed();
  }
  if (!isAsking) return <Button onClick={() => setAsking(true)}>{t.friends.clear}</Button>;
  return (
    <div class="stack tight">
      <p role="alert">{t.friends.clearSure}</p>
      <div class="buttons">
        <Button onClick={() => setAsking(false)}>{t.friends.keep}</Button>
        <Button class="wrong" onClick={erase}>
          {t.friends.clearNow}
        </Button>
      </div>
    </div>
  );
}
