// The map as a figure to save.

import { MapView } from "../parts/map/view";
import { develop, inStudio } from "./offscreen";

/** @import { KeyItem } from "./caption" */
/** @import { Words } from "../locales/index" */

/**
 * @param {Words} t
 * @param {Omit<import("../parts/map/view").Picture, "description">} picture
 */
export function mapPicture(t, picture, size = { width: 960, height: 480 }, isSmall = false) {
  const map = new MapView(t, { isSmall });
  map.show({ ...picture, description: "" });
  const still = inStudio(map.node, () => map.still(), size);
  map.close();
  return develop(still);
}

/**
 * @param {Words} t
 * @param {KeyItem[]} searched What the coloured dots are.
 * @param {string} route What the heavy line is.
 * @returns {KeyItem[]}
 */
export const mapKey = (t, searched, route = t.map.key.found) => [
  { sign: "dot", tone: "cloud", text: t.map.key.cloud },
  ...searched,
  { sign: "line", tone: "line", text: t.map.key.ways },
  { sign: "line", text: route },
];

/**
 * @param {Words} t
 * @returns {KeyItem[]}
 */
export const twoWaves = (t) => [
  { sign: "dot", tone: "start", text: t.map.key.fromStart },
  { sign: "dot", tone: "goal", text: t.map.key.fromGoal },
];

/**
 * At most so many steps from 0 to the last. They speed up, as a search's layers grow.
 * @param {number} last
 * @param {number} most
 */
export function risingSteps(last, most) {
  if (last < most) return Array.from({ length: last + 1 }, (_, step) => step);
  return [...new Set(Array.from({ length: most }, (_, index) => Math.round((last + 1) ** (index / (most - 1))) - 1))];
}
