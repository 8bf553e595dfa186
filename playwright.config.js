import { defineConfig } from "@playwright/test";
import { findHeadlessChromium } from "./scripts/browsers.js";

export default defineConfig({
  testDir: "tests/browser",
  outputDir: "target/playwright",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: {
    viewport: { width: 1280, height: 720 },
    locale: "en-US",
    serviceWorkers: "block",
    launchOptions: { executablePath: await findHeadlessChromium() },
  },
});
