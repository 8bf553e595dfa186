// Draws the image that a chat app shows beside a link to Eight. It is the same for every link, so it gives nothing away.

import { chromium } from "@playwright/test";
import { findChromium } from "./browsers.js";

const FILE = "www/static/card.png";

/** The size that Open Graph recommends. */
const SIZE = { width: 1200, height: 630 };

const tiles = [..."23415 768"].map((tile) => (tile === " " ? "<i></i>" : `<b>${tile}</b>`)).join("");
const markup = `
  <style>
    body { display: flex; align-items: center; justify-content: center; gap: 64px; height: 100vh; margin: 0;
           background: #1d2a44; color: #fdfbf6; font: 44px / 1.3 system-ui, sans-serif; }
    div { display: grid; grid-template: repeat(3, 150px) / repeat(3, 150px); gap: 14px; }
    b { display: grid; place-items: center; border-radius: 18px; background: #fdfbf6; color: #1d2a44;
        box-shadow: inset 0 -9px 0 #c9c4b6; font-size: 84px; }
    b:nth-child(5) { background: #ffab61; box-shadow: inset 0 -9px 0 #e0761f; }
    h1 { margin: 0; font-size: 128px; line-height: 1.2; }
    p { width: 480px; margin: 16px 0 0; }
  </style>
  <div>${tiles}</div>
  <section><h1>Eight</h1><p>Slide the tiles into order. How few moves can you take?</p></section>`;

const browser = await chromium.launch({ executablePath: await findChromium() });
const page = await browser.newPage({ viewport: SIZE });
await page.setContent(markup);
await page.screenshot({ path: FILE });
await browser.close();
