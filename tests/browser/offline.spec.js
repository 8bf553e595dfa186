import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, SAMPLE, SOLVED, test } from "./fixtures.js";
import { nextRelease } from "./releases.js";

test.use({ serviceWorkers: "allow" });

const OFFER = "A new version of Eight is ready";

const untilKept = (page) =>
  expect.poll(() => page.evaluate(() => Boolean(navigator.serviceWorker.controller))).toBe(true);
const untilWaiting = (page) =>
  expect.poll(() => page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting))).toBe(true);
const lookForRelease = (page) => page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));

test("after one visit the whole app works with the server stopped", async ({ app, page, host }) => {
  await app.open("#board=1234567x8");
  await untilKept(page);
  const session = await page.context().newCDPSession(page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  // The look for a new release is the one request that fails.
  app.tolerate(/fetching the script/);
  await host.stop();
  await page.reload();
  await app.view("Search");
  await app.says("One search begins at the start");
  await app.tab("Exercises");
  // The lab was never opened, so it has neither Python nor its editor.
  app.tolerate(/Failed to load resource/);
  await app.press("Write a program");
  await app.press("Use JavaScript");
  await app.field("Your program, in JavaScript").fill("const search = () => 'l';");
  await app.press("Run");
  await app.says("Your search returned l.");
  await app.tab("Puzzle");
  await app.press("中文");
  await app.press("求解");
  await app.shows(SOLVED);
});

test("a new release replaces the old one whole", async ({ app, page, host }, { outputDir }) => {
  await app.open();
  await untilKept(page);
  await page.evaluate(() => caches.open("someone else's"));
  host.folder = nextRelease(outputDir);
  await page.reload();
  await app.says(OFFER);
  await app.tab("Learn");
  await app.says("Slide the tiles");
  expect(await page.evaluate(() => window.fromNext)).toBeUndefined();

  await Promise.all([page.waitForEvent("load"), app.press("Reload")]);
  await app.says("Slide the tiles");
  expect(await page.evaluate(() => window.fromNext)).toEqual(["main", "wasm", "learn"]);
  expect(await page.evaluate(() => caches.keys())).toEqual(["someone else's", `eight ${host.url} next`]);
});

test("a release that is on its way as the page opens is offered", async ({ app, page, host }, { outputDir }) => {
  await app.open();
  await untilKept(page);
  host.folder = nextRelease(outputDir);
  let deliver;
  host.pages["main.js"] = new Promise((resolve) => {
    deliver = () => resolve(readFileSync(join(outputDir, "main.js")));
  });
  await lookForRelease(page);
  await app.open();
  await app.shows(SAMPLE);
  deliver();
  await app.says(OFFER);
});

test("a waiting release is offered in each tab, and taken only when asked", async ({ app, page, host }, {
  outputDir,
}) => {
  await app.open();
  await untilKept(page);
  host.folder = nextRelease(outputDir);
  await lookForRelease(page);
  await untilWaiting(page);
  const second = await page.context().newPage();
  await second.goto(host.url);
  await expect(second.getByText(OFFER)).toBeVisible();
  await app.says(OFFER);
  expect(await page.evaluate(() => window.fromNext)).toBeUndefined();

  await Promise.all([page.waitForEvent("load"), second.waitForEvent("load"), app.press("Reload")]);
  for (const tab of [page, second])
    await expect.poll(() => tab.evaluate(() => window.fromNext)).toEqual(["main", "wasm"]);
});

test("a half-uploaded release is not taken", async ({ app, page, host }, { outputDir }) => {
  await app.open();
  await untilKept(page);
  host.folder = nextRelease(outputDir);
  host.pages["main.js"] = readFileSync("dist/main.js");
  app.tolerate(/integrity/);
  const outcome = await page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    return new Promise((resolve) => installing.addEventListener("statechange", () => resolve(installing.state)));
  });
  expect(outcome).toBe("redundant");
});

const deleteCaches = (page) =>
  page.evaluate(async () => {
    for (const name of await caches.keys()) await caches.delete(name);
  });

/** The names of the caches, each with the number of files in it. */
const keptFiles = (page) =>
  page.evaluate(async () => {
    const counts = {};
    for (const name of await caches.keys()) {
      const cache = await caches.open(name);
      counts[name] = (await cache.keys()).length;
    }
    return counts;
  });

test("a deleted cache fills again at the next visit", async ({ app, page, host }) => {
  await app.open();
  await untilKept(page);
  const before = await keptFiles(page);
  await deleteCaches(page);
  await app.open();
  await expect.poll(() => keptFiles(page)).toEqual(before);

  // The look for a new release is the one request that fails.
  app.tolerate(/fetching the script/);
  await host.stop();
  await app.open("#view=search");
  await app.says("One search begins at the start");
});

test("a visit after the cache is deleted takes a new release whole", async ({ app, page, host }, { outputDir }) => {
  await app.open();
  await untilKept(page);
  const [count] = Object.values(await keptFiles(page));
  await deleteCaches(page);
  host.folder = nextRelease(outputDir);
  app.tolerate(/integrity/);
  await app.open("#view=learn");
  await app.says("Slide the tiles");
  expect(await page.evaluate(() => window.fromNext.toSorted())).toEqual(["learn", "main", "wasm"]);
  await expect.poll(() => keptFiles(page)).toEqual({ [`eight ${host.url} next`]: count });
});

test("an open page whose cache is deleted gets no file from another release", async ({ app, page, host }) => {
  await app.open();
  await untilKept(page);
  await deleteCaches(page);
  host.pages["worker.js"] = "// This is from the next release.";
  app.tolerate(/integrity|ERR_FAILED/);
  const canFetch = (name) => page.evaluate((address) => fetch(address).then(Boolean, () => false), name);
  expect(await canFetch("main.js")).toBe(true);
  expect(await canFetch("worker.js")).toBe(false);
});
