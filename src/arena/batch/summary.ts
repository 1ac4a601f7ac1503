import type { Game } from '../../core/game.ts';
import { matchPoints } from '../../referee/results.ts';
import { type Interval, Tally } from '../../referee/tally.ts';
import { TopList } from '../../referee/top-list.ts';
import { type ParShare, parShareOf, shareOf } from './par-share.ts';
import { type BatchPlan, type Chunk, type Lineup, type PlayedGame, scoresOn } from './plan.ts';

export interface BotSummary {
  readonly bot: string;
  readonly games: number;
  /** Where a bot plays two unlike seats, this is its mean in the one that decides a match. */
  readonly mean: number | null;
  readonly ci95: Interval | null;
  readonly forfeits: number;
  /** Two-seat games: match points, or null where a match needs both ways round. */
  readonly points?: number | null;
  /** Two-seat games: the mean in each seat that the bot sat in. */
  readonly seats?: readonly {
    readonly seat: string;
    readonly mean: number | null;
    readonly ci95: Interval | null;
  }[];
  readonly worst: readonly { readonly seed: string; readonly score: number }[];
  readonly par?: ParSummary;
}

/** Totals over all games. */
export interface ParSummary extends ParShare {
  readonly share: number;
  readonly proven: number;
  readonly furthest: readonly { readonly seed: string; readonly share: number }[];
}

const WORST_SEEDS = 5;

/** One bot's figures so far. */
class Side {
  forfeits = 0;
  points: number | null = 0;
  /** One value a seed: its two games are not independent, and the interval must not count them so. */
  private readonly tally = new Tally();
  private readonly places: { lineup: number; seat: number; tally: Tally }[];
  private readonly counted: Side['places'];
  private readonly worst = new TopList<BotSummary['worst'][number]>(WORST_SEEDS);
  private readonly furthest = new TopList<ParSummary['furthest'][number]>(WORST_SEEDS);
  private par: (ParShare & { proven: number }) | undefined;

  constructor(
    private readonly game: Game,
    private readonly name: string,
    seatByLineup: readonly number[],
  ) {
    this.places = seatByLineup.map((seat, lineup) => ({ lineup, seat, tally: new Tally() }));
    const deciding = this.places.filter(({ seat }) => seat === game.decidingSeat);
    this.counted = deciding.length > 0 ? deciding : this.places;
  }

  addSeed(seed: bigint, scores: readonly (readonly number[])[]): void {
    for (const { lineup, seat, tally } of this.places) tally.add(scores[lineup]![seat]!);
    const score =
      this.counted.reduce((sum, { lineup, seat }) => sum + scores[lineup]![seat]!, 0) / this.counted.length;
    this.tally.add(score);
    const badness = this.game.seats[this.counted[0]!.seat]!.better === 'high' ? -score : score;
    this.worst.offer(badness, () => ({ seed: String(seed), score }));
  }

  addPar(seed: string, game: ParShare): void {
    const { reached = 0, best = 0, bound = 0, proven = 0 } = this.par ?? {};
    this.par = {
      reached: reached + game.reached,
      best: best + game.best,
      bound: bound + game.bound,
      proven: proven + Number(game.best === game.bound),
    };
    const share = shareOf(game);
    if (share < 1) this.furthest.offer(-share, () => ({ seed, share }));
  }

  summary(): BotSummary {
    const { game, tally, par } = this;
    const seats = this.places.map(({ seat, tally: { mean, ci95 } }) => ({
      seat: game.seats[seat]!.name,
      mean,
      ci95,
    }));
    return {
      bot: this.name,
      games: tally.count * this.places.length,
      mean: tally.mean,
      ci95: tally.ci95,
      forfeits: this.forfeits,
      ...(game.seats.length === 2 && { points: this.points, seats }),
      worst: this.worst.items,
      ...(par && { par: { ...par, share: shareOf(par), furthest: this.furthest.items } }),
    };
  }
}

/** Sums up a batch in constant memory. Every bot of the plan must sit in every lineup. */
export class BatchSummary {
  private readonly sides: Side[];
  private readonly lineups: readonly Lineup[];

  constructor(
    private readonly game: Game,
    { bots, lineups }: Pick<BatchPlan, 'bots' | 'lineups'>,
  ) {
    this.lineups = lineups;
    const seatsOf = (bot: number): number[] => lineups.map((lineup) => lineup.indexOf(bot));
    this.sides = bots.map(({ name }, bot) => new Side(game, name, seatsOf(bot)));
  }

  add(chunk: Chunk): void {
    chunk.seeds.forEach((seed, index) => {
      const scores = scoresOn(chunk, index, this.lineups);
      for (const side of this.sides) side.addSeed(seed, scores);
      if (this.sides.length === 2) this.addPoints(scores);
    });
    for (const game of chunk.games) this.addDetails(game);
  }

  /** In the order of the plan's bots. */
  summaries(): BotSummary[] {
    return this.sides.map((side) => side.summary());
  }

  private addPoints([straight, swapped]: readonly (readonly number[])[]): void {
    const points = matchPoints(this.game, straight!, swapped);
    this.lineups[0]!.forEach((bot, seat) => {
      const side = this.sides[bot]!;
      side.points = points && (side.points ?? 0) + points[seat]!;
    });
  }

  private addDetails({ lineup, result }: PlayedGame): void {
    result.seats.forEach((seat, index) => {
      const side = this.sides[this.lineups[lineup]![index]!]!;
      if (seat.status !== 'ok') side.forfeits++;
      const par = parShareOf(this.game, seat);
      if (par) side.addPar(result.seed, par);
    });
  }
}
