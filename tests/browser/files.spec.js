// Files and other text that the worker reads.

import { expect, FIVE, HARDEST, paste, SAMPLE, test } from "./fixtures.js";

const [START, SNAIL] = ["2831647x5", "1238x4765"];
const EIGHTY_MOVES = "x,12,9,13/15,11,10,14/3,7,5,6/4,8,2,1";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const choose = (page, text, encoding) =>
  page
    .locator("input[type=file]")
    .setInputFiles({ name: "boards.txt", mimeType: "text/plain", buffer: Buffer.from(text, encoding) });

const hasFetchedReader = (host) => host.requests.some((name) => name.includes("eight-solver_bg.wasm"));

test("a file of several boards is listed, to pick one or solve all", async ({ app, page }) => {
  await app.open();
  await choose(page, "\ufeff1 2 3 4 5 6 7 x 8\r\n11345678x\r\n4,1,2/5,x,3\r\n12345687x\r\n", "utf16le");
  await app.says("3 puzzles found, 1 not readable");
  await app.says("Goal: Blank last");
  await app.button("Solve all").dblclick();
  expect(String(await app.download(() => app.press("Save answers")))).toBe("r\ninvalid\nlurrd\nunsolvable\n");
  await page.getByRole("button", { name: /Line 3/ }).dblclick();
  await app.shows("4,1,2/5,x,3");
});

test("a labelled goal is loaded with its start, from a file or from the field", async ({ app, page }) => {
  const text = "Goal\n1 2 3\n8 0 4\n7 6 5\n\nStart\n2 8 3\n1 6 4\n7 0 5\n";
  for (const give of [() => choose(page, text), () => app.type("Board", text)]) {
    await app.open();
    await give();
    await app.shows(START);
    await expect(app.field("Goal")).toHaveValue(SNAIL);
    await app.press("Solve");
    await app.says("5 moves, the shortest possible");
  }
});

test("the second of two unlabelled boards is offered as the goal", async ({ app, page }) => {
  await app.open();
  await paste(page, "2 8 3\n1 6 4\n7 0 5\n\n1 2 3\n8 0 4\n7 6 5");
  await expect(app.button("Use the second as the goal")).toBeFocused();
  await page.keyboard.press("Enter");
  await app.shows(START);
  await expect(app.field("Goal")).toHaveValue(SNAIL);

  await paste(page, `${START}\n${SNAIL}\n${SAMPLE}`);
  await app.says("3 puzzles found");
  await expect(app.button("Use the second as the goal")).toHaveCount(0);
});

test("a hard board shows its progress, and Cancel keeps the answers so far", async ({ app, page }) => {
  await app.open();
  await choose(page, `1234567x8\n${FIVE.slice(7)}\n${EIGHTY_MOVES}\n123456x78`);
  await app.press("Solve all");
  await app.says(/2 of 4 rows done\. Line 3 · .*\d/);
  await app.says(/\d+ moves; none is shorter than/);
  await app.press("Cancel");
  await expect(app.button("Solve the rest")).toBeVisible();
  expect(String(await app.download(() => app.press("Save answers")))).toMatch(/^r\n[udlr]{90,110}\n$/);
});

test("every bad line of a file is reported", async ({ app, page }) => {
  await app.open();
  await choose(page, "11345678x\n1234568x\n12345679x\n");
  await expect(page.getByRole("dialog").getByRole("listitem")).toHaveText([
    /Line 1.*1 appears twice/,
    /Line 2.*7 is missing/,
    /Line 3.*9/,
  ]);
});

test("a spreadsheet is told to be saved as CSV", async ({ app, page }) => {
  await app.open();
  await page.getByText("More options").click();
  await choose(page, "PK\x03\x04\x14\x00");
  await app.says("Save it as CSV");
  await app.shows(SAMPLE);
});

test("the limit on a paste or a file counts its own bytes", async ({ app, page }) => {
  await app.open();
  await paste(page, `${START}\n${"题目\n".repeat(700_000)}`);
  await app.says("The page reads up to 4 MB");
  await app.shows(SAMPLE);

  // This file has 3 MB as UTF-16, and would have 4.5 MB as UTF-8.
  await choose(page, `\ufeff${START}\n${`# ${"题".repeat(1000)}\n`.repeat(1500)}`, "utf16le");
  await app.shows(START);
});

test("a title in another encoding is not passed over in silence", async ({ app, page }) => {
  const goalInGbk = "\xc4\xbf\xb1\xea";
  await app.open();
  await choose(page, `${goalInGbk}\n${START}\n`, "latin1");
  await app.shows(START);
  await app.says("The words on line 1 were not read");

  await choose(page, `${START}\n${goalInGbk}\n${SNAIL}\n`, "latin1");
  await expect(page.getByRole("dialog")).toContainText(/The words on line 2 were not read.*UTF-8/);
});

test("the reader is fetched only for text that needs it, in a field or a link", async ({ app, host, page }) => {
  // With room for a map, that would fetch the same module.
  await page.setViewportSize({ width: 360, height: 640 });
  await app.open(`#board=${START}&goal=${SNAIL}&moves=uu`);
  await app.type("Board", HARDEST);
  await app.shows(HARDEST);
  expect(hasFetchedReader(host)).toBe(false);

  await app.open("#board=2+8+3+1+6+4+7+0+5&goal=[1,2,3,8,0,4,7,6,5]&moves=U2L");
  await expect(app.field("Goal")).toHaveValue(SNAIL);
  expect(hasFetchedReader(host)).toBe(true);
});

/** Keeps the reader of free text from arriving, until the function that it gives is called. */
async function holdReader(page) {
  let release;
  const isLate = new Promise((resolve) => {
    release = resolve;
  });
  await page.context().route("**/worker.js", (route) => isLate.then(() => route.continue()));
  return release;
}

test("Solve waits for text that is still being read", async ({ app, page }) => {
  const release = await holdReader(page);
  await app.open();
  await app.field("Board").fill("1 2 3 4 5 6 0 7 8");
  await app.press("Solve");
  await app.says("Reading…");
  release();
  await app.says("2 moves, the shortest possible");
});

for (const [name, typed, goal, ask] of [
  ["Size", "1 2 3\n4 0 5", "1,2,3/4,x,5", (page) => page.getByLabel("Size").selectOption("2x3")],
  // As on iOS, where a tap on a button leaves the focus in the field.
  ["Shuffle", "1 2 3 8 0 4 7 6 5", SNAIL, (page) => page.getByText("Shuffle", { exact: true }).dispatchEvent("click")],
  ["a file", "1 2 3 8 0 4 7 6 5", SNAIL, (page) => choose(page, START)],
]) {
  test(`${name} waits for a goal that is still being read`, async ({ app, page }) => {
    const release = await holdReader(page);
    await app.open();
    await app.field("Goal").fill(typed);
    await ask(page);
    await app.says("Reading…");
    release();
    await expect(app.field("Board")).not.toHaveValue(SAMPLE);
    await expect(app.field("Goal")).toHaveValue(goal);
  });
}

test("a board typed while Size waits comes after it", async ({ app, page }) => {
  const release = await holdReader(page);
  await app.open();
  await app.type("Goal", "1 2 3\n4 0 5");
  await page.getByLabel("Size").selectOption("2x3");
  await app.type("Board", "1,2,3/x,4,5");
  release();
  await expect(page).toHaveURL(/#board=1,2,3\/x,4,5&goal=1,2,3\/4,x,5$/);
});
