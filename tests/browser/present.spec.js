import { expect, SAMPLE_MOVES, seenOn, test } from "./fixtures.js";
import { TRACKS } from "./lesson-figures.js";

/** Runs in the page. */
function look() {
  const [prose, figure, stage] = [".prose", ".lesson-figure", ".lesson-stage"].map((part) =>
    document.querySelector(part),
  );
  const names = [...figure.querySelectorAll("[aria-label]")].map((node) => node.ariaLabel);
  const { width, height, bottom } = stage.getBoundingClientRect();
  const lit = document.querySelector(".source-lines [aria-current]");
  const [line, box] = [lit, lit?.parentNode].map((node) => node?.getBoundingClientRect());
  return {
    numbers: (
      [...prose.querySelectorAll("p, button")]
        .map((part) => part.textContent)
        .join(" ")
        .match(/\d+(,\d{3})*(\.\d+)?/g) ?? []
    ).map((number) => Number(number.replaceAll(",", ""))),
    figure: `${figure.textContent} ${names.join(" ")}`,
    type: Number.parseFloat(getComputedStyle(prose).fontSize),
    share: (width * height) / (innerWidth * innerHeight),
    fits: bottom <= innerHeight && document.documentElement.scrollHeight <= innerHeight,
    isLit: Boolean(lit?.checkVisibility()) && line.top >= box.top && line.bottom <= box.bottom,
  };
}

// The words take the most lines on the narrower screen, and the figures have the least height on the wider one.
for (const [track, viewport] of [
  ["course", { width: 1280, height: 720 }],
  ["course", { width: 1024, height: 768 }],
  ["contest", { width: 1280, height: 720 }],
]) {
  test.describe(`${track} at ${viewport.width}x${viewport.height}`, () => {
    test.use({ viewport, reducedMotion: "reduce" });

    test("a clicker gives the whole track, and each figure that it quotes is right", async ({ app, page }) => {
      test.slow();
      const title = page.locator(".slide-title");
      await app.open(`#view=learn&track=${track}`);
      await app.says("Tap a tile");
      await app.press("Present");
      for (const part of [page.getByRole("tablist"), page.getByRole("navigation"), app.button("Next")])
        await expect(part).toBeHidden();
      let presses = 0;
      for (const [index, chapter] of TRACKS[track].entries()) {
        const slides = await chapter();
        for (const [before, [numbers, words, { isLit = false } = {}]] of slides.entries()) {
          if (index + before > 0) await page.keyboard.press(["PageDown", " ", "ArrowRight"][presses++ % 3]);
          const place = `${chapter.name} ${before + 1}`;
          await expect(title, place).toHaveText(new RegExp(`^${index || "\\D"}.*${before + 1} / ${slides.length}$`));
          await expect(page.locator(".slide")).toHaveAttribute("aria-busy", "false");
          await expect
            .poll(() => page.evaluate(look), place)
            .toMatchObject({ numbers, figure: expect.stringContaining(words), fits: true, isLit });
          const { type, share } = await page.evaluate(look);
          expect(type, place).toBeGreaterThanOrEqual(28);
          expect(share, place).toBeGreaterThan(0.6);
        }
      }
      const ending = await title.textContent();
      await page.keyboard.press("PageDown");
      await expect(title).toHaveText(ending);
      for (let back = 0; back < presses; back++) await page.keyboard.press(back % 2 ? "PageUp" : "ArrowLeft");
      await expect(title).toHaveText(/^\D+1 \/ \d$/);
    });
  });
}

test("in the lesson, the class tries the board before its answer, and the keys go on working", async ({
  app,
  page,
}) => {
  await app.open("#view=learn&present=1");
  const board = page.locator(".attempt .board");
  await board.locator('[data-tile="8"]').click();
  await app.says("1 move so far");
  await expect(page.locator(".slide")).not.toContainText("19");
  await page.keyboard.press("ArrowRight");
  await expect(page.locator(".letters")).toHaveText(SAMPLE_MOVES);
  await page.keyboard.press("ArrowLeft");
  await expect.poll(() => seenOn(board)).toBe("23415876x");
});
