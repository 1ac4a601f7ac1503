import type { Game, SeatFacts } from '../core/game.ts';
import type { ForfeitStatus } from './forfeit.ts';
import type { Scale } from './scale.ts';
import type { Scored } from './scoreboard.ts';
import { Tally } from './tally.ts';
import { TopList } from './top-list.ts';

export interface WorstSeed {
  readonly seed: string;
  readonly score: number;
  /** Where the side forfeited a game of this seed. */
  readonly forfeit?: ForfeitStatus;
}

/**
 * How a seed went for a bot. One that was only `scored` is bad or good beside its other seeds. A `Fate` is how an
 * ending feels to a person, which may differ: an escape with no gold is a victory there, and a loss here.
 */
type Fortune = 'won' | 'scored' | 'lost' | 'failed' | ForfeitStatus;

const WORST_SEEDS = 5;

/** The seeds that went badly for one side: forfeits, then failures, then losses, then scores below its mean. */
export class WorstSeeds {
  private readonly forfeited = new TopList<WorstSeed>(WORST_SEEDS);
  private readonly others = {
    failed: new TopList<WorstSeed>(WORST_SEEDS),
    lost: new TopList<WorstSeed>(WORST_SEEDS),
    scored: new TopList<WorstSeed>(WORST_SEEDS),
  };
  /** Of the scores, turned so that more is worse. */
  private readonly costs = new Tally();
  private sign = 1;

  add(seed: bigint | string, score: number, better: SeatFacts['better'], fortune: Fortune): void {
    this.sign = better === 'high' ? -1 : 1;
    const cost = this.sign * score;
    this.costs.add(cost);
    if (fortune === 'won') return;
    if (fortune === 'scored' || fortune === 'lost' || fortune === 'failed') {
      this.others[fortune].offer(cost, () => ({ seed: String(seed), score }));
    } else this.forfeited.offer(cost, () => ({ seed: String(seed), score, forfeit: fortune }));
  }

  get items(): WorstSeed[] {
    const { failed, lost, scored } = this.others;
    // Rounding can put the mean of equal scores just beside them.
    const usual = Math.max(this.costs.mean ?? 0, this.costs.least);
    const poor = scored.items.filter(({ score }) => this.sign * score > usual);
    return [...this.forfeited.items, ...failed.items, ...lost.items, ...poor].slice(0, WORST_SEEDS);
  }
}

/** For the side that has `seat` in `straight`. `matches` are the points of the seed's matches, by side. */
export function fortuneOf(
  game: Game,
  scales: readonly Scale[],
  seat: number,
  matches: readonly (readonly number[])[],
  straight: Scored,
  swapped?: Scored,
): Fortune {
  if (straight.forfeit?.seat === seat) return straight.forfeit.status;
  if (swapped?.forfeit?.seat === 1 - seat) return swapped.forfeit.status;
  const own = fortuneInGame(game.seats[seat]!, scales[seat], seat, straight);
  const other = swapped ? fortuneInGame(game.seats[1 - seat]!, scales[1 - seat], 1 - seat, swapped) : own;
  if (own === 'failed' || other === 'failed') return 'failed';
  if (matches.some((points) => points[seat]! < points[1 - seat]!)) return 'lost';
  if (matches.length > 0 && matches.every((points) => points[seat]! > points[1 - seat]!)) return 'won';
  if (own === 'lost' || other === 'lost') return 'lost';
  return own === 'won' && other === 'won' ? 'won' : 'scored';
}

/** In a game that the seat did not forfeit. */
function fortuneInGame(facts: SeatFacts, scale: Scale | undefined, seat: number, game: Scored): Fortune {
  if (game.forfeit || facts.wins?.includes(game.ending)) return 'won';
  if (facts.failures?.includes(game.ending)) return 'failed';
  // Where only one score is possible, it is also the full score.
  if (!scale || (scale.low === scale.high && !scale.isOpen)) return 'scored';
  const score = game.scores[seat]!;
  return (facts.better === 'high' ? score <= scale.low : score >= scale.high) ? 'lost' : 'scored';
}
