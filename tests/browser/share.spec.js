import jsQR from "jsqr";
import { PNG } from "pngjs";
import { after, expect, SAMPLE, seenOn, test } from "./fixtures.js";

test("Share copies the link, and each QR code decodes to its link", async ({ app, page, context, host }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open(`#board=${SAMPLE}&moves=ul&at=1`);
  await app.press("Share");
  await app.says("others cannot open it");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(page.url());
  for (const [kind, fragment] of [
    ["This position", `board=${SAMPLE}&moves=ul&at=1`],
    ["A challenge", `board=${SAMPLE}&challenge=1`],
    ["A replay", `board=${SAMPLE}&moves=u`],
  ]) {
    await page.getByRole("radio", { name: kind }).check();
    await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(`${host.url}#${fragment}`);
    await page.getByRole("button", { name: "Full size" }).click();
    const { data, width, height } = PNG.sync.read(await page.screenshot());
    expect(jsQR(new Uint8ClampedArray(data), width, height).data).toBe(`${host.url}#${fragment}`);
    expect((await page.locator(".qr svg").boundingBox()).height).toBeGreaterThan(600);
    await page.getByRole("button", { name: "Full size" }).click();
  }
});

test("Share pauses playback, so its link stays true, and a challenge is the puzzle's start", async ({ app, page }) => {
  await app.open();
  await app.tile(5).click();
  await app.press("Solve");
  await app.press("Share");
  const keys = new URLSearchParams(new URL(await app.field("Link").inputValue()).hash.slice(1));
  await page.waitForTimeout(1000);
  expect(await seenOn(app.board)).toBe(after(keys.get("board"), keys.get("moves").slice(0, Number(keys.get("at")))));
  await page.getByRole("radio", { name: "A challenge" }).check();
  await expect(app.field("Link")).toHaveValue(new RegExp(`#board=${SAMPLE}&challenge=1$`));
});
