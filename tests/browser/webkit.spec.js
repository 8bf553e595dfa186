// The main flows in Safari's engine.

import { readFileSync } from "node:fs";
import { findWebKit } from "../../scripts/browsers.js";
import { test as base, expect, SAMPLE } from "./fixtures.js";
import { tourLab } from "./lab.js";
import { nextRelease } from "./releases.js";
import { launchWebKit } from "./webkit.js";

const ARROW_LEFT = "\uE012";
const programs = findWebKit();

const test = base.extend({
  imitate: [{}, { option: true }],
  tab: async ({ imitate }, use) => {
    expect(programs, "WebKitGTK, its driver and Xvfb").toBeDefined();
    const tab = await launchWebKit(programs, imitate);
    try {
      await use(tab);
      expect(await tab.error()).toBeNull();
    } finally {
      await tab.close();
    }
  },
});

test.skip(!programs && !process.env.CI, "this machine has no WebKit");

const untilKept = (tab) => tab.until(() => Boolean(navigator.serviceWorker.controller)).toBe(true);

test("WebKit solves, follows, strays, and solves a 4x4", async ({ tab, host }) => {
  await tab.open(`${host.url}#board=${SAMPLE}`);
  await tab.press("Solve");
  await tab.says("19 of 19");
  await tab.says("One of 4 shortest");
  await tab.press("To the start");
  // The driver clicks where a tile is now, and in mid-slide that may be another's cell.
  await tab.until(() => document.querySelector("#board").getAnimations({ subtree: true }).length).toBe(0);
  await tab.click('//*[@data-tile="4"]');
  await tab.says("1 of 19");
  await tab.click('//*[@data-tile="3"]');
  await tab.click('//*[@data-tile="5"]');
  await tab.reload();
  await tab.says("1 move off the answer");
  await tab.press("Undo");
  await tab.says("2 of 19");

  await tab.press("Share");
  await tab.says("A replay of my moves");
  await tab.run(() => history.back());
  await tab.until(() => document.querySelectorAll("dialog").length).toBe(0);
  await tab.shows("2x3154768");

  await tab.open(`${host.url}#board=15,14,1,6/9,11,4,12/x,10,7,3/13,8,5,2`);
  await tab.press("Solve");
  await tab.says("52 moves, the shortest possible");
});

test("WebKit runs a program in Python, and underlines a wasted move", async ({ tab, host }) => {
  await tab.open(`${host.url}#view=exercises&exercise=program&task=astar`);
  await tourLab(tab.run, host);
  await tab.open(`${host.url}#board=413x25786&moves=duurdrd`);
  await tab.until(() => getComputedStyle(document.querySelector("[data-wasted]")).textDecorationStyle).toBe("wavy");
});

test("WebKit takes an update whole, and reloads with the server stopped", async ({ tab, host }, { outputDir }) => {
  await tab.open(`${host.url}#board=1234567x8`);
  await untilKept(tab);
  host.folder = nextRelease(outputDir);
  await tab.reload();
  await tab.press("Reload");
  await tab.until(() => window.fromNext).toEqual(["main", "wasm"]);

  await host.stop();
  await tab.reload();
  await tab.press("Solve");
  await tab.says("1 move, the shortest possible");
  await tab.click('//*[@id="tab-learn"]');
  await tab.until(() => window.fromNext).toEqual(["main", "wasm", "learn"]);
});

test("WebKit asks again for a start-up file that once failed", async ({ tab, host }) => {
  const [chunk] = readFileSync("dist/index.html", "utf8").match(/chunk-\w+\.js/);
  for (const file of [chunk, "eight-rules_bg.wasm"]) {
    Object.defineProperty(host.pages, file, { get: () => Promise.reject(new Error("gone")), configurable: true });
    await tab.open(`${host.url}?without=${file}`);
    await tab.says("Check your connection");
    delete host.pages[file];
    await tab.reload();
    await tab.shows(SAMPLE);
  }
});

test.describe("as Safari 16.4, with no popover or checkVisibility", () => {
  test.use({ imitate: { args: ["--features=-PopoverAttribute"] } });

  test("the keys work, and the lesson draws and lights its program", async ({ tab, host }) => {
    host.pages["boot.js"] = `delete Element.prototype.checkVisibility;${readFileSync("dist/boot.js")}`;
    await tab.open(host.url);
    await tab.shows(SAMPLE);
    expect(await tab.run(() => ["popover", "checkVisibility"].filter((name) => name in document.body))).toEqual([]);
    await tab.click('//*[@data-tile="5"]');
    await tab.key(ARROW_LEFT);
    await tab.shows(SAMPLE);
    await tab.open(`${host.url}#view=learn&chapter=bidirectional&slide=8`);
    await tab.until(() => document.querySelector(".source-lines [aria-current]")?.textContent).toContain("queues = ");
    await tab.key(ARROW_LEFT);
    await tab.says("The answer");
    await tab.until(() => getComputedStyle(document.querySelector(".lesson")).display).toBe("grid");
  });
});

test.describe("as Safari 16.3, with no SIMD", () => {
  test.use({ imitate: { env: { JSC_useWasmSIMD: "false" } } });

  test("the page says which browser it needs", async ({ tab, host }) => {
    await tab.open(host.url);
    await tab.says("needs Safari 16.4");
  });
});
