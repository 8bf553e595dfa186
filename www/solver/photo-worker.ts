// Reads one photo. The page starts this worker for each reading and ends it afterwards, which frees its memory.

import init, { type Guess, type Outline, Photo } from "#photo";

export interface PhotoRequest {
  pixels: ImageData;
  /** Without an outline, the puzzle is looked for. */
  outline?: Outline;
  /** Without a kind, the tiles are read as numbers if they seem to have any. */
  kind?: "numbers" | "picture";
  /** The empty cell, for matching with the finished picture. By then the user has had the chance to correct it. */
  gap?: number;
  finished?: { pixels: ImageData; outline: Outline };
}

export interface PhotoReading extends Guess {
  kind: "numbers" | "picture";
  straight: ImageData;
}

/** A straightened photo is about this many pixels along its longer side. */
const STRAIGHT_SIDE = 840;

const photoOf = ({ data, width, height }: ImageData) => new Photo(new Uint8Array(data.buffer), width, height);

function readNumbers(photo: Photo, outline: Outline, { kind }: PhotoRequest) {
  if (kind === "picture") return undefined;
  return kind === "numbers" ? photo.readNumbers(outline) : photo.readNumbersAnyWayUp(outline);
}

function readPicture(photo: Photo, outline: Outline, { gap, finished }: PhotoRequest) {
  if (!finished) return photo.readSeams(outline);
  const { rows, columns } = outline;
  return photo.matchPieces(outline, gap, photoOf(finished.pixels), { ...finished.outline, rows, columns });
}

/** @returns `null` if no puzzle can be found. */
function read(request: PhotoRequest): PhotoReading | null {
  const photo = photoOf(request.pixels);
  const outline = request.outline ?? photo.findGrid();
  if (!outline) return null;
  const numbers = readNumbers(photo, outline, request);
  const tiles = numbers ?? readPicture(photo, outline, request);
  const { rows, columns } = tiles.outline;
  const side = Math.round(STRAIGHT_SIDE / Math.max(rows, columns));
  const straight = new ImageData(new Uint8ClampedArray(photo.straighten(tiles.outline, side)), columns * side);
  return { ...tiles, kind: numbers ? "numbers" : "picture", straight };
}

const loaded = init();

addEventListener("message", ({ data }) => {
  // A rejected promise would not reach the page, and an error does.
  loaded.then(() => postMessage(read(data))).catch(reportError);
});
