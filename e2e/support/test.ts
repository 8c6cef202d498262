import { test as base, expect, type Page } from "@playwright/test";
import { Game } from "./game.ts";
import { serve } from "./serve.ts";

interface Fixtures {
  /** Opens the release page with this query or fragment. */
  open: (link?: string) => Promise<Game>;
  /** The same, with time standing still until the test moves it. */
  openStill: (link?: string) => Promise<Game>;
  /** Errors, warnings and outside requests. A test fails if any is left in the list. */
  complaints: string[];
}

export async function stopClock(page: Page): Promise<void> {
  await page.clock.install({ time: new Date("2027-03-04T23:00:00Z") });
  await page.clock.pauseAt(new Date("2027-03-04T23:30:00Z"));
}

export const test = base.extend<Fixtures, { site: string }>({
  // Under a sub-path, as on many static hosts.
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  site: [async ({}, use) => use((await serve("dist", { path: "/games/snake/" })).url), { scope: "worker" }],
  complaints: [
    async ({ context }, use) => {
      const complaints: string[] = [];
      context.on("weberror", (error) => complaints.push(error.error().message));
      context.on("console", (message) => ["error", "warning"].includes(message.type()) && complaints.push(message.text()));
      context.on("request", (request) => request.url().startsWith("http://127.0.0.1") || complaints.push(request.url()));
      await use(complaints);
      expect(complaints).toEqual([]);
    },
    { auto: true },
  ],
  open: async ({ page, site }, use) => {
    await use(async (link = "") => {
      await page.goto("about:blank");
      await page.goto(link.startsWith("http") ? link : site + link);
      const game = new Game(page);
      await expect(game.root).toBeFocused();
      return game;
    });
  },
  openStill: async ({ page, open }, use) => {
    await stopClock(page);
    await use(open);
  },
});

export const phone = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

export { expect };
