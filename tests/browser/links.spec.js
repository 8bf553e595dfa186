import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "./fixtures.js";

const documents = [
  "README.md",
  ...readdirSync("docs")
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];

test("markup in a link stays text, over a working page", async ({ app, page }) => {
  const markup = "<img src=x onerror=alert(1)>";
  for (const key of [
    "board",
    "goal",
    "moves",
    "at",
    "view",
    "algorithm",
    "heuristic",
    "order",
    "step",
    "sheet",
    "lang",
  ]) {
    await app.open(`#${key}=${encodeURIComponent(markup)}`);
    await expect(page.getByRole("alert")).toContainText(`The link’s “${key}” was ignored`);
    await expect(page.locator("main img")).toHaveCount(0);
  }
  await expect(page.getByRole("alert")).toContainText("“<img src=x onerror=alert…”");
  await app.tile(5).click();
  await app.shows("2341x5768");
});

test("the page's policy refuses inline script", async ({ app, page }) => {
  await app.open();
  await page.evaluate(() =>
    document.head.append(Object.assign(document.createElement("script"), { text: "window.ran = true" })),
  );
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
  await expect.poll(() => app.errors.join()).toContain("Content Security Policy");
  app.tolerate(/Content Security Policy/);
});

test("keys in the query are read, and do not outlive a change", async ({ app, page, host }) => {
  await app.open("?board=2831647x5&goal=snail&utm_source=chat");
  await page.getByLabel("Preset").selectOption("last");
  await expect(page).toHaveURL(`${host.url}#board=2831647x5`);
});

test("every example link in the docs opens", async ({ app, page }) => {
  const links = documents.flatMap(
    (path) => readFileSync(path, "utf8").match(/[#?](board|view|daily)=[^\s`)"]+/g) ?? [],
  );
  expect(links).toContain("#view=learn");
  for (const link of new Set(links)) {
    await app.open(link);
    const keys = new URLSearchParams(link.slice(1));
    await expect(page.locator("html")).toHaveAttribute(
      "data-view",
      keys.get("view")?.replace("why", "learn") ?? "solve",
    );
    await expect(page.locator("#panel :is(h2, .narration):visible").first()).toBeVisible();
    await expect(page.locator(".notices [role=alert]"), link).toHaveCount(0);
  }
});
