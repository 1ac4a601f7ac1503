import { type Endings, orderedEndings } from '../../referee/endings.ts';
import { estimateAround } from '../../referee/estimate.ts';
import type { GameResult } from '../../referee/results.ts';
import { reviewerOf } from '../../referee/review/review.ts';
import { addTotals, NO_TOTALS, type ReviewTotals, totalsOf } from '../../referee/review/totals.ts';
import { type Scale, scaleOf, swappedScaleOf } from '../../referee/scale.ts';
import { Scoreboard } from '../../referee/scoreboard.ts';
import { type Estimate, Tally } from '../../referee/tally.ts';
import { TopList } from '../../referee/top-list.ts';
import type { WorstSeed } from '../../referee/worst-seeds.ts';
import { type ParShare, parShareOf, shareOf } from '../par.ts';
import type { Batch, Lineup, PlayedSeed } from './batch.ts';

/** Where a bot plays two unlike seats, its mean is that in the one that decides a match. */
export interface BotSummary extends Estimate {
  readonly bot: string;
  readonly games: number;
  readonly forfeits: number;
  /** They add up to `games`. Its own forfeits go by their status, and a rival's by the game's ending. */
  readonly endings: Endings;
  /** Two-seat games: match points, or null where a match needs both ways round. */
  readonly points?: number | null;
  /** Two-seat games: the figures in each seat that the bot sat in. */
  readonly seats?: readonly SeatSummary[];
  /** A few seeds that went badly, the worst first. There may be none. */
  readonly worst: readonly WorstSeed[];
  readonly par?: ParSummary;
  /** Where it was asked for: one for each seat that the bot sat in if the seats are unlike, or else one for all. */
  readonly review?: readonly SeatReviews[];
}

export interface SeatSummary extends Estimate, Pick<BotSummary, 'games' | 'forfeits' | 'endings'> {
  readonly seat: string;
}

export interface SeatReviews extends ReviewTotals {
  readonly seat?: string;
}

/** Totals over all games. */
export interface ParSummary extends ParShare {
  readonly share: number;
  readonly proven: number;
  readonly furthest: readonly { readonly seed: string; readonly share: number }[];
}

const FURTHEST_SEEDS = 5;

/** Sums up a batch in constant memory. Every bot must sit in every lineup. */
export class BatchSummary {
  private readonly board: Scoreboard<number>;
  /** By bot: its values on the seeds that were no repeats, over all and by lineup. */
  private readonly different: readonly { readonly seeds: Tally; readonly lineups: readonly Tally[] }[];
  private readonly furthest = new TopList<ParSummary['furthest'][number]>(FURTHEST_SEEDS);
  private readonly par = { reached: 0, best: 0, bound: 0, proven: 0 };
  /** By bot, then by the name of an unlike seat. */
  private readonly reviews = new Map<number, Map<string | undefined, ReviewTotals>>();
  private readonly seatScales: readonly Scale[];
  private readonly swappedScale: Scale | undefined;

  constructor(private readonly batch: Batch) {
    const { setup, bots, lineups } = batch;
    this.different = bots.map(() => ({ seeds: new Tally(), lineups: lineups.map(() => new Tally()) }));
    this.seatScales = setup.game.seats.map((_, seat) => scaleOf(setup, seat));
    this.board = new Scoreboard(setup.game, this.seatScales);
    this.swappedScale = lineups.length === 2 ? swappedScaleOf(setup) : undefined;
  }

  add({ seed, isRepeat, games }: PlayedSeed): void {
    const { setup, lineups, wants } = this.batch;
    this.board.add(seed, lineups[0]!, games[0]!, games[1]);
    if (!isRepeat) this.addDifferent(games);
    if (this.batch.reviewedBots)
      for (const [lineup, { result }] of games.entries()) this.addReviews(lineups[lineup]!, result!);
    if (wants.parTimeMs === undefined) return;
    const par = parShareOf(setup.game, games[0]!.result!.seats[0]!)!;
    for (const key of ['reached', 'best', 'bound'] as const) this.par[key] += par[key];
    this.par.proven += Number(par.best === par.bound);
    const share = shareOf(par);
    if (share < 1) this.furthest.offer(-share, () => ({ seed: String(seed), share }));
  }

  private addDifferent(games: PlayedSeed['games']): void {
    const { lineups } = this.batch;
    for (let bot = 0; bot < this.different.length; bot++) {
      const tallies = this.different[bot]!;
      tallies.seeds.add(this.board.of(bot).seeds.latest);
      for (let index = 0; index < games.length; index++)
        tallies.lineups[index]!.add(games[index]!.scores[lineups[index]!.indexOf(bot)]!);
    }
  }

  private addReviews(lineup: Lineup, { seats }: GameResult): void {
    const { game } = this.batch.setup;
    for (const [seat, { review }] of seats.entries()) {
      if (!review) continue;
      const own = this.reviews.get(lineup[seat]!) ?? new Map();
      const name = game.decidingSeat === undefined ? undefined : game.seats[seat]!.name;
      own.set(name, addTotals(own.get(name) ?? NO_TOTALS, totalsOf(reviewerOf(game), review)));
      this.reviews.set(lineup[seat]!, own);
    }
  }

  /** In the order of the batch's bots. */
  summaries(): BotSummary[] {
    const { setup, bots, lineups, wants } = this.batch;
    const { par, furthest, seatScales, swappedScale } = this;
    return bots.map(({ name }, bot) => {
      const figures = this.board.of(bot);
      const { scores, seeds, seats, forfeits, endings, points, worst } = figures;
      const different = this.different[bot]!;
      const bySeat = lineups.map((lineup, index): SeatSummary => {
        const seat = lineup.indexOf(bot);
        return {
          seat: setup.game.seats[seat]!.name,
          ...estimateAround(seats[seat]!.mean, different.lineups[index]!, seatScales[seat]!),
          games: seats[seat]!.count,
          forfeits: figures.seatForfeits[seat]!,
          endings: orderedEndings(setup.game, figures.seatEndings[seat]!),
        };
      });
      return {
        bot: name,
        games: scores.count,
        ...estimateAround(seeds.mean, different.seeds, swappedScale ?? seatScales[lineups[0]!.indexOf(bot)]!),
        forfeits,
        endings: orderedEndings(setup.game, endings),
        ...(bots.length === 2 && { points: points.count > 0 ? points.sum : null, seats: bySeat }),
        worst: worst.items,
        ...(this.reviews.has(bot) && {
          review: [...this.reviews.get(bot)!].map(([seat, totals]) => ({ seat, ...totals })),
        }),
        ...(wants.parTimeMs !== undefined && {
          par: { ...par, share: shareOf(par), furthest: furthest.items },
        }),
      };
    });
  }
}
