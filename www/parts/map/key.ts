import type { Words } from "../../locales";
import { SIDES } from "../../ui/chart";
import type { KeyItem } from "../../ui/legend";

const SIGNS: Record<keyof Words["map"]["key"], Omit<KeyItem, "text">> = {
  cloud: { sign: "dot", tones: ["cloud"] },
  fromStart: { sign: "dot", tones: ["start"] },
  fromGoal: { sign: "dot", tones: ["goal"] },
  current: { sign: "ring" },
  now: { sign: "ring" },
  ways: { sign: "line", tones: ["cloud"] },
  found: { sign: "line" },
  answer: { sign: "line" },
  own: { sign: "line" },
  wasted: { sign: "line", tones: ["wrong"] },
};

/** Lines of a map's key. Any that is `false` is left out. */
export const mapKey = (t: Words, ...entries: (keyof typeof SIGNS | false)[]): KeyItem[] =>
  entries.flatMap((entry) => (entry ? { text: t.map.key[entry], ...SIGNS[entry] } : []));

export const rivalKey = (name: string): KeyItem => ({ text: name, sign: "line", tones: ["rival"] });

/** The colours of a search's sides, in a shade such as "-soft". */
export const tonesOf = ({ sides }: { sides: number[] }, shade = "") => sides.map((side) => SIDES[side] + shade);
