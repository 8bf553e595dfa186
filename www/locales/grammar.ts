// What both halves of a language's catalogue build their sentences from.

/**
 * A page's first `Intl.NumberFormat` takes a tenth of its start-up time. The first screen has only small
 * whole numbers, which need none, so it is not made until another number comes.
 */
export function numbersIn(tag: string, options: Intl.NumberFormatOptions = { maximumFractionDigits: 2 }) {
  let formatter: Intl.NumberFormat | undefined;
  return (value: number) => {
    if (Number.isInteger(value) && Math.abs(value) < 1000) return String(value);
    formatter ??= new Intl.NumberFormat(tag, options);
    return formatter.format(value);
  };
}

const n = numbersIn("en");
const count = (value: number, noun: string) => `${n(value)} ${noun}${value === 1 ? "" : "s"}`;

/** A student's estimate, with enough digits to show that 1.001 is above 1, and without the noise of floats. */
export const precisely = (value: number) => Number(value.toPrecision(6));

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
