import { stored } from "./support/spies.ts";
import { expect, test } from "./support/test.ts";

test("it starts by itself, plays on without focus, and stays on the full board", async ({ page, openStill }) => {
  const game = await openStill("?autopilot=on&width=10&height=10&seed=1");
  await game.root.blur();
  await game.button("Fast-forward").dispatchEvent("click");
  await game.wait(10_000);
  await game.is("won");
  await expect(game.root.locator(".is-snake")).toHaveCount(100);
  await expect(page.locator(".snake-result")).toHaveCount(0);
  await page.reload();
  expect(await stored(page)).toEqual({});
  await expect(game.root.getByText("Best 0")).toBeVisible();
});

test("a button hands over, steering takes back, and the game is marked", async ({ openStill }) => {
  const game = await openStill("?mode=arcade&seed=1");
  await game.press("ArrowUp");
  await game.button("Autopilot").click();
  await game.wait(20_000);
  expect(await game.number("score")).toBeGreaterThan(2);
  await game.press("ArrowUp");
  await expect(game.button("Autopilot")).toHaveAttribute("aria-pressed", "false");
  await game.crash();
  await expect(game.root.locator(".snake-result")).toContainText("Assisted");
});
