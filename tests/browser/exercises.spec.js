import { after, expect, SOLVED, test } from "./fixtures.js";

test("an answer is marked, and the common mistakes are named", async ({ app }) => {
  await app.open("#board=413x25786&view=exercises");
  for (const [answer, verdict] of [
    ["Up, right, ↓ R1 d", "5 moves is the shortest possible"],
    ["urlrdrd", "Move 3 is the first that loses ground"],
    ["dlulu", "read as tile directions"],
    ["drdru", "only works read backwards"],
    ["urdrr", "Move 5 is illegal"],
    ["ur?", "“?” is not a move"],
  ]) {
    await app.type("Your answer", answer);
    await app.says(verdict);
  }
});

test("a worksheet has different boards, a true key, a lasting link and a clean print", async ({ app, page }) => {
  await app.open("#view=exercises&exercise=worksheet");
  await page.getByLabel("Shortest solution, from").fill("1");
  await page.getByLabel("to", { exact: true }).fill("3");
  await app.press("Make a sheet");
  const boards = () =>
    page.locator(".paper li svg").evaluateAll((pictures) => pictures.map((picture) => picture.ariaLabel));
  const sheet = await boards();
  expect(new Set(sheet).size).toBe(12);
  await page.reload();
  await expect.poll(boards).toEqual(sheet);
  await expect(page.locator(".answer")).toHaveCount(0);
  await app.press("Answer key");
  const keys = await page.locator(".answer").allInnerTexts();
  expect(keys.map((key, index) => after(sheet[index], key.match(/\n([udlr]{1,3})$/)[1]))).toEqual(
    Array(12).fill(SOLVED),
  );
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("button")).toHaveCount(0);
  await page.emulateMedia({ media: "screen" });
  await page.getByLabel("Puzzles").fill("15");
  await page.getByLabel("Shortest solution, from").fill("1");
  await page.getByLabel("to", { exact: true }).fill("3");
  await app.press("Make a sheet");
  await expect(page.getByRole("alert")).toContainText("Only 14 boards");
});

test("a prediction is marked with its reason", async ({ app, page }) => {
  await app.open("#board=2831647x5&goal=snail&view=exercises&exercise=predict&algorithm=astar");
  await page.getByRole("button", { name: /g = 1, h = 4/ }).click();
  await app.says("A* takes the lowest f: 1 + 4 = 5");
  await app.press("Next");
  await page.getByRole("button", { name: /h = 6/ }).first().click();
  await app.says("1 of 2 right");
});

const MANHATTAN = `function heuristic(board, goal, columns) {
  let sum = 0;
  board.forEach((tile, cell) => {
    const home = goal.indexOf(tile);
    if (tile) sum += Math.abs((cell % columns) - (home % columns)) + Math.abs(Math.floor(cell / columns) - Math.floor(home / columns));
  });
  return sum;
}`;

async function tryCode(app, code) {
  await app.field("Your function, in JavaScript").fill(code);
  await app.press("Test it");
}

test("a student's heuristic is run on every board", async ({ app, page }) => {
  await app.open("#view=exercises&exercise=heuristic");
  await tryCode(app, MANHATTAN);
  await app.says("Admissible on all 181,440 boards");
  await app.says(/A\* expands (\d+) boards .* it expands \1\./);
  await tryCode(app, MANHATTAN.replace("if (tile) ", ""));
  await app.says("Not admissible");
  await app.says("h = 2, needs 1");
  await expect(page.getByRole("img", { name: "Your estimate against the truth" })).toBeVisible();
});

test("bad code gets a clear message and stays in the box", async ({ app, page }) => {
  await app.open("#view=exercises&exercise=heuristic");
  for (const [code, message] of [
    ["function heuristic( {", "could not start: SyntaxError"],
    ["const other = 1;", "must define a function named heuristic"],
    ["function heuristic() { throw new Error('<b>oops</b>'); }", "Error: <b>oops</b>"],
    ["function heuristic() { return '3'; }", 'returned "3" for the board 0 1 2'],
    ["function heuristic() { for (;;); }", "stopped after 10 seconds"],
  ]) {
    await tryCode(app, code);
    await expect(page.getByRole("alert")).toContainText(message);
    await expect(app.field("Your function, in JavaScript")).toHaveValue(code);
  }
});

test("a student's code reaches neither the page, its storage nor the network", async ({ app, page, host }) => {
  await app.open("#view=exercises&exercise=heuristic");
  const attempts = [
    "document.title",
    "indexedDB.open('a')",
    `importScripts("${host.url}main.js?leak")`,
    `{ const request = new XMLHttpRequest(); request.open("GET", "${host.url}leak", false); request.send(); }`,
  ];
  const tried = attempts.map((attempt) => `try { ${attempt}; allowed++; } catch {}`).join("\n");
  await tryCode(
    app,
    `let allowed = 0;\nfetch("${host.url}leak").catch(() => {});\n${tried}\nfunction heuristic() { throw allowed + " allowed"; }`,
  );
  await expect(page.getByRole("alert")).toContainText(": 0 allowed");
  expect(host.requests).not.toContain("leak");
  app.tolerate(/Content Security Policy/i);
});
