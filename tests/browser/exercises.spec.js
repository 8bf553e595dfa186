import { after, expect, FIVE, SAMPLE, SOLVED, test } from "./fixtures.js";

test("an answer is marked, and the common mistakes are named", async ({ app }) => {
  await app.open("#board=413x25786&view=exercises");
  for (const [answer, verdict] of [
    ["Up, right, ↓ R1 d", "5 moves is the shortest possible"],
    ["urlrdrd", "Move 3 is the first that loses ground"],
    ["dlulu", "read as tile directions"],
    ["drdru", "only works read backwards"],
    ["urdrr", "Move 5 is illegal"],
    ["move tile 4, move tile 8", /Not right.*Move 2 is tile 8, which is not beside the blank/],
    ["ur?", "“?” is not a move"],
  ]) {
    await app.type("Your answer", answer);
    await app.says(verdict);
  }
  await app.type("Your answer", " ");
  await app.says("Write your moves first");
});

test("the question stays while its moves are watched, and has no tiles to slide", async ({ app, page }) => {
  await app.open("#board=413x25786&view=exercises");
  await app.type("Your answer", "urdr");
  await app.press("Watch these moves");
  await app.says("4 of 4");
  await app.tab("Exercises");
  await app.type("Your answer", "urdrd");
  await app.says("✓ Right");
  await expect(page.getByRole("img", { name: "4 1 3 blank 2 5 7 8 6" })).toBeVisible();
  await expect(app.board.or(app.button("Solve"))).toHaveCount(0);
  await page.reload();
  await app.press("Check");
  await app.says("✓ Right");
});

test("a search is marked, and its first illegal step is shown in its tree", async ({ app, page }) => {
  const list = "What your program printed";
  await app.open("#board=2831647x5&goal=snail&view=exercises&exercise=trace&heuristic=misplaced");
  await app.field(list).fill("2831647x5\n283164x75");
  await app.press("Check");
  await app.says(/Step 2 takes f\s=\s6 while a board with f\s=\s4 waits/);
  await expect(page.locator(".marked-tree svg .wrong")).toContainText("28316475g=1 h=5 f=6✕ step 2");
  await expect(page.locator(".marked-tree svg .right")).toContainText("28314765g=1 h=3 f=4✓ waits");
  await app.field(list).fill("2831647x5\n2831x4765\n2x3184765\nx23184765\n123x84765");
  await expect(page.getByText("Not right")).toHaveCount(0);
  await app.press("Check");
  await app.says("5 steps, all legal, reach the goal in 5 moves");
  await page.getByLabel("Algorithm", { exact: true }).selectOption("bfs");
  await expect(page.getByText("✓ Right")).toHaveCount(0);
  const long = { name: "trace.txt", mimeType: "text/plain", buffer: Buffer.from("2831647x5\n".repeat(30_000)) };
  await page.locator("#panel input[type=file]").last().setInputFiles(long);
  await app.says("A list of 30,000 lines");
  await app.says("which step 1 has expanded already");
  await expect(app.field(list)).toHaveValue("");
});

test("a search is found among other text, and a log of other rules is told which to set", async ({ app, page }) => {
  await app.open("#board=123456x78&view=exercises&exercise=trace&algorithm=bfs");
  const check = async (text) => {
    await app.field("What your program printed").fill(text);
    await app.press("Check");
  };
  await check("Traceback\nKeyError: 4");
  await app.says("Eight could not tell");
  await check("Start\n(0, 123456x78)\n(1, 123x56478)\n(1, 1234567x8)\n(2, x23156478)\nDone");
  await app.says("That board is on line 5.");
  await app.says("set Goal test to “when taken to expand”");
  await page.locator("#panel summary", { hasText: "Rules" }).click();
  await page.getByLabel("Goal test").selectOption("expanded");
  await app.press("Check");
  await app.says("4 steps, all legal");
});

test("the address is hidden while the students' pages are printed, and then comes back", async ({ app, page }) => {
  await app.open("#view=exercises&exercise=worksheet");
  await app.press("Make a sheet");
  await expect(page).toHaveURL(/sheet=/);
  const address = page.url();
  await page.evaluate(() => {
    window.printed = [];
    matchMedia("print").addEventListener("change", ({ matches }) => matches && window.printed.push(location.hash));
  });
  await page.pdf();
  expect([await page.evaluate(() => window.printed), page.url()]).toEqual([[""], address]);

  // A footer that the browser really prints makes the file longer.
  const size = async (displayHeaderFooter) =>
    (await page.pdf({ displayHeaderFooter, margin: { top: "2cm", bottom: "2cm" } })).length;
  const hasFooter = async () => (await size(true)) > (await size(false));
  expect(await hasFooter()).toBe(false);
  await app.press("Answer key");
  await expect(app.button("Print")).toBeEnabled();
  expect(await hasFooter()).toBe(true);
});

test("an exam on solvability saves with its key, and comes back after another question", async ({ app, page }) => {
  await app.open("#view=exercises&exercise=worksheet&question=solvable&sheet=23415x768-12345687x");
  const saved = async () => String(await app.download(() => app.press("Save LaTeX")));
  expect(await saved()).toContain("\\board{{1,2,3},{4,5,6},{8,7,x}}");
  await app.press("Answer key");
  await expect(page.locator(".prompts b")).toHaveText(["Yes", "No"]);
  expect(await saved()).toContain("This board has 1 inversion: (8,~7).");

  await page.getByLabel("Question").selectOption("estimates");
  await app.press("Make a sheet");
  await expect(page.locator(".items li")).toHaveCount(4 * 4);
  await page.getByLabel("Question").selectOption("solvable");
  await expect(page.locator(".prompts b")).toHaveText(["Yes", "No"]);
});

test("an exam has a page for each variant, and outlasts other exercises and goals", async ({ app, page }) => {
  await app.open("#view=exercises&exercise=worksheet&order=lurd");
  await page.getByLabel("Question").selectOption("tree");
  await page.getByLabel("Free of ties").check();
  await app.press("Make a sheet");
  await app.says("No tie decides a step");
  const pages = () => page.locator(".variant").allInnerTexts();
  const sheet = await pages();
  expect([new Set(sheet).size, sheet[0]]).toEqual([4, expect.stringMatching(/order l\su\sr\sd/)]);
  await app.press("Check an answer");
  await app.press("Predict the next node");
  await page.goBack();
  await page.reload();
  await app.press("Change the puzzle");
  await app.type("Board", "1,2/x,3");
  await app.says("from 1,2/x,3");
  await app.press("Worksheet");
  await page.reload();
  await expect.poll(pages).toEqual(sheet);

  expect(sheet.join()).not.toContain("#board");
  await app.press("Answer key");
  await expect(page.locator(".paper-link")).toHaveCount(4);
  const link = (await pages())[0].match(/#board=\S+/)[0];
  await app.open("");
  await app.open(link);
  await expect.poll(pages).toEqual(sheet);
  await app.press("Answer key");
  await expect(page.locator(".worked > svg circle")).toHaveCount(4 * 5);
  await expect(page.locator(".variant tbody tr")).toHaveCount(4 * 6);
});

test("an exam keeps its own search, whatever is chosen on another tab", async ({ app, page }) => {
  await app.open("#view=exercises&exercise=worksheet&question=tree&algorithm=astar");
  await app.press("Make a sheet");
  await expect(page.locator(".variant")).toHaveCount(4);
  const pages = () => page.locator(".variant").allInnerTexts();
  const sheet = await pages();
  await page.getByRole("tab", { name: /Algorithms|Search/ }).click();
  await page.getByLabel("Algorithm", { exact: true }).selectOption("bfs");
  await expect(page).toHaveURL(/algorithm=bfs/);
  await page.reload();
  await app.tab("Exercises");
  await expect.poll(pages).toEqual(sheet);
  await app.press("Answer key");
  await expect(page.locator(".paper-link").first()).toContainText("algorithm=astar");
});

test("a two-sided exam says which side goes next, and its key fits across A4", async ({ app, page }) => {
  await app.open("#view=exercises&exercise=worksheet&question=lists&expansions=9&sheet=23415x768-8672543x1");
  await app.says("The side with the shorter queue goes next");
  await app.press("Answer key");
  // A4 is 718 px wide inside the usual margins.
  await page.setViewportSize({ width: 718, height: 1000 });
  await page.emulateMedia({ media: "print" });
  for (const heading of await page.getByRole("columnheader", { name: "Goal CLOSED" }).all()) {
    const { x, width } = await heading.boundingBox();
    expect(x + width).toBeLessThanOrEqual(718);
  }
  await expect(page.getByRole("columnheader", { name: "Goal CLOSED" })).toHaveCount(2);
  const widthOf = async (name) => (await page.getByRole("columnheader", { name }).first().boundingBox()).width;
  expect(await widthOf("Goal CLOSED")).toBeGreaterThan(0.9 * (await widthOf("Start OPEN")));
});

test("a sheet can be made at 2x2, and a key is not printed before it is ready", async ({ app, page }) => {
  await app.open("#board=1,2/x,3&view=exercises&exercise=worksheet");
  await app.press("Make a sheet");
  await expect(page.locator(".puzzles li")).toHaveCount(5);
  await expect(app.button("Print")).toBeEnabled();
  await app.open(`${FIVE}&view=exercises&exercise=worksheet&sheet=${FIVE.split("=")[1]}`);
  await app.press("Answer key");
  await expect(app.button("Print")).toBeDisabled();
});

test("a worksheet has different boards, a true key, a lasting link and a clean print", async ({ app, page }) => {
  await app.open("#view=exercises&exercise=worksheet");
  await page.getByLabel("Shortest solution, from").fill("1");
  await page.getByLabel("to", { exact: true }).fill("3");
  await app.press("Make a sheet");
  await expect(page).toHaveURL(/sheet=/);
  const boards = () =>
    page.locator(".paper li svg").evaluateAll((pictures) => pictures.map((picture) => picture.ariaLabel));
  const sheet = await boards();
  expect(new Set(sheet).size).toBe(12);
  await page.reload();
  await expect.poll(boards).toEqual(sheet);
  await expect(page.locator(".answer")).toHaveCount(0);
  await app.press("Answer key");
  await expect(app.button("Print")).toBeEnabled();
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

test("a prediction is marked with its reason, and the score outlasts a reload", async ({ app, page }) => {
  await app.open("#board=2831647x5&goal=snail&view=exercises&exercise=predict&algorithm=astar");
  await page.getByRole("button", { name: /g = 1, h = 4/ }).click();
  await app.says("A* takes the lowest f: 1 + 4 = 5");
  await app.press("Next");
  await page.getByRole("button", { name: /h = 6/ }).first().click();
  await app.says("1 of 2 right");
  await page.reload();
  await app.says("1 of 2 right");
});

test("a quiz opens on a question, and starts again with no score", async ({ app, page }) => {
  await app.open("#board=123456x78&view=exercises&exercise=predict&algorithm=astar&step=99");
  for (let round = 0; round < 2; round++) {
    await page.getByRole("button", { name: /g = 1, h = 1/ }).click();
    await app.says("1 of 1 right");
    await app.press("Next");
    await app.press("Start again");
  }
});

test("Predict follows the rule for ties", async ({ app, page }) => {
  for (const [ties, move] of [
    ["oldest", "u"],
    ["newest", "l"],
  ]) {
    await app.open(`#board=${SAMPLE}&view=exercises&exercise=predict&algorithm=ucs&ties=${ties}`);
    await page.locator(".candidate", { hasText: `by move ${move}` }).click();
    await app.says("✓ Right");
  }
});

test("a verdict goes when its answer is changed", async ({ app, page }) => {
  await app.open("#board=413x25786&view=exercises");
  await app.type("Your answer", "urdrd");
  await app.says("✓ Right");
  await page.keyboard.type("l");
  await expect(page.getByText("✓ Right")).toHaveCount(0);
});

test("a quiz keeps its place while its search is stepped through on another tab", async ({ app, page }) => {
  await app.open("#board=2831647x5&goal=snail&view=exercises&exercise=predict&algorithm=astar");
  await page.getByRole("button", { name: /g = 1, h = 4/ }).click();
  await app.press("Next");
  await app.says("After 2 steps");
  await app.tab("Algorithms");
  await app.press("To the end");
  await app.tab("Exercises");
  await app.says("After 2 steps");
});

test("once the tiles have reached the goal, the quiz is about the puzzle's start", async ({ app, page }) => {
  await app.open("#board=123456x78&moves=rr&at=2&view=exercises&exercise=predict&algorithm=astar");
  await expect(page.getByRole("figure", { name: "Start" }).getByRole("img")).toHaveAccessibleName(/6 \D+ 7 8$/);
  await app.says("Which is expanded next?");
});

test("the worksheet's form keeps what was asked for, and says when the sheet is for another goal", async ({
  app,
  page,
}) => {
  await app.open("#goal=snail&view=exercises&exercise=worksheet&question=tree&algorithm=astar");
  await page.getByLabel("Variants").fill("3");
  await page.getByLabel("Moves from the goal").fill("6");
  await page.getByLabel("Free of ties").check();
  await app.press("Make a sheet");
  await app.says("Variant 3");
  await app.tab("Puzzle");
  await page.getByLabel("Preset").selectOption("last");
  await app.tab("Exercises");
  await app.says("The pages below were made for another goal");
  await expect(page.getByLabel("Variants")).toHaveValue("3");
  await expect(page.getByLabel("Moves from the goal")).toHaveValue("6");
  await expect(page.getByLabel("Free of ties")).toBeChecked();
});

test("an exam warns of a board that cannot be solved, and leaves it out of its summary", async ({ app }) => {
  await app.open("#view=exercises&exercise=worksheet&question=lists&algorithm=astar&sheet=413x25786-21345678x");
  await app.says("a board that cannot reach the goal: 21345678x.");
  await app.says("In 1 variant");
});
