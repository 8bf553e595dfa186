// The map as a figure to save.

import type { Words } from "../locales";
import { Dots } from "../parts/map/dots";
import { backdropFor, GroundLayer, type MapPicture, RouteLayers } from "../parts/map/view";
import { viewBoxOf } from "../ui/chart";
import { toDataUrl, withCanvas } from "./canvas";
import type { KeyItem } from "./caption";
import { develop, EM, toElement, whileLaidOut } from "./offscreen";

export function mapPicture(
  t: Words,
  picture: Omit<MapPicture, "description">,
  size = { width: 960, height: 480 },
  isSmall = false,
) {
  const { terrain, marks, step = 0, marker } = picture;
  const backdrop = backdropFor(terrain, { ...size, em: EM }, isSmall);
  const { projection } = backdrop;
  const href = withCanvas(backdrop.width, backdrop.height, ({ canvas }) =>
    // The dots take their colours from the style sheet, so the canvas must be in the document.
    whileLaidOut(canvas, () => {
      const painted = new Dots(canvas, backdrop, marks?.dots ?? new Uint32Array());
      marks?.begin(painted)(step);
      painted.flush();
      return toDataUrl(canvas);
    }),
  );
  return develop(
    toElement(
      <svg class={isSmall ? "map small" : "map"} viewBox={viewBoxOf(size)} aria-hidden="true">
        <GroundLayer t={t} projection={projection} />
        <image {...size} href={href} />
        <RouteLayers projection={projection} picture={picture} />
        {marker !== undefined && (
          <circle class="here" cx={projection.xs[marker]} cy={projection.ys[marker]} r={0.45 * EM} />
        )}
      </svg>,
    ),
  );
}

/**
 * The key under a saved map.
 * @param searched What the coloured dots are.
 * @param route What the heavy line is.
 */
export const mapKey = (t: Words, searched: KeyItem[], route = t.map.key.found): KeyItem[] => [
  { sign: "dot", tone: "cloud", text: t.map.key.cloud },
  ...searched,
  { sign: "line", tone: "line", text: t.map.key.ways },
  { sign: "line", text: route },
];

export const twoWaves = (t: Words): KeyItem[] => [
  { sign: "dot", tone: "start", text: t.map.key.fromStart },
  { sign: "dot", tone: "goal", text: t.map.key.fromGoal },
];

/** Picks at most `most` steps, from 0 to `last`. They speed up, as a search's layers grow. */
export function risingSteps(last: number, most: number) {
  if (last < most) return Array.from({ length: last + 1 }, (_, step) => step);
  return [...new Set(Array.from({ length: most }, (_, index) => Math.round((last + 1) ** (index / (most - 1))) - 1))];
}
