// A run of pictures, as an animated GIF or as a zip with a PNG for each.

import { startWorker } from "#host";
import { toCanvas, toPng } from "./files";

/** Every picture of one film has the same size. */
export interface Shot {
  draw: () => SVGSVGElement;
  /** How long a GIF shows it. */
  millis: number;
  /** Without one it only leads to the next, and gets no PNG. */
  step?: number;
}

export type Control = { signal: AbortSignal; onProgress: (done: number, all: number) => void };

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
  const worker = startWorker("gif-worker");
  const failure: Promise<never> = new Promise((_, reject) => {
    worker.onerror = (event) => {
      event.preventDefault();
      reject(new Error(event.message));
    };
    signal.addEventListener("abort", () => reject(signal.reason));
  });
  // It may fail while a picture is being drawn, with nothing waiting on it yet.
  failure.catch(() => {});
  const send = (message: object): Promise<{ gif: ArrayBuffer }> => {
    worker.postMessage(message);
    return Promise.race([
      failure,
      new Promise<{ gif: ArrayBuffer }>((resolve) =>
        worker.addEventListener("message", ({ data }) => resolve(data), { once: true }),
      ),
    ]);
  };
  try {
    for (const [index, { draw, millis }] of shots.entries()) {
      onProgress(index, shots.length);
      const canvas = await toCanvas(draw(), scale);
      const image = canvas.getContext("2d")?.getImageData(0, 0, Math.floor(width * scale), Math.floor(height * scale));
      await send({ image, delay: index === shots.length - 1 ? END_MILLIS : millis });
    }
    onProgress(shots.length, shots.length);
    return new Blob([(await send({})).gif], { type: "image/gif" });
  } finally {
    worker.terminate();
  }
}

export async function toSlides(shots: Shot[], name: string, { signal, onProgress }: Control) {
  const { zipSync } = await import("fflate");
  const slides = shots.filter(({ step }) => step !== undefined);
  const digits = String(slides.at(-1)?.step).length;
  const files: Record<string, Uint8Array> = {};
  for (const [index, { draw, step }] of slides.entries()) {
    signal.throwIfAborted();
    onProgress(index, slides.length);
    const png = await toPng(draw(), 2);
    files[`${name}/step-${String(step).padStart(digits, "0")}.png`] = new Uint8Array(await png.arrayBuffer());
  }
  // A PNG is compressed already.
  return new Blob([zipSync(files, { level: 0 }) as BlobPart], { type: "application/zip" });
}
