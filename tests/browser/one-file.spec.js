// eight.html, alone in an empty folder, from file:// in each engine.

import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { findFirefox, findWebKit } from "../../scripts/browsers.js";
import { drawPuzzle } from "../../scripts/draw-puzzle.js";
import { expect, NILSSON, test } from "./fixtures.js";
import { launchWebKit } from "./webkit.js";

function onDisk({ outputDir }) {
  const file = join(outputDir, "a stick", "eight.html");
  mkdirSync(join(file, ".."), { recursive: true });
  cpSync("dist/eight.html", file);
  return pathToFileURL(file).href;
}

/** Runs in the page: how many pixels of the last picture that was saved are the start side's blue. */
function blueInSaved() {
  const image = document.querySelector(".save-fallback img");
  if (!image?.naturalWidth) return 0;
  const canvas = Object.assign(document.createElement("canvas"), { width: 500, height: 300 });
  const pen = canvas.getContext("2d");
  pen.drawImage(image, 0, 0, 500, 300);
  const { data } = pen.getImageData(0, 0, 500, 300);
  return data.filter((red, index) => index % 4 === 0 && data[index + 2] > red + 60).length;
}

/** `run` calls a function in the page, which is all that the three drivers have in common. */
async function tour(run) {
  const until = (code, ...args) => expect.poll(() => run(code, ...args), { timeout: 40_000, intervals: [100] });
  const says = (text) => until(() => document.body.textContent).toContain(text);
  const open = (fragment) => run((hash) => location.assign(hash), fragment);
  const press = (name) =>
    until((wanted) => {
      const buttons = [...document.querySelectorAll("button:not([role=tab], [aria-disabled=true])")];
      const found = buttons.find(({ textContent, offsetParent }) => offsetParent && textContent === wanted);
      found?.click();
      return Boolean(found);
    }, name).toBe(true);
  const tryCode = async (code) => {
    await run((text) => {
      Object.assign(document.querySelector(".source"), { value: text }).dispatchEvent(new Event("input"));
    }, code);
    await press("Run");
  };
  const closeDialog = async () => {
    await run(() => history.back());
    await until(() => document.querySelector("dialog") === null).toBe(true);
  };

  await says("Shuffle");
  await open("#board=15,14,1,6/9,11,4,12/x,10,7,3/13,8,5,2");
  await until(() => document.querySelectorAll("#board > *").length).toBe(16);
  await press("Solve");
  await says("52 moves, the shortest possible");

  await press("Enter my puzzle");
  await says("Choose an image");
  await run(
    (file) => {
      const data = new DataTransfer();
      data.items.add(new File([Uint8Array.from(atob(file), (byte) => byte.charCodeAt(0))], "photo.jpg"));
      Object.assign(document.querySelector("#photo"), { files: data.files }).dispatchEvent(new Event("change"));
    },
    await run(drawPuzzle, { tiles: [4, 1, 3, 0, 2, 5, 7, 8, 6], isPicture: true, isFlat: true }),
  );
  await press("Use this board");
  await says("Slide 4 down");
  await press("Remove the picture");
  await until(() => location.hash).toContain("board=413x25786");

  await open(`#${NILSSON}&step=2`);
  await says("Generated 3 new boards");
  await press("Export");
  await press("Save GIF");
  await until(() => document.querySelector(".save-fallback img")?.src.slice(0, 14)).toBe("data:image/gif");
  await closeDialog();
  await open("#board=23415x768&view=search&algorithm=bfs&scale=map&step=9000");
  await says("shortest solutions, move by move");
  await press("Export");
  await press("Save PNG");
  await until(blueInSaved).toBeGreaterThan(2000);
  await closeDialog();

  await open("#view=learn&chapter=astar&slide=7");
  await says("It never could");
  await open("#board=1,2,3/x,4,5&view=exercises&exercise=program&task=heuristic");
  await says("has no room for Python");
  await tryCode("const heuristic = (board, goal) => board.filter((tile, cell) => tile && tile !== goal[cell]).length;");
  await says("Admissible on all 360 boards");
  await tryCode("function heuristic(board) {\n  if (board) {\n    return 0;\n}");
  await says("brackets do not match");
  await tryCode("function heuristic(board) {\n  let sum = 0;\n  return sum + tiles;\n}");
  await says("Line 3: Your program failed on the board");
  await tryCode("function heuristic(board) {\n  return 1 +* 2;\n}");
  await says("Line 2: Your code could not start. SyntaxError");
  await open("#board=2831647x5&goal=snail&view=compare&lang=zh");
  await says("5 步，最短");
}

test("eight.html runs every tab from a disk in Chromium, and asks for nothing", async ({ app, page }, info) => {
  const [url, requests] = [onDisk(info), []];
  page.on("request", (request) => /^(blob|data):/.test(request.url()) || requests.push(request.url()));
  await page.goto(url);
  await tour((code, argument) => page.evaluate(code, argument));
  expect(requests).toEqual([url]);

  await page.goto(`${url}#${NILSSON}&step=2&lang=en`);
  await app.press("Share");
  await app.says("a link to it would work for nobody else");
  await expect(app.field("Link")).toHaveValue(/^eight\.html#board=2831647x5/);
  const copy = info.outputPath("lecture.html");
  writeFileSync(copy, await app.download(() => app.press("Save a copy")));
  await page.goto(pathToFileURL(copy).href);
  await app.says("Generated 3 new boards");
});

test("eight.html runs every tab from a disk in Firefox", async ({ browserName: _ }, info) => {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: await findFirefox() });
  try {
    const page = await browser.newPage();
    await page.setViewport({ width: 1280, height: 720 });
    await page.goto(onDisk(info));
    await tour((code, argument) => page.evaluate(code, argument));
  } finally {
    await browser.close();
  }
});

test("eight.html runs every tab from a disk in WebKit", async ({ browserName: _ }, info) => {
  const programs = findWebKit();
  test.skip(!programs && !process.env.CI, "this machine has no WebKit");
  const tab = await launchWebKit(programs);
  try {
    await tab.open(onDisk(info));
    await tour(tab.run);
  } finally {
    await tab.close();
  }
});
