import type { Words } from "../locales/index";
import { h } from "../ui/dom";

export type Entry = keyof Words["map"]["key"];

/** The items of a map's key. */
export function keyItems(t: Words, entries: (Entry | false)[]) {
  return entries.map((entry) => entry && h("li", {}, h("i", { class: `key-${entry}` }), t.map.key[entry]));
}
