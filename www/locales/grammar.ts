// What both halves of a language's catalogue build their sentences from.

/** @param {string} tag */
const numbersIn = (tag) => new Intl.NumberFormat(tag, { maximumFractionDigits: 2 }).format;

const n = numbersIn("en");
/** @type {(value: number, noun: string) => string} */
const count = (value, noun) => `${n(value)} ${noun}${value === 1 ? "" : "s"}`;

/** @param {number} change */
export const signed = (change) => `${change > 0 ? "+" : ""}${change}`;

export const ENGLISH = {
  n,
  count,
  moves: (/** @type {number} */ value) => count(value, "move"),
  /** @type {Record<string, string>} */
  BLANK_GOES: { u: "up", d: "down", l: "left", r: "right" },
};

export const CHINESE = {
  n: numbersIn("zh-CN"),
  /** @type {Record<string, string>} */
  BLANK_GOES: { u: "上", d: "下", l: "左", r: "右" },
};
