import { signOf } from '../../core/game.ts';
import { TAIL } from '../../referee/estimate.ts';
import { fewestPairsOn } from '../../referee/sequential-test.ts';
import type { Measure } from '../batch/measure.ts';
import { differenceOf } from './difference.ts';

/** One of those that a search chooses between. */
export interface Candidate {
  /** One for each seed that it has played, in the order of the seeds. */
  readonly values: readonly number[];
  /** For two whose values are level: the higher comes first, and then the one with fewer forfeits. */
  readonly margin: number;
  readonly forfeits: number;
  /** It plays along, but is never chosen, and nothing is dropped for being behind it. */
  readonly isYardstick: boolean;
}

/** Each of `playing` plays the seeds from index `from` up to `to`. */
interface Round<Each> {
  readonly from: number;
  readonly to: number;
  readonly playing: readonly Each[];
}

/** Plays in rounds that double the seeds so far, and after each drops those that are surely behind the leader. */
export class Search<Each extends Candidate> {
  /** After how many seeds. */
  readonly dropped = new Map<Each, number>();

  constructor(
    private readonly candidates: readonly Each[],
    private readonly measure: Measure,
  ) {}

  /** The caller adds a round's values before it asks for the next. */
  *rounds(seeds: number): Generator<Round<Each>> {
    let from = 0;
    while (this.contenders().length > 1) {
      const to = Math.min(seeds, 2 * from || fewestPairsOn(this.measure.scale));
      yield { from, to, playing: this.playing() };
      if (to === seeds) return;
      this.dropHopeless(to);
      from = to;
    }
  }

  /** The best first, and the longer one lasted the better. Those that lasted alike go by the seeds that all of them played. */
  ranking(): Each[] {
    const stages = [undefined, ...[...new Set(this.dropped.values())].reverse()];
    return stages.flatMap((stage) =>
      this.ranked(this.candidates.filter((each) => this.dropped.get(each) === stage)),
    );
  }

  private playing(): Each[] {
    return this.candidates.filter((each) => !this.dropped.has(each));
  }

  private contenders(): Each[] {
    return this.playing().filter(({ isYardstick }) => !isYardstick);
  }

  private dropHopeless(seeds: number): void {
    const leader = this.ranked(this.contenders())[0]!;
    // The more rivals a good setting has, the luckier the luckiest of them is.
    const tail = TAIL / (this.contenders().length - 1);
    for (const each of this.playing())
      if (differenceOf(each.values, leader.values, this.measure, tail).lead < 0)
        this.dropped.set(each, seeds);
  }

  private ranked(some: readonly Each[]): Each[] {
    const shared = Math.min(...some.map(({ values }) => values.length));
    const sign = signOf(this.measure);
    return some
      .map((each) => ({ each, sum: each.values.slice(0, shared).reduce((sum, value) => sum + value, 0) }))
      .sort(
        (a, b) =>
          sign * (b.sum - a.sum) || b.each.margin - a.each.margin || a.each.forfeits - b.each.forfeits,
      )
      .map(({ each }) => each);
  }
}
