import type { Locator } from "@playwright/test";
import { expect, phone, test } from "./support/test.ts";

const MODES = ["classic", "marathon", "pocket", "relaxed", "retro", "arcade"];

/** The grey level of every pixel of an element, row by row. */
async function greys(element: Locator): Promise<number[][]> {
  const png = (await element.screenshot({ animations: "disabled" })).toString("base64");
  return element.page().evaluate(async (data) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(data), (character) => character.charCodeAt(0))]));
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d") as OffscreenCanvasRenderingContext2D;
    context.drawImage(image, 0, 0);
    const pixels = context.getImageData(0, 0, image.width, image.height).data;
    const grey = (at: number): number => 0.21 * (pixels[at] ?? 0) + 0.72 * (pixels[at + 1] ?? 0) + 0.07 * (pixels[at + 2] ?? 0);
    return Array.from({ length: image.height }, (_, y) => Array.from({ length: image.width }, (_, x) => grey(4 * (y * image.width + x))));
  }, png);
}

const SCREENS = [[320, 568], [360, 640], [375, 667], [414, 896], [568, 320], [667, 375], [844, 390], [768, 1024], [1920, 1080]] as const;

for (const [width, height] of SCREENS) {
  test.describe(`${width}×${height}`, () => {
    const isPhone = Math.min(width, height) < 500;
    test.use({ ...(isPhone ? phone : {}), viewport: { width, height } });

    test("every mode fits without scrolling, with square cells", async ({ page, open }) => {
      for (const mode of MODES) {
        const game = await open(`?mode=${mode}`);
        const box = async (selector: string) => (await game.root.locator(selector).first().boundingBox())!;
        for (const element of await game.root.locator(".snake-board, .snake-score, .snake-icon-button:visible, .snake-pad-key:visible").all()) {
          await expect(element, mode).toBeInViewport({ ratio: 0.999 });
        }
        expect(await page.evaluate("[document.documentElement.scrollWidth, document.documentElement.scrollHeight]")).toEqual([width, height]);
        const [board, cell] = [await box(".snake-board"), await box(".snake-cell")];
        expect(cell.width).toBeCloseTo(cell.height, 2);
        if (!isPhone) continue;
        if (width < height) expect(board.width / width, mode).toBeGreaterThanOrEqual(0.92);
        else expect(board.height / height, mode).toBeGreaterThanOrEqual(0.7);
        const key = await box(".snake-pad-key");
        expect(Math.min(key.width, key.height)).toBeGreaterThanOrEqual(44);
      }
    });
  });
}

for (const zoom of [0.8, 1, 1.25, 1.5]) {
  test(`the snake has no seams at ${zoom * 100}% zoom`, async ({ playwright, launchOptions, site }) => {
    // An emulated scale factor lays out in CSS pixels. This one works as a browser's zoom does.
    const args = [...(launchOptions.args ?? []), `--force-device-scale-factor=${zoom}`, "--window-size=901,777"];
    const browser = await playwright.chromium.launch({ ...launchOptions, args });
    const page = await browser.newPage({ viewport: null });
    for (const [key, smooth] of [["ArrowRight", "on"], ["ArrowDown", "on"], ["ArrowDown", "off"]] as const) {
      await page.goto(`${site}?mode=marathon&width=23&height=23&seed=${key.length}&step=on&smooth=${smooth}`);
      await page.addStyleTag({ content: ".snake-board * { --snake-use-marking: #0000 !important } .snake-bite { display: none !important }" });
      for (let move = 0; move < 6; move++) await page.locator(".snake-game").press(key);
      const pixels = await greys(page.locator(".snake-board"));
      const [cell, across] = [pixels.length / 23, key === "ArrowRight"];
      const line = across ? pixels[Math.floor(11.5 * cell)]! : pixels.map((row) => row[Math.floor(11.5 * cell)]!);
      // From inside the tail's sprite to inside the head's.
      const body = line.slice(Math.ceil(13.4 * cell), Math.floor(17.2 * cell));
      expect(Math.max(...body), "the body is drawn").toBeLessThan(160);
      expect(Math.max(...body) - Math.min(...body), `${key} ${smooth}`).toBeLessThan(4);
      await page.evaluate("dispatchEvent(new Event('pagehide')), localStorage.clear()");
    }
    await browser.close();
  });
}

for (const look of ["light", "dark", "contrast", "lcd", "original", "forced colours"]) {
  test(`every kind of cell differs in greyscale: ${look}`, async ({ page, open }) => {
    const forced = look === "forced colours";
    await page.emulateMedia({ forcedColors: forced ? "active" : "none" });
    const game = await open(`?mode=retro&maze=box&portals=on&seed=5&smooth=off&theme=${forced ? "light" : look}`);
    await page.addStyleTag({ content: ".snake-card { display: none !important }" });
    const kinds = [".is-head", ".is-to-right", ".is-food", ".is-wall", ".is-portal"];
    const pictures = [];
    for (const kind of kinds) pictures.push((await greys(game.root.locator(kind).first())).flat());
    for (const [index, one] of pictures.entries()) {
      for (const [offset, other] of pictures.slice(index + 1).entries()) {
        const unlike = one.filter((grey, at) => Math.abs(grey - (other[at] ?? grey)) > 25).length / one.length;
        expect(unlike, `${kinds[index]} against ${kinds[index + 1 + offset]}`).toBeGreaterThan(0.12);
      }
    }
  });
}

test("the snake glides unless the link or the visitor asks for plain steps", async ({ page, open }) => {
  for (const [link, reducedMotion, glides] of [["", "no-preference", true], ["&smooth=off", "no-preference", false], ["", "reduce", false]] as const) {
    await page.emulateMedia({ reducedMotion });
    const game = await open(`?mode=arcade&interval=2000&seed=${link.length + reducedMotion.length}${link}`);
    await game.press("ArrowUp");
    const moving = await game.root.locator(".snake-head").evaluate((head) => head.getAnimations({ subtree: true }).length);
    expect(moving > 0).toBe(glides);
  }
});

for (const [width, height] of [[320, 568], [360, 640], [568, 320], [1280, 800]] as const) {
  test.describe(`a level-up at ${width}×${height}`, () => {
    test.use({ viewport: { width, height } });

    test("shows a banner that covers no cell, figure or Pause, and moves the tint but not the board", async ({ openStill }) => {
      const game = await openStill("?foods=10&seed=4");
      const board = game.root.locator(".snake-board");
      const tint = (): Promise<string> => board.evaluate((element) => getComputedStyle(element, "::before").backgroundColor);
      const [before, firstTint] = [await board.boundingBox(), await tint()];
      await game.chase(async () => (await game.number("level")) === 2);
      const shown = game.root.locator(".snake-banner");
      await game.root.evaluate((root) => root.getAnimations({ subtree: true }).forEach((one) => one.finish()));
      await expect(shown).toBeInViewport({ ratio: 1 });
      const banner = (await shown.boundingBox())!;
      for (const element of [board, game.button("Pause"), ...(await game.root.locator(".snake-figure, .snake-score, .snake-best").all())]) {
        const box = (await element.boundingBox())!;
        const isApart = box.x >= banner.x + banner.width || banner.x >= box.x + box.width || box.y >= banner.y + banner.height || banner.y >= box.y + box.height;
        expect(isApart, String(element)).toBe(true);
      }
      expect([await board.boundingBox(), (await tint()) === firstTint]).toEqual([before, false]);
    });
  });
}

test("in real time the head never runs ahead of its cell, and a pause brings it home", async ({ page, open }) => {
  await page.addInitScript("{ const { animate } = Element.prototype; window.started = 0; Element.prototype.animate = function (...all) { return started++, animate.apply(this, all); }; }");
  const game = await open("?mode=marathon&interval=200&seed=1");
  const lead = `(() => {
    const [sprite, cell] = [".snake-head svg", ".is-head"].map((selector) => document.querySelector(selector).getBoundingClientRect());
    return (sprite.x - cell.x) / cell.width;
  })()`;
  await game.press("ArrowRight");
  const leads = await page.evaluate<number[]>(`new Promise((done) => {
    const [leads, end] = [[], performance.now() + 4000];
    (function look() { leads.push(${lead}); performance.now() < end ? requestAnimationFrame(look) : done(leads); })();
  })`);
  const sorted = leads.toSorted((a, b) => a - b);
  // A busy machine can show a frame late, so a twentieth at either end is left out.
  expect(sorted[Math.floor(0.05 * sorted.length)]).toBeGreaterThan(-1.25);
  expect(sorted[Math.floor(0.95 * sorted.length)]).toBeLessThan(0.25);
  expect(await page.evaluate("started"), "straight runs share animations").toBeLessThan(2 * ((await game.head())[0] - 4));
  await game.press("p");
  await expect.poll(() => page.evaluate(lead)).toBeCloseTo(0, 1);
});
