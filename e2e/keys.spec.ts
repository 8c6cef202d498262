import { expect, test } from "./support/test.ts";

test("the page has its title, description and icon, and waits with focus", async ({ page, open }) => {
  const game = await open();
  await expect(page).toHaveTitle("Snake");
  await expect(page.locator("meta[name=description]")).toHaveAttribute("content", /Play Snake/);
  await expect(page.locator("link[rel=icon]")).toHaveCount(1);
  await expect(game.root.locator(".snake-cell")).toHaveCount(31 * 31);
  await expect(game.root.getByText("Press an arrow key or Space")).toBeVisible();
  await expect(page.locator("#loading")).toHaveCount(0);
});

for (const file of ["wasm", "js"]) {
  test(`it says so when the ${file} file cannot load`, async ({ page, site, complaints }) => {
    await page.route(`**/*.${file}`, (route) => route.fulfill({ status: 404 }));
    await page.goto(site);
    await expect(page.getByText("Snake could not load")).toBeVisible();
    complaints.length = 0;
  });
}

test("two turns inside one tick both count", async ({ openStill }) => {
  const game = await openStill("?mode=arcade&seed=1");
  await game.press("Space", "ArrowUp", "ArrowLeft");
  await game.wait(270);
  expect(await game.head()).toEqual([3, 7]);
  await game.press("w", "j");
  await game.wait(270);
  expect(await game.head()).toEqual([2, 6]);
  await game.is("running");
});

test("a held key and Shift do not delay a turn", async ({ page, openStill }) => {
  const game = await openStill("?mode=arcade&seed=1");
  for (let repeat = 0; repeat < 20; repeat++) await page.keyboard.down("ArrowRight");
  await game.press("Shift", "ArrowDown");
  await game.wait(135);
  expect(await game.head()).toEqual([5, 9]);
});

test("the key at W's position turns up on any layout", async ({ page, openStill }) => {
  const game = await openStill("?mode=arcade&seed=1");
  const devtools = await page.context().newCDPSession(page);
  for (const key of [",", "z", "ц", "W"]) {
    await game.press("r");
    await devtools.send("Input.dispatchKeyEvent", { type: "keyDown", code: "KeyW", key });
    expect(await game.head(), key).toEqual([4, 7]);
  }
});

test("shortcuts and Tab are left to the browser", async ({ page, openStill }) => {
  const game = await openStill("?mode=arcade");
  await page.evaluate("addEventListener('keydown', (event) => (window.taken ||= event.defaultPrevented))");
  await game.press("Control+ArrowUp", "Meta+w", "Alt+ArrowDown", "Tab");
  await game.is("ready");
  expect(await page.evaluate("taken")).toBe(false);
});

test("every pause key and resume key works", async ({ openStill }) => {
  const game = await openStill("?mode=arcade");
  await game.press("Enter");
  for (const [pause, resume] of [["Space", "c"], ["p", "Pause"], ["Pause", "ArrowRight"], ["Escape", "Space"]] as const) {
    await game.press(pause);
    await game.is("paused");
    await game.press(resume);
    await game.is("running");
  }
});

test("a mouse alone starts, pauses, resumes and begins again, and the keys stay live", async ({ page, openStill }) => {
  const game = await openStill("?mode=retro");
  await game.root.locator(".snake-board").click({ position: { x: 9, y: 9 } });
  await game.is("running");
  await game.button("Pause").click();
  await game.button("Resume").click();
  await game.is("paused");
  await game.wait(1500);
  await game.is("running");
  await game.button("New game").click();
  await page.mouse.click(20, 400);
  await game.is("ready");
  await game.press("Space");
  await game.is("running");
});

test("a control reached by Tab keeps its own keys, and one used by a pointer gives them back", async ({ page, openStill }) => {
  const game = await openStill();
  const modes = page.getByRole("combobox", { name: "Mode" });
  await modes.focus();
  await game.press("ArrowDown");
  await expect(game.root).toHaveAttribute("data-mode", "marathon");
  await game.is("ready");
  await modes.click();
  await modes.selectOption("pocket");
  await expect(game.root).toBeFocused();
});

test("game over names the cause and can be put away", async ({ openStill }) => {
  const game = await openStill("?mode=retro&seed=1");
  await game.press("ArrowUp");
  await game.crash();
  await expect(game.root.locator(".snake-result")).toContainText("You hit the edge.");
  await game.button("See the board").click();
  await expect(game.root.locator(".snake-result")).toHaveCount(0);
  await game.press("Space");
  await game.is("ready");
});

test("a bad link gets a message, its text stays text, and the game plays", async ({ openStill }) => {
  const game = await openStill("?mode=<img src=x>&WIDTH=%2012%20&maze=fort&height=8&utm_source=x");
  const notice = game.root.locator(".snake-notice[role=alert]");
  await expect(notice).toContainText("“mode” cannot be “<img src=x>”. It accepts classic, marathon");
  await expect(notice).toContainText("The maze “fort” needs");
  expect(await game.board()).toMatchObject({ width: 12, height: 8, head: [6, 4] });
  await game.press("Space");
  await game.is("running");
});

test("a seed gives the food that the native engine gives", async ({ openStill }) => {
  expect((await (await openStill("?seed=7")).board()).foods).toEqual([[16, 29]]);
});
