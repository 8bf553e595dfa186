import { readFileSync } from "node:fs";
import { expect, SAMPLE, seenOn, test } from "./fixtures.js";

const LESSON = "#view=learn&chapter=";
const tileOf = (page, part, number) => page.locator(`.${part} [data-tile="${number}"]`);

test("a prediction is marked, for the board that it was made on", async ({ app, page }) => {
  await app.open(`${LESSON}graph&slide=2`);
  await app.press("24 boards");
  await app.says("✕ Not quite. Sliding reaches only 12");
  await expect(app.button("Next")).toBeFocused();
  await app.press("Back");
  await app.press("12 boards");
  await app.says("✓ Right. Sliding reaches only 12");
  await tileOf(page, "example", 3).click();
  await app.says("the shortest path takes 3 moves");
  await expect(page.locator(".prose")).not.toContainText("Right");
});

test("a changed board changes the words and the figure, and lasts a reload", async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await app.open(`${LESSON}bidirectional&slide=4&example=8672543x1`);
  await app.says("only 20,220");
  await app.says("20,220 boards found");
  await tileOf(page, "example", 5).click();
  await expect(page).toHaveURL(/example=8672x4351/);
  await page.reload();
  await expect.poll(() => seenOn(page.locator(".example .board"))).toBe("8672x4351");
  await app.press("Reset");
  await app.says("only 1,199");
});

test("a board that a chapter cannot use is refused, with a way out", async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  for (const [example, reason] of [
    ["12345687x", "cannot reach the goal"],
    ["1234567x8", "at least 3 moves"],
    ["1,2/3,x", "needs a 3x3 board"],
  ]) {
    await app.open(`${LESSON}bfs&slide=99&example=${example}`);
    await app.says(reason);
    await app.press("Use the chapter’s own board");
    await app.says("Frontier: 8");
  }
});

test("a changed board goes on from greedy search to A*, and Next leaves one that was refused", async ({
  app,
  page,
}) => {
  await app.open(`${LESSON}greedy&slide=6&example=2x5163478`);
  await app.says("19 moves instead of 9");
  await app.press("Next");
  await app.says("also counts");
  await expect(page).toHaveURL(/chapter=astar&example=2x5163478/);
  await app.open(`${LESSON}bfs&example=1234567x8`);
  await app.says("at least 3 moves");
  await app.press("Next");
  await app.says("has added 3 boards");
});

test("a figure leads to the same step on the Algorithms tab, and the lesson keeps its place", async ({ app, page }) => {
  await app.open(`${LESSON}greedy&slide=5`);
  await app.says("3 expanded");
  await page.getByRole("link", { name: "Open this on the Algorithms tab" }).click();
  await expect(page).toHaveURL(/#board=614x23758&view=search&algorithm=greedy&step=3$/);
  await app.says("looks nearest to the goal");
  await app.tab("Learn");
  await app.says("What do you think greedy search will find?");
});

test("the lesson leaves the player's game alone, and Back goes by slides", async ({ app, page }) => {
  await app.open("#board=413x25786&moves=d&at=1");
  await app.tab("Learn");
  await app.says("Slide the tiles");
  await page.keyboard.press("ArrowRight");
  await app.says("The shortest answer takes 19 moves");
  await app.press("Back");
  await tileOf(page, "attempt", 5).click();
  await page.keyboard.press("ControlOrMeta+z");
  await app.press("8 A* search");
  await app.says("also counts");
  await page.keyboard.press("ArrowRight");
  await app.says("Every move adds");
  await page.goBack();
  await app.says("also counts");
  await page.goBack();
  await app.says("Slide the tiles");
  await app.tab("Puzzle");
  await app.shows("413725x86");
});

test("a run plays, gives way to the reader, and lights the line that is running", async ({ app, page, context }) => {
  const lit = page.locator(".source-lines [aria-current]");
  await app.open(`${LESSON}table&slide=9`);
  await expect(lit).toContainText("distance[child] = distance[board] + 1");
  await app.press("Next");
  await page.getByLabel("Progress").press("Home");
  await expect(lit).toContainText("frontier.popleft()");
  await app.press("Step forward");
  await expect(lit).toContainText("distance[child] = distance[board] + 1");
  await app.press("C++");
  await expect(lit).toContainText("distance[rank(board)] + 1");
  await app.press("Play again");
  await expect(lit).toContainText("moves += move");
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.press("Copy");
  await app.says("Copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(readFileSync("examples/table.cpp", "utf8"));
});

test("a tap that slides two tiles explains both", async ({ app, page }) => {
  for (const link of ["#board=12345678x&view=why", `${LESSON}parity&example=12345678x`]) {
    await app.open(link);
    await tileOf(page, "parity", 3).click();
    await app.says("4 inversions. 2 tiles moved: +2 for tile 6, +2 for tile 3. In all, a change of +4.");
  }
});

test("view=why follows the board: inversions, ranks and the whole space", async ({ app, page }) => {
  await app.open(`#board=${SAMPLE}&view=why`);
  await expect(page.getByRole("tab", { name: "Learn" })).toHaveAttribute("aria-selected", "true");
  await app.says("4 inversions.");
  await app.tile(8).click();
  await app.says("a change of +2");
  await expect(page.locator(".arc")).toHaveCount(6);
  await page.keyboard.press("ControlOrMeta+z");
  await app.press("Next");
  await app.press("Next");
  await app.says("Rank: 46,100");
  await page.reload();
  await app.press("Blank is 0");
  await app.says("Rank: 92,306");
  await app.type("Go to a rank", "362,880");
  await expect(page.getByRole("alert")).toContainText("0 to 362879");
  await app.type("Go to a rank", "46233");
  await app.shows("12345678x");
  await app.press("Next");
  await app.press("31 moves: 2 boards");
  await expect(app.field("Board")).toHaveValue(/8672543x1|64785x321/);
});

test("on a phone, Next brings the words back after a shuffle, and a double click stops at a question", async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await app.open(`${LESSON}bfs&slide=3`);
  await app.press("Shuffle");
  await page.getByRole("link").scrollIntoViewIfNeeded();
  await expect(page.locator(".slide h2")).not.toBeInViewport();
  await app.press("Next");
  await expect(page.locator(".prose")).toBeInViewport({ ratio: 1 });
  await app.says("wait in a queue");
  await app.button("Next").dblclick();
  await app.says("Which kind will BFS expand next?");
});

test("the lesson opens where the reader left off, unless a link names a place", async ({ app, page }) => {
  const title = page.locator(".slide-title");
  async function comeBack(link) {
    await page.goto("about:blank");
    await app.open(link);
  }
  await app.open("#view=learn");
  await app.press("Contest");
  await app.press("3 Have I seen this?");
  await app.press("Next");
  await comeBack("");
  await app.tab("Learn");
  await expect(title).toHaveText("3. Have I seen this?2 / 6");
  await expect(page).toHaveURL(/track=contest&chapter=rank&slide=2/);
  await comeBack(`${LESSON}dfs`);
  await expect(title).toHaveText("4. Depth-first search1 / 7");
  await comeBack("#view=learn&track=contest");
  await expect(title).toHaveText("The contest problem1 / 7");
  await page.getByRole("link", { name: "take the course track" }).click();
  await expect(title).toHaveText("How search works1 / 6");
});

test("a track prints as a handout, and Back returns to the slide", async ({ app, page }) => {
  await app.open(`${LESSON}rank&slide=2`);
  await app.press("Handout");
  await expect(page.locator(".handout")).toHaveAttribute("aria-busy", "false");
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".handout h3")).toHaveCount(6);
  await expect(page.locator(".handout")).toContainText("the board’s rank, which is 46,100");
  await expect(page.locator(".handout pre").last()).toHaveText(readFileSync("examples/table.cpp", "utf8"));
  await expect(page.getByRole("button", { name: "Print" })).toBeHidden();
  await page.emulateMedia({ media: "screen" });
  await page.goBack();
  await expect(page.locator(".slide-title")).toHaveText("3. Have I seen this?2 / 6");
});
