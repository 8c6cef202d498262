import { readFileSync } from "node:fs";
import { Game } from "./support/game.ts";
import { spyOnWasm, stored, wasmBytes } from "./support/spies.ts";
import { expect, test } from "./support/test.ts";

test("a reload brings a running game back paused, at the same move", async ({ page, openStill }) => {
  const game = await openStill();
  await game.eat(20);
  const before = await game.board();
  await page.reload();
  await game.is("paused");
  expect([await game.board(), await game.number("score")]).toEqual([before, 20]);
});

test("a running game is saved every few seconds, just after a move is painted", async ({ page, context, site, openStill }) => {
  const game = await openStill("?mode=retro&seed=1");
  await game.press("Space");
  await game.wait(3300);
  expect([await game.head(), await stored(page)]).toEqual([[14, 2], {}]);
  await game.wait(20);
  const other = await context.newPage();
  await other.goto(`${site}?mode=retro&seed=1`);
  expect(await new Game(other).head()).toEqual([14, 2]);
  expect(Object.keys(await stored(page))).toHaveLength(2);
});

test("periodic saves leave no memory behind", async ({ page, open }) => {
  await spyOnWasm(page);
  await page.addInitScript("window.timers = {}; window.setInterval = (run, delay) => ((timers[delay] = run), 1)");
  const game = await open("?mode=retro&seed=1&edges=wrap&interval=2000");
  await game.press("Space");
  await page.evaluate(`{
    let now = 0;
    performance.now = () => now;
    window.saveOften = (times) => {
      const [waiting, { requestAnimationFrame, setTimeout }] = [[], window];
      const wait = (run) => waiting.push(run);
      Object.assign(window, { requestAnimationFrame: wait, setTimeout: wait });
      const saved = new Set();
      for (let save = 0; save < times; save++) {
        now += 3000;
        waiting.push(timers[3000], timers[2000]);
        while (waiting.length > 0) waiting.shift()();
        saved.add(Object.values(localStorage).join());
      }
      Object.assign(window, { requestAnimationFrame, setTimeout });
      return saved.size;
    };
  }`);
  await page.evaluate("saveOften(100)");
  const settled = await wasmBytes(page);
  expect([await page.evaluate("saveOften(5000)"), await wasmBytes(page)]).toEqual([5000, settled]);
});

test("a game in step mode is saved without waiting for a move", async ({ page, context, site, openStill }) => {
  const game = await openStill("?mode=retro&seed=1&step=on");
  await game.press("ArrowRight", "ArrowRight");
  await game.wait(3000);
  const other = await context.newPage();
  await other.goto(`${site}?mode=retro&seed=1&step=on`);
  expect(await new Game(other).head()).toEqual([5, 2]);
  expect(Object.keys(await stored(page))).toHaveLength(2);
});

test("a best is celebrated, kept for its own rules, and listed with its replay", async ({ page, openStill }) => {
  let game = await openStill("?mode=retro&seed=1");
  await game.eat(2);
  await game.crash();
  await expect(game.root.getByText("New best!")).toBeVisible();
  const [end, score] = [await game.board(), await game.number("score")];
  await expect((await openStill("?mode=pocket")).root.getByText("Best 0")).toBeVisible();
  game = await openStill("?mode=retro");
  await expect(game.root.getByText(`Best ${score}`)).toBeVisible();
  await game.button("Scores").click();
  const replayIn = (list: string): Promise<string | null> => page.getByRole("list", { name: list }).getByRole("link", { name: "Watch" }).getAttribute("href");
  const [best, recent] = [await replayIn("Best scores"), await replayIn("Recent games")];
  await (await openStill(recent!)).crash();
  expect(await game.board()).toEqual(end);
  await (await openStill(best!)).wait(40_000);
  await game.is("paused");
  expect(await game.number("score")).toBe(score);
});

test("step mode sets no best", async ({ page, openStill }) => {
  const game = await openStill("?mode=retro&seed=1&step=on");
  await game.eat(1);
  await game.press("r");
  await page.reload();
  await expect(game.root.getByText("Best 0")).toBeVisible();
});

test("someone's link leaves the player's own game and settings alone", async ({ page, openStill }) => {
  let game = await openStill();
  await game.press("ArrowUp", "p");
  const own = await game.board();
  const before = await stored(page);
  await (await openStill("?autopilot=on&theme=lcd")).wait(5000);
  game = await openStill("?mode=arcade&seed=3&lang=en");
  await page.getByRole("combobox", { name: "Mode" }).selectOption("retro");
  await game.press("Tab");
  await game.root.press("ArrowDown");
  await page.reload();
  await game.is("paused");
  expect([new URL(page.url()).search, await game.head()]).toEqual(["?mode=retro&seed=3&lang=en", [3, 3]]);
  game = await openStill();
  await expect(game.root).toHaveAttribute("data-theme", "auto");
  expect([await game.board(), await stored(page)]).toEqual([own, expect.objectContaining(before)]);
});

for (const [name, sabotage] of [
  ["blocked", "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError'); } })"],
  ["full", "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }"],
] as const) {
  test(`${name} storage is said once, and play goes on`, async ({ page, openStill }) => {
    await page.addInitScript(sabotage);
    const game = await openStill("?mode=retro&seed=1");
    await game.eat(1);
    await game.press("p", "p");
    await expect(page.locator(".snake-notice")).toContainText("not being saved");
    await game.button("Close").click();
    await game.crash();
    await expect(page.locator(".snake-notice")).toHaveCount(0);
    await expect(game.root.getByText(`Best ${await game.number("score")}`)).toBeVisible();
  });
}

const sample = Object.fromEntries(
  readFileSync("tests/samples/v1/storage.txt", "utf8").trim().split("\n").map((line) => line.split(" ") as [string, string]),
);

test("version 1 storage opens in the page, and the player can erase it", async ({ page, openStill }) => {
  await openStill();
  await page.evaluate((entries) => Object.assign(localStorage, entries), { ...sample, hosts: "own" });
  const game = await openStill();
  await game.is("paused");
  await expect(game.root).toHaveAttribute("data-theme", "lcd");
  await game.button("成績").click();
  await game.button("清除所有儲存的資料").click();
  await game.button("清除所有儲存的資料").click();
  await expect(page.getByText("Finish a game")).toBeVisible();
  await expect(game.root).toHaveAttribute("data-mode", "classic");
  await (await openStill()).is("ready");
  expect(await stored(page)).toEqual({ hosts: "own" });
});

test("truncated storage is reported and never written over", async ({ page, openStill }) => {
  const truncated = Object.fromEntries(Object.entries(sample).map(([key, text]) => [key, text.slice(0, -5)]));
  await openStill();
  await page.evaluate((entries) => Object.assign(localStorage, entries), truncated);
  const game = await openStill();
  await expect(page.locator(".snake-notice")).toContainText("left untouched");
  await game.eat(20);
  await game.crash();
  expect(await stored(page)).toMatchObject(truncated);
});
