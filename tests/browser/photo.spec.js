// Reading a puzzle from an image, and playing with a picture. `tests/photo` tests the recognition itself.

import { drawPuzzle } from "../../scripts/draw-puzzle.js";
import { expect, test } from "./fixtures.js";

const FIFTEEN = [5, 1, 2, 4, 9, 6, 3, 8, 0, 10, 7, 11, 13, 14, 15, 12];
const PIECES = [4, 1, 3, 0, 2, 5, 7, 8, 6];

const jpeg = (buffer, name = "photo.jpg") => ({ name, mimeType: "image/jpeg", buffer });
const draw = async (page, drawing) => jpeg(Buffer.from(await page.evaluate(drawPuzzle, drawing), "base64"));

async function choose(app, page, file) {
  await app.press("Enter my puzzle");
  await page.locator("#photo").setInputFiles(file);
}

const showsNumbers = (page, tiles) =>
  expect(page.locator(".entry-boards button")).toHaveText(tiles.map((tile) => String(tile || "Gap")));

/** The mean colour in the middle of one cell of an image file, which has `side` cells each way. */
function colourIn(page, file, side, cell) {
  async function measure([bytes, side, cell]) {
    const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const pen = new OffscreenCanvas(20, 20).getContext("2d");
    pen.drawImage(image, -40 * (cell % side) - 10, -40 * Math.floor(cell / side) - 10, 40 * side, 40 * side);
    const { data } = pen.getImageData(0, 0, 20, 20);
    return [0, 1, 2].map((part) => data.reduce((sum, value, index) => sum + (index % 4 === part ? value / 400 : 0), 0));
  }
  return page.evaluate(measure, [[...file], side, cell]);
}

test("a photo of numbers is read on the device, and waits beside its image to be confirmed", async ({ app, page }) => {
  const requests = [];
  page.context().on("request", (request) => requests.push(`${request.method()} ${request.url()}`));
  await app.open();
  await app.press("Enter my puzzle");
  await app.button("4 × 4").waitFor();
  expect(requests.filter((request) => request.includes("photo"))).toEqual([]);
  await page.locator("#photo").setInputFiles(await draw(page, { tiles: FIFTEEN }));
  await showsNumbers(page, FIFTEEN);
  await expect(page.getByAltText("Your image")).toBeVisible();
  await app.shows("23415x768");
  expect(requests.filter((request) => !/^GET (blob:|\S+\/([\w-]+\.\w+)?$)/.test(request))).toEqual([]);

  await page.reload();
  await app.press("Enter my puzzle");
  await app.press("Go on with what I was entering");
  await app.press("Use this board");
  await app.says("Slide 9 and 5 down");
  await expect(app.board).not.toHaveAttribute("data-picture");

  await app.press("I made a mistake");
  const slipped = FIFTEEN.with(8, 10).with(9, 0);
  await page.locator("#photo").setInputFiles(await draw(page, { tiles: slipped }));
  await showsNumbers(page, slipped);
});

test("a new photo after a slip, and a second reading of it, keep the goal", async ({ app, page }) => {
  await app.open("#board=1x2345678&goal=first&entered=1");
  await app.press("I made a mistake");
  await page.locator("#photo").setInputFiles(await draw(page, { tiles: [1, 2, 0, 3, 4, 5, 6, 7, 8] }));
  await app.press("Fix corners");
  await app.press("Read the tiles");
  await app.press("Use this board");
  await expect(page).toHaveURL(/board=12x345678&goal=first&entered=1&moves=ll/);
});

test("an image may be dropped, pasted or opened as a file", async ({ app, page }) => {
  await app.open();
  const give = async (way, tiles) =>
    page.evaluate(
      ([type, bytes]) => {
        const data = new DataTransfer();
        data.items.add(new File([new Uint8Array(bytes)], "image.jpg", { type: "image/jpeg" }));
        const init = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
        document.activeElement.dispatchEvent(
          type === "drop" ? new DragEvent(type, init) : new ClipboardEvent(type, init),
        );
      },
      [way, [...(await draw(page, { tiles })).buffer]],
    );
  await give("drop", FIFTEEN);
  await showsNumbers(page, FIFTEEN);
  await give("paste", PIECES);
  await showsNumbers(page, PIECES);
  await app.press("Close");
  await page.locator(".fields input[type=file]").setInputFiles(await draw(page, { tiles: FIFTEEN }));
  await showsNumbers(page, FIFTEEN);
});

test("the corners and the size can be changed, by pointer and by keyboard", async ({ app, page }) => {
  await app.open();
  await choose(app, page, await draw(page, { tiles: FIFTEEN, isFlat: true }));
  await app.press("Fix corners");
  const box = await page.locator(".outlined").boundingBox();
  async function drag(name, across, down) {
    await page.getByRole("button", { name }).hover();
    await page.mouse.down();
    await page.mouse.move(box.x + across * box.width, box.y + down * box.height, { steps: 3 });
    await page.mouse.up();
  }
  await drag("Bottom right", 0.2, 0.2);
  await app.says("without crossing over");
  await expect(app.button("Read the tiles")).toBeDisabled();
  await drag("Bottom right", 0.75, 0.75);
  await drag("Top right", 0.75, 0);
  for (let press = 0; press < 6; press++)
    await page.getByRole("button", { name: "Bottom left" }).press("Shift+ArrowUp");
  await app.press("3 × 3");
  await app.press("Read the tiles");
  // These three rows and columns have a 10, which a 3x3 cannot have.
  await expect(page.locator(".entry-boards button")).toHaveText(["5", "1", "2", "9", "6", "3", "Gap", /\d/, "7"]);
  await expect(page.locator('.entry-boards [data-cell="7"]')).toHaveAccessibleName(/hard to read/);
});

test("a picture puzzle is followed on its own pieces, which outlast a reload and are in no link", async ({
  app,
  page,
}) => {
  await app.open();
  const photo = await draw(page, { tiles: PIECES, isPicture: true, isFlat: true });
  await choose(app, page, photo);
  // The guesses go round, and come back to the first.
  const arrangement = () =>
    page.locator(".entry-boards button").evaluateAll((all) => all.map((piece) => piece.ariaLabel).join());
  await app.says("Is this the finished picture?");
  const seen = [];
  for (let guess = 0; guess < 6; guess++) {
    seen.push(await arrangement());
    await app.press("Guess again");
  }
  expect([new Set(seen).size, await arrangement()]).toEqual([6, seen[0]]);
  await app.press("Use this board");
  await app.shows("413x25786");
  await app.press("Next move");
  await page.reload();
  await app.says("Slide 1 left");
  await app.shows("x13425786");
  await expect(app.board).toHaveAttribute("data-picture", "numbered");
  await app.button("Remove the picture").waitFor();
  const gap = await colourIn(page, await page.locator("#board [data-blank]").screenshot(), 1, 0);
  expect(Math.max(...gap), "the gap shows the dark frame").toBeLessThan(100);
  for (const tile of [3, 7, 6]) {
    const inPhoto = await colourIn(page, photo.buffer, 3, PIECES.indexOf(tile));
    const onScreen = await colourIn(page, await app.tile(tile).screenshot(), 1, 0);
    for (const part of [0, 1, 2]) expect(Math.abs(inPhoto[part] - onScreen[part])).toBeLessThan(10);
  }

  await page.getByLabel("Show small numbers").uncheck();
  await app.says("Slide the marked piece left");
  await app.press("I made a mistake");
  for (const cell of [0, 1]) await page.locator(`.entry-boards [data-cell="${cell}"]`).click();
  await app.press("Use this board");
  await app.shows("1x3425786");
  await expect(app.board).toHaveAttribute("data-picture", "bare");

  await app.press("Share");
  await app.says("Your picture stays on this device");
  expect(new URL(await app.field("Link").inputValue()).hash).toBe("#board=1x3425786&entered=1&moves=drd");
  await app.press("Close");
  await app.press("Remove the picture");
  await page.reload();
  await app.says("Slide 2 up");
  expect(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toContain("data:image");
});

test("pieces that were swapped wrongly are put right by the finished picture", async ({ app, page }) => {
  await app.open();
  await choose(app, page, await draw(page, { tiles: PIECES, isPicture: true }));
  await app.says("Is this the finished picture?");
  const whole = await draw(page, { tiles: [1, 2, 3, 4, 5, 6, 7, 8, 9], isPicture: true, isFlat: true });
  async function match() {
    await page.locator("#finished-picture").setInputFiles(whole);
    await app.press("Match the pieces");
    await app.says("Is this the finished picture?");
  }
  await match();
  for (const place of [0, 1]) await page.locator(`.entry-boards [data-cell="${place}"]`).click();
  await app.press("Use this board");
  await app.says("cannot be solved as entered");
  await match();
  await app.press("Use this board");
  await app.shows("413x25786");
});

test("a photo's own note of its rotation is respected", async ({ app, page }) => {
  await app.open();
  // Exif data with one entry: Orientation 6, which says to turn the image a quarter clockwise.
  const exif = Buffer.from("ffe100224578696600004d4d002a00000008000101120003000000010006000000000000", "hex");
  const { buffer } = await draw(page, { tiles: PIECES, degrees: -90 });
  await choose(app, page, jpeg(Buffer.concat([buffer.subarray(0, 2), exif, buffer.subarray(2)])));
  await showsNumbers(page, PIECES);
  await app.press("Fix corners");
  const image = await page.locator(".outlined img").boundingBox();
  const corner = await page.getByRole("button", { name: "Top left" }).boundingBox();
  expect(image.height / image.width).toBeCloseTo(4 / 3, 1);
  expect([corner.x - image.x < image.width / 2, corner.y - image.y < image.height / 2]).toEqual([true, true]);
});

test("files that cannot be used are refused with the reason, and the draft stays", async ({ app, page }) => {
  await app.open();
  await app.enter("3 × 3", [4, 1]);
  await app.press("Back");
  // A GIF of 8,000 by 7,000 pixels, of which it paints one.
  const vast = Buffer.from("474946383961401f581b800000000000ffffff2c00000000010001000002024401003b", "hex");
  for (const [file, reason] of [
    [jpeg(Buffer.from("1 2 3"), "<b>notes</b>.jpg"), "“<b>notes</b>.jpg” is not an image"],
    [jpeg(Buffer.alloc(0)), "is not an image"],
    [jpeg(Buffer.alloc(30_000_001)), "is over 30 MB"],
    [{ name: "vast.gif", mimeType: "image/gif", buffer: vast }, "has over 50 million pixels"],
  ]) {
    await page.locator("#photo").setInputFiles(file);
    await expect(page.getByRole("alert")).toContainText(reason);
  }
  await page.locator("#photo").setInputFiles(await draw(page, { tiles: [0], isFlat: true }));
  await app.says("Eight could not find a puzzle");
  await app.press("Back");
  await app.press("Go on with what I was entering");
  await expect(page.locator('.entry-boards [data-cell="1"]')).toHaveText("1");
});

test("a reader that cannot be downloaded says so, and works on the next try", async ({ app, page }) => {
  app.tolerate(/Failed to (load|fetch)/);
  await app.open();
  const photo = await draw(page, { tiles: PIECES });
  await page.context().route("**/eight-photo_bg.wasm", (route) => route.abort(), { times: 1 });
  await choose(app, page, photo);
  await app.says("could not be downloaded");
  await page.locator("#photo").setInputFiles(photo);
  await showsNumbers(page, PIECES);
});

test("anyone can play with a picture, at any size, but an entered puzzle keeps its numbers", async ({ app, page }) => {
  await app.open();
  await app.press("Enter my puzzle");
  await page.locator("#own-picture").setInputFiles(await draw(page, { tiles: PIECES, isPicture: true }));
  await expect(app.board).toHaveAttribute("data-picture");
  await page.getByLabel("Size").selectOption("3x4");
  await page.reload();
  await expect(app.board).toHaveAttribute("data-picture");
  await app.enter("3 × 3", PIECES.slice(0, -1));
  await app.press("Use this board");
  await app.says("Slide 4 down");
  await expect(app.board).not.toHaveAttribute("data-picture");
});

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("the reader is kept for offline use once it has been needed, and not before", async ({ app, page, host }) => {
    await app.open();
    await expect.poll(() => page.evaluate(() => Boolean(navigator.serviceWorker.controller))).toBe(true);
    expect(await page.evaluate(async () => Boolean(await caches.match("eight-photo_bg.wasm")))).toBe(false);
    await choose(app, page, await draw(page, { tiles: PIECES }));
    await showsNumbers(page, PIECES);
    app.tolerate(/fetching the script/);
    await host.stop();
    await page.reload();
    await choose(app, page, await draw(page, { tiles: FIFTEEN }));
    await showsNumbers(page, FIFTEEN);
  });
});
