// Encodes a GIF, which would hold up the page for seconds. Each message is answered, so that frames do not pile up.

import { Encoder } from "modern-gif";

let encoder: Encoder | undefined;

addEventListener("message", async ({ data: { image, delay } }) => {
  if (!image) return postMessage({ gif: await encoder?.flush() });
  encoder ??= new Encoder({ width: image.width, height: image.height });
  await encoder.encode({ data: image.data, delay });
  postMessage({});
});

// A rejected promise would not reach the page, and an error does. The encoder leaves some of its own unhandled.
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  reportError(event.reason);
});
