import type { Page } from "@playwright/test";
import { serve } from "./support/serve.ts";
import { setHidden, swipe } from "./support/spies.ts";
import { expect, test } from "./support/test.ts";

const ACTIONS = Number(process.env.SOAK_ACTIONS ?? 500);
/** Playwright slows down as a test's steps pile up, so a long run is many users, each with a seed. */
const ACTIONS_A_USER = Math.min(ACTIONS, 1000);
const KEYS = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"];
const COMMAND_KEYS = ["Space", "Space", "Enter", "Escape", "Escape", "p", "c", "r", "Tab"];

function seeded(seed: number): (below: number) => number {
  let state = seed;
  return (below) => Math.floor(((state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32) * below);
}

/** What is wrong with the grid by the game's own figures, or nothing. */
function inspect(): string | undefined {
  const count = (selector: string): number => document.querySelectorAll(selector).length;
  const { width, height } = (document.querySelector(".snake-board") as HTMLElement).dataset;
  const shown = [count(".snake-cell"), count(".is-snake"), count(".is-head")].join();
  const stated = [Number(width) * Number(height), document.querySelector(".snake-value")?.textContent, 1].join();
  return shown === stated ? undefined : `cells, segments and heads: ${shown}, not ${stated}`;
}

/** The cells' classes and the engine's own board, in the same text. */
function boards(): { grid: string; engine: string | undefined } {
  const symbols = Object.entries({ "is-head": "@", "is-snake": "o", "is-food": "*", "is-bonus": "$", "is-wall": "#", "is-portal": "%" });
  const symbol = ({ classList }: Element): string => (classList.length > 1 && symbols.find(([name]) => classList.contains(name))?.[1]) || ".";
  const rows = [...document.querySelectorAll(".snake-row")].map((row) => [...row.children].map(symbol).join(""));
  return { grid: rows.join("\n"), engine: document.getElementById("engine")?.textContent };
}

/** Sets one of the lists on show, or finds a control to click. */
function pickControl(choice: number): [number, number] | undefined {
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  const controls = [...scope.querySelectorAll("button, summary, select, [type=checkbox]")].filter((one) => one.checkVisibility());
  const control = controls[choice % controls.length];
  if (control instanceof HTMLSelectElement) {
    control.selectedIndex = (choice >> 8) % control.length;
    control.dispatchEvent(new Event("change", { bubbles: true }));
    return undefined;
  }
  control?.scrollIntoView({ block: "nearest" });
  const box = control?.getBoundingClientRect();
  return box && [box.x + box.width / 2, box.y + box.height / 2];
}

/** A reload plays the saved record through the engine afresh, so the grid must come out the same. */
async function reloadAndCompare(page: Page): Promise<void> {
  await hideAndShow(page);
  const isSaved = await page.evaluate("document.querySelector('[data-status=paused]') && Object.keys(localStorage).some((key) => key.includes('/game'))");
  const before = await page.evaluate(boards);
  await page.reload();
  await page.waitForSelector(".snake-game:focus");
  if (isSaved) expect(await page.evaluate(boards)).toEqual(before);
}

async function hideAndShow(page: Page): Promise<void> {
  for (const hidden of [true, false]) await setHidden(page, hidden);
}

const host = (await serve("target/inspected")).url;

test.use({ hasTouch: true, permissions: ["clipboard-write"] });

async function playAtRandom(page: Page, open: (link: string) => Promise<unknown>, seed: number): Promise<void> {
  // Twenty times the pace, so that moves fall between the actions.
  await page.addInitScript("{ const { setInterval } = window; window.setInterval = (run, delay) => setInterval(run, delay / 20); }");
  await page.addInitScript("{ const now = performance.now.bind(performance); performance.now = () => 20 * now(); }");
  await open(host);
  const random = seeded(seed);
  for (let action = 0; action < ACTIONS_A_USER; action++) {
    const roll = random(200);
    if (roll < 120) await page.keyboard.press(KEYS[random(4)]!);
    else if (roll < 165) await page.keyboard.press(COMMAND_KEYS[random(COMMAND_KEYS.length)]!);
    else if (roll < 190) await page.evaluate(pickControl, random(1 << 16)).then((point) => point && page.mouse.click(...point));
    else if (roll < 193) await swipe(page, [[150, 150], [100 + random(100), 100 + random(100)]]);
    else if (roll < 195) await page.touchscreen.tap(random(320), 80 + random(150));
    else if (roll < 197) await page.setViewportSize({ width: 320 + random(1000), height: 320 + random(600) });
    else if (roll < 199) await hideAndShow(page);
    else await reloadAndCompare(page);
    expect(await page.evaluate(inspect), `after action ${action}`).toBeUndefined();
    const { grid, engine } = await page.evaluate(boards);
    if (grid !== engine) expect(grid, `after action ${action}`).toBe(engine);
  }
}

for (let seed = 0; seed * ACTIONS_A_USER < ACTIONS; seed++) {
  test(`under random user ${seed} the grid always equals the engine's board`, async ({ page, open }) => {
    test.setTimeout(300_000);
    await playAtRandom(page, open, 2027 + seed);
  });
}
