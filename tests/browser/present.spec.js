import init, { solve, trace } from "../../dist/eight-solver.js";
import { expect, SAMPLE, SAMPLE_MOVES, seenOn, test } from "./fixtures.js";
import { bestFirst, breadthFirst, fromBothEnds, manhattan, misplaced } from "./plain.js";

const [GUIDED, FIFTEEN] = ["614x23758", "14,x,13,4/7,6,1,11/9,2,15,3/5,10,8,12"];

/**
 * By chapter and slide: every number in the text and its options, and then words of the figure.
 * The 3x3 figures are published, or from `plain.js`. The 4x4 ones are the package's.
 */
async function expectedSlides() {
  await init();
  const [depths, { found, halves }] = [breadthFirst(SAMPLE), fromBothEnds(SAMPLE)];
  const layer = (depth) => [...depths.values()].filter((some) => some === depth).length;
  const growth = Number(((layer(18) / layer(halves[0])) ** (1 / (18 - halves[0]))).toFixed(1));
  const [blind, rough, sharp] = [() => 0, misplaced, manhattan].map((h) => bestFirst(GUIDED, h));
  const [greedy, least, enough] = [bestFirst(GUIDED, manhattan, 0), sharp.length, Math.ceil(181_440 / found)];
  const [astar, idastar, patterned] = [
    { algorithm: "astar", heuristic: "manhattan" },
    { algorithm: "idastar", heuristic: "manhattan" },
    { algorithm: "idastar", heuristic: "pattern-db" },
  ].map((options) => solve(FIFTEEN, options));
  const [h, patterns] = ["manhattan", "pattern-db"].map(
    (heuristic) => trace(FIFTEEN, { algorithm: "idastar", heuristic, depthLimit: 0 }).h[0],
  );
  const about = (value) => Number(value.toPrecision(2));
  const n = (value) => value.toLocaleString("en");
  const program = (end, first = []) => [
    [first, "Frontier: 1"],
    [[], "Frontier: 0"],
    [[], "1 expanded"],
    [[], end],
  ];
  return {
    start: [
      [[], "Tap a tile"],
      [[19], SAMPLE_MOVES],
      [[181_440], `${n(found)} boards found`],
    ],
    graph: [
      [[], "3 boards in a chain"],
      [[24, 6, 12, 24], "edge"],
      [[12, 4], "A ring of 12"],
      [[12], "a second ring"],
    ],
    parity: [
      [[], "1 inversion."],
      [[], "1 inversion. Tile 7 went sideways"],
      [[1, 0, 2], "1 inversion."],
      [[0, 2, 2, 0, 2], "3 inversions. Tile 5 jumped over 2"],
      [[3, 3], "7 inversions."],
      [[0, 1, 362_880], "1 inversion."],
    ],
    bfs: [
      [[], "Frontier: 1"],
      [[3], "Frontier: 3"],
      [[], "2 expanded"],
      [[1, 2, 1, 2], "1 move134257862 moves"],
      [[5, 2], "Frontier: 5"],
      [[3], "3 moves"],
      [[], "Solved in 3 moves"],
      ...program("Frontier: 8", [1043]),
    ],
    rank: [
      [[], "none ticked"],
      [[9, 362_880], "362,8799 8 7 6 5 4 3 2 1"],
      [[40_320, 1, 8, 8, 7, 1, 2, 2, 0, 40_320, 80_640], "?2 3 4 1 5 9 7 6 8"],
      [[40_320, 1, 8, 1, 40_320], "So far: 40,320"],
      [[46_100], "Rank: 46,100"],
      [[46_100], "✓46,100"],
    ],
    bidirectional: [
      [[], "4 shortest solutions of 19 moves"],
      [[19, depths.size], `${n(depths.size)} boards found`],
      [[depths.size, depths.size / 2, found].map(about), `${n(depths.size)} boards found`],
      [[found, depths.size], `${n(found)} boards found`],
      [[growth, halves[0], layer(halves[0]), 18, layer(18)], `would store ${n(depths.size)}${n(layer(18))}`],
      [[...halves, 19], `From the start${SAMPLE_MOVES.slice(0, halves[0])}`],
      [[], `The answer${SAMPLE_MOVES.slice(0, halves[0])}`],
      ...["Goal: 1", "Start: 0", "Start: 3", `${n(found)} boards found`].map((words) => [[], words]),
    ],
    table: [
      [[181_440], "181,440 boards found"],
      [[31], "From the goal: 1; 2; 4; 8; 16; 20; 39; 62; 116"],
      [[19, 18], "Here: 19"],
      [[19, 0], SAMPLE_MOVES],
      [[Math.round(enough / 50), enough, enough * 50].map(about), `181,440One search from both ends${n(found)}`],
      [[enough, found, 181_440], `passes it at question ${enough}`],
      ...program("181,440 boards found"),
    ],
    greedy: [
      [[misplaced(GUIDED)], `= ${misplaced(GUIDED)}`],
      [[manhattan(GUIDED)], `= ${manhattan(GUIDED)}`],
      [[], "lowest h first"],
      [[least, least], "3 expanded"],
      [[greedy.length, least], `${greedy.expanded} expanded`],
    ],
    astar: [
      [[], `f = ${manhattan(GUIDED)}`],
      [[1], "6 expanded"],
      [[], `(lowest f first)12345678f = ${least}`],
      [[], `${manhattan(GUIDED)} ≤ ${least};`],
      [[least, least], `0 + ${manhattan(GUIDED)};`],
      [[least + 2, 0, least + 2, least], `f = ${least + 2}`],
      [[least, least + 2], `the frontier, f = ${least}`],
      [[least, least, sharp.expanded], `${sharp.expanded} expanded`],
      [[least, blind.expanded, rough.expanded, sharp.expanded], `${n(blind.expanded)} expanded`],
      ...program(`${sharp.expanded} expanded`),
    ],
    idastar: [
      [[4, 4, astar.stats.stored], "14134"],
      [[h], `f ≤ ${h}`],
      [[h + 2], `f ≤ ${h + 2}`],
      [[idastar.length, 100, 10_000, 1_000_000], "IDA*?"],
      [[idastar.stats.stored, idastar.stats.expanded], `IDA*${idastar.stats.stored}`],
      [[], `= ${patterns}`],
      [[patterns, h, patterned.stats.expanded], `Pattern database${n(patterned.stats.expanded)}`],
      [[], "Lowest g + h first"],
    ],
  };
}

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

for (const viewport of [
  { width: 1280, height: 720 },
  { width: 1024, height: 768 },
]) {
  test.describe(`${viewport.width}x${viewport.height}`, () => {
    test.use({ viewport, reducedMotion: "reduce" });

    test("a clicker gives the whole lesson, and each figure that it quotes is right", async ({ app, page }) => {
      test.slow();
      const chapters = Object.entries(await expectedSlides());
      await app.open("#view=learn");
      await app.says("Slide the tiles");
      await app.press("Present");
      for (const part of [page.getByRole("tablist"), page.getByRole("navigation"), app.button("Next")])
        await expect(part).toBeHidden();
      let presses = 0;
      for (const [index, [name, slides]] of chapters.entries()) {
        for (const [before, [numbers, words]] of slides.entries()) {
          if (index + before > 0) await page.keyboard.press(["PageDown", " ", "ArrowRight"][presses++ % 3]);
          const place = `${name} ${before + 1}`;
          await expect(page.locator(".slide-title"), place).toHaveText(
            new RegExp(`^${index || "How"}.*${before + 1} / ${slides.length}$`),
          );
          await expect(page.locator(".slide")).toHaveAttribute("aria-busy", "false");
          const hasProgram = ["bfs", "bidirectional", "table", "astar"].includes(name) && before >= slides.length - 4;
          await expect
            .poll(() => page.evaluate(look), place)
            .toMatchObject({ numbers, figure: expect.stringContaining(words), fits: true, isLit: hasProgram });
          const { type, share } = await page.evaluate(look);
          expect(type, place).toBeGreaterThanOrEqual(28);
          expect(share, place).toBeGreaterThan(0.6);
        }
      }
      expect(presses).toBeLessThan(200);
      for (let back = 0; back < presses; back++) await page.keyboard.press(back % 2 ? "PageUp" : "ArrowLeft");
      await app.says("Slide the tiles");
    });
  });
}

test("in the lesson, the class tries the board before its answer, and the keys go on working", async ({
  app,
  page,
}) => {
  await app.open("#view=learn&present=1");
  const board = page.locator("#attempt");
  await board.locator('[data-tile="8"]').click();
  await app.says("1 move so far");
  await expect(page.locator(".slide")).not.toContainText("19");
  await page.keyboard.press("ArrowRight");
  await expect(page.locator(".letters")).toHaveText(SAMPLE_MOVES);
  await page.keyboard.press("ArrowLeft");
  await expect.poll(() => seenOn(board)).toBe("23415876x");
});
