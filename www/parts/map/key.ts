import { h } from "../../ui/dom";

/** @typedef {keyof import("../../locales/index").Words["map"]["key"]} Entry */

/**
 * The items of a map's key.
 * @param {import("../../locales/index").Words} t
 * @param {(Entry | false)[]} entries
 */
export function keyItems(t, entries) {
  return entries.map((entry) => entry && h("li", {}, h("i", { class: `key-${entry}` }), t.map.key[entry]));
}
