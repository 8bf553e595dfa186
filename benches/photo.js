// Prints how long the built page takes to read a 12-megapixel photo in Chromium, and how much wasm
// memory it uses. The yardstick is the time that the browser takes just to decode the same file.

import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { findChromium } from "../scripts/browsers.js";
import { drawPuzzle } from "../scripts/draw-puzzle.js";
import { serve } from "../scripts/serve.js";

const RUNS = 5;

/**
 * Every seventh tile in turn, which mixes them well at these sizes.
 * @param {number} cells
 */
const mixed = (cells) => Array.from({ length: cells }, (_, cell) => (7 * cell + 3) % cells);

/** @type {[string, import("../scripts/draw-puzzle.js").Drawing][]} */
const PHOTOS = [
  ["4x4 numbers", { tiles: mixed(16) }],
  ["5x5 numbers", { tiles: mixed(25) }],
  ["4x4 numbers, sideways", { tiles: mixed(16), degrees: 97 }],
  ["3x3 picture", { tiles: mixed(9), isPicture: true }],
  ["5x5 picture", { tiles: mixed(25), isPicture: true }],
];

/** This goes before the worker's own script. Wasm memory never shrinks, so its size at the end is its peak. */
function reportMemory() {
  const { instantiateStreaming } = WebAssembly;
  const reply = self.postMessage.bind(self);
  WebAssembly.instantiateStreaming = async (...parameters) => {
    const made = await instantiateStreaming(...parameters);
    const memory = /** @type {WebAssembly.Memory} */ (made.instance.exports.memory);
    self.postMessage = (/** @type {object} */ result) => reply({ ...result, bytes: memory.buffer.byteLength });
    return made;
  };
}

/**
 * Runs in the page: gives it a photo, and waits for the frame in which that can be confirmed.
 * @param {string} base64
 */
async function readPhoto(base64) {
  let bytes = 0;
  window.Worker = class extends Worker {
    /** @param {ConstructorParameters<typeof Worker>} parameters */
    constructor(...parameters) {
      super(...parameters);
      this.addEventListener("message", ({ data }) => {
        bytes = data.bytes;
      });
    }
  };
  const file = new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], "photo.jpg");
  const chosen = new DataTransfer();
  chosen.items.add(file);
  const input = /** @type {HTMLInputElement} */ (document.querySelector("#photo"));

  const started = performance.now();
  Object.assign(input, { files: chosen.files }).dispatchEvent(new Event("change"));
  while (!document.querySelector(".entry-footer")) await new Promise(requestAnimationFrame);
  const read = performance.now();
  await createImageBitmap(file);
  return { millis: read - started, decoding: performance.now() - read, bytes };
}

const host = await serve();
host.pages["photo-worker.js"] = `(${reportMemory})();${readFileSync("dist/photo-worker.js")}`;
const browser = await chromium.launch({ executablePath: await findChromium() });

/** @param {number[]} figures */
const median = (figures) => figures.toSorted((one, other) => one - other)[figures.length >> 1];

console.log("| 4000x3000 JPEG | median (worst) | times its decoding | wasm memory |\n| --- | --- | --- | --- |");
for (const [name, drawing] of PHOTOS) {
  const easel = await browser.newPage();
  const photo = await easel.evaluate(drawPuzzle, { ...drawing, width: 4000 });
  await easel.close();
  const runs = [];
  for (let run = 0; run < RUNS; run++) {
    const page = await browser.newPage({ serviceWorkers: "block" });
    await page.goto(host.url);
    await page.getByRole("button", { name: "Enter my puzzle" }).click();
    await page.locator("#photo").waitFor({ state: "attached" });
    runs.push(await page.evaluate(readPhoto, photo));
    // A quick wrong reading would prove nothing.
    await page.getByRole("button", { name: "Use this board" }).waitFor();
    const cells = await page.locator(".entry-boards button").allTextContents();
    const expected = drawing.tiles.map((tile) => String(tile || "Gap"));
    if (drawing.isPicture ? cells.length !== expected.length : String(cells) !== String(expected))
      throw new Error(`${name} was misread as ${cells}`);
    await page.close();
  }
  const times = runs.map(({ millis }) => Math.round(millis));
  const ratio = median(runs.map(({ millis, decoding }) => millis / decoding)).toFixed(0);
  const megabytes = Math.ceil(Math.max(...runs.map(({ bytes }) => bytes)) / 1e6);
  console.log(`| ${name} | ${median(times)} ms (${Math.max(...times)}) | ${ratio} | ${megabytes} MB |`);
}
await browser.close();
await host.stop();
