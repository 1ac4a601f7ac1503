import { UNREACHED } from '../../../../core/grid.ts';
import type { Random } from '../../../../core/random.ts';
import { chanceToOpen, leastMinFind } from '../../generate.ts';
import { type Chart, FRONTIER, ROCK, UNSEEN } from './chart.ts';
import type { GeneratedShape } from './generated-shape.ts';

export const CAVERNS_SAMPLED = 160;
/** Some have no fit place for the Orb. */
const MAX_ATTEMPTS = 3 * CAVERNS_SAMPLED;

const SOLID = 0;
const FRESH = 1;
const OPEN = 2;

interface Sample {
  readonly rows: number;
  /** A cell of the chart. */
  readonly orb: number;
  /** How much it counts among other samples. */
  readonly odds: number;
}

/** Digs caverns as the generator would, with dice of its own, but always so that they fit what was seen. */
export class CavernSampler {
  private readonly ground: Uint8Array;
  private readonly steps: Int16Array;
  private readonly queue: Int32Array;
  private readonly fresh = new Int32Array(4);

  constructor(
    private readonly chart: Chart,
    private readonly shape: GeneratedShape,
    private readonly random: Random,
  ) {
    this.ground = new Uint8Array(chart.cells.length);
    this.steps = new Int16Array(chart.cells.length);
    this.queue = new Int32Array(chart.cells.length);
  }

  /** The mean steps from each of `cells` to the Orb. Undefined if no cavern that fits could be sampled. */
  meanSteps(cells: readonly number[]): number[] | undefined {
    const { steps } = this;
    const totals = cells.map(() => 0);
    let totalOdds = 0;
    for (let attempt = 0, made = 0; attempt < MAX_ATTEMPTS && made < CAVERNS_SAMPLED; attempt++) {
      const sample = this.sample();
      if (!sample || !this.measure(sample.orb, cells)) continue;
      made++;
      const { odds } = sample;
      totalOdds += odds;
      for (const [index, cell] of cells.entries()) totals[index]! += odds * steps[cell]!;
    }
    return totalOdds > 0 ? totals.map((total) => total / totalOdds) : undefined;
  }

  /** Digs one cavern, which `isOpen` then shows. Undefined if it has no fit place for the Orb. */
  sample(): Sample | undefined {
    const { chart, shape, random, steps } = this;
    const drawn = random.real() * shape.rowOdds[0]!;
    const lastRow = shape.rowOdds.findLastIndex((odds) => odds > drawn);
    const tileCount = this.dig(lastRow);
    const least = leastMinFind(lastRow + 2, shape.cols);
    const orbs = chart.orbCells.filter((cell) => steps[cell]! >= least);
    if (orbs.length === 0) return undefined;
    // The Orb was as likely to lie on any other tile.
    return { rows: lastRow + 2, orb: random.pick(orbs), odds: (orbs.length * lastRow) / tileCount };
  }

  isOpen(cell: number): boolean {
    return this.ground[cell] === OPEN;
  }

  /** Leaves the steps from the door in `steps`, and gives the number of open tiles. */
  private dig(lastRow: number): number {
    const { chart, ground, steps, queue, fresh, random } = this;
    const { cells, sides } = chart;
    chart.fillBox(ground.fill(SOLID), FRESH, lastRow);
    steps.fill(UNREACHED);
    queue[0] = chart.cellOf(this.shape.door);
    steps[queue[0]] = 0;
    let count = 1;
    for (let taken = 0; taken < count; taken++) {
      const cell = queue[taken]!;
      let freshCount = 0;
      let openCount = 0;
      for (let side = 0; side < 4; side++) {
        const other = cell + sides[side]!;
        if (ground[other] === OPEN) openCount++;
        else if (ground[other] === FRESH) fresh[freshCount++] = other;
      }
      if (freshCount === 0) continue;
      const chance = chanceToOpen(freshCount, openCount < 2);
      const forced = openCount < 2 ? this.drawForced(freshCount, chance) : undefined;
      for (let index = 0; index < freshCount; index++) {
        const other = fresh[index]!;
        const opens =
          cells[other] === UNSEEN ? index === forced || random.chance(chance) : cells[other]! >= FRONTIER;
        ground[other] = opens ? OPEN : SOLID;
        if (!opens) continue;
        steps[other] = steps[cell]! + 1;
        queue[count++] = other;
      }
    }
    return count;
  }

  /** A tile that is known to be open is likelier than an unseen one to have been forced. */
  private drawForced(freshCount: number, chance: number): number {
    let forced = 0;
    let total = 0;
    for (let index = 0; index < freshCount; index++) {
      const known = this.chart.cells[this.fresh[index]!];
      if (known === ROCK) continue;
      const odds = known === UNSEEN ? chance : 1;
      total += odds;
      if (total === odds || this.random.real() * total < odds) forced = index;
    }
    return forced;
  }

  /** Leaves the steps from the Orb in `steps`, at least as far as `goals`. False if one is out of reach. */
  private measure(orb: number, goals: readonly number[]): boolean {
    const { ground, steps, queue } = this;
    const { sides } = this.chart;
    steps.fill(UNREACHED);
    steps[orb] = 0;
    queue[0] = orb;
    let reached = 0;
    for (let taken = 0, count = 1; taken < count; taken++) {
      const cell = queue[taken]!;
      for (let side = 0; side < 4; side++) {
        const other = cell + sides[side]!;
        if (ground[other] !== OPEN || steps[other] !== UNREACHED) continue;
        steps[other] = steps[cell]! + 1;
        queue[count++] = other;
      }
      while (steps[goals[reached]!] !== UNREACHED) if (++reached === goals.length) return true;
    }
    return false;
  }
}
