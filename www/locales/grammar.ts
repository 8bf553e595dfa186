// What both halves of a language's catalogue build their sentences from.

const numbersIn = (tag: string) => new Intl.NumberFormat(tag, { maximumFractionDigits: 2 }).format;

const n = numbersIn("en");
const count = (value: number, noun: string) => `${n(value)} ${noun}${value === 1 ? "" : "s"}`;

export const signed = (change: number) => `${change > 0 ? "+" : ""}${change}`;

export const ENGLISH = {
  n,
  count,
  moves: (value: number) => count(value, "move"),
  BLANK_GOES: { u: "up", d: "down", l: "left", r: "right" } as Record<string, string>,
};

export const CHINESE = {
  n: numbersIn("zh-CN"),
  BLANK_GOES: { u: "上", d: "下", l: "左", r: "右" } as Record<string, string>,
};
