import { after, expect, seenOn, test } from "./fixtures.js";

const ACTIONS = Number(process.env.RANDOM_ACTIONS ?? 400);

test(`after each of ${ACTIONS} seeded random actions, the tiles, the link and the fields agree`, async ({
  app,
  page,
}) => {
  test.setTimeout(60_000 + ACTIONS * 600);
  let seed = 1043;
  const below = (count) => {
    seed = (seed * 48271) % 2147483647;
    return seed % count;
  };
  const pick = (list) => list[below(list.length)];
  // The page's shuffles are seeded too.
  await page.addInitScript(() => {
    let state = 7;
    Math.random = () => {
      state = (state * 16807) % 2147483647;
      return state / 2147483647;
    };
  });
  await app.open();

  // Straight to the element, so that actions come far faster than a hand's, in mid-slide.
  const click = (selector, names = []) =>
    page.evaluate(
      ([query, wanted, index]) => {
        const found = [...document.querySelectorAll(query)].filter(
          (node) => node.checkVisibility() && (!wanted.length || wanted.includes(node.ariaLabel ?? node.textContent)),
        );
        found[index % found.length]?.click();
      },
      [selector, names, below(1000)],
    );
  const choose = (label, values) =>
    page.getByLabel(label, { exact: true }).evaluateAll((selects, value) => {
      for (const select of selects) Object.assign(select, { value }).dispatchEvent(new Event("change"));
    }, pick(values));
  const actions = [
    ...Array(4).fill(() => click("#board button")),
    () => app.board.press(pick(["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"])),
    () => click("button", ["Solve"]),
    () => click("button", ["Shuffle", "Hint", "Undo", "Redo"]),
    () => click("button", ["Edit", "Done", "Position"]),
    () => click("button", ["Cancel", "Play that answer", "Far away", "Close up", "Predict the next node"]),
    () => click(".transport button, .strip button, .candidate, .warning button"),
    () => click("[role=tab]"),
    () => click("[role=tab]", ["Solve", "Search"]),
    () =>
      page.locator("input[type=range]").evaluateAll((sliders, share) => {
        for (const slider of sliders)
          Object.assign(slider, { value: Math.round(slider.max * share) }).dispatchEvent(new Event("input"));
      }, below(101) / 100),
    () => choose("Size", ["3x3", "3x3", "3x3", "2x2", "2x3", "3x4", "4x4", "8x8"]),
    () => choose("Algorithm", ["bidirectional", "table", "dfs", "astar", "idastar"]),
    () => choose("Preset", ["last", "first", "snail"]),
    () =>
      page.setViewportSize(
        pick([
          { width: 360, height: 740 },
          { width: 900, height: 600 },
          { width: 1280, height: 720 },
        ]),
      ),
    () =>
      page.evaluate(
        () =>
          navigation.canGoBack &&
          navigation.back().finished.then(
            () => {},
            () => {},
          ),
      ),
  ];

  const look = () =>
    page.evaluate(() => ({
      tiles: [...document.querySelector("#board").children].map((tile) => tile.textContent || "x").join(""),
      field: document.querySelector(".fields textarea").value,
      link: location.hash.slice(1),
    }));
  const linked = ({ link }) => {
    const keys = new URLSearchParams(link);
    return after(keys.get("board") ?? "23415x768", (keys.get("moves") ?? "").slice(0, Number(keys.get("at"))));
  };
  for (let count = 0; count < ACTIONS; count++) {
    await pick(actions)();
    const now = await look();
    expect(now.tiles, `after action ${count}`).toBe(now.field.replace(/[,/]/g, ""));
    // The address is written at a limited rate, so it is given a rest to catch up in.
    if (count % 10 === 9) {
      await click("button", ["Pause"]);
      await expect
        .poll(async () => look().then((seen) => linked(seen) === seen.field), {
          message: `after action ${count}`,
          intervals: [50],
        })
        .toBe(true);
      await click("button", ["Cancel"]);
      await expect.poll(async () => (await seenOn(app.board)) === (await look()).field).toBe(true);
    }
  }
});
