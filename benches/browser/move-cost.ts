import type { Page } from "@playwright/test";
import { game, median, openGame, probe, samples, until } from "./lab.ts";

/** Long enough to take in one periodic save. */
const SAMPLE_MS = 3000;
const WARM_UP_MS = 700;

/** Gets a page moving, across or down. */
export type Subject = (page: Page, key: "ArrowRight" | "ArrowDown") => Promise<void>;

export const playing =
  (url: string): Subject =>
  async (page, key) => {
    await openGame(page, url);
    await page.keyboard.press(key);
  };

export const ours = (side: number, extra = ""): Subject =>
  playing(`${game}?mode=arcade&seed=11&width=${side}&height=${side}&interval=50&edges=wrap&smooth=off&${extra}`);

/** The same subject, with a turn before every second move. */
export const winding =
  (subject: Subject): Subject =>
  async (page, key) => {
    await page.addInitScript("window.winds = true");
    await subject(page, key);
  };

/** Counts the ticks of a page's game timer, so that one that falls behind is not flattered. */
function countTicks(): void {
  const counter = Object.assign(window, { ticks: 0 });
  const setInterval = window.setInterval.bind(window);
  const counted = (handler: () => void, delay: number): unknown =>
    setInterval(() => {
      if (delay < 1000) counter.ticks++;
      if (delay < 1000 && "winds" in window && counter.ticks % 2 === 0) {
        const key = counter.ticks % 4 === 0 ? "ArrowDown" : "ArrowRight";
        document.activeElement?.dispatchEvent(new KeyboardEvent("keydown", { key, code: key, bubbles: true }));
      }
      handler();
    }, delay);
  Object.assign(window, { setInterval: counted });
}

function sample(subject: Subject, round: number): Promise<number> {
  return probe(async ({ page, devtools, cpu }) => {
    await page.addInitScript(countTicks);
    await subject(page, round % 2 === 0 ? "ArrowRight" : "ArrowDown");
    await devtools.send("HeapProfiler.collectGarbage");
    await until(page, "ticks > 0");
    await page.waitForTimeout(WARM_UP_MS);
    const ticksBefore = await page.evaluate<number>("ticks");
    const before = await cpu();
    await page.waitForTimeout(SAMPLE_MS);
    const spent = (await cpu()) - before;
    const ticks = (await page.evaluate<number>("ticks")) - ticksBefore;
    const status = await page.evaluate("document.querySelector('.snake-game')?.dataset.status ?? 'running'");
    if (status !== "running" || ticks === 0) throw new Error(`The game stopped during a sample at ${page.url().slice(0, 200)}`);
    return spent / ticks;
  });
}

/** The median CPU per move of each subject. They take turns, so that drift hits them alike. */
export async function moveCosts<Name extends string>(subjects: Record<Name, Subject>): Promise<Record<Name, number>> {
  const runs = (Object.entries(subjects) as [Name, Subject][]).map(([name, subject]) => ({ name, subject, costs: [] as number[] }));
  for (let round = 0; round < samples; round++) {
    for (const { subject, costs } of runs) costs.push(await sample(subject, round));
  }
  return Object.fromEntries(runs.map(({ name, costs }) => [name, median(costs)])) as Record<Name, number>;
}
