import { game, host, ms, painted, printTable, recording, rivals, times, until } from "./lab.ts";
import { moveCosts, ours, playing, winding, type Subject } from "./move-cost.ts";

const plain =
  (layout: "table" | "flat", side: number): Subject =>
  async (page, key) => {
    await page.goto(`${rivals}plain.html?layout=${layout}&side=${side}`);
    await page.keyboard.press(key);
  };

const react =
  (side: number): Subject =>
  async (page, key) => {
    await page.goto(`${rivals}react.html?side=${side}`);
    await until(page, "document.querySelector('.snakeBoard > div')");
    await page.evaluate("document.querySelector('.snakeBoard > div').click()");
    await painted(page);
    await page.keyboard.press(key);
  };

export async function rivalry(): Promise<void> {
  const cost = await moveCosts({
    ours31: ours(31),
    ours100: ours(100),
    flat31: plain("flat", 31),
    flat100: plain("flat", 100),
    table31: plain("table", 31),
    table100: plain("table", 100),
    react31: react(31),
    react100: react(100),
  });
  const row = (name: string, cell: (side: 31 | 100) => string): string[] => [name, cell(31), cell(100)];
  printTable("Main-thread CPU per move: plain steps at 50 ms, saving on", [
    ["", "31×31", "100×100"],
    row("A flat grid in plain script", (side) => ms(cost[`flat${side}`])),
    row("Ours", (side) => ms(cost[`ours${side}`])),
    row("Ours over the flat grid", (side) => times(cost[`ours${side}`] / cost[`flat${side}`])),
    row("The plain table over ours", (side) => times(cost[`table${side}`] / cost[`ours${side}`])),
    row("react-snake-lib over ours", (side) => times(cost[`react${side}`] / cost[`ours${side}`])),
  ]);
}

const inSkin =
  (skin: string, subject: Subject): Subject =>
  async (page, key) => {
    await subject(page, key);
    for (const label of ["Settings", skin, "Close"]) await page.evaluate(`document.querySelector("[aria-label=${label}]:not(dialog:not([open]) *)").click()`);
    await page.evaluate("document.querySelector('.snake-game').focus()");
    await page.keyboard.press(key);
  };

export async function gliding(): Promise<void> {
  const rival = (kind: "sprites" | "canvas"): Subject => async (page, key) => {
    await page.goto(`${rivals}gliding.html?kind=${kind}`);
    await page.keyboard.press(key);
  };
  const subjects = { small: ours(31, "interval=135&smooth=on"), large: ours(100, "interval=135&smooth=on"), sprites: rival("sprites"), canvas: rival("canvas") };
  const columns = [await moveCosts(subjects), await moveCosts(Object.fromEntries(Object.entries(subjects).map(([name, one]) => [name, winding(one)])) as typeof subjects)];
  const row = (name: string, cell: (cost: Record<keyof typeof subjects, number>) => string): string[] => [name, ...columns.map(cell)];
  printTable("Main-thread CPU per gliding move at 135 ms", [
    ["", "Straight", "Winding"],
    row("Ours at 31×31", (cost) => ms(cost.small)),
    row("Ours over two sprites in plain script", (cost) => times(cost.small / cost.sprites)),
    row("A canvas redrawn every frame, over ours", (cost) => times(cost.canvas / cost.small)),
    row("Ours at 100×100 over 31×31", (cost) => times(cost.large / cost.small)),
  ]);
}

export async function themes(): Promise<void> {
  const names = ["dark", "contrast", "lcd", "original", "tiger"];
  const subjects = names.flatMap((name) => [31, 100].map((side) => [`${name}${side}`, name === "tiger" ? inSkin("Tiger", ours(side)) : ours(side, `theme=${name}&mode=marathon`)]));
  const cost = await moveCosts<string>({ 31: plain("flat", 31), 100: plain("flat", 100), ...(Object.fromEntries(subjects) as Record<string, Subject>) });
  const overFlat = (name: string, side: number): string => times((cost[`${name}${side}`] ?? NaN) / (cost[side] ?? NaN));
  printTable("A move over the flat grid, by theme and skin", [
    ["", "31×31", "100×100"],
    ...names.map((name) => [name, overFlat(name, 31), overFlat(name, 100)]),
  ]);
}

export async function variants(): Promise<void> {
  // Across only: these would otherwise run into themselves or a wall.
  const across = (subject: Subject): Subject => (page) => subject(page, "ArrowRight");
  const cost = await moveCosts({
    short: across(ours(100)),
    long: across(playing(`${game}?beat=on&smooth=off#replay=${recording("long-snake")}`)),
    plain: across(ours(128)),
    options: across(ours(128, "maze=fort&foods=10&bonus=on&portals=on&peaceful=on")),
    standalone: ours(31),
    embedded: playing(`${host}benchmark`),
  });
  const row = (name: string, first: number, second: number): string[] => [name, ms(first), ms(second), times(first / second)];
  printTable("A move in one setting against another", [
    ["", "First", "Second", "Ratio"],
    row("A snake of 5,000 cells against 4, at 100×100", cost.long, cost.short),
    row("Every option against none, at 128×128", cost.options, cost.plain),
    row("Embedded against standalone, at 31×31", cost.embedded, cost.standalone),
  ]);
}
