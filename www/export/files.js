// Saving pictures and figures as files.

import { h, svg } from "../dom.js";

const INLINED = [
  "fill",
  "stroke",
  "stroke-width",
  "stroke-dasharray",
  "opacity",
  "font-size",
  "font-weight",
  "font-family",
  "text-anchor",
];

/** The longest side of a PNG. Phones refuse much larger canvases. */
const LONGEST_SIDE = 4000;

/**
 * @param {string} name
 * @param {Blob} contents
 */
export function saveFile(name, contents) {
  const href = URL.createObjectURL(contents);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * A picture that stands alone: the colours that the style sheet gave it are written into it.
 * @param {SVGSVGElement} picture
 */
export function toSvg(picture) {
  const isLoose = !picture.isConnected;
  if (isLoose) document.body.append(picture);
  const copy = /** @type {SVGSVGElement} */ (picture.cloneNode(true));
  const copies = copy.querySelectorAll("*");
  for (const [index, original] of picture.querySelectorAll("*").entries()) {
    if (original.matches("svg, g, title")) continue;
    const style = getComputedStyle(original);
    for (const name of original.matches("text") ? INLINED : INLINED.slice(0, 5))
      copies[index].setAttribute(name, style.getPropertyValue(name));
  }
  const { width, height } = picture.viewBox.baseVal;
  copy.setAttribute("width", String(width));
  copy.setAttribute("height", String(height));
  copy.prepend(svg("rect", { width, height, fill: getComputedStyle(picture).getPropertyValue("--surface") }));
  if (isLoose) picture.remove();
  return new Blob([new XMLSerializer().serializeToString(copy)], { type: "image/svg+xml" });
}

/**
 * @param {SVGSVGElement} picture
 * @returns {Promise<Blob>}
 */
export async function toPng(picture) {
  const image = h("img", { src: URL.createObjectURL(toSvg(picture)) });
  await image.decode();
  const scale = Math.min(8, LONGEST_SIDE / Math.max(image.width, image.height));
  const canvas = h("canvas", { width: Math.round(image.width * scale), height: Math.round(image.height * scale) });
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  return new Promise((resolve, reject) => canvas.toBlob((png) => (png ? resolve(png) : reject(new Error("no image")))));
}

/** @param {(string | number | boolean | undefined)[][]} rows Of names and numbers, none with a comma. */
export function toCsv(rows) {
  return new Blob([rows.map((row) => `${row.join(",")}\r\n`).join("")], { type: "text/csv" });
}
