import { AxeBuilder } from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { STEPS, type Way } from "./support/game.ts";
import { expect, test } from "./support/test.ts";

async function expectAccessible(page: Page, where: string): Promise<void> {
  await page.evaluate(() => document.getAnimations().forEach((one) => one.effect?.getComputedTiming().endTime !== Infinity && one.finish()));
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join()}`), where).toEqual([]);
}

for (const theme of ["light", "dark", "contrast", "lcd", "original"]) {
  test(`axe finds nothing in any status or panel: ${theme}`, async ({ page, open }) => {
    const game = await open(`?mode=retro&width=4&height=4&step=on&theme=${theme}&seed=1&foods=10&edges=soft`);
    const laps = "Up Left Left Up Right Right Right Down Down Down Left Left Left Up Right Right".split(" ");
    await expectAccessible(page, "ready");
    await game.press("Space");
    await expectAccessible(page, "running");
    await game.press("p");
    await expectAccessible(page, "paused");
    await game.press("ArrowRight", "ArrowRight");
    await game.is("over");
    await expectAccessible(page, "over");
    await game.press("r", ...[...laps, ...laps, ...laps].map((way) => `Arrow${way}`));
    await game.is("won");
    await expectAccessible(page, "won");
    for (const panel of ["Settings", "Scores", "How to play"]) {
      await game.button(panel).click();
      for (const fold of await page.locator("summary").all()) await fold.click();
      await expectAccessible(page, panel);
      await game.press("Escape");
    }
    await game.button("Scores").click();
    await page.getByRole("link", { name: "Watch" }).first().click();
    await expect(page.getByRole("slider")).toBeVisible();
    await expectAccessible(page, "replay");
  });
}

test("the cells stay out of the accessibility tree", async ({ page, open }) => {
  await open("?width=100&height=100");
  const { nodes } = await (await page.context().newCDPSession(page)).send("Accessibility.getFullAXTree");
  expect(nodes.length).toBeLessThan(150);
});

test("Tab reaches every control with a visible ring, and leaves again", async ({ page, open }) => {
  const game = await open();
  const reached: string[] = [];
  for (let stop = 0; stop < 20; stop++) {
    await game.press("Tab");
    const focused = game.root.locator(":focus-visible");
    if ((await focused.count()) === 0) break;
    await expect(focused).toHaveCSS("outline-style", "solid");
    reached.push((await focused.getAttribute("aria-label")) ?? (await focused.innerText()));
  }
  expect(reached).toEqual(["Step mode", "Play", "New game", "Mute", "Play", "Mode", "Autopilot", "Scores", "How to play", "Settings"]);
  await expect(page.locator(".snake-game:focus-within")).toHaveCount(0);
});

test("a player who only listens reaches a score of 5", async ({ page, open }) => {
  const game = await open("?mode=retro&seed=12");
  await game.press("Tab", "Enter");
  const speech = page.locator("[aria-live=polite].snake-announcer");
  await expect(speech).toContainText("Food");
  let heard = "";
  for (let move = 0; move < 300 && !(heard = (await speech.textContent()) ?? "").includes("Score 5."); move++) {
    const behind = { up: "Down", right: "Left", down: "Up", left: "Right" }[/Heading (\w+)/.exec(heard)?.[1] ?? ""];
    const safe = (Object.keys(STEPS) as Way[]).filter((way) => way !== behind && !heard.includes(`${way}:`));
    const food = /Food [^.]*/.exec(heard)?.[0] ?? "";
    await game.press(`Arrow${safe.find((way) => food.includes(way.toLowerCase())) ?? safe[0]}`);
  }
  expect(heard).toContain("Score 5.");
});

test("timed play announces events, not moves", async ({ page, openStill }) => {
  const game = await openStill("?mode=retro&seed=1");
  await page.evaluate(`{
    const region = document.querySelector(".snake-announcer");
    window.said = [];
    new MutationObserver(() => said.push(region.textContent)).observe(region, { subtree: true, characterData: true, childList: true });
  }`);
  await game.eat(1);
  await game.crash();
  expect(await page.evaluate("said")).toEqual(["Score 1.", "Game over, You hit the edge. Score 1."]);
});

for (const [locale, link, tag, title] of [
  ["zh-CN", "", "zh-Hans", "贪吃蛇"],
  ["zh-HK", "", "zh-Hant", "貪食蛇"],
  ["de", "", "en", "Snake"],
  ["en", "&lang=ZH-hant", "zh-Hant", "貪食蛇"],
] as const) {
  test.describe(`${locale}${link}`, () => {
    test.use({ locale });

    test("picks the language for every word", async ({ page, open }) => {
      const game = await open(`?width=0${link}`);
      await expect(page).toHaveTitle(title);
      await expect(page.locator("html")).toHaveAttribute("lang", tag);
      await game.root.locator(".snake-tools > button").last().click();
      for (const fold of await page.locator("summary").all()) await fold.click();
      const words = await game.root.evaluate((root: HTMLElement) =>
        [root.innerText, ...[...root.querySelectorAll("[aria-label]")].map((element) => element.ariaLabel)].join(" "),
      );
      if (tag !== "en") expect(new Set(words.match(/[A-Za-z]{2,}/g))).toEqual(new Set(["width", "English"]));
    });
  });
}
