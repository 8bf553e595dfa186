// Flows in which the screen and the state could disagree. `tests/node` tests the same logic without a page.

import { expect, HARDEST, SAMPLE, SAMPLE_MOVES, SOLVED, test } from "./fixtures.js";

/** Five moves from the goal, by sliding these tiles. */
const NEAR = "413x25786";
const NEAR_TILES = [4, 1, 2, 5, 6];

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

async function tap(app, tiles) {
  for (const tile of tiles) await app.tile(tile).click();
}

/** Keeps the text of whatever is clicked from now on in `window.pressed`. */
const notePresses = (page) =>
  page.evaluate(() => {
    window.pressed = [];
    document.body.addEventListener("click", ({ target }) => window.pressed.push(target.textContent));
  });

test("a goal that is changed after Solve has finished is for the board that was entered", async ({ app, page }) => {
  await app.open();
  await app.type("Board", NEAR);
  await app.press("Solve");
  await app.says("5 of 5");
  await page.getByLabel("Preset").selectOption("first");
  await app.shows(NEAR);
  await app.press("Solve");
  await expect(page).toHaveURL(new RegExp(`#board=${NEAR}&goal=first&moves=`));
});

test("Share gives the link of a board that is still in its field", async ({ app, page, host }) => {
  await app.open();
  await app.field("Board").fill("4 1 3 7 2 6 0 5 8");
  // As on iOS, where a tap on a button leaves the focus in the field.
  await app.button("Share").dispatchEvent("click");
  await app.says("The link is copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(`${host.url}#board=413726x58`);
});

test("a replay of my moves is mine, after the shortest way has been watched", async ({ app, page }) => {
  await app.open(`#board=${NEAR}`);
  await tap(app, [7, 7, 2]);
  await app.press("Undo");
  await tap(app, NEAR_TILES);
  await app.press("Watch the shortest");
  await app.press("Share");
  await page.getByRole("radio", { name: "A replay" }).check();
  await expect(app.field("Link")).toHaveValue(new RegExp(`#board=${NEAR}&moves=duurdrd$`));
});

test("a challenge that was given up has had help, even after Back and a reload", async ({ app, page }) => {
  await app.open(`#board=${NEAR}&challenge=1`);
  await app.press("Give up");
  await app.says("5 of 5");
  await page.goBack();
  await page.goBack();
  await page.reload();
  await app.says("Challenge: reach the goal in 5 moves");
  await tap(app, NEAR_TILES);
  await app.says("Solved in 5 moves, with help");
});

test("a link's position that is finished unaided has had no help", async ({ app }) => {
  await app.open(`#board=${NEAR}&moves=ur&at=2`);
  await tap(app, [2, 5, 6]);
  await app.says("Solved in 5 moves. Nobody can do better!");
});

test("a click on the map at a fractional pixel loads the board on the card", async ({ app, page }) => {
  for (const fraction of [0.45, 0.9]) {
    await app.open(`#board=${SAMPLE}&view=search&scale=map`);
    await page.locator(".map .end").first().waitFor();
    const { x, y, width, height } = await page.locator(".map").boundingBox();
    // The cloud is at its densest here.
    await page.mouse.move(Math.floor(x + width / 2) + fraction, Math.floor(y + height / 5) + fraction);
    const spoken = await page.locator(".tip .picture").getAttribute("aria-label");
    await page.mouse.down();
    await page.mouse.up();
    await app.shows(spoken.replace("blank", "x").replaceAll(" ", ""));
  }
});

test("a file gives the same answers after one of its rows was picked, and its list is kept", async ({ app, page }) => {
  const file = {
    name: "boards.csv",
    mimeType: "text/csv",
    buffer: Buffer.from("board,goal\n1234567x8,\n2831647x5,1238x4765\n"),
  };
  const savedAnswers = async () => String(await app.download(() => app.press("Save answers")));
  await app.open();
  for (let opening = 0; opening < 2; opening++) {
    await page.locator("input[type=file]").setInputFiles(file);
    await app.press("Solve all");
    await app.says("2 of 2 rows done");
    expect(await savedAnswers()).toBe("r\nuuldr\n");
    await page.getByRole("button", { name: /Line 3/ }).click();
    await app.shows("2831647x5");
  }
  await app.press("Back to the list of boards");
  expect(await savedAnswers()).toBe("r\nuuldr\n");
  await page.getByRole("button", { name: /Line 2/ }).click();
  await expect(app.field("Goal")).toHaveValue(SOLVED);
});

for (const path of ["/file.php?id=42", "//course/eight.html"]) {
  test(`eight.html works when it is served at ${path}`, async ({ app, page, host }) => {
    const address = new URL(host.url).origin + path;
    await page.route(address, (route) => route.fulfill({ path: "dist/eight.html", contentType: "text/html" }));
    await page.goto(address);
    await tap(app, [5, 1]);
    await app.shows("234x15768");
    await expect(page).toHaveURL(`${address}#board=${SAMPLE}&moves=ll&at=2`);
    await app.press("Share");
    await expect(app.field("Link")).toHaveValue(page.url());
  });
}

test("no snippet of a challenge that is shared from Search holds the answer", async ({ app, page }) => {
  await app.open(`#board=${SAMPLE}&moves=${SAMPLE_MOVES}&view=search&step=9999`);
  await app.press("Share");
  await page.getByText("Put it in your own page").click();
  await page.getByRole("radio", { name: "A challenge" }).check();
  const texts = await page.locator("dialog textarea").evaluateAll((fields) => fields.map((field) => field.value));
  expect(texts.filter((text) => /moves|search|step/.test(text) || !text.includes("challenge"))).toEqual([]);
  expect(texts).toHaveLength(3);
});

test("a challenge that is shared as an element has no Solve button until it is given up", async ({
  app,
  page,
  host,
}) => {
  await app.open(`#board=${NEAR}`);
  await app.press("Share");
  await page.getByText("Put it in your own page").click();
  await page.getByRole("radio", { name: "A challenge" }).check();
  const snippet = await app.field("Just the puzzle").inputValue();
  host.pages["host.html"] = `<!doctype html><link rel="icon" href="data:,">${snippet}`;
  await page.goto(`${host.url}host.html`);
  await app.shows(NEAR);
  await expect(app.button("Solve")).toHaveCount(0);
  await app.says("Challenge: reach the goal in 5 moves");
  await app.button("Give up").dblclick();
  await app.says("5 of 5");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("the slider, and the comparison after a hint, are on the first screen", async ({ app, page }) => {
    await app.open(`#board=${HARDEST}`);
    await app.press("Solve");
    await expect(page.getByRole("slider")).toBeInViewport({ ratio: 1 });
    await app.open(`#board=${NEAR}`);
    await app.press("Hint");
    await tap(app, [7, 7, ...NEAR_TILES]);
    await expect(page.getByText("The shortest takes 5")).toBeInViewport({ ratio: 1 });
  });

  test("a double tap does not fall through Give up", async ({ app, page }) => {
    await app.open(`#board=${SAMPLE}&challenge=1`);
    await notePresses(page);
    const { x, y, width, height } = await app.button("Give up").boundingBox();
    const session = await page.context().newCDPSession(page);
    const began = Date.now() / 1000;
    // The touches carry their own times, so that a busy machine does not pull the two taps apart.
    for (const [index, type] of ["touchStart", "touchEnd", "touchStart", "touchEnd"].entries()) {
      const touchPoints = type === "touchStart" ? [{ x: x + width / 2, y: y + height / 2 }] : [];
      await session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: began + index * 0.05 });
    }
    await app.says(/^[4-9] of 19/);
    expect(await page.evaluate(() => window.pressed)).toEqual(["Give up"]);
  });
});

test("a double click does not fall through Play that answer", async ({ app, page }) => {
  await app.open();
  await page.getByLabel("Size").selectOption("10x10");
  await app.press("Solve");
  await notePresses(page);
  await app.button("Play that answer").dblclick();
  await app.says(/^[4-9] of [\d,]+/);
  expect(await page.evaluate(() => window.pressed)).toEqual(["Play that answer"]);
});

test("a click on Play lands, though leaving the Board field makes the page shorter", async ({ app, page }) => {
  await app.open(`#board=${HARDEST}`);
  await app.press("Solve");
  await page.locator(".map .end").first().waitFor();
  await app.field("Board").fill(NEAR);
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  await app.button("Play").click({ delay: 100 });
  await app.says("5 moves, the shortest possible");
});

test("a link to a game says that it has moves to replay", async ({ app }) => {
  await app.open(`#board=${NEAR}&moves=ur`);
  await app.says("2 moves to replay");
});
