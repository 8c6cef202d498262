import type { Page } from "@playwright/test";
import { liveTimers, spyOnTimers, swipe } from "./support/spies.ts";
import { expect, phone, test } from "./support/test.ts";

test.describe("touch", () => {
  test.use(phone);

  test("swipes turn before the finger lifts, chain, and work off the board", async ({ page, openStill }) => {
    const game = await openStill("?mode=retro&seed=1");
    await game.root.locator(".snake-board").tap({ position: { x: 9, y: 9 } });
    await game.is("running");
    await page.evaluate("addEventListener('pointermove', (event) => { window.finger = [event.clientX, event.clientY]; })");
    await swipe(page, [[200, 10], [200, 35], [200, 45], [160, 47]], async () => {
      // The browser holds a move back until its next frame, and the clock must not pass it.
      await expect.poll(() => page.evaluate("window.finger")).toEqual([160, 47]);
      await expect(game.root.locator(".snake-head svg")).toHaveAttribute("data-gaze", "right");
      await game.wait(600);
      expect(await game.head()).toEqual([2, 3]);
    });
    expect(await page.evaluate("[scrollY, visualViewport.pageTop]")).toEqual([0, 0]);
  });

  test("the pad steers once for each tap", async ({ openStill }) => {
    const game = await openStill("?mode=retro&seed=1&step=on");
    await game.button("Down").tap();
    await game.button("Right").tap();
    expect(await game.head()).toEqual([4, 3]);
  });

  test("two keys turn left and right", async ({ page, openStill }) => {
    const game = await openStill("?mode=arcade&seed=1");
    await game.button("Settings").tap();
    await page.getByText("Controls and motion").tap();
    await page.getByLabel("Two-key steering").check();
    await game.button("Close").tap();
    await game.button("Turn left").tap();
    await game.press("ArrowLeft");
    await game.wait(135);
    expect(await game.head()).toEqual([3, 7]);
  });
});

async function holdPad(page: Page, buttons: number[], axes = [0, 0]): Promise<void> {
  await page.evaluate(
    (state) => {
      const pad = { axes: state.axes, buttons: Array.from({ length: 17 }, (_, n) => ({ pressed: state.buttons.includes(n) })) };
      Object.assign(navigator, { getGamepads: () => [null, pad] });
    },
    { buttons, axes },
  );
}

test("a gamepad steers and pauses, and is polled only while connected", async ({ page, open }) => {
  await spyOnTimers(page);
  const game = await open("?mode=arcade&seed=1&step=on");
  expect(await liveTimers(page)).toEqual([]);
  await holdPad(page, []);
  await page.evaluate("dispatchEvent(new Event('gamepadconnected'))");
  await holdPad(page, [12]);
  await expect.poll(() => game.head()).toEqual([4, 7]);
  await holdPad(page, [], [0.9, 0.2]);
  await expect.poll(() => game.head()).toEqual([5, 7]);
  await holdPad(page, [9]);
  await game.is("paused");
  await page.evaluate("navigator.getGamepads = () => { throw new Error('blocked') }; dispatchEvent(new Event('gamepaddisconnected'))");
  await expect.poll(() => liveTimers(page)).toEqual([]);
});

test("sound plays, comes back after the browser suspends it, and can be muted", async ({ page, openStill }) => {
  await page.addInitScript(`{
    window.notes = 0;
    window.AudioContext = class extends AudioContext {
      constructor() { super(); window.audio = this; }
      createOscillator() { return notes++, super.createOscillator(); }
    };
  }`);
  const game = await openStill("?mode=retro&seed=1&foods=5");
  const notesAfterEating = async (): Promise<number> => {
    await page.evaluate("notes = 0");
    await game.eat((await game.number("score")) + 1);
    return page.evaluate("notes");
  };
  await game.press("Space");
  await expect.poll(() => page.evaluate("audio.state")).toBe("running");
  expect(await notesAfterEating()).toBeGreaterThan(0);
  await page.evaluate("audio.suspend()");
  await game.press("Shift");
  await expect.poll(() => page.evaluate("audio.state")).toBe("running");
  await game.button("Mute").click();
  expect(await notesAfterEating()).toBe(0);
});
