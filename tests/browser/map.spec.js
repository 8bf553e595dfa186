// The map of every board, on the three tabs that show it.

import { expect, HARDEST, SAMPLE, SAMPLE_MOVES, SOLVED, test } from "./fixtures.js";

const SEARCH = `#board=${SAMPLE}&view=search&scale=map`;

const drawn = (page) => page.locator(".map .end").first().waitFor();
const pixels = (page) => page.locator(".map canvas").evaluate((canvas) => canvas.toDataURL());
const secrets = (page) => page.locator(".map :is(.ways, .route[d^=M], .marker:visible)");

test("the Puzzle tab has no map, and downloads none, until there is an answer", async ({ app, page, host }) => {
  await app.open(`#board=${SAMPLE}`);
  await app.tile(5).click();
  await app.press("Undo");
  await app.press("Hint");
  await app.says("Slide 4 down");
  // The map used to be fetched a moment after the first frame.
  await page.waitForTimeout(1000);
  await expect(page.locator(".map")).toHaveCount(0);
  expect(host.requests.filter((name) => /solver|worker\.js/.test(name) && name !== "service-worker.js")).toEqual([]);

  await app.press("Solve");
  await expect(secrets(page)).toHaveCount(3);
  await app.says("One of 4 shortest");
  const played = new Set();
  for (let turn = 0; turn < 4; turn++) {
    await app.press("Play another");
    await expect
      .poll(() => played.has(/moves=(\w+)/.exec(page.url())[1]) || (turn === 0 && page.url().includes(SAMPLE_MOVES)))
      .toBe(false);
    played.add(/moves=(\w+)/.exec(page.url())[1]);
  }
  await app.press("To the end");
  await app.shows(SOLVED);

  await app.press("Close the answer");
  await app.press("Shuffle");
  await expect(secrets(page)).toHaveCount(0);
});

test("a challenge has no map until the game is finished, when a wasted move climbs", async ({ app, page }) => {
  await app.open("#board=1234x6758&challenge=1");
  for (const tile of [2, 2, 5]) await app.tile(tile).click();
  await expect(page.locator(".map")).toHaveCount(0);
  await app.tile(8).click();
  await expect(page.getByRole("img", { name: /The route takes 4 moves, 2 more than the floor/ })).toBeVisible();
  const [slip, floor] = await Promise.all(
    [".wasted", ".floor"].map((part) => page.locator(`.map ${part}`).boundingBox()),
  );
  expect(slip.y).toBeLessThan(floor.y);
});

test("the map at a step is the same however the step was reached", async ({ app, page }) => {
  await app.open(`${SEARCH}&algorithm=idastar&step=400`);
  await drawn(page);
  const linked = await pixels(page);
  await app.press("To the end");
  expect(await pixels(page)).not.toBe(linked);
  await page.getByRole("slider").fill("399");
  await app.press("Step forward");
  expect(await pixels(page)).toBe(linked);
});

test("a dot shows its board and loads it, by mouse and by keyboard", async ({ app, page }) => {
  await app.open(`${SEARCH}&step=70`);
  await drawn(page);
  const map = page.getByRole("application", { name: /^Map of all 181,440 boards.+4 shortest solutions of 19 moves/ });
  for (const key of ["ArrowRight", "ArrowRight"]) await map.press(key);
  await expect(page.locator(".tip")).toContainText(/1 move from the start18 moves from the goalOn a shortest solution/);
  await map.press("Enter");
  await expect(page.getByRole("application", { name: /of 18 moves/ })).toBeFocused();
  await app.press("Undo");
  await app.shows(SAMPLE);
  await expect(page.getByRole("slider")).toHaveValue("70");

  await map.hover();
  const board = (await page.locator(".tip .picture").getAttribute("aria-label"))
    .replace("blank", "x")
    .replaceAll(" ", "");
  await map.click();
  await app.shows(board);
});

test("above nine cells the layer chart takes the map's place", async ({ app, page }) => {
  await app.open("#board=1,2,3,4/5,11,x,8/9,7,6,12/13,10,14,15&view=search&scale=map&algorithm=astar&step=9");
  await app.says("Boards stored, by f = g + h");
  await expect(app.button("Map")).toBeDisabled();
  await expect(page.locator(".map")).toBeHidden();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

  test("the picture, its sentence and Play share a screen, and a tap asks before it loads", async ({ app, page }) => {
    await app.open(`#board=${HARDEST}&view=search&algorithm=astar&step=30`);
    for (const [width, height] of [
      [932, 430],
      [667, 320],
      [360, 640],
    ]) {
      await page.setViewportSize({ width, height });
      for (const scale of ["Close up", "Far away", "Map"]) {
        await app.press(scale);
        for (const part of [".corner", ".narration", ".stage", ".play", ...(width === 360 ? [".scrub"] : [])])
          await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
      }
    }
    await expect(app.button("Shuffle")).toBeHidden();
    await drawn(page);
    await page.locator(".map").tap();
    await app.shows(HARDEST);
    await app.button("Load this position").tap();
    await expect(page).not.toHaveURL(new RegExp(HARDEST));
    await app.press("Change the puzzle");
    await expect(app.button("Shuffle")).toBeVisible();
  });
});
