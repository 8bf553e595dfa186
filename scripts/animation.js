// Films the built site, as the animation at the top of the README.

import { writeFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { encode } from "modern-gif";
import { PNG } from "pngjs";
import { findChromium } from "./browsers.js";
import { serve } from "./serve.js";

const FILE = "docs/animation.gif";
const SIZE = { width: 1280, height: 720 };

const host = await serve();
const browser = await chromium.launch({ executablePath: await findChromium() });
const page = await browser.newPage({ viewport: SIZE, serviceWorkers: "block", locale: "en" });

/** @type {{ data: Uint8ClampedArray<ArrayBuffer>, delay: number }[]} */
const frames = [];

/**
 * The page's clock moves only here, so the film is the same on a slow machine.
 * @param {number} count
 * @param {number} millis Of the page's time, before each frame.
 * @param {number} delay How long each is shown.
 */
async function film(count, millis, delay = millis) {
  for (let frame = 0; frame < count; frame++) {
    await page.clock.runFor(millis);
    const { data } = PNG.sync.read(await page.screenshot({ animations: "disabled" }));
    frames.push({ data: new Uint8ClampedArray(data), delay });
  }
}

/** @param {string} selector The page's timers are let run until it appears. */
async function until(selector) {
  while ((await page.locator(selector).count()) === 0) await page.clock.runFor(1);
}

/** @param {string} name */
const press = (name) => page.getByRole("button", { name, exact: true }).dispatchEvent("click");

await page.clock.install({ time: 0 });
await page.clock.pauseAt(1000);
await page.goto(`${host.url}#board=23415x768`);
await until("#board");
await film(1, 0, 1200);
await press("Solve");
await until(".map .end");
await film(10, 76, 90);
await film(17, 380, 150);
await film(1, 0, 900);

await page.goto(`${host.url}#board=2831647x5&goal=snail&view=search&algorithm=astar&heuristic=misplaced`);
await until(".narration");
for (let step = 0; step < 6; step++) {
  await press("Step forward");
  await film(1, 300, step < 5 ? 500 : 1500);
}

await page.goto(`${host.url}#board=8672543x1&view=compare`);
await until("tbody tr:first-child td:nth-child(3)");
await film(22, 200, 140);
await film(1, 1000, 2500);

await browser.close();
await host.stop();
writeFileSync(FILE, Buffer.from(await encode({ ...SIZE, frames, maxColors: 128 })));
