import { BlockSearch } from './blocks.ts';
import { Reach } from './reach.ts';
import type { Sample } from './sampler.ts';
import type { Network, Streets } from './streets.ts';

/** Probes to come: for each block that has a cycle, for each cycle, and for a gap's length to the power 1.5. */
interface Prices {
  readonly block: number;
  readonly cycle: number;
  readonly gap: number;
}

/** The last round pays for all that is possible. With more rounds, what counts is how much is unknown. */
function pricesFor(laterRounds: number): Prices {
  if (laterRounds === 1) return { block: 0.4, cycle: 0.34, gap: 0.05 };
  return { block: 0.3, cycle: 0.2 / Math.sqrt(laterRounds), gap: 0.15 };
}

/** From this much slack on, one search around the sample stands in for two searches in each gap. */
const WIDE_SLACK = 4;

/**
 * Estimates the probes that later rounds will need, if this round probes `isProbed` and the tunnel is a given
 * sample. It is a quick form of the Detector's reasoning, which takes the order of the pieces as known.
 */
export class Forecast {
  readonly isProbed: Uint8Array;
  private readonly prices: Prices;
  private readonly blocks: BlockSearch;
  private readonly reach: Reach;
  /** The gaps that the probes leave. */
  private readonly starts: Int32Array;
  private readonly goals: Int32Array;
  private readonly lengths: Int32Array;
  private gapCount = 0;
  /** The sample's vertices in those gaps that end at no terminal. */
  private readonly inland: Int32Array;
  private inlandCount = 0;
  private total = 0;

  constructor(
    private readonly streets: Streets,
    network: Network,
    private readonly budget: number,
    readonly laterRounds: number,
  ) {
    this.isProbed = new Uint8Array(streets.size);
    this.prices = pricesFor(laterRounds);
    this.blocks = new BlockSearch(network);
    this.reach = new Reach(streets, network, this.isProbed, this.blocks.region);
    this.starts = new Int32Array(streets.size);
    this.goals = new Int32Array(streets.size);
    this.lengths = new Int32Array(streets.size);
    this.inland = new Int32Array(streets.size);
  }

  get work(): number {
    return this.reach.work;
  }

  cost(sample: Sample): number {
    const { blocks, reach, starts, goals, lengths } = this;
    blocks.clear();
    reach.ends.clear();
    this.gapCount = this.inlandCount = this.total = 0;
    let slack = this.budget;
    for (const path of sample) {
      slack -= path.length - 1;
      this.split(path);
    }
    for (let gap = 0; gap < this.gapCount; gap++) {
      const length = lengths[gap]!;
      this.total += this.prices.gap * (length - 1) * Math.sqrt(length);
      lengths[gap] = reach.distance(starts[gap]!, goals[gap]!, length);
      slack += length - lengths[gap]!;
    }
    for (let gap = 0; gap < this.gapCount; gap++) {
      if (slack >= WIDE_SLACK && !this.streets.isTerminal(goals[gap]!)) continue;
      reach.addBetween(starts[gap]!, goals[gap]!, lengths[gap]! + slack);
    }
    if (slack >= WIDE_SLACK) reach.addAround(this.inland, this.inlandCount, slack >> 1);
    for (let gap = 0; gap < this.gapCount; gap++) blocks.from(starts[gap]!, this.chargeBlock);
    return this.total;
  }

  /** Each run of unprobed vertices is a gap, unless it is one vertex, whose edges are then both known. */
  private split(path: readonly number[]): void {
    this.reach.work += path.length;
    for (let from = 0, to = 0; to <= path.length; to++) {
      if (to < path.length && !this.isProbed[path[to]!]) continue;
      if (to > from) {
        this.reach.ends.add(path[from]!);
        this.reach.ends.add(path[to - 1]!);
      }
      if (to > from + 1) this.addGap(path, from, to - 1);
      from = to + 1;
    }
  }

  private addGap(path: readonly number[], first: number, last: number): void {
    // Terminals have the highest numbers, so a gap that has one gets it as its goal.
    const goal = Math.max(path[first]!, path[last]!);
    this.starts[this.gapCount] = Math.min(path[first]!, path[last]!);
    this.goals[this.gapCount] = goal;
    this.lengths[this.gapCount++] = last - first;
    for (let place = first; place <= last; place++) {
      this.blocks.goals.add(path[place]!);
      if (!this.streets.isTerminal(goal)) this.inland[this.inlandCount++] = path[place]!;
    }
  }

  private readonly chargeBlock = (cycles: number, from: number, to: number): void => {
    this.reach.work += to - from;
    if (cycles > 0) this.total += this.prices.block + this.prices.cycle * cycles;
  };
}
