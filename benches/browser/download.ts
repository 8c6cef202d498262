import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { brotliCompressSync } from "node:zlib";
import { serve } from "../../e2e/support/serve.ts";
import { medianOf, printTable, probe, until } from "./lab.ts";

function kilobytes(folder: string): number {
  const sizes = readdirSync(folder).map((file) => brotliCompressSync(readFileSync(`${folder}/${file}`)).length);
  return sizes.reduce((sum, size) => sum + size) / 1000;
}

/** Seconds from asking for the page until a frame shows the game with focus, at 1.6 Mbit/s and 150 ms. */
async function firstVisit(): Promise<number> {
  const folder = "target/compressed";
  rmSync(folder, { recursive: true, force: true });
  cpSync("dist", folder, { recursive: true });
  for (const file of readdirSync(folder)) writeFileSync(`${folder}/${file}.br`, brotliCompressSync(readFileSync(`${folder}/${file}`)));
  const { url } = await serve(folder);
  return medianOf(() =>
    probe(async ({ page, devtools }) => {
      await devtools.send("Network.enable");
      await devtools.send("Network.emulateNetworkConditions", { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 94_000 });
      await page.addInitScript("addEventListener('focusin', () => requestAnimationFrame(() => setTimeout(() => (window.playable ??= performance.now()))))");
      await page.goto(url);
      await until(page, "window.playable");
      return (await page.evaluate<number>("playable")) / 1000;
    }),
  );
}

export async function download(): Promise<void> {
  const bare = kilobytes("target/weights/bare");
  const added = (host: string): string => `+${(kilobytes(`target/weights/${host}`) - bare).toFixed(0)} KB`;
  printTable("The download in Brotli, all files together", [
    ["", "Size"],
    ["The whole page", `${kilobytes("dist").toFixed(0)} KB`],
    ["Playable on a first visit, at 1.6 Mbit/s and 150 ms", `${(await firstVisit()).toFixed(2)} s`],
    ["A bare Leptos host", `${bare.toFixed(0)} KB`],
    ["With `<SnakeBoard/>`", added("board")],
    ["With `<SnakeGame/>`", added("game")],
  ]);
}
