// The page's side of the worker that encodes a GIF. Whatever becomes of the worker, every request ends.

import { startWorker } from "#host";
import { setDeadline } from "../solver/deadline";

/** A worker that the browser has killed sends no event, so silence this long counts as death. */
const SILENCE_MILLIS = 20_000;

/** The last request does most of the work and cannot report on it, so it gets more time for each pixel. */
const MILLIS_PER_MEGAPIXEL = 1000;

export class GifEncoder {
  #worker = startWorker("gif-worker");
  #signal: AbortSignal;
  #pixels = 0;
  /** It is rejected once the worker has failed or the signal has aborted. */
  #failure: Promise<never>;

  constructor(signal: AbortSignal) {
    this.#signal = signal;
    this.#failure = new Promise((_, reject) => {
      this.#worker.onerror = (event) => {
        event.preventDefault();
        reject(new Error(`the GIF worker failed: ${event.message}`));
      };
      this.#worker.onmessageerror = () => reject(new Error("the GIF worker's answer could not be read"));
      signal.addEventListener("abort", () => reject(signal.reason));
    });
    // It may fail while a picture is being drawn, when nothing is waiting on it.
    this.#failure.catch(() => {});
  }

  /** @param delay How long the frame is shown, in milliseconds. */
  async add(image: ImageData, delay: number) {
    this.#pixels += image.width * image.height;
    await this.#ask({ image, delay }, SILENCE_MILLIS);
  }

  async finish() {
    const gif = await this.#ask({}, SILENCE_MILLIS + (this.#pixels / 1e6) * MILLIS_PER_MEGAPIXEL);
    if (!gif?.byteLength) throw new Error("the GIF worker gave no file");
    return new Blob([gif], { type: "image/gif" });
  }

  close() {
    this.#worker.terminate();
  }

  #ask(request: object, millis: number) {
    this.#signal.throwIfAborted();
    this.#worker.postMessage(request);
    let callOff = () => {};
    const answer = new Promise<ArrayBuffer | undefined>((resolve, reject) => {
      this.#worker.onmessage = ({ data }) => resolve(data.gif);
      callOff = setDeadline(() => reject(new Error("the GIF worker fell silent")), millis);
    });
    return Promise.race([this.#failure, answer]).finally(callOff);
  }
}
