// Draws the digits that photos are compared with, and writes them to src/photo/numbers/digits.pbm.
// The result is in the repository, so run this only after changing the list of fonts:
//
//   node scripts/digit-templates.js

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { findHeadlessChromium } from "./browsers.js";

/**
 * Between them, these have the usual ways of drawing each digit, such as an open and a closed 4. All
 * are under the SIL Open Font License, which puts no conditions on what is drawn with a font.
 */
const FONTS = [
  ["arimo", "400-normal"],
  ["arimo", "700-normal"],
  ["roboto", "500-normal"],
  ["roboto", "900-italic"],
  ["open-sans", "300-normal"],
  ["open-sans", "800-normal"],
  ["lato", "400-italic"],
  ["jost", "500-normal"],
  ["nunito", "900-normal"],
  ["fredoka", "600-normal"],
  ["oswald", "600-normal"],
  ["titillium-web", "600-normal"],
  ["orbitron", "700-normal"],
  ["cousine", "700-normal"],
  ["comic-neue", "700-normal"],
  ["tinos", "400-normal"],
  ["tinos", "700-italic"],
  ["besley", "800-normal"],
];

/** Each digit has a square of this many pixels, as `src/photo/numbers/templates.rs` expects. */
const BOX = 48;

const FOLDER = "target/fonts";

/**
 * This runs in the browser.
 * @param {{ files: string[], box: number }} job The fonts' files are in base 64.
 * @returns For each pixel of a sheet with a row for each font, whether it has ink.
 */
async function drawSheet({ files, box }) {
  const canvas = new OffscreenCanvas(10 * box, files.length * box);
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.textAlign = "center";
  for (const [row, file] of files.entries()) {
    document.fonts.add(await new FontFace(`font${row}`, `url(data:font/woff2;base64,${file})`).load());
    context.font = `100px font${row}`;
    const heightShare = context.measureText("8").actualBoundingBoxAscent / 100;
    context.font = `${(0.75 * box) / heightShare}px font${row}`;
    for (let digit = 0; digit < 10; digit++) context.fillText(String(digit), (digit + 0.5) * box, (row + 0.875) * box);
  }
  const { data } = context.getImageData(0, 0, canvas.width, canvas.height);
  return [...data.filter((_, index) => index % 4 === 3)].map((alpha) => alpha > 127);
}

const packages = FONTS.map(([name]) => `@fontsource/${name}@5`);
execFileSync("npm", ["install", "--no-save", "--prefix", FOLDER, ...new Set(packages)], { stdio: "inherit" });
const files = FONTS.map(([name, style]) =>
  readFileSync(`${FOLDER}/node_modules/@fontsource/${name}/files/${name}-latin-${style}.woff2`, "base64"),
);

const browser = await chromium.launch({ executablePath: await findHeadlessChromium() });
const ink = await (await browser.newPage()).evaluate(drawSheet, { files, box: BOX });
await browser.close();

const bits = Buffer.alloc(ink.length / 8);
for (const [index, isInk] of ink.entries()) if (isInk) bits[index >> 3] |= 0x80 >> (index % 8);
const header = Buffer.from(`P4\n${10 * BOX} ${FONTS.length * BOX}\n`);
writeFileSync("src/photo/numbers/digits.pbm", Buffer.concat([header, bits]));
