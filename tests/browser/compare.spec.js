import { expect, SAMPLE, test } from "./fixtures.js";

const ALGORITHMS = ["bidirectional", "table", "bfs", "dfs", "iddfs", "greedy", "astar", "idastar", "ucs", "mm"];

const saved = async (app, name) => String(await app.download(() => app.press(name)));

test("Compare runs every algorithm, and saves its charts and figures", async ({ app, page }) => {
  await app.open(`#board=${SAMPLE}&view=compare`);
  await app.press("Show all");
  await expect(app.button("Race again")).toBeVisible({ timeout: 90_000 });
  await expect(page.getByRole("row", { name: /^Bidirectional 19 yes/ })).toBeVisible();
  await expect(page.getByRole("row", { name: /^DFS [\d,]+ no/ })).toBeVisible();
  await expect(page.getByRole("row", { name: /^Row by row \d+ no – – – .+ –$/ })).toBeVisible();
  await expect(page.getByRole("row", { name: /^Table 19 yes 181,440 .+ –$/ })).toBeVisible();
  async function save(figure, format) {
    await app.press(`Export: ${figure}`);
    const file = String(await app.download(() => app.press(`Save ${format}`)));
    await app.press("Close");
    return file;
  }
  const rows = (await save("The figures", "CSV"))
    .trim()
    .split("\r\n")
    .map((row) => row.split(","));
  expect(new Set(rows.slice(1).map(([algorithm]) => algorithm))).toEqual(
    new Set([...ALGORITHMS, "hill-climbing", "beam", "quick"]),
  );
  const [, , , length, , , generated, , , branching] = rows.find(([algorithm]) => algorithm === "bfs").map(Number);
  expect(Array.from({ length }, (_, depth) => branching ** (depth + 1)).reduce((sum, term) => sum + term)).toBeCloseTo(
    generated,
  );
  await expect.poll(() => save("How the work grows", "CSV"), { timeout: 90_000 }).toMatch(/^bfs,,30,18\d{4}/m);
  expect(await save("How the work grows", "SVG")).toMatch(/<path[^>]+stroke="rgb/);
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
  await app.press("Export: The race, in boards expanded");
  const saved = String(await app.download(() => app.press("Save SVG")));
  expect(saved.match(/<image /g)).toHaveLength(5);
  expect(saved).toContain("314 expanded, 19 moves, shortest");
});

test("Compare gives each algorithm the rules that it can use", async ({ app, page }) => {
  await app.open(`#board=${SAMPLE}&view=compare&ties=oldest`);
  await expect(page.getByRole("row", { name: /^A\* · Manhattan 19 yes 643 1,085/ })).toBeVisible();
  await app.press("Show all");
  await expect(page.getByRole("row", { name: /^Climbing · Manhattan stuck/ })).toBeVisible();
  await app.press("Show five");
  await page.getByLabel("Ties").selectOption("newest");
  await expect(page.getByRole("row", { name: /^A\* · Manhattan 19 yes 374 631/ })).toBeVisible();
  await page.getByLabel("Ties").selectOption("");
  await app.type("Weight of h", "2");
  await expect(page.getByRole("row", { name: /^A\* · 2×Manhattan 19 yes 139 239/ })).toBeVisible();
});

test("Compare's files say why a search stopped, and when they are unfinished", async ({ app, page }) => {
  await app.open(`#board=${SAMPLE}&view=compare&depth-limit=5&order=lurd`);
  await expect(app.button("Race again")).toBeVisible();
  await app.press("Export: The figures");
  expect(await saved(app, "Save CSV")).toMatch(
    /^bfs,,stopped,.*,exhausted,23415x768,12345678x,order=lurd depth-limit=5\r$/m,
  );
  await app.open("#board=15,14,1,6/9,11,4,12/x,10,7,3/13,8,5,2&view=compare");
  await app.press("Export: The figures");
  await expect(page.getByRole("dialog")).toContainText("Unfinished");
  expect(await saved(app, "Save CSV")).toContain(',unfinished,"15,14,1,6/9,');
});

test("the experiment follows the rules, and goes when they change", async ({ app, page }) => {
  await app.open("#board=1,2/x,3&view=compare&count-undo=1");
  await app.press("Run the experiment");
  // A 2x2 has two moves from every board. So at depth 2, A* makes 2 + 2 boards, and b + b² = 4 at 1.56.
  const cells = page.locator(".experiment tbody tr").first().locator("td");
  await expect(cells.nth(4)).toHaveText("4");
  await expect(cells.nth(8)).toHaveText("1.56");
  await page.getByLabel("Count the undoing move").uncheck();
  await expect(page.locator(".experiment")).toBeHidden();
  await app.press("Run the experiment");
  await expect(cells.nth(4)).toHaveText("3");
});
