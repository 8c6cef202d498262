import type { Page } from "@playwright/test";

/** Keeps `window.timers`, the live intervals and timeouts, and `window.ticks`, when intervals fired. */
export async function spyOnTimers(page: Page): Promise<void> {
  await page.addInitScript(`{
    const { setInterval, setTimeout, clearInterval, clearTimeout } = window;
    Object.assign(window, { timers: new Map(), ticks: [] });
    window.setInterval = (run, delay) => {
      const id = setInterval(() => (ticks.push([delay, performance.now()]), run()), delay);
      return timers.set(id, delay), id;
    };
    window.setTimeout = (run, delay) => {
      const id = setTimeout(() => (timers.delete(id), run()), delay);
      return timers.set(id, delay), id;
    };
    window.clearInterval = (id) => (timers.delete(id), clearInterval(id));
    window.clearTimeout = (id) => (timers.delete(id), clearTimeout(id));
  }`);
}

export function liveTimers(page: Page): Promise<number[]> {
  return page.evaluate("[...timers.values()].sort((a, b) => a - b)");
}

/** A headless page is never really hidden, so this tells it that it is. */
export async function setHidden(page: Page, hidden: boolean): Promise<void> {
  await page.evaluate((value) => {
    Object.defineProperty(document, "visibilityState", { value: value ? "hidden" : "visible", configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}

/** Drags one real finger through `path`, calling `whileDown` before it lifts. */
export async function swipe(page: Page, path: [number, number][], whileDown?: () => Promise<void>): Promise<void> {
  const devtools = await page.context().newCDPSession(page);
  for (const [index, [x, y]] of path.entries()) {
    await devtools.send("Input.dispatchTouchEvent", { type: index === 0 ? "touchStart" : "touchMove", touchPoints: [{ x, y }] });
  }
  await whileDown?.();
  await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await devtools.detach();
}

export function stored(page: Page): Promise<Record<string, string>> {
  return page.evaluate(() => ({ ...localStorage }));
}

export async function spyOnWasm(page: Page): Promise<void> {
  await page.addInitScript(`{
    const { instantiateStreaming } = WebAssembly;
    WebAssembly.instantiateStreaming = async (...all) => (window.loaded = await instantiateStreaming(...all));
  }`);
}

export function wasmBytes(page: Page): Promise<number> {
  return page.evaluate("loaded.instance.exports.memory.buffer.byteLength");
}
