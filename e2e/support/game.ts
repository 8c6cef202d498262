import { expect, type Locator, type Page } from "@playwright/test";

export type Spot = [column: number, row: number];
export type Way = "Up" | "Right" | "Down" | "Left";

export const STEPS: Record<Way, Spot> = { Up: [0, -1], Right: [1, 0], Down: [0, 1], Left: [-1, 0] };

export interface Board {
  width: number;
  height: number;
  head: Spot;
  snake: Spot[];
  foods: Spot[];
  walls: Spot[];
}

/** One game on a page, read through its documented markup. */
export class Game {
  readonly page: Page;
  readonly root: Locator;

  constructor(page: Page, within = "body") {
    this.page = page;
    this.root = page.locator(`${within} .snake-game`);
  }

  button(name: string): Locator {
    return this.root.getByRole("button", { name, exact: true }).last();
  }

  async is(status: string): Promise<void> {
    await expect(this.root).toHaveAttribute("data-status", status);
  }

  async number(name: "score" | "level" | "interval"): Promise<number> {
    return Number(await this.root.getAttribute(`data-${name}`));
  }

  async press(...keys: string[]): Promise<void> {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  board(): Promise<Board> {
    return this.root.locator(".snake-board").evaluate((board: HTMLElement) => {
      const [width, height] = [Number(board.dataset.width), Number(board.dataset.height)];
      const cells = [...board.querySelectorAll(".snake-cell")];
      const spots = (name: string): Spot[] =>
        cells.flatMap((cell, index) => (cell.classList.contains(name) ? [[index % width, Math.floor(index / width)] as Spot] : []));
      const head = spots("is-head")[0] as Spot;
      return { width, height, head, snake: spots("is-snake"), foods: spots("is-food"), walls: spots("is-wall") };
    });
  }

  async head(): Promise<Spot> {
    return (await this.board()).head;
  }

  /** Lets `milliseconds` pass on the page's stopped clock. */
  async wait(milliseconds: number): Promise<void> {
    await this.page.clock.runFor(milliseconds);
  }

  /** Steers to the nearest food with real keys, on a stopped clock, until `done`. */
  async chase(done: () => Promise<boolean>): Promise<void> {
    for (let moves = 0; !(await done()); moves++) {
      expect(moves, "moves spent chasing food").toBeLessThan(600);
      const started = (await this.root.getAttribute("data-status")) !== "ready";
      await this.press(`Arrow${towardsFood(await this.board())}`);
      if (started) await this.wait(await this.number("interval"));
    }
  }

  async eat(score: number): Promise<void> {
    await this.chase(async () => (await this.number("score")) >= score);
  }

  /** Runs into an edge or the snake itself, on a stopped clock. */
  async crash(): Promise<void> {
    await this.wait(40_000);
    await this.is("over");
  }
}

/** The first move of a shortest path. */
export function towardsFood({ width, height, head, snake, foods, walls }: Board): Way {
  const seen = new Set([...snake, ...walls].map(String));
  const queue: [Spot, Way | undefined][] = [[head, undefined]];
  for (const [[column, row], first] of queue) {
    if (first && foods.map(String).includes(String([column, row]))) return first;
    for (const [way, [across, down]] of Object.entries(STEPS) as [Way, Spot][]) {
      const next: Spot = [column + across, row + down];
      if (next[0] < 0 || next[0] >= width || next[1] < 0 || next[1] >= height || seen.has(String(next))) continue;
      seen.add(String(next));
      queue.push([next, first ?? way]);
    }
  }
  throw new Error("No way to the food");
}
