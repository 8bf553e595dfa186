import { expect, HARDEST, SAMPLE, test } from "./fixtures.js";

const FIRST_LOOK = "#board=2831647x5&goal=snail&view=search";
const ALGORITHMS = ["bidirectional", "table", "bfs", "dfs", "iddfs", "greedy", "astar", "idastar", "ucs", "mm"];

const picture = async (page) => [
  await page.locator(".replay").innerText(),
  await page.locator(".tree").evaluate((canvas) => canvas.toDataURL()),
];

/** The canvas is given its size when it is first painted. */
const painted = (page) => expect(page.locator(".tree")).toHaveAttribute("width");

for (const algorithm of ALGORITHMS) {
  test(`${algorithm}: a link to step 40 is the picture after 40 steps, and the end has solve's counts`, async ({
    app,
    page,
  }) => {
    await app.open(`#board=${HARDEST}&view=search&algorithm=${algorithm}`);
    await app.button("Step forward").focus();
    for (let step = 0; step < 40; step++) await page.keyboard.press("Enter");
    await expect(page).toHaveURL(/step=40$/);
    const linked = await page.context().newPage();
    await linked.goto(page.url());
    for (const tab of [page, linked]) await expect(tab.getByRole("slider")).toHaveValue("40");
    // The backdrop and the last glide may still be on their way.
    await expect(async () => expect(await picture(linked)).toEqual(await picture(page))).toPass({ timeout: 20_000 });
    await linked.close();

    await app.press("To the end");
    await app.says(/Solved in [\d,]+ moves|reached its time limit/);
    if (algorithm === "iddfs") return app.says(/Only the first [\d,]+ of [\d,]+ steps were recorded/);
    const { expanded, generated, stored, frontier } = await page.evaluate(
      async (options) => {
        const solver = await import("./eight-solver.js");
        await solver.default();
        return solver.solve("8672543x1", options).stats;
      },
      { algorithm },
    );
    await expect(page.locator(".counters dd")).toHaveText(
      [expanded, generated, stored, frontier].map((count) => count.toLocaleString("en")),
    );
  });
}

test("a machine too slow to glide ends on the same picture", async ({ app, page }) => {
  await app.open(`${FIRST_LOOK}&algorithm=bfs&step=14`);
  await expect(page.getByRole("slider")).toHaveValue("14");
  const linked = await page.context().newPage();
  await linked.goto(page.url().replace("step=14", "step=18"));
  await expect(linked.getByRole("slider")).toHaveValue("18");
  // By this clock every painting takes ten milliseconds or more.
  await page.evaluate(() => {
    let now = performance.now();
    performance.now = () => {
      now += 10;
      return now;
    };
    const tree = document.querySelector(".tree");
    tree.animate = () => tree.toggleAttribute("data-slid", true);
  });
  for (let step = 14; step < 18; step++) await app.press("Step forward");
  await expect(page.locator(".tree")).toHaveAttribute("data-slid");
  await expect(async () => expect(await picture(page)).toEqual(await picture(linked))).toPass({ timeout: 20_000 });
});

test("layers lead to the meeting, which says why nothing is shorter", async ({ app, page }) => {
  await app.open(FIRST_LOOK);
  for (const step of [1, 2, 5, 9, 10, 11]) {
    await app.press("Forward a layer");
    await expect(page.getByRole("slider")).toHaveValue(String(step));
  }
  await app.says("The sides meet, 3 + 2 = 5 moves apart. Nothing is shorter");
  await expect(page.locator(".code [aria-current]")).toHaveText("stop when the two sides touch");
  await app.press("Far away");
  await app.says(/one-way BFS would store \d+/);
  await page.locator(".layer").first().click();
  await app.says("0 moves from the start");
});

test("the tree is walked by keyboard, and a board in it can be loaded", async ({ app, page }) => {
  await app.open(`${FIRST_LOOK}&step=1&algorithm=astar`);
  await painted(page);
  await page.locator(".tree").press("ArrowRight");
  await page.keyboard.press("ArrowRight");
  await app.says("g = 1, h = 4, f = 5");
  await page.locator(".inspector").getByRole("button", { name: "Close" }).press("Enter");
  await expect(page.locator(".tree")).toBeFocused();
  for (let press = 0; press < 2; press++) await page.keyboard.press("ArrowRight");
  await app.press("Load this position");
  await app.shows("2831x4765");
});

test("zooming keeps the selected board in view", async ({ app, page }) => {
  await app.open(`${FIRST_LOOK}&step=99&algorithm=bfs`);
  await page.locator(".open").getByRole("option").first().click();
  const facts = await page.locator(".inspector .picture").getAttribute("aria-label");
  for (let press = 0; press < 6; press++) await app.press("Zoom in");
  // A click beside it would let it go, and one on another board would select that.
  await page.locator(".tree").click();
  await expect(page.locator(".inspector .picture")).toHaveAttribute("aria-label", facts);
});

test("the wheel zooms the tree, and Follow brings the camera back", async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await app.open(`${FIRST_LOOK}&step=3&algorithm=bfs`);
  const [tree, follow] = [page.locator(".tree"), page.getByRole("button", { name: /^Follow/ })];
  const zoom = () => tree.evaluate((canvas) => canvas.getContext("2d").getTransform().a);
  await tree.hover();
  await expect.poll(zoom).not.toBe(1);
  const before = await zoom();
  await page.mouse.wheel(0, -200);
  await expect.poll(zoom).toBeGreaterThan(before);
  await expect(follow).toHaveAttribute("aria-pressed", "false");
  await follow.click();
  await expect.poll(zoom).toBe(before);
});

test("a long search leaves the page live, and can be cancelled", async ({ app }) => {
  await app.open("#board=15,14,1,6/9,11,4,12/x,10,7,3/13,8,5,2&view=search&algorithm=iddfs");
  await app.says(/[\d,]+ boards searched/);
  await app.press("Cancel");
  await app.says("Cancelled.");
  await app.open("#board=15,14,1,6/9,11,4,12/x,10,7,3/13,8,5,2&view=search&step=999999");
  await app.says("The search reached its memory limit");
});

test("greedy's long answer is set against the shortest, and it shows no f", async ({ app, page }) => {
  await app.open("#board=2x5163478&view=search&algorithm=greedy&step=99");
  await app.says("Solved in 19 moves. The shortest takes only 9");
  await expect(page.locator(".open .list-head i")).toHaveText(["g", "h"]);
});

test("a double click on a row only selects it, wherever the page scrolls to", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  for (const y of [430, 470, 500]) {
    await app.open(`#board=${SAMPLE}&view=search&algorithm=bfs&step=30`);
    const row = page.locator(".open").getByRole("option").nth(1);
    await row.evaluate((node, top) => scrollBy(0, node.getBoundingClientRect().top + 10 - top), y);
    await page.mouse.dblclick(180, y);
    await expect(app.button("Load this position")).toBeVisible();
    await expect(app.button("Play")).toBeVisible();
    await app.shows(SAMPLE);
  }
});

test("on a phone on its side, the selected board's card is beside the tree", async ({ app, page }) => {
  await page.setViewportSize({ width: 640, height: 360 });
  await app.open(`${FIRST_LOOK}&algorithm=astar&step=1`);
  await painted(page);
  await page.locator(".tree").press("ArrowRight");
  await page.locator(".terms").waitFor();
  for (const part of [".stage", ".inspector"]) await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
});

test("a partly played board is searched as it stands, and the page says so", async ({ app }) => {
  for (const tab of ["Search", "Compare"]) {
    await app.open(`#board=${SAMPLE}&moves=ull&at=2`);
    await app.view(tab);
    await app.says("Searching from the board as it is after 2 moves.");
  }
});

for (const viewport of [
  { width: 1280, height: 720 },
  { width: 1024, height: 768 },
]) {
  test.describe(`${viewport.width}x${viewport.height}`, () => {
    test.use({ viewport, reducedMotion: "reduce" });

    test("a presented search has its counters and queues on screen", async ({ app, page }) => {
      for (const algorithm of ["bidirectional", "astar"]) {
        await app.open(`#view=search&algorithm=${algorithm}&step=9&present=1`);
        await page.locator(".list").first().waitFor();
        for (const part of await page.locator(".counters, .list, .stage, .narration").all())
          await expect(part).toBeInViewport({ ratio: 0.99 });
      }
    });
  });
}

test("a clicker steps a search, whatever the mouse has clicked", async ({ app, page }) => {
  await app.open("#board=2831647x5&goal=snail&view=search");
  await app.press("Step forward");
  await app.press("Present");
  for (const key of ["PageDown", " ", "PageDown", "PageUp"]) await page.keyboard.press(key);
  await expect(page).toHaveURL(/step=3&present=1$/);
  const choose = (name) =>
    page
      .getByLabel(name, { exact: true })
      .click()
      .then(() => page.keyboard.press("Enter"));
  for (const click of [
    () => app.view("Search"),
    () => choose("Speed"),
    () => choose("Algorithm"),
    () => app.press("Zoom in"),
    () => page.locator(".tree").click({ position: { x: 5, y: 5 } }),
    () => page.locator(".open").getByRole("option").first().click(),
  ]) {
    for (const [key, step] of [
      ["ArrowRight", 4],
      [" ", 5],
      ["ArrowLeft", 4],
      ["ArrowUp", 3],
    ]) {
      await click();
      await page.keyboard.press(key);
      await expect(page.getByLabel("Progress")).toHaveValue(String(step));
    }
  }
  await expect(page.getByLabel("Speed")).toHaveValue("1x");
  await page.keyboard.press("Escape");
  await expect(page).toHaveURL(/view=search&step=3$/);
});

test("on the map, a clicker takes the hardest board a layer at a time", async ({ app, page }) => {
  await app.open(`#board=${HARDEST}&view=search&scale=map&present=1`);
  await page.locator(".narration").waitFor();
  // A layer for each move, the meeting and the result.
  for (let press = 0; press < 33; press++) await page.keyboard.press("PageDown");
  await app.says("Solved in 31 moves");
});

test("a two-sided search shows one list at a time: the queue that goes next, or the one that was picked", async ({
  app,
  page,
}) => {
  await app.open(`#board=${SAMPLE}&view=search&step=1`);
  await expect(page.getByRole("listbox")).toHaveAccessibleName("Goal OPEN");
  await app.press("Step back");
  await expect(page.getByRole("listbox")).toHaveAccessibleName("Start OPEN");
  await page.getByRole("button", { name: "Goal CLOSED" }).click();
  await page.getByRole("slider").fill("9");
  await expect(page.getByRole("listbox", { name: "Goal CLOSED" }).getByRole("option")).toHaveCount(5);
  for (const row of await page.getByRole("option", { name: /^#/ }).all())
    await expect(row).toBeInViewport({ ratio: 1 });
});
