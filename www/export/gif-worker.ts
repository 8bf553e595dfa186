// Encodes a GIF, which would hold up the page for seconds. Each message is answered, so that frames do not pile up.

import { Encoder } from "modern-gif";

let encoder: Encoder | undefined;

addEventListener("message", async ({ data: { image, delay } }) => {
  try {
    if (!image) return postMessage({ gif: await encoder?.flush() });
    encoder ??= new Encoder({ width: image.width, height: image.height });
    await encoder.encode({ data: image.data, delay });
    postMessage({});
  } catch (error) {
    // A rejected promise would not reach the page, and this does.
    reportError(error);
  }
});
