import { expect, HARDEST, SAMPLE, test } from "./fixtures.js";

const SEARCH = `#board=${SAMPLE}&view=search`;
const DEEP = "#board=15,14,1,6/9,11,4,12/x,10,7,3/13,8,5,2";

const counter = (page, index) => page.locator(".counters dd").nth(index);
const rows = (page, name) => page.getByRole("listbox", { name, exact: true }).getByRole("option");

test("a rule changes the search, its link, its pseudocode and its stated tie-break", async ({ app, page }) => {
  await app.open(`${SEARCH}&algorithm=astar&step=9`);
  await expect(page.getByLabel("Ties")).toBeHidden();
  await page.getByText("Rules", { exact: true }).click();
  await page.getByLabel("Ties").selectOption("oldest");
  await expect(page).toHaveURL(/algorithm=astar&ties=oldest$/);
  await app.says("Equal f: the longest waiting goes first.");
  await app.press("To the end");
  await expect(counter(page, 0)).toHaveText("643");

  await app.type("Weight of h", "0,5");
  await app.says("Use a number from 1 up");
  await expect(counter(page, 0)).toHaveText("643");
  await app.type("Weight of h", "1.5");
  await page.getByLabel("Duplicates").selectOption("path");
  await page.getByLabel("Goal test").selectOption("generated");
  await expect(page.locator(".code li")).toHaveText([
    "queue the start",
    "take the lowest f = g + 1.5×h",
    "queue each neighbour",
    "or drop it if it is an ancestor",
    "stop when the goal is made",
  ]);

  await page.getByLabel("Algorithm", { exact: true }).selectOption("bfs");
  await app.says("Set, but of no use to this algorithm: Ties, Weight of h.");
  await app.says("or drop it if it is an ancestor");
  const conventions = page.getByLabel("Conventions");
  await expect(conventions.locator(":checked")).toHaveText("Your own rules");
  await conventions.selectOption("textbook");
  await expect(page).toHaveURL(/algorithm=bfs&ties=oldest&count-undo=1$/);
  await conventions.selectOption("usual");
  await expect(page).toHaveURL(/algorithm=bfs$/);
});

test("the click that leaves a number's field is not lost", async ({ app, page }) => {
  await app.open(`${SEARCH}&algorithm=astar`);
  await page.locator(".rules summary").click();
  await app.field("Weight of h").pressSequentially("2.5");
  await app.says("take the lowest f = g + 2.5×h");
  await app.press("Step forward");
  await expect(page).toHaveURL(/weight=2.5&step=1$/);
});

test("a link gives a course's counts, and a depth limit says what it proves", async ({ app, page }) => {
  await app.open("#board=12534x678&goal=first&view=search&algorithm=bfs&goal-test=expanded&step=4294967296");
  await app.says("Solved in 3 moves");
  await expect(counter(page, 0)).toHaveText("10");
  await app.open(`${SEARCH}&algorithm=bfs&depth-limit=3&step=99`);
  await app.says("depth limit of 3. So every solution is longer");
  await app.open(`${SEARCH}&algorithm=dfs&duplicates=path&depth-limit=2&goal-test=expanded&step=3`);
  await app.says("1 board at the limit tested, and not expanded.");
  await app.press("To the end");
  await app.says("So every solution is longer");
  await expect(rows(page, "OPEN")).toHaveCount(0);
  await app.open(`${SEARCH}&algorithm=hill-climbing&step=99`);
  await app.says("Stuck at a local minimum after 4 moves");
});

test("the lists are whole, though only the rows in sight are drawn", async ({ app, page }) => {
  await app.open(`#board=${HARDEST}&view=search&algorithm=bfs&step=100000`);
  const [open, closed] = [rows(page, "OPEN"), rows(page, "CLOSED")];
  await expect(closed.last()).toHaveAttribute("aria-posinset", "100000");
  await expect(closed.last()).toBeInViewport();
  const stored = Number((await counter(page, 2).innerText()).replace(",", ""));
  await expect(open.first()).toHaveAttribute("aria-setsize", String(stored - 100_000));
  expect(await open.count()).toBeLessThan(20);

  await closed.last().hover();
  await page.mouse.wheel(0, -1e7);
  await expect(closed.first()).toHaveAccessibleName("#1 867 254 3x1 g = 0");
  await expect(closed.first()).toBeInViewport();

  await page.getByRole("listbox", { name: "OPEN" }).press("End");
  await expect(open.last()).toHaveAttribute("aria-posinset", String(stored - 100_000));
  await expect(open.last()).toBeInViewport();
  const cells = (await open.last().locator("code").innerText()).replaceAll(" ", "");
  await expect(page.locator(".inspector .picture")).toHaveAccessibleName([...cells].join(" ").replace("x", "blank"));
});

test("a selected board shows how its h adds up", async ({ app, page }) => {
  for (const [heuristic, terms] of [
    ["misplaced", ["2 1", "1 +1", "8 +1", "7 +1", "= 4"]],
    ["linear-conflict", ["2 1", "1 +1", "8 +1", "7 +1", "2 1 in a row +2", "8 7 in a row +2", "= 8"]],
    ["pattern-db", [/^[\d ]+$/, /\+\d+$/, /^= \d+$/]],
  ]) {
    await app.open(`#board=21345687x&view=search&algorithm=astar&heuristic=${heuristic}`);
    await rows(page, "OPEN").first().click();
    await expect(page.locator(".terms li")).toHaveText(terms);
  }
  await page.keyboard.press("Escape");
  await expect(page.locator(".inspector")).toBeHidden();
});

test("a deepening search shows its bound at both scales, and does not call its visits stored", async ({
  app,
  page,
}) => {
  await app.open(`${SEARCH}&algorithm=idastar&step=20`);
  await app.says(/^Round \d+\. Limit: f ≤ \d+$/);
  await app.open(`${SEARCH}&algorithm=iddfs&scale=far&step=999999`);
  await app.says("Round 19. Limit: depth ≤ 19");
  await app.says("14,572 visited; at most 35 held at once");
  await expect(counter(page, 2)).toHaveText("35");
  await expect(page.getByText("Boards stored")).toHaveCount(0);
});

test("a search that stops claims only the bound that it proved", async ({ app, page }) => {
  await app.open(`${DEEP}&view=search&scale=far&step=99999999`);
  await app.says("The search reached its memory limit");
  const { layers } = await page.evaluate(async (board) => {
    const solver = await import("./eight-solver.js");
    await solver.default();
    return { layers: solver.trace(board, { algorithm: "bidirectional" }).layers.map(({ length }) => length) };
  }, DEEP.slice(7));
  // The last layer is unfinished, so the whole ones rule out every path shorter than this.
  await app.says(`it takes at least ${layers[0] + layers[1] - 2} moves`);
});

test("a link opened while the same search plays is not overwritten", async ({ app, page }) => {
  await app.open(`${SEARCH}&step=100`);
  await page.getByLabel("Speed").selectOption("10x");
  await app.press("Play");
  await expect(page.getByRole("slider")).not.toHaveValue(/^10[01]$/);
  await page.evaluate((hash) => location.assign(hash), `${SEARCH}&step=5`);
  await expect(app.button("Play")).toBeVisible();
  await expect(page.getByRole("slider")).toHaveValue("5");
  await expect(page).toHaveURL(/step=5$/);
});

test("a beam is narrow until its width is changed, and says when it is lost", async ({ app, page }) => {
  await app.open("#board=2831647x5&goal=snail&view=search&algorithm=beam&step=5");
  await app.says("The beam keeps 4 of 5 boards. Expanded the best left at depth 2");
  await app.open("#board=8672543x1&view=search&algorithm=beam&width=1&step=999");
  await app.says("The beam found nothing as short as going row by row");
  await page.getByText("Rules").first().click();
  await page.getByLabel("Beam width").fill("500");
  await expect(page).toHaveURL(/width=500/);
  await app.press("To the end");
  await app.says("Solved in 31 moves");
});
