// Makes a draft from a photo.

import type { Draft, Kind, Shot } from "../../model/draft";
import { fullFilling } from "../../model/filling";
import { askAboutPhoto } from "../../solver/photo-client";
import type { PhotoReading } from "../../solver/photo-worker";
import { imageOf, pixelsOf } from "./images";

/** What the user has told us about a photo. Whatever is left out is guessed. */
export interface Known {
  kind?: Kind;
  gap?: number;
  finished?: Shot;
}

function draftFrom(photo: Shot, reading: PhotoReading, finished?: Shot): Draft {
  const { outline, kind, tiles, doubtful, otherGuesses, straight } = reading;
  const board = fullFilling(outline.rows, outline.columns, tiles);
  return { kind, board, doubtful, otherGuesses, photo: { ...photo, outline }, straight: imageOf(straight), finished };
}

/** @returns Nothing if there seems to be no puzzle in the photo. */
export async function findAndRead(photo: Shot, signal: AbortSignal) {
  const reading = await askAboutPhoto({ pixels: await pixelsOf(photo) }, signal);
  return reading ? draftFrom(photo, reading) : undefined;
}

/** Reads the tiles that are inside a photo's outline. */
export async function readOutlined(photo: Shot, { kind, gap, finished }: Known, signal: AbortSignal) {
  const request = {
    pixels: await pixelsOf(photo),
    outline: photo.outline,
    kind,
    gap,
    finished: finished && { pixels: await pixelsOf(finished), outline: finished.outline },
  };
  return draftFrom(photo, (await askAboutPhoto(request, signal)) as PhotoReading, finished);
}
