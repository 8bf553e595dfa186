// The map as a figure to save.

import type { Words } from "../locales/index";
import type { Picture } from "../legacy/view";
import { MapView } from "../legacy/view";
import type { KeyItem } from "./caption";
import { develop, inStudio } from "./offscreen";

export function mapPicture(
  t: Words,
  picture: Omit<Picture, "description">,
  size = { width: 960, height: 480 },
  isSmall = false,
) {
  const map = new MapView(t, { isSmall });
  map.show({ ...picture, description: "" });
  const still = inStudio(map.node, () => map.still(), size);
  map.close();
  return develop(still);
}

/**
 * @param searched What the coloured dots are.
 * @param route What the heavy line is.
 */
export const mapKey = (t: Words, searched: KeyItem[], route: string = t.map.key.found): KeyItem[] => [
  { sign: "dot", tone: "cloud", text: t.map.key.cloud },
  ...searched,
  { sign: "line", tone: "line", text: t.map.key.ways },
  { sign: "line", text: route },
];

export const twoWaves = (t: Words): KeyItem[] => [
  { sign: "dot", tone: "start", text: t.map.key.fromStart },
  { sign: "dot", tone: "goal", text: t.map.key.fromGoal },
];

/** At most so many steps from 0 to the last. They speed up, as a search's layers grow. */
export function risingSteps(last: number, most: number) {
  if (last < most) return Array.from({ length: last + 1 }, (_, step) => step);
  return [...new Set(Array.from({ length: most }, (_, index) => Math.round((last + 1) ** (index / (most - 1))) - 1))];
}
