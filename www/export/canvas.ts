// Turns pictures into pixels. A browser that is short of memory does not throw: it gives no context, a
// canvas that stays blank, or an empty file. Each of these becomes an error here.

import { toSvg } from "./files";

/** Browsers refuse a larger canvas. */
const MOST_PIXELS = 16_000_000;
const LONGEST_SIDE = 16_000;

/** Safari counts every canvas against a cap until it is collected, so all files are made on this one. */
let shared: HTMLCanvasElement | undefined;

/** Whether a pixel that is painted can be read back. */
function takesPaint(pen: CanvasRenderingContext2D) {
  pen.fillRect(0, 0, 1, 1);
  const [, , , alpha] = pen.getImageData(0, 0, 1, 1).data;
  pen.clearRect(0, 0, 1, 1);
  return alpha > 0;
}

/** Lends a blank canvas to `use`, which must have finished with it by the time it returns. */
export function withCanvas<Result>(width: number, height: number, use: (pen: CanvasRenderingContext2D) => Result) {
  shared ??= document.createElement("canvas");
  const canvas = Object.assign(shared, { width, height });
  try {
    const pen = canvas.getContext("2d", { willReadFrequently: true });
    if (!pen || !takesPaint(pen)) {
      // A canvas that has been refused may stay so, and the next attempt should have a new one.
      shared = undefined;
      throw new Error("the browser refused a canvas");
    }
    return use(pen);
  } finally {
    // This gives its memory back at once.
    Object.assign(canvas, { width: 0, height: 0 });
  }
}

export function toDataUrl(canvas: HTMLCanvasElement) {
  const url = canvas.toDataURL();
  if (!url.startsWith("data:image/png")) throw new Error("the browser gave no image");
  return url;
}

/**
 * Paints a picture, and gives what `read` takes from the canvas.
 * @param wanted The pixels to each unit of the picture, if a canvas can have so many.
 */
async function paint<Result>(picture: SVGSVGElement, wanted: number, read: (pen: CanvasRenderingContext2D) => Result) {
  const { width, height } = picture.viewBox.baseVal;
  const scale = Math.min(wanted, Math.sqrt(MOST_PIXELS / (width * height)), LONGEST_SIDE / Math.max(width, height));
  const image = new Image();
  image.src = URL.createObjectURL(toSvg(picture));
  try {
    await image.decode();
    return withCanvas(Math.floor(width * scale), Math.floor(height * scale), (pen) => {
      pen.drawImage(image, 0, 0, pen.canvas.width, pen.canvas.height);
      return read(pen);
    });
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

export const toPixels = (picture: SVGSVGElement, scale: number) =>
  paint(picture, scale, (pen) => pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height));

export async function toPng(picture: SVGSVGElement, scale = 3) {
  // `toBlob` copies the pixels as it is called, so the canvas is free before the file is ready.
  const png = await paint(picture, scale, (pen) => new Promise<Blob | null>((resolve) => pen.canvas.toBlob(resolve)));
  if (!png?.size) throw new Error("the browser gave no image");
  return png;
}
