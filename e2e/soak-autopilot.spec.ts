import { spyOnWasm, wasmBytes } from "./support/spies.ts";
import { expect, test } from "./support/test.ts";

const AUTOPILOT_SECONDS = Number(process.env.SOAK_SECONDS ?? 10);

test.use({ viewport: { width: 400, height: 500 } });

test("memory, nodes and listeners stay flat under the autopilot", async ({ page, open }) => {
  test.setTimeout(60_000 + 2000 * AUTOPILOT_SECONDS);
  await spyOnWasm(page);
  await open("?autopilot=on&width=8&height=6&foods=3&bonus=on&interval=20");
  const devtools = await page.context().newCDPSession(page);
  const playFor = async (seconds: number): Promise<object> => {
    await page.evaluate(async (milliseconds) => {
      const hasEnded = (): boolean => document.querySelector("[data-status=won], [data-status=over]") !== null;
      for (const end = Date.now() + milliseconds; Date.now() < end || !hasEnded(); ) {
        document.querySelector<HTMLElement>("[aria-label=Autopilot][aria-pressed=false]")?.click();
        await new Promise((next) => setTimeout(next, 100));
      }
    }, 1000 * seconds);
    await devtools.send("HeapProfiler.collectGarbage");
    await devtools.send("HeapProfiler.collectGarbage");
    const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
    return { nodes, jsEventListeners, wasmBytes: await wasmBytes(page) };
  };
  const settled = await playFor(Math.min(AUTOPILOT_SECONDS, 120));
  const last = await playFor(AUTOPILOT_SECONDS);
  console.log(settled, last);
  expect(last).toEqual(settled);
});
