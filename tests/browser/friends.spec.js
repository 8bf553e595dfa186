// Challenges, replies, today's puzzle and the records. `tests/node` tests their logic without a page.

import { readFileSync } from "node:fs";
import { PNG } from "pngjs";
import { after, expect, SAMPLE, SAMPLE_MOVES, seenOn, test } from "./fixtures.js";

const CLIPBOARD = ["clipboard-read", "clipboard-write"];
test.use({ permissions: CLIPBOARD });

const ANNS_MOVES = `dudu${SAMPLE_MOVES}`;

/** The puzzle of Monday 28 December 2026, and a shortest way. */
const MONDAY = { board: "2541x3786", moves: "urdluldrrd" };

async function play(page, moves) {
  for (const move of moves) await page.locator("#board").press(move);
}

const copied = (page) => page.evaluate(() => navigator.clipboard.readText());

/** Stands in for the system's sheet, which a browser without a screen does not have. */
function addSheet() {
  navigator.share = async (shared) => {
    window.shared = shared;
  };
}

/** A run of moves, as letters or as tile numbers, anywhere in the document or the address. */
async function expectNoAnswer(page) {
  const fields = await page.locator("textarea, input").evaluateAll((all) => all.map((field) => field.value));
  const everything = [await page.content(), await page.locator("body").textContent(), page.url(), ...fields];
  expect(everything.join("\n")).not.toMatch(/[udlr]{7}|4 3 2 1 7 6/);
  await expect(page.locator("[data-hint], .strip, .map")).toHaveCount(0);
}

test("two friends play a challenge and its reply, and no answer shows before the end", async ({
  app,
  page: ann,
  browser,
}) => {
  await app.open();
  await play(ann, ANNS_MOVES);
  await app.press("Challenge a friend");
  await app.field("Your name").fill("Ann <b>&</b>");
  await app.press("Copy: Link");
  const challenge = await copied(ann);
  expect(challenge).not.toMatch(/[udlr]{4}|moves/);
  await app.press("Close");

  const bobsProfile = await browser.newContext({ viewport: { width: 360, height: 640 } });
  await bobsProfile.addInitScript(addSheet);
  const bob = await bobsProfile.newPage();
  bob.on("pageerror", (error) => app.errors.push(error.stack));
  const bobs = (name) => bob.getByRole("button", { name, exact: true });
  await bob.goto(challenge);
  await expect(bob.locator("h2")).toHaveText("Ann <b>&</b> did it in 23 moves. Can you do better?");
  await expectNoAnswer(bob);
  await bobs("Share").click();
  await bob.getByRole("radio", { name: "A challenge" }).check();
  await expectNoAnswer(bob);
  await bobs("Close").click();
  for (const tab of ["Algorithms", "Learn", "Exercises", "Puzzle"]) {
    await bob.getByRole("tab", { name: tab }).click();
    await expect(bobs("Give up")).toBeVisible();
    await expectNoAnswer(bob);
  }
  for (const name of ["Solve", "Hint"]) await expect(bobs(name)).toBeDisabled();
  await expect(bobs("Teach me to solve it")).toHaveCount(0);

  await play(bob, "lrul");
  await bob.reload();
  await expect(bob.getByText("You have made 4 moves")).toBeVisible();
  await expectNoAnswer(bob);
  await play(bob, SAMPLE_MOVES.slice(2));
  await expect(bob.getByRole("heading", { name: "You win!" })).toBeVisible();
  await bob.goto("about:blank");
  await bob.goto(challenge);
  await bobs("Show my result").click();
  await bob.reload();
  await bob.getByLabel("Your name").fill("Bob");
  await expect(bobs("Send my result back")).toBeInViewport({ ratio: 1 });
  await bobs("Send my result back").click();
  const { text, url: reply } = await bob.evaluate(() => window.shared);
  expect(text).toBe("Bob did it in 21 moves. You took 23 moves.");
  await bobsProfile.close();

  await app.open(new URL(reply).hash);
  await app.says("Bob wins.");
  await expect(ann.locator(".scores > div")).toHaveText(["You23 moves", "Bob21 moves"]);
  await expectNoAnswer(ann);
  await app.press("Watch both games");
  await ann.getByRole("slider").fill("5");
  await expect.poll(() => seenOn(ann.locator("#game-0"))).toBe(after(SAMPLE, ANNS_MOVES.slice(0, 5)));
  await expect.poll(() => seenOn(ann.locator("#game-1"))).toBe(after(SAMPLE, "lrull"));
  // A line has one piece for each move.
  const pieces = async (line) => (await ann.locator(line).getAttribute("d")).match(/[LCQ]/g).length;
  expect([await pieces("dialog .route"), await pieces("dialog .rival-route")]).toEqual([23, 21]);
});

test("after a win Share opens on the challenge, and another puzzle is one tap away", async ({ app, page }) => {
  await page.addInitScript(addSheet);
  await app.open("#board=413x25786");
  await play(page, "urdrd");
  await app.press("Share");
  await expect(page.getByRole("radio", { name: "A challenge" })).toBeChecked();
  await expect.poll(() => copied(page)).toMatch(/#board=413x25786&challenge=1&rival=\w+$/);
  await app.press("Send…");
  expect(await page.evaluate(() => window.shared.text)).toBe("I did it in 5 moves. Can you do better?");
  await app.press("Close");
  await app.press("Another puzzle");
  await app.says("Can you reach the goal?");
});

test("a damaged game shows no score, and giving up on a whole one can be sent back", async ({ app, page }) => {
  await app.open("#board=413x25786&challenge=1&rival=14374edd4&name=Ann");
  await app.says("The game in this link is damaged");
  await expect(page.locator("h2")).toHaveText("Challenge: reach the goal in 5 moves");

  await app.open("#board=413x25786&challenge=1&rival=144374edd4&name=Ann");
  await app.press("Give up");
  await app.says("Ann wins.");
  await app.press("Send my result back");
  await app.says("The link to your result is copied");
  await app.open(new URL(await copied(page)).hash);
  await expect(page.locator(".scores > div")).toHaveText(["Ann7 moves", "Your friendgave up"]);
});

test("a search that was watched to its end counts as help", async ({ app, page }) => {
  await app.open("#board=413x25786&view=search");
  await app.press("To the end");
  await app.says("Solved in 5 moves");
  await app.tab("Puzzle");
  await play(page, "urdrd");
  await app.says("Solved in 5 moves, with help");
});

test.describe("in Auckland", () => {
  test.use({ timezoneId: "Pacific/Auckland" });

  test("today's puzzle is timed while it is in sight, and two tabs share the records", async ({ app, page, host }) => {
    // It is still Sunday in Greenwich.
    await page.context().clock.install({ time: "2026-12-27T20:00:00Z" });
    const pass = (time) => page.context().clock.fastForward(time);
    const setHidden = (hidden) =>
      page.evaluate((value) => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
      }, hidden);
    const other = await page.context().newPage();
    await other.goto(`${host.url}#board=1,2,3/4,5,x`);
    await app.open();
    await app.press("Today’s puzzle");
    await app.says("Monday, December 28");
    await app.shows(MONDAY.board);
    await pass("20:00");
    await play(page, MONDAY.moves.slice(0, 3));
    await pass("02:00");
    await setHidden(true);
    await pass("30:00");
    await setHidden(false);
    await page.reload();
    await app.says("You have made 3 moves");
    await pass("01:00");
    await play(page, MONDAY.moves.slice(3));
    await app.says(/Your time was 3:\d\d.*best result and your best time at 3 × 3. Your streak is 1 day/);

    await app.press("My records");
    await other.goto(`${host.url}#board=2,3,5/1,4,x`);
    await play(other, "ulldrr");
    await expect(page.locator("dialog tbody th")).toHaveText(["2 × 3", "3 × 3"]);
    await expect(page.locator(".tallies dd")).toHaveText(["1", "1"]);
    await app.press("Clear my records");
    await app.press("Erase them");
    await page.reload();
    await app.press("My records");
    await app.says("Finish a shuffled puzzle without help");
    await expect(page.locator(".tallies dd")).toHaveText(["0", "0"]);
  });
});

test("the page tells a chat app what to put on its card", async ({ app, page }) => {
  await app.open();
  const tag = (name) => page.locator(`meta[property="og:${name}"]`).getAttribute("content");
  expect(await tag("title")).toContain("Eight");
  const { width, height } = PNG.sync.read(readFileSync(`dist/${(await tag("image")).split("/").at(-1)}`));
  expect([width, height]).toEqual([1200, 630]);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("the Puzzle tab opens with at most 19 controls, and a game ends with two offers in sight", async ({
    app,
    page,
  }) => {
    await app.open();
    const controls = page.locator(":is(button, select, input, textarea, summary, a):not(.tile):visible");
    expect(await controls.count()).toBeLessThanOrEqual(19);
    await play(page, SAMPLE_MOVES);
    for (const name of ["Challenge a friend", "Another puzzle"])
      await expect(app.button(name)).toBeInViewport({ ratio: 1 });
  });

  test("today's puzzle opens in sight from the records, which are far below the board", async ({ app, page }) => {
    await app.open();
    await page.getByText("More options").click();
    await app.press("My records");
    await app.press("Play today’s puzzle");
    await expect(page).toHaveURL(/#daily=/);
    await expect(app.board).toBeInViewport({ ratio: 1 });
  });

  test("a page that is scrolled into the board stays still as the tiles slide", async ({ app, page }) => {
    await app.open("#board=5,1,7,3/9,2,11,4/13,6,15,8/x,10,14,12&challenge=1");
    await page.evaluate(() => scrollTo(0, 100));
    for (const tile of [13, 9, 5, 1, 2, 6, 10]) {
      await app.tile(tile).dispatchEvent("click");
      await seenOn(app.board);
      expect(await page.evaluate(() => scrollY)).toBe(100);
    }
  });
});
