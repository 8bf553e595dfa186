// The coach's card and its marks. `tests/node/coaching.test.js` tests its words, and `tests/rust/coach.rs` its moves.

import { expect, SAMPLE, SOLVED, test } from "./fixtures.js";

const FIFTEEN = "1,2,7,6/5,3,x,8/9,10,11,12/13,4,15,14";

const title = (page) => page.locator(".coach h2");

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true, reducedMotion: "reduce" });

test("the coach marks its aim, notices a slip, and shows one stage", async ({ app, page }) => {
  await app.open(`#board=${FIFTEEN}`);
  await app.press("Teach me to solve it");
  await expect(title(page)).toHaveText("Bring 3 to the corner");
  await expect(page.getByText("The two will go in together")).toBeInViewport({ ratio: 1 });
  await expect(app.board.locator("[data-role=finished]")).toHaveText(["1", "2"]);
  await expect(app.board.locator("[data-role=aim]")).toHaveText("3");
  const mark = await app.board.evaluate((board) => Number.parseFloat(getComputedStyle(board, "::after").width));
  expect(mark).toBeCloseTo((await app.tile(6).boundingBox()).width, 0);
  await expect(app.board).toHaveAttribute("data-target", "3");

  await app.tile(7).tap();
  await app.tile(2).tap();
  await app.says("You had placed 2, and now it has moved");
  await page.reload();
  await app.says("You had placed 2, and now it has moved");
  await app.press("Show me");
  await expect(title(page)).toHaveText("Bring 3 to the corner");
  await expect(app.button("Show me")).toBeVisible();
  await app.press("Close the coach");
  await expect(app.board.locator("[data-role]")).toHaveCount(0);
  await page.goBack();
  await expect(title(page)).toHaveText("Bring 3 to the corner");
});

test("after an answer has played, the hints lead from its start to the goal, with help", async ({ app, page }) => {
  await app.open(`#board=${SAMPLE}`);
  await app.press("Solve");
  await app.press("To the end");
  await app.press("Teach me to solve it");
  await app.shows(SAMPLE);
  const hinted = app.board.locator("[data-hint]");
  await expect(async () => {
    for (let move = 0; move < 100 && (await app.board.getAttribute("data-solved")) === null; move++) {
      await app.button("Hint").dispatchEvent("click", {}, { timeout: 1000 });
      await hinted.dispatchEvent("click", {}, { timeout: 300 });
    }
    await expect(app.board).toHaveAttribute("data-solved", { timeout: 100 });
  }).toPass({ intervals: [0] });
  await app.shows(SOLVED);
  await app.says("That is the whole method");
  await app.says(/Solved in \d+ moves, with help/);
  await app.press("Another puzzle");
  await expect(page.getByRole("button", { name: "Show me" })).toBeEnabled();
});

test("on a picture without numbers, the two pieces of the trick are lettered", async ({ app, page }) => {
  await app.open();
  await page.evaluate(() =>
    localStorage.setItem("eight-pictures", JSON.stringify({ version: 1, own: "icon-512.png", hidesNumbers: true })),
  );
  await app.open(`#board=${FIFTEEN}&coach=1`);
  await expect(title(page)).toHaveText("Bring piece A to the corner");
  const letterOn = (tile) => app.tile(tile).evaluate((node) => getComputedStyle(node.firstChild, "::after").content);
  expect(await Promise.all([3, 4, 5].map(letterOn))).toEqual(['"A"', '"B"', "none"]);
});
