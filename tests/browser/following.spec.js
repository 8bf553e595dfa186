// The puzzle, the player's path and the answer are separate, and the words agree with all three.

import { after, expect, FIVE, HARDEST, SAMPLE, SAMPLE_MOVES, SOLVED, seenOn, test } from "./fixtures.js";

/** Five moves from the goal, by sliding these tiles. */
const NEAR = "413x25786";
const NEAR_TILES = [4, 1, 2, 5, 6];

const SIX = "1,9,x,35,7,12/22,25,29,24,10,13/33,32,14,30,15,28/18,34,20,11,26,17/27,4,6,19,8,5/16,23,2,21,31,3";

const tap = async (app, tiles) => {
  for (const tile of tiles) await app.tile(tile).click();
};

async function openUnproved(app, page, fragment = FIVE) {
  await app.open(fragment);
  await app.press("Solve");
  await app.press("Pause");
  return (await page.getByRole("heading", { level: 2 }).innerText()).match(/^\d+ moves; none is shorter than /)[0];
}

test("a double click on Solve plays the whole answer for that board", async ({ app, page }) => {
  await app.open(`#board=${HARDEST}`);
  await app.button("Solve").dblclick();
  await app.says("31 moves, the shortest possible");
  await app.says("31 of 31");
  await expect(page).toHaveURL(new RegExp(`#board=${HARDEST}&`));
});

test("the answer's own next move, made by hand, goes along it", async ({ app, page }) => {
  await app.open();
  await app.press("Solve");
  await app.press("To the start");
  await app.tile(4).click();
  await expect(page.locator("[aria-current=step]")).toHaveAccessibleName("Move 1: u");
  await app.says("19 moves, the shortest possible");
  await expect(app.board.locator("[data-hint]")).toHaveText("3");
  await expect(app.tile(3)).toHaveAttribute("data-hint", "l");
  await app.says("Slide 3 right");
});

test("straying keeps the answer, through a reload too; Undo returns, and Solve goes on", async ({ app, page }) => {
  await app.open(`#board=${NEAR}`);
  await app.press("Solve");
  await app.press("To the start");
  await tap(app, [4, 1, 3]);
  await page.reload();
  await app.says("1 move off the answer");
  await app.press("Undo");
  await app.says("2 of 5");
  await expect(app.button("Play")).toBeVisible();
  await tap(app, [3, 5]);
  await app.press("Solve");
  await app.says("5 of 5");
  await app.says("It starts from the board that you reached after 4 moves");
  await app.shows(SOLVED);
});

test("Undo returns from a stray tap on To the end, To the start, Close or Shuffle", async ({ app }) => {
  await app.open(`#board=${SAMPLE}&moves=${SAMPLE_MOVES}&at=8`);
  for (const name of ["To the end", "To the start", "Close the answer", "Shuffle"]) {
    await app.press(name);
    await app.press("Undo");
    await app.says(/^8 of 19/);
    await app.shows(after(SAMPLE, SAMPLE_MOVES.slice(0, 8)));
  }
  await app.press("Undo");
  await app.says(/^7 of 19/);
});

test("a hint taken off the answer leads along a new one", async ({ app }) => {
  await app.open(`#board=${NEAR}&moves=urdrd`);
  await app.tile(7).click();
  await app.press("Hint");
  await app.says("Slide 7 down");
  await app.tile(7).click();
  await app.says("1 of 6");
});

test("giving up ends a challenge that has no answer", async ({ app }) => {
  await app.open("#board=12345687x&challenge=1");
  await app.press("Give up");
  await expect(app.button("Solve")).toBeEnabled();
});

test("the main button pauses and plays, and an answer can be closed", async ({ app, page }) => {
  await page.clock.install();
  await app.open(`#board=${NEAR}`);
  await page.clock.pauseAt(Date.now() + 60_000);
  const main = page.locator(".actions .primary");
  for (const [name, step] of [
    ["Pause", 1],
    ["Play", 1],
    ["Pause", 2],
    ["Play", 2],
  ]) {
    await main.click();
    await expect(main).toHaveText(name);
    await app.says(`${step} of 5`);
  }
  await app.press("Close the answer");
  await expect(main).toHaveText("Solve");
  await expect(app.button("Redo")).toBeDisabled();
  await expect(app.board.locator("[data-hint]")).toHaveCount(0);
});

test("the list shows tile numbers when asked, and remembers", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open(`#board=${NEAR}&moves=urdrd`);
  await expect(page.locator(".strip button")).toHaveText([..."urdrd"]);
  await app.press("Tile numbers");
  await page.reload();
  await expect(page.locator(".strip button")).toHaveText(NEAR_TILES.map(String));
  await app.press("Copy the moves");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe("4 1 2 5 6");
});

test("undone moves are not counted", async ({ app }) => {
  await app.open();
  await tap(app, [5, 1, 7, 6, 8]);
  await app.press("Undo");
  await app.press("Undo");
  await app.says("3 moves so far");
});

test("Undo after overshooting the goal gives the result and the review", async ({ app, page }) => {
  await app.open(`#board=${NEAR}`);
  await tap(app, [7, 7, ...NEAR_TILES, 8]);
  await app.says("8 moves so far");
  await app.press("Undo");
  await app.says("Solved in 7 moves. The shortest takes 5");
  await app.press("Move 1: d, lost ground");
  await app.says("This way takes 7 moves");
  await expect(page.getByText("Solved in")).toHaveCount(0);
});

test("there is no credit for finishing the solver's answer, or for following hints", async ({ app, page }) => {
  await app.open();
  await app.press("Solve");
  await app.press("Move 18: d");
  await app.tile(8).click();
  await app.shows(SOLVED);
  await expect(page.getByText("Nobody can do better")).toHaveCount(0);
  await app.says("19 of 19");

  await app.open(`#board=${NEAR}`);
  await app.press("Hint");
  await tap(app, NEAR_TILES);
  await app.says("Solved in 5 moves, with help");
});

test("one tap that pushes two tiles is undone and redone as one", async ({ app }) => {
  await app.open();
  await app.tile(1).click();
  await app.press("Undo");
  await app.shows(SAMPLE);
  await app.press("Redo");
  await app.shows("234x15768");
});

test("a second look for the shortest keeps the reader's place, answer and bound", async ({ app, page }) => {
  await openUnproved(app, page);
  await app.press("To the end");
  await app.press("Step back");
  const [link, heading] = [page.url(), page.getByRole("heading", { level: 2 })];
  const figures = async () => (await heading.innerText()).match(/\d+/g).map(Number);
  const [length, bound] = await figures();
  await app.press("Look for the shortest");
  await app.button("Play that answer").waitFor();
  const [offered, newBound] = await figures();
  expect([offered, newBound >= bound]).toEqual([length, true]);
  await app.press("Play that answer");
  await app.says(`${length} of ${length}`);
  expect(page.url().split("&at=")[0]).toBe(link.split("&at=")[0]);
});

test("an unproved answer is not called the shortest after a reload, or from its link", async ({ app, page }) => {
  const verdict = await openUnproved(app, page);
  await page.reload();
  await app.says(verdict);
  await app.open(new URL(page.url()).hash);
  await app.says(verdict);
  await expect(page.getByText("Solved in")).toHaveCount(0);
  const next = await app.board.locator("[data-hint]").innerText();
  await app.press("Hint");
  await app.says(new RegExp(`Slide ${next} .* may not be the shortest`));
});

test("an early answer that is being played is not swapped for a shorter one", async ({ app, page }) => {
  await app.open();
  await page.getByLabel("Size").selectOption("10x10");
  await app.press("Solve");
  await app.press("Play that answer");
  await app.button("Pause").waitFor();
  const heading = page.getByRole("heading", { level: 2 });
  const verdict = await heading.innerText();
  await app.says(/^([6-9]|\d\d+) of [\d,]+/);
  await expect(heading).toHaveText(verdict);
});

test("one press finds the way on from off a longer answer, whose list turns by pages", async ({ app, page }) => {
  const verdict = await openUnproved(app, page, `#board=${SIX}`);
  await app.press("To the start");
  await app.press("Later moves");
  await expect(page.locator(".strip button").first()).toHaveAccessibleName(/^Move 121:/);
  await app.board.locator("[data-free]:not([data-hint])").last().click();
  const astray = Number.parseInt((await page.getByText("off the answer").first().innerText()).match(/\d+/), 10);
  await app.press("Solve");
  await app.says("It starts from the board that you reached");
  const way = await page.getByRole("heading", { level: 2 }).innerText();
  expect(Number.parseInt(way, 10)).toBeLessThanOrEqual(Number.parseInt(verdict, 10) + astray);
  await app.press("To the end");
  await expect(app.board).toHaveAttribute("data-solved");
});

test("hints on a large board say that they may not be the shortest, and lead to the goal", async ({ app, page }) => {
  await app.open(FIVE);
  await app.press("Hint");
  await app.says(/Slide \d+ \w+ \(this way may not be the shortest/);
  await page.evaluate(async () => {
    const hint = [...document.querySelectorAll("button")].find((button) => button.textContent === "Hint");
    for (let taken = 0; taken < 500 && document.querySelector("[data-hint]"); taken++) {
      document.querySelector("[data-hint]").click();
      hint.click();
      await new Promise((resolve) => setTimeout(resolve));
    }
  });
  await app.says(/Solved in \d+ moves, with help/);
});

test("Shuffle and To the end on 16x16 work out the styles a few times, and not once a tile", async ({ app, page }) => {
  await app.open();
  await page.getByLabel("Size").selectOption("16x16");
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable");
  const styleRuns = async () =>
    (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "RecalcStyleCount").value;
  const costOf = async (name) => {
    await seenOn(app.board);
    const button = await app.button(name).elementHandle();
    const before = await styleRuns();
    await button.evaluate((node) => node.click());
    return (await styleRuns()) - before;
  };
  expect(await costOf("Shuffle")).toBeLessThan(50);
  await app.press("Solve");
  await app.press("Play that answer");
  await app.press("Pause");
  expect(await costOf("To the end")).toBeLessThan(50);
  await expect(app.board).toHaveAttribute("data-solved");
});

test("a slow reload keeps what was written to the address while it was on its way", async ({ app, page, host }) => {
  await app.open();
  const last = await app.button("Shuffle").evaluate(async (shuffle) => {
    // Enough to use up the allowance of writes, so that the last one has to wait.
    for (let press = 0; press < 40; press++) await new Promise((resolve) => setTimeout(resolve, 0, shuffle.click()));
    return document.querySelector(".fields textarea").value;
  });
  await page.route(host.url, (route) => setTimeout(() => route.continue(), 1000));
  await page.reload();
  await app.shows(last);
});

test("a reload after fast play keeps the last move", async ({ app, page }) => {
  await app.open();
  await Promise.all([
    page.waitForEvent("load"),
    app.tile(5).evaluate(async (tile) => {
      // The page draws itself between one event and the next.
      for (let taps = 0; taps < 61; taps++) await new Promise((resolve) => setTimeout(resolve, 0, tile.click()));
      location.reload();
    }),
  ]);
  await app.says("61 moves so far");
  await expect(page).toHaveURL(/at=61$/);
});

for (const [name, viewport, wanted] of [
  ["upright", { width: 360, height: 640 }, ["#board", ".sentence", ".transport .steps", ".actions .primary"]],
  ["on its side", { width: 740, height: 360 }, ["#board", ".actions .primary"]],
]) {
  test.describe(`on a phone, ${name}`, () => {
    test.use({ viewport, hasTouch: true, isMobile: true });

    test("a typed board comes into view", async ({ app }) => {
      await app.open();
      await app.field("Board").tap();
      await app.type("Board", HARDEST);
      await expect(app.board).toBeInViewport({ ratio: 1 });
    });

    for (const [size, fragment] of Object.entries({ "3x3": `#board=${HARDEST}`, "5x5": FIVE })) {
      test(`a ${size} answer is followed on one screen, and no control moves`, async ({ app, page }) => {
        await app.open(fragment);
        await app.press("Solve");
        if (size === "5x5") await app.press("Play that answer");
        await app.press("To the start");
        for (const selector of wanted) await expect(page.locator(selector)).toBeInViewport({ ratio: 1 });
        await page.getByLabel("Speed").selectOption("16x");
        const layouts = await page.evaluate(async () => {
          const main = document.querySelector(".actions .primary");
          const controls = [...document.querySelectorAll("main :is(button, select, input, textarea, .board, .strip)")];
          const fixed = controls.filter((node) => !node.matches(".board *, .strip *"));
          const layout = () => JSON.stringify(fixed.map((node) => node.getBoundingClientRect()));
          const seen = new Set([layout()]);
          main.click();
          while (main.textContent === "Pause") seen.add(await new Promise(requestAnimationFrame).then(layout));
          return seen.size;
        });
        await expect(app.board).toHaveAttribute("data-solved");
        expect(layouts).toBe(1);
      });
    }
  });
}
