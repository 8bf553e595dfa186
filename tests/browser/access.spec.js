import AxeBuilder from "@axe-core/playwright";
import { expect, HARDEST, SOLVED, test } from "./fixtures.js";

/** Colours do not depend on the board, so each scheme takes one. */
const BOARDS = { light: "board=2831647x5&goal=snail", dark: `board=${HARDEST}` };

const VIEWS = {
  "moves=uu&at=1": ".strip",
  "view=search&step=9": ".narration",
  "view=search&step=99999&scale=far": ".overview text",
  "view=compare": "tbody tr:nth-child(4) td:nth-child(3)",
  "view=why": ".parity .chart",
  "view=why&slide=3": ".rank",
  "view=why&slide=4": ".histogram",
  "view=exercises": ".exercises .primary",
};

const OTHERS = {
  "board=12345687x&at=9": ".warning",
  "board=413x25786&moves=duurdrd&at=3": "[data-wasted]",
  "view=search&step=300&scale=map": ".map .end",
  "challenge=1&lang=zh": ".game-card",
  "board=1,2,7,6/5,3,x,8/9,10,11,12/13,4,15,14&coach=1": ".trick",
  "view=search&algorithm=astar&step=3&present=1": ".narration",
  "view=exercises&exercise=worksheet&sheet=1234567x8&question=lists": ".variant",
  "view=exercises&exercise=predict": ".candidate",
  "view=exercises&exercise=heuristic": ".cm-content",
};

async function expectClean(page, name) {
  // The page shows no frames, so axe need not open a second tab to join their results.
  const axe = new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ["violations"], rules: { "label-content-name-mismatch": { enabled: true } } });
  const { violations } = await axe.analyze();
  expect
    .soft(
      violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`)),
      name,
    )
    .toEqual([]);
  expect
    .soft(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth), name)
    .toBeLessThanOrEqual(0);
}

// Layout depends on the window and contrast on the scheme, so two runs see each of both.
for (const [viewport, colorScheme] of [
  [{ width: 1280, height: 720 }, "light"],
  [{ width: 360, height: 640 }, "dark"],
]) {
  test.describe(`${viewport.width} px, ${colorScheme}`, () => {
    test.use({ viewport, colorScheme, reducedMotion: "reduce" });
    const tabs = Object.entries(VIEWS).map(([view, ready]) => [`${BOARDS[colorScheme]}&${view}`, ready]);

    test("axe finds nothing, and nothing overflows", async ({ app, page }) => {
      test.slow();
      for (const [fragment, ready] of [...tabs, ...Object.entries(OTHERS)]) {
        await app.open(`#${fragment}`);
        await page.locator(ready).first().waitFor();
        await expectClean(page, fragment);
      }
      await app.open("#view=search&algorithm=astar&heuristic=linear-conflict&weight=1.5&step=30");
      await page.locator(".rules summary").click();
      await page.locator(".open").getByRole("option").first().click();
      await page.locator(".terms").waitFor();
      await expectClean(page, "rules, and a board's h");
      await app.press("Export");
      await expectClean(page, "exporting");
      await app.open("#view=exercises&exercise=program&written-in=javascript");
      await app.press("Run");
      await page.locator(".pane").first().waitFor();
      await expectClean(page, "a marked program");
      await page
        .locator("#class-files")
        .setInputFiles({ name: "a.js", mimeType: "text/plain", buffer: Buffer.from("(") });
      await app.press("a.js");
      await expectClean(page, "a class's marks");
      await app.open("#view=exercises&exercise=trace");
      await app.field("What your program printed").fill("23415x768\n23415876x");
      await app.press("Check");
      await page.locator(".marked-tree").waitFor();
      await expectClean(page, "a marked search");
      await app.open("#board=413x25786&rival=144374edd4&name=Ann");
      for (const move of "urdrd") await app.board.press(move);
      await app.button("Another puzzle").waitFor();
      await expectClean(page, "the end of a challenge");
      for (const [name, ready] of [
        ["Watch both games", ".rival-route"],
        ["My records", ".week"],
      ]) {
        await app.press(name);
        await page.locator(`dialog ${ready}`).waitFor({ state: "attached" });
        await expectClean(page, name);
        await app.press("Close");
      }
      await app.open("");
      await app.press("Enter my puzzle");
      await app.button("4 × 4").waitFor();
      await expectClean(page, "choosing how to enter a puzzle");
      await app.press("3 × 3");
      await app.tapKeys([4, 1, 3, 0]);
      await expectClean(page, "the keypad");
      await app.tapKeys([2, 5, 7, 8]);
      await expectClean(page, "the question about the gap");
      await app.press("Use this board");
      await app.says("Slide 4 down");
      await expectClean(page, "the guide");
      await app.press("Share");
      await page.getByRole("dialog").waitFor();
      await expectClean(page, "sharing");
    });
  });
}

for (const [viewport, colorScheme, keys] of [
  [{ width: 360, height: 640 }, "light", ""],
  [{ width: 1280, height: 720 }, "dark", "&lang=zh"],
]) {
  test.describe(`the lesson, ${viewport.width} px, ${colorScheme}`, () => {
    test.use({ viewport, colorScheme, reducedMotion: "reduce" });

    test("each slide fits one screen and has its figure in words, and axe finds nothing", async ({ app, page }) => {
      test.slow();
      await app.open(`#view=learn${keys}`);
      const [slide, next, looked] = [page.locator(".slide"), page.locator(".slide-foot .primary"), new Set()];
      for (;;) {
        await expect(slide).toHaveAttribute("aria-busy", "false");
        const place = await page.locator(".slide-title").textContent();
        await expect(next, place).toBeInViewport({ ratio: 1 });
        const { kind, spills } = await slide.evaluate((node) => {
          const figure = node.querySelector(".lesson-figure > *");
          const parts = [
            figure.className,
            figure.dataset.part,
            node.dataset.program,
            node.querySelector("fieldset")?.tagName,
          ];
          return {
            kind: parts.join(),
            spills: figure.scrollWidth > figure.clientWidth || figure.scrollHeight > figure.clientHeight,
          };
        });
        expect.soft(spills, place).toBe(false);
        expect(await page.locator(".lesson-figure").ariaSnapshot(), place).toMatch(/\p{L}{2}/u);
        if (!looked.has(kind)) await expectClean(page, place);
        looked.add(kind);
        if (await next.isEnabled()) await next.click();
        else if (page.url().includes("track=contest")) break;
        else await page.locator(".tracks").getByRole("button").nth(1).click();
      }
      await app.open(`#view=learn&chapter=table&slide=7&present=1${keys}`);
      await page.locator(".source-lines [aria-current]").waitFor();
      await expectClean(page, "presenting");
    });
  });
}

test("the keyboard alone plays, solves and changes tab", async ({ app, page }) => {
  await app.open("#board=123456x78");
  const tabTo = async (locator) => {
    for (
      let presses = 0;
      presses < 30 && !(await locator.evaluate((node) => node === document.activeElement));
      presses++
    ) {
      await page.keyboard.press("Tab");
    }
    await expect(locator).toBeFocused();
  };
  await tabTo(app.board);
  await page.keyboard.press("ArrowLeft");
  await expect(page.getByRole("status").filter({ hasText: "tile 7 slides left" })).toBeVisible();
  await expect(app.board).toBeFocused();
  await tabTo(app.button("Solve"));
  await page.keyboard.press("Enter");
  await app.shows(SOLVED);
  await tabTo(page.getByRole("tab", { name: "Puzzle" }));
  await page.keyboard.press("ArrowRight");
  await expect(page.getByRole("tab", { name: "Algorithms" })).toHaveAttribute("aria-selected", "true");
});

test("with reduced motion, tiles jump", async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await app.open();
  const slides = await app.tile(5).evaluate((tile) => {
    tile.click();
    return tile.getAnimations().length;
  });
  expect(slides).toBe(0);
  await app.shows("2341x5768");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test("tiles move by tap and by swipe", async ({ app, page }) => {
    await app.open();
    await app.tile(5).tap();
    await app.shows("2341x5768");
    const { x, y } = await app.tile(2).boundingBox();
    const session = await page.context().newCDPSession(page);
    for (const [type, drop] of [["touchStart", 20], ["touchMove", 50], ["touchMove", 90], ["touchEnd"]]) {
      await session.send("Input.dispatchTouchEvent", { type, touchPoints: drop ? [{ x: x + 40, y: y + drop }] : [] });
    }
    await app.shows("2x4135768");
  });
});

test("a control that is reached with Tab keeps its keys", async ({ app, page }) => {
  await app.open("#view=search&present=1");
  await page.locator(".narration").waitFor();
  for (const key of ["Tab", "ArrowRight"]) await page.keyboard.press(key);
  await expect(page).toHaveURL(/view=learn/);
});
