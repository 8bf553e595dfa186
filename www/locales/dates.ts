// Dates and times as a reader writes them.

/** A date such as `2026-12-30` names a day of the calendar, so no time zone may shift it. */
export function tellDate(tag: string, date: string, parts?: Intl.DateTimeFormatOptions) {
  const usual = { weekday: "long", day: "numeric", month: "long" } as const;
  return new Date(date).toLocaleDateString(tag, { ...(parts ?? usual), timeZone: "UTC" });
}

/** Minutes, seconds and tenths, as a stopwatch shows them. */
export function tellTime(millis: number) {
  const tenths = Math.round(millis / 100);
  return `${Math.floor(tenths / 600)}:${((tenths % 600) / 10).toFixed(1).padStart(4, "0")}`;
}
