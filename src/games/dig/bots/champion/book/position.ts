import type { Answers } from './answers.ts';
import type { Choice, Plan } from './plan.ts';
import type { Group, TunnelList } from './tunnel-list.ts';

/** A choice's share is a whole number of these parts. */
const PARTS = 100;
/** A choice that is made less often than this is not worth its place in the book. */
const RAREST = 0.02;

interface Option {
  readonly probes: readonly number[];
  readonly next: readonly Position[];
  uses: number;
}

/** The tunnels that fit some reports, with the good rounds of probes that have been found for them so far. */
export class Position {
  private options: Option[] = [];
  private best: Option | undefined;
  /** The probes that it takes, if there is nothing to choose. */
  private readonly lastCount: number | undefined;

  constructor(
    private readonly list: TunnelList,
    private readonly answers: Answers,
    private readonly group: Group,
    private readonly rounds: number,
  ) {
    if (rounds === 1 || group.length <= 2) this.lastCount = answers.lastCount(group);
  }

  /** The probes of its options, the most used first. */
  get favourites(): (readonly number[])[] {
    return this.options.toSorted((a, b) => b.uses - a.uses).map(({ probes }) => probes);
  }

  /** Makes an option of these probes, if they are not one yet. */
  add(probes: readonly number[]): void {
    const { list, answers, group, rounds } = this;
    const sorted = probes.toSorted((a, b) => a - b);
    if (this.options.some((option) => String(option.probes) === String(sorted))) return;
    const next = list.split(group, sorted).map((part) => new Position(list, answers, part, rounds - 1));
    this.options.push({ probes: sorted, next, uses: 0 });
  }

  /** Adds the best answer to the present weights in each later position. */
  growLater(): void {
    for (const position of this.options.flatMap(({ next }) => next)) {
      const { answers, group, rounds, best, lastCount } = position;
      if (lastCount !== undefined) continue;
      position.add(answers.bestFor(group, rounds).probes);
      if (best) position.add(answers.improve(group, rounds, best.probes).probes);
      position.growLater();
    }
  }

  /** Picks the cheapest option here and in all later positions, and gives its cost summed by the weights. */
  choose(weights: Float64Array): number {
    let weight = 0;
    for (const tunnel of this.group) weight += weights[tunnel]!;
    if (this.lastCount !== undefined) return weight * this.lastCount;
    let lowest = Infinity;
    for (const option of this.options) {
      let cost = weight * option.probes.length;
      for (const position of option.next) cost += position.choose(weights);
      if (cost < lowest) [this.best, lowest] = [option, cost];
    }
    return lowest;
  }

  /** Plays what was picked, and notes what each tunnel costs. */
  play(costs: Float64Array, spent = 0): void {
    const { best, lastCount = 0 } = this;
    if (!best) for (const tunnel of this.group) costs[tunnel] = spent + lastCount;
    else {
      best.uses++;
      for (const position of best.next) position.play(costs, spent + best.probes.length);
    }
  }

  /** Drops the options that were hardly used, and starts the count again. */
  prune(): void {
    const total = this.options.reduce((sum, { uses }) => sum + uses, 0);
    this.options = this.options.filter(({ uses }) => uses >= RAREST * total);
    for (const option of this.options) {
      option.uses = 0;
      for (const position of option.next) position.prune();
    }
  }

  /** Each option as often as it was used. */
  plan(): Plan {
    const total = this.options.reduce((sum, { uses }) => sum + uses, 0);
    const used = this.options.filter(({ uses }) => uses > 0 && uses >= total / PARTS);
    return used.map(({ probes, next, uses }): Choice => {
      const share = used.length === 1 ? 1 : Math.round((PARTS * uses) / total);
      const plans = next.map((position) => position.plan());
      return plans.some(({ length }) => length > 0) ? [share, probes, plans] : [share, probes];
    });
  }
}
