import type { Game } from '../../core/game.ts';
import { type Figures, type MatchRecord, Scoreboard, scoredOf } from '../../referee/scoreboard.ts';
import type { Interval } from '../../referee/tally.ts';
import { fitRatings } from './rating.ts';
import type { CrossCell, GameRow, MatchFigures, Standing, TournamentSummary } from './summary.ts';

export type CountedGame = Pick<GameRow, 'round' | 'ending' | 'seats'>;

/** Turns a tournament's games into standings. The two ways round of a seed must come one after the other. */
export class Ranking {
  private readonly board: Scoreboard<string>;
  private waiting: CountedGame | undefined;

  constructor(
    private readonly game: Game,
    private readonly entrants: readonly { readonly name: string; readonly builtIn: boolean }[],
  ) {
    this.board = new Scoreboard(game);
  }

  add(played: CountedGame): void {
    const { waiting } = this;
    const isPair = waiting !== undefined && isOtherWayRound(waiting, played);
    if (waiting) this.settle(waiting, isPair ? played : undefined);
    this.waiting = isPair ? undefined : played;
  }

  /** `byRating` is for pairings in which not everyone meets the same field. */
  close(byRating: boolean): Pick<TournamentSummary, 'standings' | 'cross'> {
    if (this.waiting) this.settle(this.waiting);
    const { game, entrants, board } = this;
    const isSolo = game.seats.length === 1;
    const rows = entrants.map(({ name, builtIn }): Unranked => {
      const { scores, seeds, wins, forfeits, endings } = board.of(name);
      const [mean, ci95] = isSolo ? [seeds.mean, seeds.ci95] : [wins.mean, asShares(wins.ci95)];
      return {
        entrant: name,
        builtIn,
        games: scores.count,
        mean,
        ci95,
        forfeits,
        endings: Object.fromEntries(endings),
      };
    });
    if (isSolo) {
      const sign = game.seats[0]!.better === 'high' ? 1 : -1;
      return { standings: rank(rows, ({ mean }) => mean && sign * mean) };
    }
    const places = new Map(entrants.map(({ name }, index) => [name, index]));
    const cells = entrants.map(({ name }) =>
      [...board.of(name).against].map(
        ([opponent, record]): CrossCell => ({ entrant: name, opponent, ...record }),
      ),
    );
    const ratings = fitRatings(
      cells.map((row) => row.map((cell) => ({ ...cell, opponent: places.get(cell.opponent)! }))),
    );
    const rated = rows.map((row, index) => ({
      ...row,
      ...matchFiguresOf(board.of(row.entrant), ratings[index]!),
    }));
    return {
      standings: rank(rated, ({ mean, rating }) => (byRating && mean !== null ? rating : mean)),
      cross: cells.flat(),
    };
  }

  private settle(straight: CountedGame, swapped?: CountedGame): void {
    const names = straight.seats.map(({ bot }) => bot);
    this.board.add(String(straight.round), names, scoredOf(straight), swapped && scoredOf(swapped));
  }
}

function isOtherWayRound(one: CountedGame, other: CountedGame): boolean {
  return one.round === other.round && one.seats.every(({ bot }, seat) => bot === other.seats[1 - seat]?.bot);
}

type Unranked = Omit<Standing, 'rank'>;

function matchFiguresOf({ against, seats }: Figures<string>, rating: number): MatchFigures {
  const total = (key: keyof MatchRecord): number =>
    [...against.values()].reduce((sum, record) => sum + record[key], 0);
  const [wins, ties, losses] = [total('wins'), total('ties'), total('losses')];
  const seatMeans = seats.map(({ mean }) => mean);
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
