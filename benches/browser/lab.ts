import { cpSync, readFileSync } from "node:fs";
import { chromium, type CDPSession, type Page } from "@playwright/test";
import { buildSync } from "esbuild";
import { launchOptions } from "../../e2e/support/browser.ts";
import { serve } from "../../e2e/support/serve.ts";

cpSync("benches/browser/rivals", "target/rivals", { recursive: true });
buildSync({ entryPoints: ["benches/browser/rivals/react.ts"], outdir: "target/rivals", bundle: true, minify: true });

export const samples = Number(process.env.SAMPLES ?? 5);
export const browser = await chromium.launch(launchOptions);
export const game = (await serve("dist")).url;
export const rivals = (await serve("target/rivals")).url;
export const host = (await serve("examples/csr-host/dist", { single: true })).url;

export interface Probe {
  page: Page;
  devtools: CDPSession;
  /** Milliseconds of main-thread CPU so far: script, style, layout and paint. */
  cpu: () => Promise<number>;
}

/** Runs `measure` on a fresh page. Locators slow a page down, so it should use only `evaluate` and the keyboard. */
export async function probe<T>(measure: (probe: Probe) => Promise<T>): Promise<T> {
  const context = await browser.newContext({ viewport: { width: 1440, height: 900 } });
  const page = await context.newPage();
  // The TypeScript loader wraps named functions in this, and they are sent to the page as text.
  await page.addInitScript("globalThis.__name = (value) => value");
  const devtools = await context.newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const cpu = async (): Promise<number> => {
    const { metrics } = await devtools.send("Performance.getMetrics");
    return 1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? NaN);
  };
  try {
    return await measure({ page, devtools, cpu });
  } finally {
    await context.close();
  }
}

export async function until(page: Page, expression: string): Promise<void> {
  for (let tries = 0; !(await page.evaluate(`Boolean(${expression})`)); tries++) {
    if (tries > 1500) throw new Error(`Timed out on: ${expression}`);
    await page.waitForTimeout(20);
  }
}

export async function openGame(page: Page, url: string): Promise<void> {
  await page.goto(url);
  await until(page, "document.querySelector('.snake-cell')");
  await page.evaluate("document.querySelector('.snake-game').focus()");
}

export function recording(name: string): string {
  return readFileSync(`target/recordings/${name}.txt`, "utf8");
}

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return ((sorted[(sorted.length - 1) >> 1] ?? NaN) + (sorted[sorted.length >> 1] ?? NaN)) / 2;
}

export async function medianOf(measure: () => Promise<number>): Promise<number> {
  const values: number[] = [];
  while (values.length < samples) values.push(await measure());
  return median(values);
}

export function printTable(title: string, rows: string[][]): void {
  const [head = [], ...body] = rows;
  const lines = [head, head.map(() => "---"), ...body].map((row) => `| ${row.join(" | ")} |`);
  console.log(`\n${title}\n\n${lines.join("\n")}`);
}

export const ms = (value: number): string => `${value.toFixed(value < 10 ? 2 : 0)} ms`;
export const times = (value: number): string => `${value.toFixed(2)}×`;

export async function painted(page: Page): Promise<void> {
  await page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))");
}
