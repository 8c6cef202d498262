import { game, medianOf, ms, openGame, printTable, probe, recording, until } from "./lab.ts";
import { ours } from "./move-cost.ts";

type Span = [start: number, end: number];

/** Keeps `window.moves`: when the grid changed, and the index of the head's row then. */
const WATCH_MOVES = `{
  window.moves = [];
  const board = document.querySelector(".snake-board");
  const note = () => {
    const head = board.querySelector(".is-head");
    if (head !== window.lastHead) moves.push([performance.now(), [...board.children].indexOf(head.parentNode)]);
    window.lastHead = head;
  };
  new MutationObserver(note).observe(board, { subtree: true, attributes: true });
}`;

const period = (): Promise<string> =>
  probe(async ({ page }) => {
    await ours(128)(page, "ArrowRight");
    await page.evaluate(WATCH_MOVES);
    await page.waitForTimeout(50_000);
    await until(page, "moves.length > 1000");
    const mean = await page.evaluate<number>("(moves[1000][0] - moves[0][0]) / 1000");
    return `${mean.toFixed(2)} ms (${(2 * Math.abs(mean - 50)).toFixed(2)}% off)`;
  });

const latency = (): Promise<string> =>
  probe(async ({ page }) => {
    await ours(100)(page, "ArrowRight");
    await page.evaluate(WATCH_MOVES);
    await page.evaluate("addEventListener('keydown', () => (window.movesAtKey = moves.length), true)");
    let onTheNextTick = 0;
    for (let turn = 0; turn < 40; turn++) {
      await page.waitForTimeout(110 + turn);
      await page.keyboard.press(turn % 2 === 0 ? "ArrowDown" : "ArrowRight");
      await until(page, "moves.length > movesAtKey");
      const changedRow = await page.evaluate<boolean>("moves[movesAtKey][1] !== moves[movesAtKey - 1][1]");
      if (changedRow === (turn % 2 === 0)) onTheNextTick++;
    }
    return `${onTheNextTick} of 40`;
  });

const frameRate = (side: number): Promise<string> =>
  probe(async ({ page, devtools }) => {
    await ours(side, "interval=135&smooth=on")(page, "ArrowDown");
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    const frames = await page.evaluate<number>(`new Promise((done) => {
      let frames = 0;
      const count = (end) => (now) => (now < end ? (frames++, requestAnimationFrame(count(end))) : done(frames));
      requestAnimationFrame((now) => count(now + 5000)(now));
    })`);
    return `${(frames / 5).toFixed(1)} a second`;
  });

const fastForward = (): Promise<string> =>
  probe(async ({ page }) => {
    await openGame(page, `${game}?autopilot=on&width=30&height=30&seed=4242`);
    await page.evaluate(`window.longest = 0;
      new PerformanceObserver((list) => list.getEntries().forEach(({ duration }) => (longest = Math.max(longest, duration)))).observe({ type: "longtask" });
      document.querySelector("[aria-label=Fast-forward]").click()`);
    const start = performance.now();
    while ((await page.evaluate("document.querySelector('.snake-game').dataset.status")) === "running") await page.waitForTimeout(250);
    const longest = await page.evaluate<number>("longest");
    return `${((performance.now() - start) / 1000).toFixed(0)} s, ${longest ? `longest task ${ms(longest)}` : "no task over 50 ms"}`;
  });

const opening = (name: string): Promise<number> =>
  medianOf(() =>
    probe(async ({ page, cpu }) => {
      await openGame(page, `${game}#replay=${recording(name)}`);
      return cpu();
    }),
  );

const slowestSeek = (): Promise<number> =>
  probe(async ({ page }) => {
    await openGame(page, `${game}#replay=${recording("5000000-moves")}`);
    return page.evaluate<number>(`(async () => {
      const slider = document.querySelector("[type=range]");
      let slowest = 0;
      for (const value of [5000000, 4999999, 1, 3699999, 3699998, 1000000, 4999990, 4899999]) {
        await new Promise((next) => setTimeout(next, 100));
        const start = performance.now();
        Object.assign(slider, { value }).dispatchEvent(new Event("input"));
        for (let turn = 0; turn < 10; turn++) await null;
        document.body.offsetHeight;
        slowest = Math.max(slowest, performance.now() - start);
      }
      return slowest;
    })()`);
  });

/** Keeps `moves`, each from its timer to its frame, and `saves`, the tasks that wrote the game. */
function watchSaves(): void {
  const seen = Object.assign(window, { moves: [] as Span[], saves: [] as Span[] });
  const [setInterval, setTimeout] = [window.setInterval.bind(window), window.setTimeout.bind(window)];
  const setItem = localStorage.setItem.bind(localStorage);
  let writes = 0;
  Storage.prototype.setItem = (key, value) => {
    writes++;
    setItem(key, value);
  };
  const watched = (run: () => void, isMove: boolean) => (): void => {
    const [start, writesBefore] = [performance.now(), writes];
    run();
    if (writes > writesBefore) seen.saves.push([start, performance.now()]);
    if (isMove) requestAnimationFrame(() => seen.moves.push([start, performance.now()]));
  };
  Object.assign(window, {
    setInterval: (run: () => void, delay: number) => setInterval(watched(run, delay === 50), delay),
    setTimeout: (run: () => void, delay: number) => setTimeout(watched(run, false), delay),
  });
}

const longSaves = (): Promise<string> =>
  probe(async ({ page }) => {
    await page.addInitScript(`localStorage.setItem("leptos-snake/page/game", "${recording("500000-moves")}")`);
    await page.addInitScript(watchSaves);
    await openGame(page, game);
    await page.evaluate("document.querySelector('[aria-label=Autopilot]').click()");
    await until(page, "saves.length === 8 && moves.at(-1)[0] > saves[7][1]");
    const [moves, saves] = await page.evaluate<[Span[], Span[]]>("[moves, saves]");
    // From when a move is due, one period after the last, until its frame.
    const waits = moves.slice(1).map(([, frame], index): Span => [(moves[index]?.[0] ?? NaN) + 50, frame]);
    const heldUp = waits.filter(([due, frame]) => saves.some(([start, end]) => start < frame && end > due));
    return `${heldUp.length}; the slowest save takes ${ms(Math.max(...saves.map(([start, end]) => end - start)))}`;
  });

export async function timing(): Promise<void> {
  printTable("Timing in the page", [
    ["", "Measured"],
    ["The real period over 1,000 moves at 50 ms", await period()],
    ["Keys shown on the next tick", await latency()],
    ["Frames while gliding under 4× CPU throttling, 31×31", await frameRate(31)],
    ["The same at 100×100", await frameRate(100)],
    ["Fast-forward fills 30×30", await fastForward()],
    ["CPU to load the page with a replay of 10,000 moves", ms(await opening("10000-moves"))],
    ["The same with 100,000", ms(await opening("100000-moves"))],
    ["The same with 5,000,000", ms(await opening("5000000-moves"))],
    ["The slowest seek in 5,000,000 moves", ms(await slowestSeek())],
    ["Moves at 50 ms held up by eight saves of a game of 500,000 moves", await longSaves()],
  ]);
}
