import { readFileSync } from "node:fs";
import { stored } from "./support/spies.ts";
import { expect, test } from "./support/test.ts";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

/** 2,635 moves of classic that score 920. */
const fragment = new URL(readFileSync("tests/samples/v1/links.txt", "utf8").split("\n")[0] ?? "").hash;

test("a shared game plays back to the same end, and Beat this deals the same food", async ({ page, openStill }) => {
  let game = await openStill();
  const start = await game.board();
  await game.eat(30);
  await game.crash();
  // The game is unseeded, so there may be a food on the way to the crash.
  const [end, score] = [await game.board(), await game.number("score")];
  await game.button("Share").click();
  await expect(page.getByText("Link copied")).toBeVisible();
  game = await openStill(await page.evaluate(() => navigator.clipboard.readText()));
  await game.wait(60_000);
  await game.crash();
  expect(await game.board()).toEqual(end);
  await page.getByRole("link", { name: "Beat this" }).click();
  await expect(page.getByText(`Target ${score}`)).toBeVisible();
  await game.is("ready");
  expect(await game.board()).toEqual(start);
  await game.eat(score + 10);
  await game.crash();
  await expect(page.getByText("Target beaten!")).toBeVisible();
});

test("the viewer pauses, steps, seeks and changes speed, and stores nothing", async ({ page, openStill }) => {
  const game = await openStill(fragment);
  const slider = page.getByRole("slider");
  await game.wait(900);
  await game.press("ArrowLeft");
  await game.is("paused");
  await expect(slider).toHaveValue("2");
  await game.button("Step forward").click();
  await page.getByRole("combobox", { name: "Speed" }).selectOption("4×");
  await game.button("Resume").click();
  await game.wait(300);
  await expect(slider).toHaveValue("7");
  await slider.press("End");
  await game.is("over");
  expect([await game.number("score"), await stored(page)]).toEqual([920, {}]);
});

test("a wrapped link opens, and a cut-off one says so", async ({ page, openStill }) => {
  await (await openStill(fragment.replace(/.{60}/g, "$&%0D%0A%3E%20"))).is("running");
  const game = await openStill(fragment.slice(0, -9));
  await expect(page.locator(".snake-notice")).toContainText("cut off");
  await game.is("ready");
});

test("a replay pasted into an open tab opens", async ({ page, site, open }) => {
  await open();
  await page.goto(site + fragment);
  await expect(page.getByRole("slider")).toBeVisible();
});

test.describe("the daily game", () => {
  // It is already the 5th there.
  test.use({ timezoneId: "Asia/Tokyo" });

  test("follows the UTC date", async ({ page, openStill }) => {
    const game = await openStill();
    await game.button("Scores").click();
    await page.getByRole("link", { name: "Daily game" }).click();
    await expect(page).toHaveURL(/\?daily=2027-03-04$/);
    const today = await game.board();
    expect(await (await openStill("?daily=2027-03-04")).board()).toEqual(today);
    expect(await (await openStill("?daily=2027-03-05")).board()).not.toEqual(today);
  });
});

test("the daily link turns over at midnight, and yesterday's game is still listed", async ({ page, openStill }) => {
  const game = await openStill("?daily=2027-03-04");
  await game.press("ArrowUp");
  const paused = await game.board();
  await game.button("Scores").click();
  await game.wait(31 * 60_000);
  await page.getByRole("link", { name: "Daily game" }).click();
  await expect(page).toHaveURL(/\?daily=2027-03-05$/);
  await game.button("Scores").click();
  await page.getByRole("dialog").getByRole("button", { name: "Resume" }).click();
  await expect.poll(() => game.board()).toEqual(paused);
  await page.reload();
  await game.is("paused");
  expect(await game.board()).toEqual(paused);
});

test("the target goes with a change of speed", async ({ page, openStill }) => {
  let game = await openStill("?mode=arcade&speed=fast&seed=1");
  await game.eat(1);
  await game.crash();
  await game.button("Share").click();
  const link = await page.getByLabel("Link copied").inputValue();
  game = await openStill(link.replace("#", "?beat=on#"));
  await expect(page.getByText("Target")).toBeVisible();
  await game.press("ArrowUp");
  await page.getByRole("combobox", { name: "Speed" }).selectOption("slow");
  await expect(page.getByText("Target")).toHaveCount(0);
  await game.wait(180);
  await game.press("p");
  await (await openStill(link.replace("#", "?beat=on#"))).is("paused");
  await expect(page.getByText("Target")).toHaveCount(0);
});

test("a long replay shows its progress while it opens", async ({ page, site }) => {
  await page.addInitScript(`window.shown = [];
    new MutationObserver(() => shown.push(document.querySelector("progress")?.value)).observe(document, { subtree: true, childList: true, attributes: true })`);
  await page.goto(`${site}#replay=${readFileSync("tests/samples/v2/long.txt", "utf8").trim()}`);
  await expect(page.getByRole("slider")).toHaveAttribute("max", "5000000");
  expect(await page.evaluate("shown")).toEqual(expect.arrayContaining([2, 50, 98]));
});
