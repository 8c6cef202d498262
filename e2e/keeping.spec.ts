import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import type { Page } from "@playwright/test";
import { Game, towardsFood } from "./support/game.ts";
import { serve } from "./support/serve.ts";
import { stored } from "./support/spies.ts";
import { expect, stopClock, test } from "./support/test.ts";

async function openTab(page: Page, address: string): Promise<Game> {
  const tab = await page.context().newPage();
  await tab.goto(address);
  const game = new Game(tab);
  await expect(game.root).toBeFocused();
  return game;
}

const unfinished = (page: Page) => page.getByRole("list", { name: "Unfinished games" }).locator(".snake-played-score");

test("two tabs keep a game each", async ({ page, site, openStill }) => {
  const first = await openStill();
  const second = await openTab(page, site);
  await first.eat(30);
  await first.press("p");
  const board = await first.board();
  await second.eat(20);
  await second.press("p");
  await page.close({ runBeforeUnload: true });
  await second.page.reload();
  await second.button("Scores").click();
  await expect(unfinished(second.page)).toHaveText(["20", "30"]);
  await second.page.getByRole("dialog").getByRole("button", { name: "Resume" }).last().click();
  await expect(second.root).toBeFocused();
  expect(await second.board()).toEqual(board);
});

test("a paused tab follows what another plays, and keeps what another abandons", async ({ page, site, openStill }) => {
  const first = await openStill();
  await first.eat(20);
  await first.press("p");
  const second = await openTab(page, site);
  await second.eat(30);
  await second.press("p");
  await expect(first.root).toHaveAttribute("data-score", "30");
  await second.press("r");
  await page.reload();
  await first.is("paused");
  expect(await first.number("score")).toBe(30);
});

test("a page back from the browser's cache shows the newer game", async ({ playwright, launchOptions }) => {
  // The usual test server forbids storing the page, which keeps it out of that cache.
  const site = (await serve("dist", { headers: { "Cache-Control": "no-cache" } })).url;
  const browser = await playwright.chromium.launch({ ...launchOptions, ignoreDefaultArgs: ["--disable-back-forward-cache"] });
  const page = await browser.newPage();
  // Playwright loses track of a page that comes back from the cache, so this asks the browser itself.
  const devtools = await page.context().newCDPSession(page);
  const ask = async (expression: string): Promise<unknown> =>
    (await devtools.send("Runtime.evaluate", { expression, returnByValue: true }).catch(() => undefined))?.result.value;
  const game = new Game(page);
  const eatInSteps = async (score: number): Promise<void> => {
    while ((await game.number("score")) < score) await game.press(`Arrow${towardsFood(await game.board())}`);
  };
  await page.goto(`${site}?step=on`);
  await page.evaluate("addEventListener('pageshow', (event) => (window.wasCached = event.persisted))");
  await eatInSteps(20);
  for (const link of ["Daily game", "My own game"]) {
    await game.button("Scores").click();
    await page.getByRole("link", { name: link }).click();
    await expect(game.root).toBeFocused();
  }
  await eatInSteps(50);
  await ask("history.go(-2)");
  await expect.poll(() => ask("[window.wasCached, document.querySelector('.snake-game').dataset.score]")).toEqual([true, "50"]);
  await browser.close();
});

test("picking another link's rules leaves that link's game alone", async ({ page, openStill }) => {
  await (await openStill("?mode=retro&seed=3")).eat(2);
  const game = await openStill("?mode=pocket&seed=3");
  await page.getByRole("combobox", { name: "Mode" }).selectOption("retro");
  await game.root.press("ArrowDown");
  await game.button("Scores").click();
  await expect(unfinished(page)).toHaveText(["0", "2"]);
});

test("a link's speed is honoured, and one that the player picks lasts through a reload", async ({ page, openStill }) => {
  await (await openStill("?mode=arcade&speed=slow")).press("ArrowUp");
  expect(await (await openStill("?mode=arcade&speed=fast")).number("interval")).toBe(90);
  const game = await openStill("?mode=pocket");
  await page.getByRole("combobox", { name: "Speed" }).selectOption({ label: "Hard" });
  await page.reload();
  await expect(game.root).toHaveAttribute("data-interval", "50");
});

test("a link's step mode, language and theme follow the player", async ({ page, openStill }) => {
  const game = await openStill("?mode=retro&seed=1&step=on&lang=zh-TW&theme=contrast");
  await game.eat(1);
  await game.press("r");
  for (const link of [/每日/, /重播/]) {
    await game.button("成績").click();
    await page.getByRole("link", { name: link }).first().click();
    await expect(page).toHaveURL(/theme=contrast&lang=zh-Hant&step=on/);
    await expect(game.root).toHaveAttribute("data-theme", "contrast");
  }
  await expect(page.getByRole("slider")).toBeVisible();
});

test("a query that was encoded whole opens its game", async ({ openStill }) => {
  const game = await openStill(`?${encodeURIComponent("mode=arcade&width=9")}`);
  expect(await game.board()).toMatchObject({ width: 9, height: 16 });
});

test("a saved file restores the game and the best in another browser", async ({ page, browser, site, openStill }) => {
  const game = await openStill();
  await game.eat(30);
  await game.button("Scores").click();
  const [download] = await Promise.all([page.waitForEvent("download"), game.button("Save to a file").click()]);
  const edited = `\ufeff${readFileSync(await download.path(), "utf8").replaceAll("\n", "\r\n")}`;

  const other = new Game(await browser.newPage());
  await other.page.goto(site);
  await other.button("Scores").click();
  const restore = async (text: string): Promise<void> => {
    const [chooser] = await Promise.all([other.page.waitForEvent("filechooser"), other.button("Restore a file").press("Enter")]);
    await chooser.setFiles({ name: "snake-backup.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
  };
  await restore(edited + " ".repeat(10_000_000));
  await expect(other.page.getByRole("alert")).toContainText("at most 10 MB");
  expect(await stored(other.page)).toEqual({});
  await restore(edited);
  await other.page.getByRole("dialog").getByRole("button", { name: "Resume" }).click();
  await expect(other.root.getByText("Best 30")).toBeVisible();
  expect(await other.board()).toEqual(await game.board());
  await other.page.close();
});

test("a finished game's score survives a killed browser, and erasing clears its copy", async ({ playwright, launchOptions, site }) => {
  const profile = mkdtempSync(`${tmpdir()}/snake-profile-`);
  const visit = async (): Promise<Game> => {
    const page = await (await playwright.chromium.launchPersistentContext(profile, launchOptions)).newPage();
    await stopClock(page);
    await page.goto(`${site}?mode=retro&seed=1`);
    return new Game(page);
  };
  let game = await visit();
  await game.eat(2);
  await game.crash();
  const best = `Best ${await game.number("score")}`;
  await new Promise((wait) => setTimeout(wait, 2000));
  const browser = game.page.context().browser()!;
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  for (const { id } of processInfo) process.kill(id, "SIGKILL");
  await expect.poll(() => browser.isConnected()).toBe(false);

  game = await visit();
  await expect(game.root.getByText(best)).toBeVisible();
  // Whether or not it reached the disk in time, the copy alone is enough.
  await game.page.addInitScript("localStorage.clear()");
  await game.page.reload();
  await expect(game.root.getByText(best)).toBeVisible();

  for (const name of ["Scores", "Erase everything stored", "Erase everything stored"]) await game.button(name).click();
  await expect(game.page.getByText("Finish a game")).toBeVisible();
  await game.page.reload();
  await new Promise((wait) => setTimeout(wait, 500));
  await expect(game.root.getByText("Best 0")).toBeVisible();
  await game.page.context().close();
  rmSync(profile, { recursive: true, force: true });
});
