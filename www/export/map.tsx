// The map as a figure to save.

import type { Words } from "../locales";
import { Ends, Ground } from "../parts/map/axes";
import { Dots } from "../parts/map/dots";
import { Routes } from "../parts/map/routes";
import { backdropFor, type MapPicture } from "../parts/map/view";
import { paint } from "../ui/chart";
import { toDataUrl, withCanvas } from "./canvas";
import { drawChart, EM, whileLaidOut } from "./offscreen";

const RING = { fill: "none", stroke: paint("ink"), "stroke-width": 2.5 };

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
  const layers = (
    <>
      <Ground projection={projection} />
      <image {...size} href={href} />
      <Routes projection={projection} {...picture} />
      <Ends projection={projection} />
      {marker !== undefined && <circle cx={projection.xs[marker]} cy={projection.ys[marker]} r={0.45 * EM} {...RING} />}
    </>
  );
  return drawChart(t, size, layers);
}

/** Picks at most `most` steps, from 0 to `last`. They speed up, as a search's layers grow. */
export function risingSteps(last: number, most: number) {
  if (last < most) return Array.from({ length: last + 1 }, (_, step) => step);
  return [...new Set(Array.from({ length: most }, (_, index) => Math.round((last + 1) ** (index / (most - 1))) - 1))];
}
