import { test as base, expect } from "@playwright/test";
import { serve } from "../../scripts/serve.js";

export { expect };

export const SAMPLE = "23415x768";
export const SAMPLE_MOVES = "ullddrurdllurdruldr";
export const SOLVED = "12345678x";
export const HARDEST = "8672543x1";
/** The search in Nilsson's figure: 14 nodes, of which 6 are expanded. */
export const NILSSON = "board=2831647x5&goal=snail&view=search&algorithm=astar&heuristic=misplaced&order=lurd";
/** A shuffled 5x5, whose shortest answer is out of reach. */
export const FIVE = "#board=8,7,4,22,23/x,17,16,6,20/11,10,5,15,9/2,19,14,12,1/21,3,18,24,13";

/** The board as the eye sees it: from the tiles' boxes on screen, once they have come to rest. */
export function seenOn(board) {
  return board.evaluate(async (node) => {
    await Promise.allSettled(node.getAnimations({ subtree: true }).map((animation) => animation.finished));
    const boxes = [...node.children].map((tile) => ({
      text: tile.textContent || "x",
      box: tile.getBoundingClientRect(),
    }));
    const tops = [...new Set(boxes.map(({ box }) => Math.round(box.top)))].sort((a, b) => a - b);
    const rows = tops.map((top) =>
      boxes
        .filter(({ box }) => Math.round(box.top) === top)
        .sort((a, b) => a.box.left - b.box.left)
        .map(({ text }) => text),
    );
    return boxes.length === 9 && rows.length === 3 ? rows.flat().join("") : rows.map((row) => row.join(",")).join("/");
  });
}

/** The rules again, plainly, to check the page against. */
export function after(text, moves) {
  const rows = text.includes("/")
    ? text.split("/").map((row) => row.split(","))
    : text.match(/.../g).map((row) => [...row]);
  for (const move of moves) {
    const y = rows.findIndex((row) => row.includes("x"));
    const x = rows[y].indexOf("x");
    const [dy, dx] = { u: [-1, 0], d: [1, 0], l: [0, -1], r: [0, 1] }[move];
    [rows[y][x], rows[y + dy][x + dx]] = [rows[y + dy][x + dx], "x"];
  }
  return text.includes("/") ? rows.map((row) => row.join(",")).join("/") : rows.flat().join("");
}

/** It needs the clipboard's permissions. */
export async function paste(page, text) {
  await page.evaluate((value) => navigator.clipboard.writeText(value), text);
  await page.keyboard.press("ControlOrMeta+v");
}

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern to find the fixtures needed
  host: async ({}, use) => {
    const host = await serve();
    await use(host);
    await host.stop();
  },

  /** The page, with helpers. A test fails if any tab logs an error or asks anything of another host. */
  app: async ({ page, host }, use) => {
    const [errors, tolerated, outside] = [[], [], []];
    const watch = (tab) => {
      tab.on("pageerror", (error) => errors.push(error.stack));
      tab.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      tab.on(
        "request",
        (request) => /^https?:\/\/(?!127\.0\.0\.1:)/.test(request.url()) && outside.push(request.url()),
      );
    };
    watch(page);
    page.context().on("page", watch);
    const board = page.locator("#board");
    const app = {
      board,
      errors,
      /** For errors that a test causes on purpose, however late they are logged. */
      tolerate: (pattern) => tolerated.push(pattern),
      async open(fragment = "") {
        await page.goto("about:blank");
        await page.goto(`${host.url}${fragment}`);
        await page.locator("#panel > *").first().waitFor();
      },
      button: (name) => page.getByRole("button", { name, exact: true }),
      press: (name) => app.button(name).click(),
      tab: (name) => page.getByRole("tab", { name }).click(),
      /** Opens Search or Compare, which share the Algorithms tab. */
      async view(name) {
        await app.tab("Algorithms");
        await app.press(name);
      },
      tile: (number) => board.locator(`[data-tile="${number}"]`),
      field: (name) => page.getByRole("textbox", { name, exact: true }),
      async type(name, text) {
        await app.field(name).fill(text);
        await app.field(name).press("Enter");
      },
      /** Taps these keys of the keypad, in turn. */
      async tapKeys(keys) {
        for (const key of keys) await page.locator(`[data-key="${key}"]`).click();
      },
      async enter(size, keys) {
        await app.press("Enter my puzzle");
        await app.press(size);
        await app.tapKeys(keys);
      },
      shows: (text) => expect.poll(() => seenOn(board)).toBe(text),
      says: (text) => expect(page.getByText(text).filter({ visible: true }).first()).toBeVisible(),
      async download(action) {
        const [download] = await Promise.all([page.waitForEvent("download"), action()]);
        return Buffer.concat(await (await download.createReadStream()).toArray());
      },
    };
    await use(app);
    expect(errors.filter((error) => !tolerated.some((pattern) => pattern.test(error)))).toEqual([]);
    expect(outside).toEqual([]);
  },
});
