import init, { solve } from "../../dist/eight-solver.js";
import { after, expect, SAMPLE, seenOn, test } from "./fixtures.js";

const ACTIONS = Number(process.env.RANDOM_ACTIONS ?? 400);

const MAIN = ".actions .primary";
/** Only the Puzzle tab has the board's controls, so any other action goes there first. */
const SUIT_ANY_TAB = ["lesson", "tab", "scrub", "screen", "back", "reload"];
const TILE_GOES = { u: "down", d: "up", l: "right", r: "left" };

/** Runs in the page: everything that is shown, at one instant. */
function look() {
  if (!document.querySelector(".puzzle")) return undefined;
  const text = (selector) =>
    [...document.querySelectorAll(selector)].find((node) => node.checkVisibility())?.textContent ?? "";
  const [board, goal] = [...document.querySelectorAll(".fields textarea")].map((field) => field.value);
  const marked = document.querySelector("#board [data-hint]");
  return {
    board,
    goal,
    tiles: [...document.querySelector("#board").children].map((tile) => tile.textContent || "x").join(""),
    marked: marked && { tile: marked.textContent, letter: marked.dataset.hint },
    lit: Number(document.querySelector(".timeline [aria-current]")?.ariaLabel.match(/\d+/)[0] ?? 0),
    main: text(".actions .primary"),
    remark: text(".remark"),
    title: text(".game-card h2").replace(/(?<=\d),/g, ""),
    sentence: text(".sentence").replace(/(?<=\d),/g, ""),
    link: location.hash.slice(1),
  };
}

/** Runs in the page, so that clicks come far faster than a hand's, in mid-slide. */
async function clickInPage({ selector, names, when, times, choice }) {
  const visible = (query) => [...document.querySelectorAll(query)].filter((node) => node.checkVisibility());
  if (when && visible(when).length === 0) return false;
  const found = visible(selector).filter((node) => !names || names.includes(node.ariaLabel ?? node.textContent));
  if (found.length === 0) throw new Error(`nothing matches ${selector} ${names ?? ""}`);
  for (let detail = 1; detail <= times; detail++) {
    const target = found[choice % found.length];
    // A tile takes a pointer's tap through other events, and only a screen reader's as a click.
    target.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: target.matches(".tile") ? 0 : detail }));
    // The page draws itself between one event and the next.
    await new Promise((resolve) => setTimeout(resolve));
  }
  return true;
}

const numberIn = (text, pattern) => (pattern.test(text) ? Number(text.match(pattern)[1]) : undefined);
const cellsOf = (board) => (board.includes("/") ? board.split(/[,/]/) : [...board]);
const isAnswer = (title) => /^\d+ moves?(, (not )?the shortest.*|; none is shorter.*)?$/.test(title);

function expectWordsToFitTiles({ board, goal, tiles, marked, lit, main, remark, title, sentence }) {
  expect(tiles).toBe(cellsOf(board).join(""));
  if (/^Solved in|^Every tile/.test(title)) expect(board).toBe(goal);
  if (/so far|^Can you/.test(title)) expect(board).not.toBe(goal);
  for (const count of [
    numberIn(title, /(\d+) moves? so far/),
    numberIn(title, /^Solved in (\d+)/),
    numberIn(sentence, /^(\d+) of/),
  ])
    if (count !== undefined) expect(count).toBe(lit);
  if (title) expect(main !== "Solve").toBe(isAnswer(title) && !sentence.includes("off the answer"));
  expect(/^Slide /.test(remark)).toBe(marked !== null);
  if (!marked) return;
  expect(remark).toContain(`Slide ${marked.tile} ${TILE_GOES[marked.letter]}`);
  expect(cellsOf(after(board, marked.letter))[cellsOf(board).indexOf("x")]).toBe(marked.tile);
}

function expectWordsToFitLink({ board, goal, title, sentence, link }) {
  const keys = new URLSearchParams(link);
  const [start, moves, at] = [keys.get("board") ?? SAMPLE, keys.get("moves") ?? "", Number(keys.get("at"))];
  expect(after(start, moves.slice(0, at))).toBe(board);
  if (!/^\d+ of/.test(sentence)) return;
  expect(sentence).toMatch(new RegExp(`^${at} of ${moves.length}:`));
  if (!isAnswer(title)) return;
  expect([Number.parseInt(title, 10), after(start, moves)]).toEqual([moves.length, goal]);
  if (cellsOf(board).length <= 9)
    expect(title.includes("shortest possible")).toBe(
      solve(start, { goal, algorithm: "astar" }).length === moves.length,
    );
}

test(`after each of ${ACTIONS} seeded random actions, the tiles, the words and the link agree`, async ({
  app,
  page,
}) => {
  test.setTimeout(120_000 + ACTIONS * 600);
  await init();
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

  const see = () => page.evaluate(look);
  /** Fails if nothing matches, unless `when` matches nothing either. One click in four is a double. */
  const click = (selector, { names, when, times = pick([1, 1, 1, 2]) } = {}) =>
    page.evaluate(clickInPage, { selector, names, when, times, choice: below(1000) });
  const once = (selector, names) => click(selector, { names, times: 1 });
  const toPuzzle = () => click("#tab-puzzle", { when: "html:not([data-view=solve])", times: 1 });
  const choose = (label, values) =>
    page
      .getByLabel(label, { exact: true })
      .evaluate(
        (select, value) => Object.assign(select, { value }).dispatchEvent(new Event("change", { bubbles: true })),
        pick(values),
      );
  const rest = () =>
    page.evaluate(() => {
      for (const button of document.querySelectorAll("button"))
        if (["Pause", "Cancel"].includes(button.textContent) && button.checkVisibility()) button.click();
    });

  /** Brings the board to the start of an answer, if one can be had at once. */
  async function openAnswer() {
    await once("#tab-puzzle");
    const { board, goal } = await see();
    if (cellsOf(board).length > 9 || !solve(board, { goal }).length) return false;
    await once(MAIN);
    await once("button", ["To the start"]);
    return true;
  }

  async function follow() {
    if (!(await openAnswer())) return false;
    const { title } = await see();
    for (let step = 1; step <= Math.min(3, Number.parseInt(title, 10)); step++) {
      await once("#board [data-hint]");
      expect(await see()).toMatchObject({ title, lit: step });
    }
  }

  async function stray() {
    if (!(await openAnswer())) return false;
    const { title, board, marked } = await see();
    const arrows = { u: "ArrowDown", d: "ArrowUp", l: "ArrowRight", r: "ArrowLeft" };
    for (const [letter, key] of Object.entries(arrows))
      if (letter !== marked.letter && (await see()).board === board) await app.board.press(key);
    const strayed = await see();
    // Another way may reach the goal, which closes the answer.
    if (strayed.board === strayed.goal) return false;
    expect(strayed).toMatchObject({ title, main: "Solve", sentence: expect.stringContaining("1 move off the answer") });
    if (below(2)) return;
    await once("button", ["Undo"]);
    expect(await see()).toMatchObject({ title, board, main: "Play" });
  }

  // Each returns false where it does not apply.
  const actions = {
    follow,
    stray,
    tile: () => click("#board button"),
    freeTile: () => click("#board [data-free]"),
    arrow: () => app.board.press(pick(["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"])),
    main: () => click(MAIN),
    named: () => click("button", { names: [pick(["Shuffle", "Hint", "Undo", "Undo", "Redo"])] }),
    timeline: () =>
      click(pick([".transport button", ".strip button", ".list-tools .segments button"]), { when: ".timeline" }),
    close: () => click("button", { names: ["Close the answer"], when: ".heading > button", times: 1 }),
    async repair() {
      await once("#tab-puzzle");
      await app.type("Board", pick(["12345687x", "2831647x5"]));
      return click(".warning button:not(:first-child)", { when: ".warning" });
    },
    async large() {
      await choose("Size", ["8x8"]);
      await once(MAIN);
      await app.button("Play that answer").waitFor();
      await click("button", { names: [pick(["Play that answer", "Play that answer", "Cancel"])] });
    },
    async search() {
      await choose("Size", ["3x3", "2x3"]);
      await once("#tab-algorithms");
      await app.button("Search").dispatchEvent("click");
      await page.getByLabel("Algorithm", { exact: true }).waitFor();
      await choose("Algorithm", ["bidirectional", "table", "dfs", "astar", "idastar"]);
      await page.locator(".narration").waitFor();
      await click(pick([".replay .transport button", ".stage .segments button"]));
    },
    async predict() {
      await choose("Size", ["3x3"]);
      await once("#tab-exercises");
      await app.button("Predict the next node").dispatchEvent("click");
      await page.locator(".candidate").first().waitFor();
      await click(".candidate");
    },
    async lesson() {
      await once("#tab-learn");
      await page.locator(".lesson").waitFor();
      for (const part of ["nav button", ".turn", ".example .buttons button", ".turn"])
        await click(`.lesson ${part}`, { when: `.lesson ${part}` });
    },
    tab: () => click("[role=tab]"),
    solveTab: () => click("#tab-puzzle"),
    scrub: () =>
      page.locator("input[type=range]:visible").evaluateAll((sliders, share) => {
        for (const slider of sliders)
          Object.assign(slider, { value: Math.round(slider.max * share) }).dispatchEvent(new Event("input"));
        return sliders.length > 0;
      }, below(101) / 100),
    size: () => choose("Size", ["3x3", "3x3", "3x3", "2x2", "2x3", "3x4", "4x4"]),
    preset: () => choose("Preset", ["last", "first", "snail"]),
    screen: () =>
      page.setViewportSize(
        pick([
          { width: 360, height: 640 },
          { width: 740, height: 360 },
          { width: 1280, height: 720 },
        ]),
      ),
    back: () =>
      page.evaluate(
        () =>
          navigation.canGoBack &&
          navigation.back().finished.then(
            () => true,
            () => false,
          ),
      ),
    async reload() {
      await rest();
      const before = await see();
      await page.reload();
      await page.locator("#panel > *").first().waitFor();
      expect((await see())?.board).toBe(before?.board);
    },
  };

  const unused = new Set(Object.keys(actions));
  const weighted = [
    ...unused,
    ...Array(2).fill(["freeTile", "freeTile", "named", "main", "timeline", "solveTab"]).flat(),
  ];
  for (let count = 0; count < ACTIONS; count++) {
    const name = pick(weighted);
    await test.step(`action ${count}: ${name}`, async () => {
      if (!SUIT_ANY_TAB.includes(name)) await toPuzzle();
      if ((await actions[name]()) !== false) unused.delete(name);
      const seen = await see();
      if (seen) expectWordsToFitTiles(seen);
      // The address is written at a limited rate, so it is given a rest to catch up in.
      if (count % 10 !== 9) return;
      await toPuzzle();
      await rest();
      await expect(async () => {
        const now = await see();
        expectWordsToFitLink(now);
        expect(await seenOn(app.board)).toBe(now.board);
      }).toPass({ intervals: [50], timeout: 20_000 });
    });
  }
  // Or a `when` that has gone out of date would silence its action.
  expect([...unused]).toEqual([]);
});
