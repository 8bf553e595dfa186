// Finds the browsers that the tests drive. As a command, it succeeds if the named one is there.

import { existsSync, readdirSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

/** @param {string[]} names */
function onPath(names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export async function findChromium() {
  const { chromium } = await import("@playwright/test");
  const installed = [chromium.executablePath(), "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"];
  return (
    process.env.CHROMIUM ?? onPath(["chromium", "chromium-browser", "google-chrome"]) ?? installed.find(existsSync)
  );
}

/** Chromium's shell has no window to set up for each test, which saves two fifths of their time. */
export async function findHeadlessChromium() {
  return process.env.CHROMIUM ?? onPath(["chromium-headless-shell"]) ?? findChromium();
}

export async function findFirefox() {
  const { getInstalledBrowsers } = await import("@puppeteer/browsers");
  const tools = process.env.EIGHT_TOOLS ?? join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "eight");
  const fetched = (await getInstalledBrowsers({ cacheDir: join(tools, "firefox") })).map(
    (browser) => browser.executablePath,
  );
  const installed = ["/Applications/Firefox.app/Contents/MacOS/firefox", ...fetched];
  return process.env.FIREFOX ?? onPath(["firefox-esr", "firefox"]) ?? installed.find(existsSync);
}

/** WebKitGTK's own small browser, its WebDriver, and a screen for it. They are only found on Linux. */
export function findWebKit() {
  const [driver, xvfb] = [onPath(["WebKitWebDriver"]), onPath(["Xvfb"])];
  if (!driver || !xvfb) return undefined;
  const libraries = ["/usr/libexec", ...readdirSync("/usr/lib").map((name) => join("/usr/lib", name))];
  const browser = ["webkit2gtk-4.1", "webkit2gtk-4.0", "webkitgtk-6.0"]
    .flatMap((name) => libraries.map((folder) => join(folder, name, "MiniBrowser")))
    .find(existsSync);
  return browser ? { driver, xvfb, browser } : undefined;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const finders = { chromium: findChromium, firefox: findFirefox, webkit: findWebKit };
  process.exitCode = (await finders[/** @type {keyof typeof finders} */ (process.argv[2])]()) ? 0 : 1;
}
