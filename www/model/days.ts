// Dates, which are written as in `2026-12-30`.

import { daily } from "#rules";

const DAY_MILLIS = 86_400_000;

/** The number of days from 1 January 1970 to a date. */
export const dayOf = (date: string) => Date.parse(date) / DAY_MILLIS;

export const dateOf = (day: number) => new Date(day * DAY_MILLIS).toJSON()?.slice(0, 10);

/** Whether a text is a date that exists. `Date` alone would take 30 February for a day in March. */
export const isDate = (text: string) => dayOf(text) >= 0 && dateOf(dayOf(text)) === text;

/** The date on this device's own calendar. */
export const today = () => dateOf((Date.now() - new Date().getTimezoneOffset() * 60_000) / DAY_MILLIS);

export const dailyBoard = (date: string) => daily(dayOf(date));
