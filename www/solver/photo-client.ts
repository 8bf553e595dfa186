// The page's side of the worker that reads photos.

import { startWorker } from "#host";
import { setDeadline } from "./deadline";
import type { PhotoReading, PhotoRequest } from "./photo-worker";

/** A worker that the browser has killed sends no event, so silence this long counts as death. */
const SILENCE_MILLIS = 30_000;

/** @returns `null` if no puzzle can be found in the photo. */
export async function askAboutPhoto(request: PhotoRequest, signal: AbortSignal) {
  signal.throwIfAborted();
  const worker = startWorker("photo-worker");
  let callOffWatch = () => {};
  try {
    return await new Promise<PhotoReading | null>((resolve, reject) => {
      const fail = () => reject({ code: "reader-failed" });
      callOffWatch = setDeadline(fail, SILENCE_MILLIS);
      signal.addEventListener("abort", () => reject(signal.reason));
      worker.onerror = (event) => {
        event.preventDefault();
        fail();
      };
      worker.onmessage = ({ data }) => resolve(data);
      worker.postMessage(request, [request.pixels.data.buffer]);
    });
  } finally {
    callOffWatch();
    worker.terminate();
  }
}
