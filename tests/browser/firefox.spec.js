// Playwright drives only its own patched Firefox, so the stock one is driven by Puppeteer.

import puppeteer from "puppeteer-core";
import { findFirefox } from "../../scripts/browsers.js";
import { expect, SOLVED, seenOn, test } from "./fixtures.js";
import { tourLab } from "./lab.js";

test("the main flows run in Firefox", async ({ host }) => {
  test.slow();
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: await findFirefox() });
  try {
    const [page, errors] = [await browser.newPage(), []];
    page.on("pageerror", (error) => errors.push(error.message));
    await page.setViewport({ width: 1280, height: 720 });
    const says = (text) =>
      expect.poll(() => page.evaluate(() => document.body.textContent), { timeout: 40_000 }).toContain(text);
    const shows = (text) => expect.poll(async () => seenOn(await page.$("#board"))).toBe(text);
    const press = (name) => page.locator(`::-p-xpath(//main//button[.="${name}" or @aria-label="${name}"])`).click();
    const open = (fragment) => page.evaluate((hash) => location.assign(hash), fragment);

    await page.goto(`${host.url}#board=23415x768`);
    await page.locator('[data-tile="5"]').click();
    await shows("2341x5768");
    await page.keyboard.press("ArrowLeft");
    await press("Solve");
    await says("19 of 19");
    await shows(SOLVED);
    await page.evaluate(() => history.back());
    await shows("23415x768");

    await open("#board=2831647x5&goal=snail&view=search&step=10");
    await press("Step forward");
    await says("The sides meet");
    await press("Map");
    await says("The shortest solution, move by move");
    await press("Compare");
    await says("5 moves, shortest");
    await open("#board=2831647x5&goal=snail&view=why");
    await says("11 inversions");
    await open("#view=learn&chapter=astar&slide=9");
    await says("Step 3");
    await press("Next");
    await says("47 expanded");
    await open("#view=exercises&exercise=program&task=astar");
    await tourLab((code, argument) => page.evaluate(code, argument), host);
    await open("#board=15,14,1,6/9,11,4,12/x,10,7,3/13,8,5,2");
    await press("Solve");
    await says("52 moves, the shortest possible");
    await open("#board=413x25786&coach=1");
    await press("Show me");
    await says("Bring 2 to its place");
    // Firefox reports each request that the lab's sandbox has refused.
    expect(errors.filter((error) => !error.includes("leak.js"))).toEqual([]);
  } finally {
    await browser.close();
  }
});
