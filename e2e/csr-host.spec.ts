import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { Game } from "./support/game.ts";
import { serve } from "./support/serve.ts";
import { liveTimers, setHidden, spyOnTimers, stored, swipe } from "./support/spies.ts";
import { expect, phone, stopClock, test } from "./support/test.ts";

const FOLDER = "examples/csr-host/dist";
let host: string;

test.beforeAll(async () => {
  const loader = /<script type="module">(.*?)<\/script>/s.exec(readFileSync(`${FOLDER}/index.html`, "utf8"))?.[1] ?? "";
  const hash = createHash("sha256").update(loader).digest("base64");
  const policy = `default-src 'self'; img-src data:; script-src 'self' 'wasm-unsafe-eval' 'sha256-${hash}'`;
  host = (await serve(FOLDER, { single: true, headers: { "Content-Security-Policy": policy } })).url;
});

async function twoGames(page: Page): Promise<[Game, Game]> {
  await page.goto(host);
  await new Game(page, "#first").is("ready");
  return [new Game(page, "#first"), new Game(page, "#second")];
}

const clickBoard = (game: Game): Promise<void> => game.root.locator(".snake-board").click({ position: { x: 9, y: 9 } });

test("typing leaves the games alone, and only the clicked one answers", async ({ page }) => {
  await stopClock(page);
  const [first, second] = await twoGames(page);
  await expect(first.root.getByText("Click to play")).toBeVisible();
  await expect(first.button("Mute")).toHaveAttribute("aria-pressed", "true");
  await page.getByLabel("Your name").pressSequentially("wasd pr");
  await expect(page.getByLabel("Your name")).toHaveValue("wasd pr");
  await first.is("ready");
  await clickBoard(first);
  await first.press("ArrowDown");
  await first.wait(300);
  expect(await first.head()).toEqual([3, 3]);
  await second.is("ready");
  await clickBoard(second);
  await first.is("paused");
  expect([await page.title(), await stored(page)]).toEqual(["A site with games", {}]);
});

test("keys scroll the page only when focus is elsewhere", async ({ page }) => {
  const [first] = await twoGames(page);
  await clickBoard(first);
  await first.press("ArrowDown", "Space", "Space");
  await page.waitForTimeout(300);
  expect(await page.evaluate("scrollY")).toBe(0);
  await page.mouse.click(1200, 700);
  await first.press("ArrowDown");
  await expect.poll(() => page.evaluate("scrollY")).toBeGreaterThan(0);
});

test("the host's own button pauses and resumes, and the keys come back", async ({ page }) => {
  const [, second] = await twoGames(page);
  await expectOwnButtonToWork(page, second);
});

test("inside a shadow root the board is styled, and the host's button works", async ({ page }) => {
  await page.goto(`${host}widget`);
  const game = new Game(page);
  await expect(game.root.locator(".is-head")).toBeVisible();
  const cell = (await game.root.locator(".is-head").boundingBox())!;
  expect([cell.width > 20, cell.height]).toEqual([true, cell.width]);
  await expectOwnButtonToWork(page, game);
});

async function expectOwnButtonToWork(page: Page, game: Game): Promise<void> {
  const toggle = page.getByRole("button", { name: "Pause or resume" });
  await clickBoard(game);
  await toggle.click({ delay: 150 });
  await page.waitForTimeout(100);
  await game.is("paused");
  await toggle.click();
  await page.waitForTimeout(100);
  await game.is("running");
  await expect(game.root).toBeFocused();
}

test("styles neither break nor leak, and the host's properties apply", async ({ page }) => {
  const [first, second] = await twoGames(page);
  await expect(first.button("Play")).toHaveCSS("text-transform", "none");
  await expect(first.root.locator(".snake-row").first()).toHaveCSS("padding-top", "0px");
  // 420 px less the margins, rounded down to 20 whole cells.
  expect((await first.root.locator(".snake-board").boundingBox())?.width).toBeCloseTo(380, 0);
  await expect(page.getByRole("button", { name: "Pause or resume" })).toHaveCSS("background-color", "rgb(255, 215, 0)");
  await expect(second.root.locator(".is-head")).toHaveCSS("color", "rgb(102, 51, 153)");
  await page.evaluate("document.documentElement.style.colorScheme = 'dark'");
  await expect(first.root).toHaveCSS("background-color", "rgb(16, 22, 27)");
});

test("route changes leave no timer, listener or node behind", async ({ page }) => {
  await spyOnTimers(page);
  const devtools = await page.context().newCDPSession(page);
  const [first] = await twoGames(page);
  const leftAfterVisits = async (visits: number): Promise<unknown> => {
    for (let visit = 0; visit < visits; visit++) {
      await page.evaluate("document.querySelector('nav a').click()");
      await page.evaluate("document.querySelector('.snake-game').focus()");
      await first.press("Space");
      await page.evaluate("document.querySelector('nav a:last-child').click()");
    }
    await page.screenshot();
    await devtools.send("HeapProfiler.collectGarbage");
    await devtools.send("HeapProfiler.collectGarbage");
    return devtools.send("Memory.getDOMCounters");
  };
  expect(await leftAfterVisits(3)).toEqual(await leftAfterVisits(20));
  expect(await liveTimers(page)).toEqual([]);
});

test("attract mode plays again and again, rests unseen, and gives way", async ({ page }) => {
  await spyOnTimers(page);
  await page.goto(`${host}lobby`);
  const game = new Game(page);
  await game.is("won");
  await game.is("running");
  for (const [rest, wake] of [
    [() => page.evaluate("scrollTo(0, 1500)"), () => page.evaluate("scrollTo(0, 0)")],
    [() => setHidden(page, true), () => setHidden(page, false)],
    [() => page.emulateMedia({ reducedMotion: "reduce" }), () => page.emulateMedia({ reducedMotion: "no-preference" })],
  ] as const) {
    await rest();
    await expect.poll(() => liveTimers(page)).toEqual([]);
    await wake();
    await game.is("running");
  }
  expect(await stored(page)).toEqual({});
  await clickBoard(game);
  await game.is("over");
  await expect(game.root.locator(".snake-result")).not.toContainText("Assisted");
});

test.describe("on a phone", () => {
  test.use(phone);

  test("a swipe scrolls past a waiting game, and steers a running one", async ({ page }) => {
    const [first] = await twoGames(page);
    const upwards: [number, number][] = [[300, 300], [300, 260], [300, 220], [300, 200]];
    await first.button("Play").tap();
    await swipe(page, upwards);
    await first.is("over");
    expect([await page.evaluate("scrollY"), (await first.head())[1]]).toEqual([0, 0]);
    await first.button("New game").tap();
    await swipe(page, upwards);
    await expect.poll(() => page.evaluate("scrollY")).toBeGreaterThan(0);
    await first.is("ready");
  });
});
