import { readdirSync, readFileSync } from "node:fs";
import { brotliCompressSync } from "node:zlib";
import { printTable } from "./lab.ts";

function kilobytes(folder: string): number {
  const sizes = readdirSync(folder).map((file) => brotliCompressSync(readFileSync(`${folder}/${file}`)).length);
  return sizes.reduce((sum, size) => sum + size) / 1000;
}

export function download(): void {
  const bare = kilobytes("target/weights/bare");
  const added = (host: string): string => `+${(kilobytes(`target/weights/${host}`) - bare).toFixed(0)} KB`;
  printTable("The download in Brotli, all files together", [
    ["", "Size"],
    ["The whole page", `${kilobytes("dist").toFixed(0)} KB`],
    ["A bare Leptos host", `${bare.toFixed(0)} KB`],
    ["With `<SnakeBoard/>`", added("board")],
    ["With `<SnakeGame/>`", added("game")],
  ]);
}
