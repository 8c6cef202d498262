import { expect, test } from "./support/test.ts";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("the board previews each change, and the copied link reproduces it", async ({ page, openStill }) => {
  const game = await openStill();
  await game.button("Settings").click();
  const panel = page.getByRole("dialog", { name: "Settings" });
  await panel.getByLabel("Mode", { exact: true }).selectOption("pocket");
  await panel.getByLabel("Speed", { exact: true }).selectOption({ label: "Hard" });
  for (const fold of ["Board and speed", "More rules"]) await panel.getByText(fold).click();
  await panel.getByLabel("Width").fill("24");
  await game.press("Tab");
  await panel.getByLabel("Maze").selectOption("rooms");
  for (const option of ["Wrap round the edges", "Portals", "Bonus food", "Peaceful"]) await panel.getByLabel(option).check();
  const preview = await game.board();
  expect([preview.width, preview.walls.length > 0]).toEqual([24, true]);
  const frameStyle = (): Promise<string> => game.root.locator(".snake-board").evaluate((board) => getComputedStyle(board, "::before").outlineStyle);
  await expect.poll(frameStyle).toBe("dashed");
  await game.button("Copy link").click();
  await expect(panel.getByText("Link copied")).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(new URL(link).search).toBe("?mode=pocket&width=24&speed=hard&edges=wrap&maze=rooms&bonus=on&portals=on&peaceful=on");
  expect((await (await openStill(link)).board()).walls).toEqual(preview.walls);
});

test("a value that cannot work is named and springs back", async ({ page, openStill }) => {
  const game = await openStill("?maze=fort");
  await game.button("Settings").click();
  await page.getByText("Board and speed").click();
  for (const [typed, message] of [["500", "“height” cannot be “500”"], ["4.5", "whole numbers from 4 to 128"], ["8", "at least 12"]] as const) {
    await page.getByLabel("Height").fill(typed);
    await game.press("Enter");
    await expect(page.locator(".snake-notice")).toContainText(message);
    await expect(page.getByLabel("Height")).toHaveValue("31");
  }
});

test("opening pauses, and new rules ask before they end a game", async ({ page, openStill }) => {
  const game = await openStill();
  await game.press("ArrowUp");
  const before = await game.board();
  await game.button("Settings").click();
  await game.is("paused");
  const mode = page.getByRole("dialog").getByLabel("Mode", { exact: true });
  await page.getByLabel("Theme").selectOption("lcd");
  await mode.selectOption("arcade");
  await game.button("Keep this game").click();
  await expect(mode).toHaveValue("classic");
  expect(await game.board()).toEqual(before);
  await mode.selectOption("arcade");
  await page.getByRole("dialog", { name: "End this game?" }).getByRole("button", { name: "New game" }).click();
  await expect(mode).toHaveValue("arcade");
  await game.press("Escape", "Space");
  await game.is("running");
});

test("the speed changes in mid-game without ending it", async ({ page, openStill }) => {
  const game = await openStill("?mode=arcade");
  await game.press("ArrowUp");
  await page.getByRole("combobox", { name: "Speed" }).selectOption("fast");
  expect([await game.number("interval"), await game.head()]).toEqual([90, [4, 7]]);
});

test("settings last across a reload", async ({ page, openStill }) => {
  let game = await openStill();
  await page.getByRole("combobox", { name: "Mode" }).selectOption("arcade");
  await game.button("Mute").click();
  await game.button("Settings").click();
  await page.getByText("Colours", { exact: true }).click();
  await page.getByRole("dialog").getByLabel("Snake").fill("#112233");
  await page.getByLabel("Theme").selectOption("dark");
  await page.getByLabel("Language").selectOption("zh-Hans");
  game = await openStill();
  await expect(game.root).toHaveAttribute("data-theme", "dark");
  await expect(game.root).toHaveAttribute("data-mode", "arcade");
  await expect(game.button("静音")).toHaveAttribute("aria-pressed", "true");
  await expect(game.root.locator(".is-tail")).toHaveCSS("color", "rgb(17, 34, 51)");
});
