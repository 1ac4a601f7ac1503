import type { Game } from '../../core/game.ts';
import { signOf } from '../../core/game.ts';
import { estimateAround } from '../../referee/estimate.ts';
import { SHARES, scaleOf } from '../../referee/scale.ts';
import { type Figures, type MatchRecord, Scoreboard, scoredOf } from '../../referee/scoreboard.ts';
import { createSetup, type Setup } from '../../referee/setup.ts';
import { Tally } from '../../referee/tally.ts';
import { fitRatings } from './rating.ts';
import type { CrossCell, GameRow, MatchFigures, Standing, TournamentSummary } from './summary.ts';

type CountedGame = Pick<GameRow, 'round' | 'ending' | 'seats'>;

/** Turns a tournament's games into standings. The two ways round of a seed must come one after the other. */
export class Ranking {
  private readonly board: Scoreboard<string>;
  /** By entrant and round: its score, or with two seats what it won against each opponent. */
  private readonly rounds = new Map<string, { sum: number; count: number }[]>();
  private waiting: CountedGame | undefined;

  /** `setup` says what scores are possible. `repeats` has the rounds whose seed an earlier round had. */
  constructor(
    private readonly game: Game,
    private readonly entrants: readonly { readonly name: string; readonly builtIn: boolean }[],
    private readonly setup: Setup = createSetup(game),
    private readonly repeats: ReadonlySet<number> = new Set(),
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
    const scale = isSolo ? scaleOf(this.setup, 0) : SHARES;
    const rows = entrants.map(({ name, builtIn }): Unranked => {
      const { scores, seeds, forfeits, endings } = board.of(name);
      const { mean, ci95 } = estimateAround(
        isSolo ? seeds.mean : meanPointsOf(board.of(name)),
        this.bySeed(name),
        scale,
      );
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
      const sign = signOf(game.seats[0]!);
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
    const measured = (name: string): Tally => this.board.of(name)[names.length === 1 ? 'seeds' : 'wins'];
    const before = names.map((name) => measured(name).count);
    this.board.add(String(straight.round), names, scoredOf(straight), swapped && scoredOf(swapped));
    names.forEach((name, side) => {
      const tally = measured(name);
      if (tally.count === before[side] || this.repeats.has(straight.round)) return;
      const rounds = this.rounds.get(name) ?? this.rounds.set(name, []).get(name)!;
      const { sum, count } = rounds[straight.round] ?? { sum: 0, count: 0 };
      rounds[straight.round] = { sum: sum + tally.latest, count: count + 1 };
    });
  }

  /** One value a seed: a bot that fails on a seed fails there against everyone, which is one mishap and not many. */
  private bySeed(name: string): Tally {
    const seeds = new Tally();
    for (const round of this.rounds.get(name) ?? []) if (round) seeds.add(round.sum / round.count);
    return seeds;
  }
}

function isOtherWayRound(one: CountedGame, other: CountedGame): boolean {
  return one.round === other.round && one.seats.every(({ bot }, seat) => bot === other.seats[1 - seat]?.bot);
}

type Unranked = Omit<Standing, 'rank'>;

function recordOf({ against }: Figures<string>): MatchRecord {
  const total = (key: keyof MatchRecord): number =>
    [...against.values()].reduce((sum, record) => sum + record[key], 0);
  return { wins: total('wins'), ties: total('ties'), losses: total('losses') };
}

/** By the match and not by the seed, which may so far have been played only one way round. */
function meanPointsOf(figures: Figures<string>): number | null {
  const { wins, ties, losses } = recordOf(figures);
  const matches = wins + ties + losses;
  return matches === 0 ? null : (wins + ties / 2) / matches;
}

function matchFiguresOf(figures: Figures<string>, rating: number): MatchFigures {
  const { wins, ties, losses } = recordOf(figures);
  const seatMeans = figures.seats.map(({ mean }) => mean);
  return { points: wins + ties / 2, wins, ties, losses, rating: Math.round(rating * 10) / 10, seatMeans };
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
