import type { Grid } from './grid.ts';

/**
 * A breadth-first search that spreads only as far as it is asked about, and reuses its memory. Monsters and
 * bots start thousands in a game, and most end within a few steps.
 */
export class Flood {
  private readonly steps: Int32Array;
  private readonly parents: Int32Array;
  private readonly queue: Int32Array;
  private length = 0;
  private spread = 0;
  private isOpen: (cell: number) => boolean = () => false;

  constructor(private readonly grid: Grid) {
    this.steps = new Int32Array(grid.size).fill(-1);
    this.parents = new Int32Array(grid.size);
    this.queue = new Int32Array(grid.size);
  }

  from(origin: number, isOpen: (cell: number) => boolean): this {
    for (let index = 0; index < this.length; index++) this.steps[this.queue[index]!] = -1;
    this.steps[origin] = 0;
    this.queue[0] = origin;
    this.length = 1;
    this.spread = 0;
    this.isOpen = isOpen;
    return this;
  }

  /** Infinity if `cell` is closed, cut off or more than `limit` steps away. */
  stepsTo(cell: number, limit = Infinity): number {
    while (this.steps[cell] === -1 && this.spreadOnce(limit));
    const steps = this.steps[cell]!;
    return steps === -1 || steps > limit ? Infinity : steps;
  }

  nearest(isGoal: (cell: number) => boolean, limit = Infinity): number | undefined {
    for (let index = 0; ; index++) {
      while (index === this.length) if (!this.spreadOnce(limit)) return undefined;
      const cell = this.queue[index]!;
      if (this.steps[cell]! > limit) return undefined;
      if (isGoal(cell)) return cell;
    }
  }

  /** The neighbours of a reached cell that are a step nearer to the origin. */
  back(cell: number): number[] {
    const nearer = this.steps[cell]! - 1;
    return nearer < 0 ? [] : this.grid.neighbours(cell).filter((next) => this.steps[next] === nearer);
  }

  /** The cells from the origin, which is left out, to a reached cell. */
  pathTo(goal: number): number[] {
    const path: number[] = [];
    for (let cell = goal; this.steps[cell]! > 0; cell = this.parents[cell]!) path.push(cell);
    return path.reverse();
  }

  firstStep(goal: number): number {
    let cell = goal;
    while (this.steps[cell]! > 1) cell = this.parents[cell]!;
    return cell;
  }

  private spreadOnce(limit: number): boolean {
    if (this.spread === this.length) return false;
    const cell = this.queue[this.spread]!;
    const steps = this.steps[cell]! + 1;
    if (steps > limit) return false;
    this.spread++;
    for (const next of this.grid.neighbours(cell)) {
      if (this.steps[next] !== -1 || !this.isOpen(next)) continue;
      this.steps[next] = steps;
      this.parents[next] = cell;
      this.queue[this.length++] = next;
    }
    return true;
  }
}
