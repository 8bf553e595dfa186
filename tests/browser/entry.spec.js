// Tapping in a real puzzle, and following its answer.

import { expect, SOLVED, test } from "./fixtures.js";

const FIFTEEN = [5, 1, 2, 4, 9, 6, 3, 8, 0, 10, 7, 11, 13, 14, 15, 12];

const entered = (page) => page.locator(".entry-boards button").allTextContents();
const cell = (page, index) => page.locator(`.entry-boards [data-cell="${index}"]`);

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("a 4x4 takes 18 taps, and is followed to its end on one screen that stays awake", async ({ app, page }) => {
    await page.addInitScript(() => {
      window.locks = 0;
      const request = async () => {
        window.locks++;
        return { release: () => window.locks-- };
      };
      Object.defineProperty(navigator, "wakeLock", { value: { request } });
    });
    await app.open();
    const keys = FIFTEEN.slice(0, -1).map((key) => page.locator(`[data-key="${key}"]`));
    const taps = [app.button("Enter my puzzle"), app.button("4 × 4"), ...keys, app.button("Use this board")];
    expect(taps).toHaveLength(18);
    for (const target of taps) {
      await expect(target).toBeInViewport({ ratio: 1 });
      await expect(page.getByRole("alert")).toHaveCount(0);
      await target.click();
    }
    await app.says("Slide 9 and 5 down");
    await app.shows("5,1,2,4/9,6,3,8/x,10,7,11/13,14,15,12");
    for (const part of [app.board, app.button("Next move"), app.button("I made a mistake")])
      await expect(part).toBeInViewport({ ratio: 1 });
    await expect(page.locator(".sentence")).toBeHidden();
    await expect(page.locator(".strip button")).toHaveText(["5↓", "2←", "7↑", "11←", "12↑"]);
    expect(await page.evaluate(() => window.locks)).toBe(1);

    await app.button("Next move").dblclick();
    await app.says("Slide 1 and 2 left");
    await page.locator("#board [data-hint]").tap();
    await app.says("Step 3 of 5");
    await page.reload();
    for (const sentence of ["Slide 3 and 7 up", "Slide 11 left", "Slide 12 up"]) {
      await app.says(sentence);
      await app.press("Next move");
    }
    await app.says("Your puzzle is solved!");
    expect(await page.evaluate(() => window.locks)).toBe(0);
    await app.press("Letters");
    await expect(page.locator(".strip button")).toHaveText([..."uurrddrd"]);
  });
});

test("a tap on the key of the cell that filled itself cannot change the goal, and Back leaves the answer whole", async ({
  app,
  page,
}) => {
  await app.open();
  await app.enter("4 × 4", FIFTEEN.slice(0, -2));
  const keys = await page
    .locator("[data-key]")
    .evaluateAll((all) => all.map((key) => key.getBoundingClientRect().toJSON()));
  await app.tapKeys([15]);
  for (const { x, y, width, height } of keys) {
    await page.mouse.click(x + width / 2, y + height / 2);
    if (await app.button("The tiles finish in another order").isVisible()) await app.press("Back");
  }
  await app.press("Use this board");
  await app.says("Slide 9 and 5 down");
  await expect(page).toHaveURL(/12&entered=1&moves=uu/);
  await page.goBack();
  await app.shows("23415x768");
  await page.goForward();
  await app.says("Slide 9 and 5 down");
});

test("an unsolvable entry is to be checked, and no other puzzle is offered", async ({ app, page }) => {
  await app.open();
  await app.enter("3 × 3", [1, 2, 3, 4, 5, 6, 8, 7]);
  await expect(page.getByRole("alert")).toHaveCount(0);
  await app.press("Use this board");
  await expect(page.getByRole("alert")).toContainText("cannot be solved as entered");
  await expect(page.locator(".warning button")).toHaveText(["Check the tiles", "See the reason"]);
  await app.press("See the reason");
  await app.tab("Puzzle");
  await expect(page.locator(".warning button")).toHaveText(["Check the tiles", "See the reason"]);
  await app.press("Check the tiles");
  await cell(page, 6).click();
  await app.tapKeys([7]);
  await app.press("Use this board");
  await app.shows(SOLVED);
});

test("the gap may belong anywhere, and the tiles may finish in any order", async ({ app, page }) => {
  await app.open();
  await app.enter("3 × 3", [1, 2, 0, 3, 4, 5, 6, 7]);
  await app.press("No, change it");
  await cell(page, 0).click();
  await app.press("Use this board");
  await app.says("Slide 2 and 1 right");
  await expect(page).toHaveURL(/goal=first&entered=1/);

  await app.enter("3 × 3", [2, 8, 3, 1, 6, 4, 7, 0]);
  await app.press("No, change it");
  await app.press("The tiles finish in another order");
  await app.tapKeys([1, 2, 3, 8, 0, 4, 7, 6]);
  await app.press("Use this board");
  await app.says("5 moves, the shortest possible");
  await expect(page).toHaveURL(/goal=snail/);
});

test("a puzzle that skips a number keeps its own numbers, also in a link", async ({ app, page }) => {
  await app.open();
  await app.enter("3 × 3", [1, 2, 3, 5, 6, 0]);
  await page.getByLabel("It has a tile 9").check();
  await app.tapKeys([7, 8, 9]);
  await app.press("Use this board");
  await expect(page).toHaveURL(/missing=4&moves=ll/);
  await app.open(new URL(page.url()).hash);
  await app.shows("12356x789");
  await app.says("Slide 6 and 5 right");
});

test("the keyboard alone enters a puzzle, corrects it and follows it", async ({ app, page }) => {
  await app.open();
  await app.button("Enter my puzzle").press("Enter");
  await app.button("4 × 4").press("Enter");
  await page.keyboard.type("1 5 2 2 ");
  await app.says("You have entered 2 already");
  await page.keyboard.type("3");
  await page.keyboard.press("Backspace");
  await page.keyboard.type("4 9 6 3 8 x 10 7 11 13 14 15 12 ");
  await page.keyboard.press("Shift+Tab");
  // The focus is back on the last cell that was typed, and goes round to the first.
  for (const key of ["ArrowRight", "ArrowRight"]) await page.keyboard.press(key);
  await page.keyboard.type("5");
  expect(await entered(page)).toEqual(FIFTEEN.map((tile) => String(tile || "Gap")));
  await page.keyboard.press("Enter");
  await expect(app.button("Use this board")).toBeFocused();
  await page.keyboard.press("Enter");
  await app.says("Slide 9 and 5 down");
  await expect(app.button("Next move")).toBeFocused();
  for (let push = 0; push < 6; push++) await page.keyboard.press("Enter");
  await app.says("Your puzzle is solved!");
});

test("what was entered outlasts Back, a reload and a double tap", async ({ app, page }) => {
  await app.open();
  await app.enter("3 × 3", [4, 1]);
  await page.locator('[data-key="3"]').dblclick();
  await page.goBack();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await page.reload();
  await app.press("Enter my puzzle");
  await app.press("Go on with what I was entering");
  expect((await entered(page)).join("")).toBe("413");
});

test("after a mistake, the present position is put right and solved from there", async ({ app, page }) => {
  await app.open("#board=413x25786&entered=1&moves=urdrd&at=2");
  await app.press("I made a mistake");
  await cell(page, 1).click();
  expect((await entered(page)).join("")).toBe("1Gap3425786");
  await app.tapKeys([3]);
  await app.press("Use this board");
  await app.shows("13x425786");
  await app.says("Slide 3 right");
});
