// The pictures that the tiles can show. They are stored on this device, and are never in a link.

import { signal } from "@preact/signals";
import type { Puzzle } from "./game";
import { changeStored, readStored } from "./storage";

const KEY = "eight-pictures";

/** Each image is a square JPEG, as a `data:` address. */
export interface Pictures {
  version?: 1;
  /** One that was chosen to play with. It is on every puzzle but the entered ones. */
  own?: string;
  /** The one that was put together from a photo of a real puzzle's pieces. */
  pieces?: string;
  /** The entered puzzles that are made of those pieces. Each correction adds one. */
  puzzles?: string[];
  hidesNumbers?: boolean;
}

function stored(): Pictures {
  const { puzzles, ...others } = readStored(KEY);
  return { ...others, puzzles: Array.isArray(puzzles) ? puzzles : [] };
}

export const pictures = signal(stored());

export const puzzleName = ({ board, goal }: Puzzle) => `${board} ${goal}`;

/** The image that a puzzle's tiles show, if any. */
export function pictureFor(puzzle: Puzzle) {
  const { own, pieces, puzzles } = pictures.value;
  if (!puzzle.entered) return own;
  return puzzles?.includes(puzzleName(puzzle)) ? pieces : undefined;
}

/** @returns Whether the changes were stored. If they were not, they still hold until the page closes. */
export function savePictures(changes: Pictures) {
  pictures.value = { ...pictures.value, ...changes };
  return changeStored(KEY, { ...changes, version: 1 });
}
