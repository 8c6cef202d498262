import { spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { resolve } from "node:path";
import type { Page } from "@playwright/test";
import { Game } from "./support/game.ts";
import { expect, stopClock, test } from "./support/test.ts";

let server: ChildProcess;
let host: string;

test.beforeAll(async () => {
  const child = spawn(resolve("target/debug/server"), { cwd: "examples/axum-host", env: { PORT: "0" }, stdio: ["ignore", "pipe", "inherit"] });
  server = child;
  host = String(await once(child.stdout, "data")).trim();
});

test.afterAll(() => server.kill());

// The browser logs the 404 of the page itself, and of the icon that this site lacks.
test.afterEach(({ complaints }) => complaints.splice(0, Infinity, ...complaints.filter((line) => !line.includes("404"))));

async function hydrated(page: Page): Promise<Game> {
  const game = new Game(page);
  await expect(game.root).toHaveAttribute("style", /--snake-columns/, { timeout: 30_000 });
  return game;
}

async function expectPlayable(game: Game): Promise<void> {
  await expect(game.root.locator(".snake-row").first()).toHaveCSS("contain", "strict");
  await expect(game.root.locator(".snake-head svg")).toBeVisible();
  await game.root.focus();
  await game.eat(1);
  expect(await game.board()).toMatchObject({ snake: { length: 4 }, foods: { length: 1 } });
}

test.describe("before any script runs", () => {
  test.use({ javaScriptEnabled: false });

  test("the server's board is real and styled, under a strict policy", async ({ page }) => {
    const response = await page.goto(`${host}nowhere`);
    expect(response?.status()).toBe(404);
    expect(response?.headers()["content-security-policy"]).toMatch(/^(?!.*unsafe-inline).*style-src 'nonce-/);
    await expect(page.locator(".snake-cell")).toHaveCount(400);
    await expect(page.locator(".is-snake")).toHaveCount(3);
    const cell = await page.locator(".is-head").boundingBox();
    expect([cell?.width, cell?.height]).toEqual([32, 32]);
  });
});

test("it hydrates with no ghost cell, and visitors get different games", async ({ page }) => {
  await stopClock(page);
  const foods = new Set<string>();
  for (let visit = 0; visit < 4; visit++) {
    await page.goto(`${host}nowhere`);
    const board = await (await hydrated(page)).board();
    expect(board.foods).toHaveLength(1);
    foods.add(String(board.foods));
  }
  expect(foods.size).toBeGreaterThan(1);
  await expectPlayable(new Game(page));
  await page.getByRole("combobox", { name: "Mode" }).selectOption("arcade");
  await new Game(page).button("New game").click();
  await expect(page.locator(".snake-cell")).toHaveCount(18 * 16);
});

test("it is styled and plays after client navigation", async ({ page }) => {
  await stopClock(page);
  // Until the home page has hydrated, its link loads a new document.
  await expect(async () => {
    await page.goto(host, { waitUntil: "networkidle" });
    await page.evaluate("window.sameDocument = true");
    await page.getByRole("link", { name: "A broken link" }).click();
    await hydrated(page);
    expect(await page.evaluate("window.sameDocument")).toBe(true);
  }).toPass();
  await expectPlayable(new Game(page));
});
