// Pictures and tables as files.

import { csvFormatRow } from "d3-dsv";
import { h } from "../ui/dom";

/** Browsers refuse a larger canvas. */
const [MOST_PIXELS, LONGEST_SIDE] = [16_000_000, 16_000];

export function saveFile(name: string, contents: Blob) {
  const href = URL.createObjectURL(contents);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param picture It must need no style sheet. */
export const toSvg = (picture: SVGSVGElement) =>
  new Blob([new XMLSerializer().serializeToString(picture)], { type: "image/svg+xml" });

/** @param wanted The pixels to each of its units, if a canvas can have so many. */
export async function toCanvas(picture: SVGSVGElement, wanted: number) {
  const { width, height } = picture.viewBox.baseVal;
  const scale = Math.min(wanted, Math.sqrt(MOST_PIXELS / (width * height)), LONGEST_SIDE / Math.max(width, height));
  const image = h("img", { src: URL.createObjectURL(toSvg(picture)) });
  await image.decode();
  const canvas = h("canvas", { width: Math.floor(width * scale), height: Math.floor(height * scale) });
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  return canvas;
}

export async function toPng(picture: SVGSVGElement, scale = 3): Promise<Blob> {
  const canvas = await toCanvas(picture, scale);
  return new Promise((resolve, reject) => canvas.toBlob((png) => (png ? resolve(png) : reject(new Error("no image")))));
}

export function toCsv(rows: unknown[][]) {
  const lines = rows.map((row) => `${csvFormatRow(row.map((value) => String(value ?? "")))}\r\n`);
  // Without a byte-order mark, Excel does not read the file as UTF-8.
  return new Blob(["\ufeff", ...lines], { type: "text/csv" });
}
