// Write a program. `tests/node/lab.test.js` tests the marking itself.

import { csvParse } from "d3-dsv";
import { program, SLIPS } from "../programs/index.js";
import { expect, paste, test } from "./fixtures.js";
import { tourLab } from "./lab.js";

const LAB = "#view=exercises&exercise=program";
const IN_JAVASCRIPT = `${LAB}&written-in=javascript`;

const asFile = (name, code) => ({ name, mimeType: "text/plain", buffer: Buffer.from(code) });
const editorOf = (page) => page.locator(".cm-content");
const expectVerdict = (page, verdict) => expect(page.locator("#verdict")).toHaveAttribute("data-verdict", verdict);
const savedCode = (page, name) => page.evaluate((key) => JSON.parse(localStorage["eight-programs"])[key], name);

async function write(page, code) {
  await editorOf(page).press("ControlOrMeta+a");
  await page.keyboard.insertText(code);
}

async function runCode(page, code) {
  await write(page, code);
  await editorOf(page).press("ControlOrMeta+Enter");
}

test("a program is run and drawn, and reaches neither the server nor the page's storage", async ({
  app,
  page,
  host,
}) => {
  app.tolerate(/Content Security Policy/i);
  await app.open(`${LAB}&task=astar`);
  await tourLab((code, argument) => page.evaluate(code, argument), host);
});

test("a student goes from the starter, through an error and an endless loop, to a right search", async ({
  app,
  page,
}) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open(LAB);
  await app.press("Run");
  await expectVerdict(page, "wrong");
  await app.says("It passes 0 of 6 checks");
  await app.says(/goes by r to 12345678x/);

  await runCode(page, "def search(start):\n    return '<b>' + 1\n");
  await expectVerdict(page, "error");
  await app.says("Line 2: Your program failed. TypeError");
  await app.press("Go to line 2");
  await expect(page.locator(".cm-line.faulty")).toHaveText("    return '<b>' + 1");
  await page.keyboard.type("    while True: print(start)\n");
  await expect(page.locator("#verdict[data-verdict], .faulty")).toHaveCount(0);
  await app.says("This is what your earlier code did");

  await runCode(page, "def search(start):\n    while True: print(start)");
  await app.says("Only the first 10,000 characters");
  await app.press("Stop");
  await app.says("Your program was stopped");

  await editorOf(page).press("ControlOrMeta+a");
  await paste(page, program("bfs-by-paths", SLIPS.stack));
  await app.press("Run");
  await app.says("Step 3 expands a board with depth 2, while a board with depth 1 is waiting");
  await expect(page.getByRole("img", { name: /^Your search: 3 expanded/ })).toBeVisible();
  await app.press("Step back");
  await app.press("Map");
  await expect(page.getByRole("img", { name: /^Your search: 2 expanded/ }).locator("canvas")).toBeVisible();

  await page.locator("#program-file").setInputFiles(asFile("mine.py", program("bfs-by-paths")));
  await app.says("You have opened mine.py");
  await app.press("Run");
  await expectVerdict(page, "ok");
  expect(String(await app.download(() => app.press("Save as a file")))).toBe(program("bfs-by-paths"));
  await app.press("Go on to task 2. Bidirectional");
  await expect(page.locator("#verdict[data-verdict]")).toHaveCount(0);
  await page.goBack();
  await expectVerdict(page, "ok");
  await app.button("Bring back my earlier code").press("Tab");
  await expect(editorOf(page)).toBeFocused();
  await page.keyboard.press("Tab");
  await expect(editorOf(page)).not.toBeFocused();
  await editorOf(page).press("ControlOrMeta+z");
  await expect(editorOf(page)).toContainText("frontier.pop()");
  await app.press("Start again");
  await app.press("Bring back my earlier code");
  await app.press("4. A*");
  await expect(editorOf(page)).toContainText("import heapq");
  await page.reload();
  await editorOf(page).waitFor();
  await page.goBack();
  await expect(editorOf(page)).toContainText("frontier.pop()");
  expect(new URL(page.url()).hash).toBe(LAB);
});

test("a class is marked file by file, and one file cannot spoil the next", async ({ app, page }) => {
  await app.open(LAB);
  await write(page, "# the teacher's own");
  const files = {
    "1 spoiler.py": "import eight, builtins\neight.successors = builtins.len = None\n",
    "2 right.py": program("bfs-by-paths"),
    "3 stack.py": program("bfs-by-paths", SLIPS.stack),
    "4 endless.py": "while True: pass",
    "=5.txt": "Sorry",
  };
  const dataTransfer = await page.evaluateHandle((texts) => {
    const dropped = new DataTransfer();
    for (const [name, text] of Object.entries(texts)) dropped.items.add(new File([text], name));
    return dropped;
  }, files);
  await editorOf(page).dispatchEvent("drop", { dataTransfer });
  await app.says("marked 4 of 5 files");
  await app.press("Cancel");
  await app.press("3 stack.py");
  await expectVerdict(page, "wrong");
  await expect(page.getByRole("img", { name: /^Your search: 3 expanded/ })).toBeVisible();
  await app.tab("Puzzle");
  await app.tab("Exercises");
  const csv = String(await app.download(() => app.press("Save CSV")));
  expect(
    csvParse(csv.slice(1)).map(({ file, verdict, step, cause }) => [file, verdict, step, cause.slice(0, 31)]),
  ).toEqual([
    ["'=5.txt", "error", "", ""],
    ["1 spoiler.py", "error", "", ""],
    ["2 right.py", "ok", "", ""],
    ["3 stack.py", "wrong", "3", "Your frontier works as a stack."],
    ["4 endless.py", "unmarked", "", ""],
  ]);
  await app.press("Back to my program");
  await app.press("The class’s marks");
  await app.press("Clear");
  await expect(editorOf(page)).toHaveText("# the teacher's own");
});

test.describe("with a service worker", () => {
  test.use({ serviceWorkers: "allow" });
  const labRequests = (host) => host.requests.filter((name) => name.startsWith("lab-"));

  test("Python and the editor are fetched only for the lab, and then work offline", async ({
    app,
    page,
    host,
    browser,
  }) => {
    const untilKept = (tab) => tab.waitForFunction(() => navigator.serviceWorker.controller);
    const visitor = await browser.newPage({ serviceWorkers: "allow" });
    await visitor.goto(`${host.url}#view=exercises`);
    await untilKept(visitor);
    await visitor.close();
    expect(labRequests(host)).toEqual([]);

    // On a first visit, the lab's files come before there is a service worker.
    await app.open(LAB);
    await app.press("Run");
    await expectVerdict(page, "wrong");
    await untilKept(page);
    app.tolerate(/fetching the script/);
    await host.stop();
    await page.reload();
    await runCode(page, program("bfs-by-paths"));
    await expectVerdict(page, "ok");
  });
});

test("where Python cannot be had or cannot start, the page says so and offers JavaScript", async ({ app, page }) => {
  await page.route("**/lab-python*.zip", (route) => route.fulfill({ body: "<p>Please log in." }), { times: 1 });
  await page.route("**/lab-python*.wasm", async (route) => {
    const wasm = await (await route.fetch()).body();
    await route.fulfill({ body: wasm.fill(0, 0, 4) });
  });
  await app.open(LAB);
  await app.says("Python could not be downloaded");
  await app.press("Try again");
  await app.says("Python could not start in this browser");
  await app.press("Use JavaScript");
  await expect(editorOf(page)).toContainText("function search(start)");
});

const MANHATTAN = `function heuristic(board, goal, columns) {
  let sum = 0;
  board.forEach((tile, cell) => {
    const home = goal.indexOf(tile);
    if (tile) sum += Math.abs((cell % columns) - (home % columns)) + Math.abs(Math.floor(cell / columns) - Math.floor(home / columns));
  });
  return sum;
}`;

test("a heuristic that an earlier release saved opens whole from its link, and is run on every board", async ({
  app,
  page,
}) => {
  await app.open();
  await page.evaluate(
    (heuristicCode) => localStorage.setItem("eight-settings", JSON.stringify({ heuristicCode })),
    MANHATTAN,
  );
  await app.open("#view=exercises&exercise=heuristic");
  await app.press("Run");
  await expectVerdict(page, "ok");
  await app.says(/A\* expands (\d+) boards .* it expands \1\./);
  expect(String(await app.download(() => app.press("Save as a file")))).toBe(MANHATTAN);
  await runCode(page, MANHATTAN.replace("if (tile) ", ""));
  await app.says("Your heuristic counts the blank");
  await app.says("h = 2, needs 1");
  await expect(page.getByRole("img", { name: "Your estimate against the truth" })).toBeVisible();
});

test("each starter in JavaScript runs and passes nothing, and a finished one passes", async ({ app, page }) => {
  await app.open(IN_JAVASCRIPT);
  for (const task of ["4. A*", "3. Heuristic", "2. Bidirectional", "1. BFS"]) {
    await app.press(task);
    await app.press("Run");
    await app.says(/It passes 0 of \d checks/);
  }
  await runCode(
    page,
    `const paths = new Map();
    function search(start) {
      for (const [board, moves] of paths.set(start, [])) {
        if (board === eight.GOAL) return moves;
        for (const [move, child] of eight.successors(board)) if (!paths.has(child)) paths.set(child, [...moves, move]);
      }
    }`,
  );
  await expectVerdict(page, "ok");
});

test("bad JavaScript gets a clear message, and cannot reach the server", async ({ app, page, host }) => {
  app.tolerate(/Content Security Policy/i);
  await app.open(`${IN_JAVASCRIPT}&task=heuristic`);
  for (const [code, message] of [
    ["function heuristic( {", "brackets do not match"],
    ["function heuristic() { return [3]; }", "returned [3] on the board x12345678"],
    ["const other = 1;", "must define a function named heuristic"],
    ["function heuristic() {\n  throw new Error('<b>oops</b>');\n}", /Line 2: .*Error: <b>oops<\/b>/],
    [`fetch("${host.url}leak").catch(() => {});\nimportScripts("${host.url}leak");`, /Line 2: .*NetworkError/],
    ["function heuristic() { for (;;); }", "stopped after 10 seconds"],
  ]) {
    await runCode(page, code);
    await expect(page.locator("#verdict[data-verdict=error]")).toContainText(message);
  }
  expect(host.requests).not.toContain("leak");
});

/** Reloads the page, and tells whether the browser asked first. */
async function warnsOnReload(page) {
  const asked = [];
  page.once("dialog", (dialog) => asked.push(dialog.type()) && dialog.accept());
  await page.reload();
  return asked.includes("beforeunload");
}

test("a failed download is not blamed on the code, and no tab overwrites another's unasked", async ({
  app,
  page,
  host,
}) => {
  await app.open(IN_JAVASCRIPT);
  host.pages["sandbox.html"] = "Not found";
  await editorOf(page).click();
  await runCode(page, "// mine");
  await app.says("could not be downloaded");
  const other = await page.context().newPage();
  await other.goto(page.url());
  await expect(editorOf(other)).toHaveText("// mine");
  await write(other, "// theirs");
  await app.says("Another tab has saved different code");
  await write(page, "// mine, changed");
  expect(await warnsOnReload(page)).toBe(true);
  await expect(editorOf(page)).toHaveText("// mine, changed");
  expect(await savedCode(page, "bfs.js")).toBe("// theirs");
  await app.press("Keep this tab’s");
  expect(await savedCode(page, "bfs.js")).toBe("// mine, changed");
  await other.getByRole("button", { name: "Take the other tab’s" }).click();
  await expect(editorOf(other)).toHaveText("// mine, changed");
  expect(await warnsOnReload(page)).toBe(false);
});

test("when storage is refused, code is not lost without a warning", async ({ app, page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("refused", "SecurityError");
    };
  });
  await app.open(IN_JAVASCRIPT);
  await editorOf(page).click();
  await write(page, "// mine");
  await app.says("not letting Eight save your code");
  await app.tab("Learn");
  expect(await warnsOnReload(page)).toBe(true);
});

test("a chapter's last slide leads to its task", async ({ app, page }) => {
  await app.open("#view=learn&chapter=heuristics&slide=99");
  await page.getByRole("link", { name: /Write/ }).click();
  await expect(app.button("3. Heuristic")).toHaveAttribute("aria-pressed", "true");
});
