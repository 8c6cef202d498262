import { defineConfig } from "@playwright/test";
import { launchOptions } from "./e2e/support/browser.ts";

export default defineConfig({
  testDir: "e2e",
  // Some tests play in real time, which a second worker on a small machine would disturb.
  workers: 1,
  timeout: 60_000,
  expect: { timeout: 6_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: { launchOptions, viewport: { width: 1280, height: 800 }, locale: "en-US" },
});
