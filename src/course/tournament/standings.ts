import type { Game } from '../../core/game.ts';
import { matchPoints } from '../../referee/results.ts';
import { type Interval, Tally } from '../../referee/tally.ts';
import { fitRatings, type Meeting } from './rating.ts';
import type { CrossCell, GameRow, MatchFigures, Standing, TournamentSummary } from './summary.ts';

export type CountedGame = Pick<GameRow, 'round' | 'ending' | 'seats'>;

interface Account {
  readonly index: number;
  readonly name: string;
  readonly builtIn: boolean;
  /** With two seats, one value for each opponent and seed: the two ways round are not independent. */
  readonly results: Tally;
  readonly seatScores: readonly Tally[];
  readonly endings: Map<string, number>;
  readonly meetings: Map<number, { -readonly [Key in keyof Meeting]: Meeting[Key] }>;
  games: number;
  forfeits: number;
}

/** Adds games up. The two ways round of a pairing's seed must come one after the other. */
export class Scoreboard {
  private readonly accounts = new Map<string, Account>();
  private waiting: CountedGame | undefined;

  constructor(
    private readonly game: Game,
    entrants: readonly { readonly name: string; readonly builtIn: boolean }[],
  ) {
    entrants.forEach(({ name, builtIn }, index) => {
      const tallies = { results: new Tally(), seatScores: game.seats.map(() => new Tally()) };
      const counts = { endings: new Map(), meetings: new Map(), games: 0, forfeits: 0 };
      this.accounts.set(name, { index, name, builtIn, ...tallies, ...counts });
    });
  }

  add(played: CountedGame): void {
    played.seats.forEach(({ bot, status, score }, seat) => {
      const account = this.accounts.get(bot)!;
      const ending = status === 'ok' ? played.ending : status;
      account.games++;
      account.seatScores[seat]!.add(score);
      account.endings.set(ending, (account.endings.get(ending) ?? 0) + 1);
      if (status !== 'ok') account.forfeits++;
      if (played.seats.length === 1) account.results.add(score);
    });
    if (played.seats.length === 1) return;
    const { waiting } = this;
    const isPair = waiting !== undefined && isOtherWayRound(waiting, played);
    if (waiting) this.settle(waiting, isPair ? played : undefined);
    this.waiting = isPair ? undefined : played;
  }

  /** `byRating` is for pairings in which not everyone meets the same field. */
  close(byRating: boolean): Pick<TournamentSummary, 'standings' | 'cross'> {
    if (this.waiting) this.settle(this.waiting);
    const accounts = [...this.accounts.values()];
    if (this.game.seats.length === 1) {
      const sign = this.game.seats[0]!.better === 'high' ? 1 : -1;
      return { standings: rank(accounts.map(figuresOf), ({ mean }) => mean && sign * mean) };
    }
    const meetings = accounts.map((account) => [...account.meetings.values()]);
    const ratings = fitRatings(meetings);
    const rows = accounts.map((account) => ({
      ...figuresOf(account),
      ci95: asShares(account.results.ci95),
      ...matchFiguresOf(account, ratings[account.index]!),
    }));
    const cross = accounts.flatMap(({ name, index }) =>
      meetings[index]!.map(
        (met): CrossCell => ({ entrant: name, ...met, opponent: accounts[met.opponent]!.name }),
      ),
    );
    return {
      standings: rank(rows, ({ mean, rating }) => (byRating && mean !== null ? rating : mean)),
      cross,
    };
  }

  private settle(straight: CountedGame, swapped?: CountedGame): void {
    const { game } = this;
    const [a, b] = straight.seats.map(({ bot }) => this.accounts.get(bot)!) as [Account, Account];
    const scores = (played: CountedGame): number[] => played.seats.map(({ score }) => score);
    const matches =
      game.decidingSeat === undefined
        ? [matchPoints(game, scores(straight)), swapped && matchPoints(game, scores(swapped))?.toReversed()]
        : [matchPoints(game, scores(straight), swapped && scores(swapped))];
    const margins = matches.flatMap((points) => (points ? [Math.sign(points[0]! - points[1]!)] : []));
    if (margins.length === 0) return;
    credit(a, b, margins);
    credit(
      b,
      a,
      margins.map((margin) => -margin),
    );
  }
}

function isOtherWayRound(one: CountedGame, other: CountedGame): boolean {
  return one.round === other.round && one.seats.every(({ bot }, seat) => bot === other.seats[1 - seat]!.bot);
}

/** A margin is 1 for a win, 0 for a tie and -1 for a loss. */
function credit(account: Account, { index: opponent }: Account, margins: readonly number[]): void {
  const met = account.meetings.get(opponent) ?? { opponent, wins: 0, ties: 0, losses: 0 };
  account.meetings.set(opponent, met);
  for (const margin of margins) met[margin > 0 ? 'wins' : margin < 0 ? 'losses' : 'ties']++;
  account.results.add(margins.reduce((sum, margin) => sum + (margin + 1) / 2, 0) / margins.length);
}

type Unranked = Omit<Standing, 'rank'>;

function figuresOf({ name, builtIn, games, results, forfeits, endings }: Account): Unranked {
  const { mean, ci95 } = results;
  return { entrant: name, builtIn, games, mean, ci95, forfeits, endings: Object.fromEntries(endings) };
}

function matchFiguresOf({ meetings, seatScores }: Account, rating: number): MatchFigures {
  const total = (key: keyof Meeting): number =>
    [...meetings.values()].reduce((sum, met) => sum + met[key], 0);
  const [wins, ties, losses] = [total('wins'), total('ties'), total('losses')];
  const seatMeans = seatScores.map(({ mean }) => mean);
  return { points: wins + ties / 2, wins, ties, losses, rating: Math.round(rating * 10) / 10, seatMeans };
}

function asShares(interval: Interval | null): Interval | null {
  return interval && [Math.max(0, interval[0]), Math.min(1, interval[1])];
}

/** A higher merit is better, and none is last. */
function rank<Row extends Unranked>(rows: readonly Row[], meritOf: (row: Row) => number | null): Standing[] {
  const merits = rows
    .map((row) => ({ row, merit: meritOf(row) ?? -Number.MAX_VALUE }))
    .sort((a, b) => b.merit - a.merit);
  let place = 0;
  return merits.map(({ row, merit }, index) => {
    if (merit !== merits[index - 1]?.merit) place = index + 1;
    return { rank: place, ...row };
  });
}
