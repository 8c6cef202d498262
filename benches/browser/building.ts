import type { Page } from "@playwright/test";
import { game, medianOf, ms, openGame, painted, printTable, probe, rivals, times, until } from "./lab.ts";

const link = (side: number): string => `${game}?mode=arcade&seed=11&width=${side}&height=${side}`;

/** The CPU that `action` costs, up to the frame that shows it. */
function cost(prepare: (page: Page) => Promise<unknown>, action: (page: Page) => Promise<unknown>): Promise<number> {
  return medianOf(() =>
    probe(async ({ page, cpu }) => {
      await prepare(page);
      await page.waitForTimeout(500);
      const before = await cpu();
      await action(page);
      await painted(page);
      return (await cpu()) - before;
    }),
  );
}

async function openSettings(page: Page, side: number): Promise<void> {
  await openGame(page, link(side));
  await page.evaluate("document.querySelector('[aria-label=Settings]').click()");
  await until(page, "document.querySelector('[type=number]')");
}

const change = (selector: string, value: string | number) => (page: Page) =>
  page.evaluate(`Object.assign(document.querySelector("${selector}"), { value: "${value}" }).dispatchEvent(new Event("change"))`);

function plainScript(side: number): Promise<number> {
  const build = `for (let y = 0; y < ${side}; y++) {
    const row = document.body.appendChild(document.createElement("div"));
    row.className = "row";
    for (let x = 0; x < ${side}; x++) row.appendChild(document.createElement("span")).className = "cell";
  }`;
  return cost((page) => page.goto(`${rivals}empty.html`), (page) => page.evaluate(build));
}

const ACTIONS: Record<string, (side: number) => Promise<number>> = {
  "First playable frame": (side) => 
    medianOf(() =>
      probe(async ({ page, cpu }) => {
        await openGame(page, link(side));
        await painted(page);
        return cpu();
      }),
    ),
  "New game": (side) =>
    cost(
      async (page) => {
        await openGame(page, `${link(side)}&interval=2000`);
        await page.keyboard.press("ArrowUp");
        await page.keyboard.press("p");
      },
      (page) => page.keyboard.press("r"),
    ),
  "Change of size": (side) => cost((page) => openSettings(page, side - 1), change("[type=number]", side)),
  "Change of theme": (side) => cost((page) => openSettings(page, side), change("[aria-label=Theme]", "lcd")),
};

export async function building(): Promise<void> {
  const [plainSmall, plainLarge] = [await plainScript(31), await plainScript(128)];
  const rows = [["The same cells in plain script", ms(plainSmall), ms(plainLarge), times(plainLarge / plainSmall)]];
  for (const [name, measure] of Object.entries(ACTIONS)) {
    const [small, large] = [await measure(31), await measure(128)];
    rows.push([name, `${ms(small)} (${times(small / plainSmall)})`, `${ms(large)} (${times(large / plainLarge)})`, times(large / small)]);
  }
  printTable("CPU to build the board, with the ratio to plain script", [["", "31×31", "128×128", "Growth (cells: 17×)"], ...rows]);
}
