import { liveTimers, setHidden, spyOnTimers } from "./support/spies.ts";
import { expect, test } from "./support/test.ts";

const SAVE_TIMER = 3000;

test("restarts and pauses leave one move timer, and a game at rest has none", async ({ page, open }) => {
  await spyOnTimers(page);
  const game = await open("?mode=retro&interval=2000");
  expect(await liveTimers(page)).toEqual([]);
  for (let round = 0; round < 20; round++) await game.press("r", "Space", "p", "p");
  expect(await liveTimers(page)).toEqual([2000, SAVE_TIMER]);
  await game.press("p");
  expect([await liveTimers(page), await game.head()]).toEqual([[], [3, 2]]);
});

test("once the effects of a crash end there is no timer or animation", async ({ page, open }) => {
  await spyOnTimers(page);
  const game = await open("?mode=marathon&theme=original&interval=20");
  await game.press("ArrowDown");
  await game.is("over");
  await expect.poll(() => liveTimers(page)).toEqual([]);
  await expect.poll(() => page.evaluate(() => document.getAnimations().filter((one) => one.playState === "running").length)).toBe(0);
});

test("a level-up changes the browser's own interval", async ({ page, open }) => {
  await spyOnTimers(page);
  const game = await open("?width=6&height=6&foods=10&seed=2&autopilot=on");
  await expect(game.root.locator(".snake-banner")).toHaveText("Level 2 · faster!", { timeout: 40_000 });
  await expect.poll(() => page.evaluate("[...new Set(ticks.map(([delay]) => delay))].filter((delay) => delay < 1000).slice(0, 2)")).toEqual([300, 250]);
});

test("after a level-up the snake moves every 250 ms", async ({ openStill }) => {
  const game = await openStill("?foods=10&seed=4&edges=wrap");
  await game.chase(async () => (await game.number("level")) === 2);
  const before = await game.head();
  await game.wait(249);
  expect(await game.head()).toEqual(before);
  await game.wait(1);
  expect(await game.head()).not.toEqual(before);
});

test("a hidden tab pauses in place and does not catch up", async ({ page, openStill }) => {
  const game = await openStill("?mode=retro");
  await game.press("ArrowRight");
  await setHidden(page, true);
  await game.wait(5000);
  await setHidden(page, false);
  await game.wait(5000);
  await game.is("paused");
  expect(await game.head()).toEqual([4, 2]);
});

test("the pace does not depend on the display", async ({ page, openStill }) => {
  const game = await openStill("?mode=retro&seed=1");
  await page.evaluate("window.requestAnimationFrame = () => { throw new Error('the game asked for a frame'); }; undefined");
  await game.press("Space");
  await game.wait(3000);
  expect(await game.head()).toEqual([13, 2]);
});

test("a tick that comes straight after a late one is dropped", async ({ page, open }) => {
  await page.addInitScript("window.setInterval = (run, delay) => { if (delay === 2000) window.tick = run; return 1; }");
  const game = await open("?mode=retro&interval=2000");
  await game.press("Space");
  await page.evaluate("tick(), tick()");
  expect(await game.head()).toEqual([4, 2]);
});
