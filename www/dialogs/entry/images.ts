// Turns files into images of a workable size, and images into pixels and back. The browser decodes
// them, and turns a photo the right way up as it does.

import { withCanvas } from "../../export/canvas";
import type { Shot } from "../../model/draft";
import { type Cells, locate } from "../../trace/cells";

export const MOST_MEGABYTES = 30;
export const MOST_MEGAPIXELS = 50;

/** A photo is shrunk to this many pixels along its longer side, which is plenty for reading it. */
const PHOTO_SIDE = 1600;

/** The side of a picture that is played with. */
const PICTURE_SIDE = 960;

/** An image with fewer pixels than this has none to spare, so it is kept without loss. */
const FEW_PIXELS = 250_000;

/** Lends a white canvas to `use`, so that the transparent parts of an image become white. */
function onWhite<Result>(width: number, height: number, use: (context: CanvasRenderingContext2D) => Result) {
  return withCanvas(width, height, (context) => {
    context.imageSmoothingQuality = "high";
    context.fillStyle = "white";
    context.fillRect(0, 0, width, height);
    return use(context);
  });
}

const asJpeg = ({ canvas }: CanvasRenderingContext2D) => canvas.toDataURL("image/jpeg", 0.9);

/** An image that has been loaded knows its size, though its pixels have not been decoded yet. */
function load(src: string) {
  return new Promise<HTMLImageElement>((resolve, reject) => {
    const image = new Image();
    image.onload = () => resolve(image);
    image.onerror = reject;
    image.src = src;
  });
}

/** Gives a file's image to `use`. A file that is too large is refused before it is decoded. */
async function decode<Result>(file: File, use: (image: ImageBitmap) => Result) {
  const refusal = (code: string) => ({ code, name: file.name });
  const refuseAsUnknown = () => Promise.reject(refusal("not-an-image"));
  if (file.size > MOST_MEGABYTES * 1e6) throw refusal("image-too-heavy");
  const address = URL.createObjectURL(file);
  const { naturalWidth, naturalHeight } = await load(address)
    .catch(refuseAsUnknown)
    .finally(() => URL.revokeObjectURL(address));
  if (naturalWidth * naturalHeight > MOST_MEGAPIXELS * 1e6) throw refusal("image-too-large");
  const image = await createImageBitmap(file).catch(refuseAsUnknown);
  const result = use(image);
  image.close();
  return result;
}

/** A file as a shot, with an outline round the whole of it. */
export function openShot(file: File): Promise<Shot> {
  return decode(file, (source) => {
    const scale = Math.min(1, PHOTO_SIDE / Math.max(source.width, source.height));
    const width = Math.ceil(source.width * scale);
    const height = Math.ceil(source.height * scale);
    const image = onWhite(width, height, (context) => {
      context.drawImage(source, 0, 0, width, height);
      return width * height < FEW_PIXELS ? context.canvas.toDataURL() : asJpeg(context);
    });
    const corners: [number, number][] = [
      [0, 0],
      [width, 0],
      [width, height],
      [0, height],
    ];
    return { image, width, height, outline: { corners, rows: 4, columns: 4 } };
  });
}

/** The square in the middle of a file's image. */
export function openPicture(file: File) {
  return decode(file, (source) =>
    onWhite(PICTURE_SIDE, PICTURE_SIDE, (context) => {
      const side = Math.min(source.width, source.height);
      const left = (source.width - side) / 2;
      const top = (source.height - side) / 2;
      context.drawImage(source, left, top, side, side, 0, 0, PICTURE_SIDE, PICTURE_SIDE);
      return asJpeg(context);
    }),
  );
}

export async function pixelsOf({ image, width, height }: Shot) {
  const source = await load(image);
  return onWhite(width, height, (context) => {
    context.drawImage(source, 0, 0);
    return context.getImageData(0, 0, width, height);
  });
}

export function imageOf(pixels: ImageData) {
  return onWhite(pixels.width, pixels.height, (context) => {
    context.putImageData(pixels, 0, 0);
    return asJpeg(context);
  });
}

/**
 * Puts the pieces of a straightened photo in their places, in the middle of a square picture.
 * @param sources For each place, the cell of the photo that has its piece.
 */
export async function assemble(straight: string, sources: Cells) {
  const source = await load(straight);
  const { rows, columns, cells } = sources;
  const side = source.naturalWidth / columns;
  const longest = Math.max(rows, columns);
  return onWhite(longest * side, longest * side, (context) => {
    context.translate(((longest - columns) * side) / 2, ((longest - rows) * side) / 2);
    for (const [place, cell] of cells.entries()) {
      const [fromY, fromX] = locate(sources, cell).map((line) => line * side);
      const [y, x] = locate(sources, place).map((line) => line * side);
      context.drawImage(source, fromX, fromY, side, side, x, y, side, side);
    }
    return asJpeg(context);
  });
}
