// A run of pictures, as an animated GIF or as a zip with a PNG for each.

import { toPixels, toPng } from "./canvas";
import { GifEncoder } from "./gif-encoder";

/** One picture of a film. They all have the same size. */
export interface Shot {
  draw(): SVGSVGElement;
  /** How long a GIF shows it. */
  millis: number;
  /** A picture without a step only leads to the next one, and gets no PNG. */
  step?: number;
}

export interface Control {
  signal: AbortSignal;
  onProgress(done: number, all: number): void;
}

const LONGEST_GIF_SIDE = 1600;

/** The encoder holds every frame until it has seen all their colours. */
const MOST_GIF_PIXELS = 50_000_000;

/** A loop rests on its last picture. */
const END_MILLIS = 2500;

export async function toGif(shots: Shot[], { signal, onProgress }: Control) {
  const { width, height } = shots[0].draw().viewBox.baseVal;
  const scale = Math.min(
    1.5,
    LONGEST_GIF_SIDE / Math.max(width, height),
    Math.sqrt(MOST_GIF_PIXELS / shots.length / width / height),
  );
  const encoder = new GifEncoder(signal);
  try {
    for (const [index, { draw, millis }] of shots.entries()) {
      onProgress(index, shots.length);
      await encoder.add(await toPixels(draw(), scale), index === shots.length - 1 ? END_MILLIS : millis);
    }
    onProgress(shots.length, shots.length);
    return await encoder.finish();
  } finally {
    encoder.close();
  }
}

export async function toSlides(shots: Shot[], name: string, { signal, onProgress }: Control) {
  const slides = shots.filter(({ step }) => step !== undefined);
  // Progress brings the Cancel button, which must be there during a slow download too.
  onProgress(0, slides.length);
  const { zipSync } = await import("fflate");
  const digits = String(slides.at(-1)?.step).length;
  const files: Record<string, Uint8Array> = {};
  for (const [index, { draw, step }] of slides.entries()) {
    signal.throwIfAborted();
    onProgress(index, slides.length);
    const png = await toPng(draw(), 2);
    files[`${name}/step-${String(step).padStart(digits, "0")}.png`] = new Uint8Array(await png.arrayBuffer());
  }
  signal.throwIfAborted();
  // A PNG is compressed already.
  return new Blob([zipSync(files, { level: 0 }) as BlobPart], { type: "application/zip" });
}
