// Personal records. They are stored on this device, in the format that `docs/links.md` gives.

import { signal } from "@preact/signals";
import { dateOf, dayOf, isDate } from "./days";
import { changeStored, readStored } from "./storage";

const KEY = "eight-records";
const VERSION = 1;

export interface Length {
  moves: number;
  /** No solution of that board has fewer moves than this. */
  least: number;
  /** Whether there is a solution as short as `least`. On a large board that may not be known. */
  isProved: boolean;
}

/** The two records of one size. They may come from different games. */
export interface Best {
  length?: Length;
  millis?: number;
}

export interface Records {
  /** The dates of the daily puzzles that have been solved, in order. */
  days: string[];
  /** By size, such as `3x3`. */
  best: Record<string, Best>;
}

/** Whatever is damaged is passed over, and the rest is kept. */
function readRecords(): Records {
  const { days, best } = readStored(KEY);
  const isCount = (value: unknown) => typeof value === "number" && value >= 0;
  const sizes = Object.entries<Best | null>(Object(best)).filter(([size]) => /^\d+x\d+$/.test(size));
  const checked = sizes.map(([size, stored]) => {
    const { length, millis, ...others }: Best = Object(stored);
    const isWhole = isCount(length?.moves) && isCount(length?.least);
    return [size, { ...others, ...(isWhole && { length }), ...(isCount(millis) && { millis }) }];
  });
  return { days: Array.isArray(days) ? days.filter(isDate) : [], best: Object.fromEntries(checked) };
}

export const records = signal(readRecords());

/** Whether the browser has refused to store the records. They then last only until the page closes. */
export const isRefused = signal(false);

/** Takes in what other tabs have stored. */
export function refreshRecords() {
  if (!isRefused.peek()) records.value = readRecords();
  return records.peek();
}

/** Each change starts from what is stored at that moment, so that no tab writes over another's results. */
function change(changed: (now: Records) => Partial<Records>) {
  const now = refreshRecords();
  records.value = { ...now, ...changed(now) };
  isRefused.value = !changeStored(KEY, { version: readStored(KEY).version ?? VERSION, ...records.peek() });
}

export const clearRecords = () => change(() => ({ days: [], best: {} }));

export const addDay = (date: string) => change(({ days }) => ({ days: [...new Set([...days, date])].sort() }));

export const extraMoves = ({ moves, least }: Length) => moves - least;

/** Fewer extra moves are better. Of two games that are level, the one on the longer puzzle is. */
export function isShorter(length: Length, other?: Length) {
  if (!other) return true;
  const difference = extraMoves(length) - extraMoves(other) || other.least - length.least;
  return difference < 0 || (difference === 0 && length.isProved && !other.isProved);
}

export const isQuicker = (millis: number | undefined, other = Infinity) => millis !== undefined && millis < other;

export function addResult(size: string, length: Length, millis?: number) {
  change(({ best }) => {
    const kept = { ...best[size] };
    if (isShorter(length, kept.length)) kept.length = length;
    if (isQuicker(millis, kept.millis)) kept.millis = millis;
    return { best: { ...best, [size]: kept } };
  });
}

/** How many days in a row have been solved, up to a date. A streak is not over until its next day has passed. */
export function streakOn(date: string, days: string[]) {
  const last = dayOf(date) - (days.includes(date) ? 0 : 1);
  let streak = 0;
  while (days.includes(dateOf(last - streak))) streak++;
  return streak;
}
