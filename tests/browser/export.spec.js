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
  // A dialog is closed a moment before it is removed, and until then it is its figure that would be printed.
  await expect(page.locator("dialog")).toHaveCount(0);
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

test.describe("a file that cannot be made", () => {
  // The offline cache would answer for the worker's script.
  test.use({ serviceWorkers: "block" });

  /** Opens the dialog on a short search, and gives the names of the files that are saved from then on. */
  async function openExport(app, page, keys = "") {
    await app.open(`#${NILSSON}&step=2${keys}`);
    if (keys.includes("map")) await page.locator(".map .end").first().waitFor();
    await app.press("Export");
    await page.locator(".preview > svg").waitFor();
    const files = [];
    page.on("download", (file) => files.push(file.suggestedFilename()));
    return files;
  }

  /** Presses a button, and expects the dialog's error and no file. */
  async function expectFailure(app, page, button, files) {
    await app.press(button);
    const error = page.getByRole("alert").filter({ hasText: "could not be made" });
    await expect.poll(async () => (files.length > 0 ? files : await error.count())).toBe(1);
    await expect(page.getByRole("progressbar")).toHaveCount(0);
  }

  const REFUSALS = {
    "gives no context": () => {
      HTMLCanvasElement.prototype.getContext = () => null;
    },
    "stays blank": () => {
      Object.assign(CanvasRenderingContext2D.prototype, { fillRect() {}, drawImage() {}, putImageData() {} });
    },
  };

  for (const [how, refuse] of Object.entries(REFUSALS)) {
    test(`a canvas that ${how} is an error, and no blank picture is saved`, async ({ app, page }) => {
      const files = await openExport(app, page);
      await page.evaluate(refuse);
      for (const button of ["Save PNG", "Save each step", "Save GIF"]) await expectFailure(app, page, button, files);
    });
  }

  test("a map is not saved without its dots, and can be saved once the browser has recovered", async ({
    app,
    page,
  }) => {
    const files = await openExport(app, page, "&scale=map");
    const working = await page.evaluateHandle(() => {
      const { toBlob, toDataURL } = HTMLCanvasElement.prototype;
      Object.assign(HTMLCanvasElement.prototype, { toDataURL: () => "data:,", toBlob: (done) => done(null) });
      return { toBlob, toDataURL };
    });
    await expectFailure(app, page, "Save SVG", files);
    await working.evaluate(({ toDataURL }) => Object.assign(HTMLCanvasElement.prototype, { toDataURL }) && 0);
    await expectFailure(app, page, "Save PNG", files);
    await working.evaluate(({ toBlob }) => Object.assign(HTMLCanvasElement.prototype, { toBlob }) && 0);
    expect(PNG.sync.read(await app.download(() => app.press("Save PNG"))).width).toBeGreaterThan(2000);
  });

  test("a film needs only one canvas, so a browser's cap on them does not spoil it", async ({ app, page }) => {
    await openExport(app, page, "&scale=map");
    await page.evaluate(() => {
      const { getContext } = HTMLCanvasElement.prototype;
      let only;
      HTMLCanvasElement.prototype.getContext = function (...request) {
        only ??= this;
        return this === only ? getContext.apply(this, request) : null;
      };
    });
    const slides = Object.values(unzipSync(await app.download(() => app.press("Save each step"))));
    expect(slides.map((png) => PNG.sync.read(Buffer.from(png)).data[3])).toEqual([255, 255, 255]);
  });

  const replaceWorker = (page, body) =>
    page.route("**/gif-worker.js", (route) =>
      body ? route.fulfill({ body, contentType: "text/javascript" }) : route.abort(),
    );

  test("a GIF worker that cannot be downloaded, throws or gives nothing is an error", async ({ app, page }) => {
    app.tolerate(/Failed to load|Failed to fetch/);
    const files = await openExport(app, page);
    for (const body of ["", "onmessage = () => { throw new Error('full'); }", "onmessage = () => postMessage({})"]) {
      await replaceWorker(page, body);
      await expectFailure(app, page, "Save GIF", files);
    }
  });

  for (const [when, body] of [
    ["at a frame", "onmessage = () => close()"],
    ["while it encodes", "onmessage = ({ data }) => (data.image ? postMessage({}) : close())"],
  ]) {
    test(`a GIF worker that dies in silence ${when} is an error`, async ({ app, page }) => {
      await page.clock.install();
      const files = await openExport(app, page);
      await replaceWorker(page, body);
      const died = page.waitForEvent("worker").then((worker) => new Promise((resolve) => worker.on("close", resolve)));
      await app.press("Save GIF");
      await died;
      await page.clock.runFor(60_000);
      await app.says("could not be made");
      expect(files).toEqual([]);
    });
  }

  test("Cancel ends the wait for the encoder or for a download, and nothing is saved", async ({ app, page }) => {
    const files = await openExport(app, page);
    await replaceWorker(page, "onmessage = ({ data }) => data.image && postMessage({})");
    await app.press("Save GIF");
    await app.says("Encoding…");
    await app.press("Cancel");
    await expect.poll(() => page.workers().filter((worker) => worker.url().includes("gif"))).toEqual([]);
    const held = [];
    await page.route("**/*.js", (route) => held.push(route));
    await app.press("Save each step");
    await app.press("Cancel");
    await Promise.all(held.map((route) => route.continue()));
    await saved(app, "Save SVG");
    expect(files).toEqual([expect.stringMatching(/\.svg$/)]);
    await expect(page.getByRole("alert")).toHaveCount(0);
  });
});
