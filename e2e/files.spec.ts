import { readdirSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { expect, test } from "./support/test.ts";

test("the published files do not name the builder's home folder", () => {
  const files = readdirSync("dist", { withFileTypes: true }).filter((entry) => entry.isFile()).map(({ name }) => name);
  expect(files).toContainEqual(expect.stringMatching(/\.wasm$/));
  expect(files.filter((name) => readFileSync(`dist/${name}`).includes(`${homedir()}/.`))).toEqual([]);
});
