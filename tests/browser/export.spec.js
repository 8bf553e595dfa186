import { unzipSync } from "fflate";
import { decodeFrames } from "modern-gif";
import { PNG } from "pngjs";
import { expect, NILSSON, SAMPLE, test } from "./fixtures.js";

const saved = async (app, name) => String(await app.download(() => app.press(name)));

test.use({ colorScheme: "dark" });

test("Nilsson's tree saves whole, step by step and as a table, and prints", async ({ app, page }) => {
  await app.open(`#${NILSSON}`);
  await app.press("Export");
  const [file] = await Promise.all([page.waitForEvent("download"), app.press("Save SVG")]);
  expect(file.suggestedFilename()).toBe("eight-tree-astar-misplaced-2831647x5-to-1238x4765-lurd-end.svg");
  const tree = await saved(app, "Save SVG");
  expect([tree.match(/>g=\d h=\d f=\d</g).length, tree.match(/<circle/g).length]).toEqual([14, 6]);
  expect(new Set(tree.match(/#\w+/g))).toEqual(new Set(["#000", "#fff", "#444"]));

  await page.getByLabel("Expansions").fill("3");
  const slides = Object.entries(unzipSync(await app.download(() => app.press("Save each step"))));
  expect(slides.map(([name]) => name.split("/")[1])).toEqual([0, 1, 2, 3].map((step) => `step-${step}.png`));
  const sizes = slides
    .map(([, png]) => PNG.sync.read(Buffer.from(png)))
    .map(({ width, height }) => `${width}x${height}`);
  expect(new Set(sizes).size).toBe(1);
  const frames = decodeFrames(new Uint8Array(await app.download(() => app.press("Save GIF"))).buffer);
  const inks = frames.map(({ data }) => data.filter((value) => value < 128).length);
  expect(new Set(inks).size).toBe(4);
  expect(inks).toEqual(inks.toSorted((one, other) => one - other));

  await app.press("OPEN and CLOSED");
  expect(await saved(app, "Save Markdown")).toContain("| 1 | A | C(4) B(6) D(6) | A |");
  await page.goBack();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("img")).toHaveAccessibleName(
    "Search tree: A*. 6 expanded, 13 generated. Solved in 5 moves.",
  );
  await expect(page.getByRole("table")).toHaveCount(2);
  await expect(page.getByRole("button")).toHaveCount(0);
});

test("a tree over the limit is refused, and a GIF can be cancelled", async ({ app, page }) => {
  const downloads = [];
  page.on("download", (file) => downloads.push(file.suggestedFilename()));
  await app.open(`#board=${SAMPLE}&view=search&algorithm=astar`);
  await app.press("Export");
  await app.says("at most 300 boards");
  await expect(app.button("Save SVG")).toHaveCount(0);
  await page.getByRole("button", { name: /^Take the first/ }).click();
  await app.press("Save GIF");
  await app.says(/Picture \d+ of/);
  await app.press("Cancel");
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  const boards = (await saved(app, "Save TikZ")).match(/\/(plain|bold)\//g).length;
  expect(boards > 296 && boards <= 300).toBe(true);
  expect(downloads).toEqual([expect.stringMatching(/\.tex$/)]);
});

test("a figure's frame has its step buttons, and nothing of the page", async ({ app, page }) => {
  await app.open(`#${NILSSON}`);
  await app.press("Share");
  await page.getByText("Put it in your own page").click();
  const snippet = await app.field("Only the figure and its step buttons, for slides").inputValue();
  await page.goto("about:blank");
  await page.goto(snippet.match(/src="(.*?)"/)[1].replaceAll("&#38;", "&"));
  await app.press("Step forward");
  await app.says("Generated 3 new boards");
  for (const part of [page.getByRole("tab"), page.getByRole("listbox"), app.button("Export")])
    await expect(part).toHaveCount(0);
  expect(await page.evaluate(() => document.documentElement.scrollHeight - innerHeight)).toBe(0);
});

test("Save and Print each leave a way round, for a browser that ignores them", async ({ app, page }) => {
  await app.open("#view=exercises&exercise=worksheet&sheet=1234567x8");
  await page.evaluate(() => Object.assign(window, { print() {} }));
  await app.press("Print");
  await page.getByText("If nothing was printed").click();
  await expect(app.field("Link")).toHaveValue(/sheet=1234567x8/);
  await app.tab("Puzzle");
  await page.getByText("More options").click();
  await app.press("Save a picture…");
  await app.press("Save PNG");
  await page.getByText("If nothing was saved").click();
  await expect(page.getByRole("img", { name: "eight-board-23415x768.png" })).toHaveJSProperty("naturalWidth", 608);
});

test("the board and its solution save as pictures", async ({ app }) => {
  await app.open();
  await app.press("Solve");
  await app.press("To the start");
  await app.press("Export");
  const strip = await saved(app, "Save SVG");
  expect(strip.match(/aria-label="[\dx]{9}"/g)).toHaveLength(20);
  expect(strip).toContain('aria-label="12345678x"');
  await app.press("This position");
  const { data, width } = PNG.sync.read(await app.download(() => app.press("Save PNG")));
  expect([width, new Set(data).size > 20]).toEqual([608, true]);
});
