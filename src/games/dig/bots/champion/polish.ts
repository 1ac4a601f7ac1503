import type { Random } from '../../../../core/random.ts';
import type { ProbeDraft } from './draft.ts';
import type { Forecast } from './forecast.ts';
import type { ProbeLayouts } from './probe-layouts.ts';
import type { Sample } from './sampler.ts';
import type { Streets } from './streets.ts';

/** The vertices to probe that were not, and the other way round. */
type Change = readonly number[];

const FIRST_TRIALS = 4;
const MOST_TRIALS = 32;
const TRIES_A_VERTEX = 40;

/** Local search from a draft: it adds, drops and moves probes, and swaps in bands of other layouts. */
export class Polisher {
  private probes: readonly number[];
  /** The forecast for each sample under `probes`, where it has been worked out. */
  private readonly costs: Float64Array;
  /** The samples that pass each vertex. */
  private readonly passing: number[][];
  /** Moves on with each change that is kept, so that the search does not fit a few samples. */
  private firstSample = 0;
  private ownWork = 0;

  constructor(
    private readonly streets: Streets,
    private readonly samples: readonly Sample[],
    private readonly layouts: ProbeLayouts,
    private readonly forecast: Forecast,
    private readonly draft: ProbeDraft,
    private readonly random: Random,
  ) {
    this.probes = draft.probes;
    this.toggle(draft.probes);
    this.costs = new Float64Array(samples.length).fill(Number.NaN);
    this.passing = Array.from({ length: streets.size }, () => []);
    for (const [index, paths] of samples.entries()) {
      for (const path of paths) for (const vertex of path) this.passing[vertex]!.push(index);
    }
  }

  /** `work` includes what the draft took. */
  polish(work: number): readonly number[] {
    const { layouts, forecast } = this;
    const hasWorkLeft = (): boolean => forecast.work + layouts.work + this.ownWork < work;
    for (let tries = 0; tries < TRIES_A_VERTEX * layouts.open.length && hasWorkLeft(); tries++) {
      const change = this.proposeChange();
      if (change.length === 0 || !this.isBetter(change)) continue;
      this.toggle(change);
      this.probes = layouts.open.filter((vertex) => forecast.isProbed[vertex]);
      this.costs.fill(Number.NaN);
      this.firstSample = this.random.int(this.samples.length);
    }
    return this.probes;
  }

  private toggle(change: Change): void {
    for (const vertex of change) this.forecast.isProbed[vertex]! ^= 1;
  }

  private proposeChange(): Change {
    const { random, probes, streets } = this;
    const isFree = (vertex: number): boolean =>
      !streets.isTerminal(vertex) && !this.forecast.isProbed[vertex] && Boolean(this.passing[vertex]?.length);
    const kind = random.real();
    if (kind < 0.1) return this.otherBand();
    if (kind < 0.42 || probes.length === 0)
      return [random.pick(random.pick(this.samples).flat())].filter(isFree);
    const probe = random.pick(probes);
    if (kind < 0.63) return [probe];
    const near = probe + random.between(-1, 1) + streets.side * random.between(-1, 1);
    if (!isFree(near)) return [];
    return kind < 0.73 ? [near] : [probe, near];
  }

  private otherBand(): Change {
    const { random, layouts } = this;
    const { ys, n } = this.streets;
    const [centre, reach] = [ys[random.pick(layouts.open)]!, random.between(1, Math.ceil(n / 4))];
    const layout = new Set(layouts.propose(this.draft.most));
    return layouts.open.filter(
      (vertex) =>
        Math.abs(ys[vertex]! - centre) <= reach &&
        layout.has(vertex) !== Boolean(this.forecast.isProbed[vertex]),
    );
  }

  /** Tries a change on ever more samples, until the answer is clear. */
  private isBetter(change: Change): boolean {
    const added = change.reduce((sum, vertex) => sum + (this.forecast.isProbed[vertex] ? -1 : 1), 0);
    const strata = this.stratify(change).map((members) => ({ members, tried: 0, sum: 0, squares: 0 }));
    for (let trials = FIRST_TRIALS; ; trials *= 2) {
      let [mean, variance] = [added, 0];
      for (const stratum of strata) {
        for (; stratum.tried < Math.min(trials, stratum.members.length); stratum.tried++) {
          const difference = this.differenceFor(stratum.members[stratum.tried]!, change);
          stratum.sum += difference;
          stratum.squares += difference ** 2;
        }
        const { members, tried, sum, squares } = stratum;
        const share = members.length / this.samples.length;
        mean += (share * sum) / tried;
        variance += (share ** 2 * ((squares + 1) / tried - (sum / tried) ** 2)) / tried;
      }
      const error = Math.sqrt(variance);
      if (mean > 0.7 * error) return false;
      if (trials >= MOST_TRIALS || (trials > FIRST_TRIALS && mean < -2 * error)) return mean < 0;
    }
  }

  /** The samples that a change hits are few and gain the most, so they are tried apart from the others. */
  private stratify(change: Change): number[][] {
    const count = this.samples.length;
    const isHit = new Uint8Array(count);
    for (const vertex of change) for (const index of this.passing[vertex]!) isHit[index] = 1;
    const strata: number[][] = [[], []];
    for (let step = 0; step < count; step++) {
      const index = (this.firstSample + step) % count;
      strata[isHit[index]!]!.push(index);
    }
    this.ownWork += count / 2;
    return strata.filter((members) => members.length > 0);
  }

  private differenceFor(index: number, change: Change): number {
    const sample = this.samples[index]!;
    if (Number.isNaN(this.costs[index])) this.costs[index] = this.forecast.cost(sample);
    this.toggle(change);
    const cost = this.forecast.cost(sample);
    this.toggle(change);
    return this.draft.urgency * (cost - this.costs[index]!);
  }
}
