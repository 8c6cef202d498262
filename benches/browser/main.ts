import { building } from "./building.ts";
import { download } from "./download.ts";
import { browser } from "./lab.ts";
import { gliding, rivalry, themes, variants } from "./moves.ts";
import { timing } from "./timing.ts";

const TABLES = { moves: rivalry, gliding, themes, variants, building, timing, download };
const wanted = process.argv.slice(2);

for (const [name, print] of Object.entries(TABLES)) {
  if (wanted.length === 0 || wanted.includes(name)) await print();
}
await browser.close();
