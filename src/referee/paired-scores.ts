import type { Game } from '../core/game.ts';
import { formatNumber, plural } from '../core/text.ts';
import type { Scale } from './scale.ts';
import { FEWEST_PAIRS, SequentialTest } from './sequential-test.ts';
import type { Estimate } from './tally.ts';
import { TopList } from './top-list.ts';

/** Which of two bots is the better, by their scores on the same seeds. */
export interface PairedVerdict {
  readonly verdict: 'a' | 'b' | 'undecided';
  /** How many seeds each bot played. */
  readonly games: number;
  /** How many of those had been played already, if any had. The other figures leave them out. */
  readonly repeats?: number;
  /** B less A. */
  readonly difference: Estimate;
  /** On how many seeds each did better than the other. */
  readonly ahead: { readonly a: number; readonly b: number };
  /** If undecided, about how many more seeds like these would settle it. Null also where no batch is that long. */
  readonly moreSeeds: number | null;
  /** No verdict comes before this many seeds. */
  readonly fewestSeeds: number;
  readonly widest: readonly { readonly seed: string; readonly a: number; readonly b: number }[];
}

/** Two bots' scores, seed by seed. Add none once it `isSettled`. */
export class PairedScores {
  private games = 0;
  private repeats = 0;
  private readonly test: SequentialTest;
  private readonly ahead = { a: 0, b: 0 };
  private readonly widest = new TopList<PairedVerdict['widest'][number]>(5);

  constructor(
    scale: Scale,
    private readonly better: 'high' | 'low',
  ) {
    this.test = new SequentialTest(scale);
  }

  get isSettled(): boolean {
    return this.test.sign !== 0;
  }

  get verdict(): PairedVerdict {
    const { test, games, repeats, ahead, isSettled } = this;
    return {
      verdict: isSettled ? this.leader(test.sign) : 'undecided',
      games,
      ...(repeats > 0 && { repeats }),
      difference: { mean: test.mean, ci95: test.interval },
      ahead,
      moreSeeds: isSettled ? null : test.pairsNeeded,
      fewestSeeds: test.fewestPairs,
      widest: this.widest.items,
    };
  }

  add(seed: bigint | string, a: number, b: number): void {
    this.games++;
    if (a !== b) {
      this.ahead[this.leader(b - a)]++;
      this.widest.offer(Math.abs(b - a), () => ({ seed: String(seed), a, b }));
    }
    this.test.add(a, b);
  }

  /** For a seed that was added before. One piece of luck would otherwise pass for many. */
  addRepeat(): void {
    this.games++;
    this.repeats++;
  }

  /** Who is ahead where B less A is `difference`. */
  leader(difference: number): 'a' | 'b' {
    return difference > 0 === (this.better === 'high') ? 'b' : 'a';
  }
}

interface Names {
  readonly a: string;
  readonly b: string;
  /** What the reader calls the number of seeds. */
  readonly count: string;
}

export function verdictLines(game: Game, verdict: PairedVerdict, names: Names): string[] {
  const { games, repeats } = verdict;
  if (!repeats) return linesOn(game, verdict, names);
  const different = games - repeats;
  return [
    ...linesOn(game, { ...verdict, games: different }, names),
    `A seed that is listed again counts once, so all this rests on ${plural(different, 'seed')}.`,
  ];
}

function linesOn(
  game: Game,
  { verdict, games, ahead, moreSeeds, fewestSeeds, difference }: PairedVerdict,
  names: Names,
): string[] {
  if (verdict !== 'undecided') return [`${verdict.toUpperCase()} (${names[verdict]}) is better.`];
  const level = games - ahead.a - ahead.b;
  const why =
    fewestSeeds > FEWEST_PAIRS ? `, as ${game.id} has no scoreRange to say how good a score can be` : '';
  const tooFew = games < fewestSeeds && `Undecided: a verdict takes at least ${fewestSeeds} seeds${why}.`;
  if (level === games) return [tooFew || 'Undecided: they scored the same on every seed.'];
  const outlook =
    moreSeeds !== null
      ? `If they go on like this, it takes about ${plural(moreSeeds, 'more seed')} to tell.`
      : `If they go on like this, no ${names.count} will tell: ${difference.mean === 0 ? 'the means are equal' : 'the difference is tiny beside the possible scores'}.`;
  return [
    tooFew || 'Undecided: chance, or a rare result that has not come yet, could make up the difference.',
    `A was ahead on ${plural(ahead.a, 'seed')} and B on ${formatNumber(ahead.b)}${level > 0 ? `, with ${formatNumber(level)} level` : ''}.`,
    outlook,
  ];
}
