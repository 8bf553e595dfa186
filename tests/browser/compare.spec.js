import { expect, SAMPLE, test } from "./fixtures.js";

const ALGORITHMS = ["bidirectional", "table", "bfs", "dfs", "iddfs", "greedy", "astar", "idastar", "ucs", "mm"];

const saved = async (app, name) => String(await app.download(() => app.press(name)));

async function openExport(app, figure) {
  await app.press("Export");
  await app.press(figure);
}

test("Compare runs every algorithm, and saves its figures", async ({ app, page }) => {
  await app.open(`#board=${SAMPLE}&view=compare`);
  await app.press("Show all");
  await expect(app.button("Race again")).toBeVisible({ timeout: 90_000 });
  await expect(page.getByRole("row", { name: /^Bidirectional 19 yes/ })).toBeVisible();
  await expect(page.getByRole("row", { name: /^DFS [\d,]+ no/ })).toBeVisible();
  await expect(page.getByRole("row", { name: /^Row by row \d+ no – – – .+ –$/ })).toBeVisible();
  await expect(page.getByRole("row", { name: /^Table 19 yes 181,440 .+ –$/ })).toBeVisible();
  await openExport(app, "Figures");
  const rows = (await saved(app, "Save CSV"))
    .trim()
    .split("\r\n")
    .map((row) => row.split(","));
  expect(new Set(rows.slice(1).map(([algorithm]) => algorithm))).toEqual(
    new Set([...ALGORITHMS, "hill-climbing", "beam", "quick"]),
  );
  const [, , , length, , , generated, , , , branching] = rows.find(([algorithm]) => algorithm === "bfs").map(Number);
  expect(Array.from({ length }, (_, depth) => branching ** (depth + 1)).reduce((sum, term) => sum + term)).toBeCloseTo(
    generated,
  );
});

test("Compare opens on five maps, each with its length and effort", async ({ app, page }) => {
  await app.open(`#board=${SAMPLE}&view=compare`);
  await expect(page.locator(".maps figcaption")).toHaveText([
    /^BFS[\d,]+ expanded19 moves, shortest$/,
    /^Bidirectional[\d,]+ expanded19 moves, shortest$/,
    /^Greedy.+ expanded21 moves, 2 extra$/,
    /^A\* · Manhattan314 expanded19 moves, shortest$/,
    /^IDA\*.+ expanded19 moves, shortest$/,
  ]);
  await app.press("Export");
  const picture = await saved(app, "Save SVG");
  expect(picture.match(/<image /g)).toHaveLength(5);
  expect(picture).toContain("314 expanded, 19 moves, shortest");
});

test("Compare gives each algorithm the rules that it can use", async ({ app, page }) => {
  await app.open(`#board=${SAMPLE}&view=compare&ties=oldest`);
  await expect(page.getByRole("row", { name: /^A\* · Manhattan 19 yes 643 1,085/ })).toBeVisible();
  await app.says("Ties: oldest");
  await app.press("Show all");
  await expect(page.getByRole("row", { name: /^Climbing · Manhattan stuck/ })).toBeVisible();
  await app.press("Show five");
  await page.getByText("Rules (1)").click();
  await page.getByLabel("Ties").selectOption("newest");
  await expect(page.getByRole("row", { name: /^A\* · Manhattan 19 yes 374 631/ })).toBeVisible();
  await page.getByLabel("Ties").selectOption("");
  await app.type("Weight of h", "2");
  await expect(page.getByRole("row", { name: /^A\* · 2×Manhattan 19 yes 139 239/ })).toBeVisible();
});

test("Compare's files say why a search stopped, and when they are unfinished", async ({ app, page }) => {
  await app.open(`#board=${SAMPLE}&view=compare&depth-limit=5&order=lurd`);
  await expect(app.button("Race again")).toBeVisible();
  await openExport(app, "Figures");
  expect(await saved(app, "Save CSV")).toMatch(
    /^bfs,,stopped,.*,exhausted,23415x768,12345678x,order=lurd depth-limit=5\r$/m,
  );
  await app.open("#board=15,14,1,6/9,11,4,12/x,10,7,3/13,8,5,2&view=compare");
  await openExport(app, "Figures");
  await expect(page.getByRole("dialog")).toContainText("Unfinished");
  expect(await saved(app, "Save CSV")).toContain(',unfinished,"15,14,1,6/9,');
});

test("the chart, the table and their files show one experiment, which follows the rules", async ({ app, page }) => {
  await app.open("#board=1,2/x,3&view=compare&count-undo=1");
  await app.press("Table");
  // A 2x2 has two moves from every board. So at depth 2, A* makes 2 + 2 boards, and b + b² = 4 at 1.56.
  const cells = page.locator(".experiment tbody tr").first().locator("td");
  await expect(cells.nth(3)).toHaveText("4");
  await expect(cells.nth(7)).toHaveText("1.56");
  await page.getByText("Rules (1)").click();
  await page.getByLabel("Count the undoing move").uncheck();
  // The experiment is off screen now, so it is the dialog that sets it going.
  await openExport(app, "Growth chart");
  await expect(page.getByRole("dialog")).not.toContainText("Unfinished");
  expect(await saved(app, "Save CSV")).toMatch(/^astar,manhattan,2,2,3,1\.30/m);
  expect((await saved(app, "Save SVG")).match(/<path[^>]+stroke-width="(2.25|3.5)px"/g)).toHaveLength(8);
  await app.press("Growth table");
  expect(await saved(app, "Save Markdown")).toMatch(/^\| 2 \|.+\| 3 \|.+\| 1\.30 \|$/m);
  await app.press("Close");
  await expect(cells.nth(3)).toHaveText("3");
});

test("the experiment does not start until someone looks at it, and it can be paused", async ({ app, page }) => {
  await app.open(`#board=${SAMPLE}&view=compare&count-undo=1`);
  await app.says("19 moves, shortest");
  await expect(app.button("Race again")).toBeVisible();
  const progress = page.getByRole("progressbar");
  await expect(progress).toHaveJSProperty("value", 0);
  await progress.scrollIntoViewIfNeeded();
  await expect(page.locator(".growth .series")).toHaveCount(8);
  await app.press("Pause");
  await expect(app.button("Continue")).toBeFocused();
});
