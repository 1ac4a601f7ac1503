// Swiss pairings: most games go to those whose place is in doubt, against those who are about as strong.

import type { Game } from '../../core/game.ts';
import type { Random } from '../../core/random.ts';
import { Scoreboard, type Scored } from '../../referee/scoreboard.ts';
import { type Pair, randomFor } from './pairings.ts';
import { fitRatings } from './rating.ts';

/** A round is paired by the results of those so many before it, so that its games need not wait for the last one's. */
export const SWISS_LAG = 2;

/** Rating points to a unit of log odds. */
const ELO = 400 / Math.LN10;
/** What the rating's two made-up games tell. */
const FIRST_INFORMATION = 0.5;
/** A mistake counts for more near the top, by this much, and half that at about the place `TOP`. */
const TOP_WEIGHT = 20;
const TOP = 14;
/** Pairings a round for one entrant. Even a sure place gets some, as a bot may have been unlucky. */
const FEWEST = 0.4;
const MOST = 4;
/** How much farther away, in rating, an opponent seems for each time that the two have met. */
const REPEAT_COST = 60;
/** Two bots that are so many standard errors apart are in a sure order. */
const SURE = 4;
/** Pairings need only rough ratings. */
const SWEEPS = 60;

interface Strength {
  readonly name: string;
  readonly rating: number;
  readonly error: number;
}

export const pairsInASwissRound = (entrants: number): number => Math.floor(entrants / 2);

/** Pairs round after round. The pairings follow from the salt and from what it is told, and never from timing. */
export class SwissPairer {
  private readonly board: Scoreboard<string>;
  private readonly meetings = new Map<string, Map<string, number>>();
  private readonly names: readonly string[];

  constructor(
    game: Game,
    names: readonly string[],
    private readonly salt: string,
  ) {
    this.board = new Scoreboard(game);
    this.names = names.toSorted();
    for (const name of names) this.meetings.set(name, new Map());
  }

  /** Two who have been paired, whether or not they have played yet. */
  meet([a, b]: Pair): void {
    const count = this.timesMet(a, b) + 1;
    this.meetings.get(a)!.set(b, count);
    this.meetings.get(b)!.set(a, count);
  }

  /** A pair's two games on one seed. */
  learn(pair: Pair, straight: Scored, swapped: Scored): void {
    this.board.add('0', pair, straight, swapped);
  }

  /** `due` are those who have not had this round. If others have, each of the due gets one opponent. */
  pair(round: number, due: readonly string[] = this.names): Pair[] {
    const random = randomFor(`swiss ${round}`, this.salt);
    const field = random.shuffle(this.strengths()).sort((a, b) => b.rating - a.rating);
    const isWhole = due.length === field.length;
    const wanted = isWhole ? dealPlaces(field, random) : field.map(({ name }) => Number(due.includes(name)));
    // Drawn within their errors, so that near neighbours take turns.
    const drawn = field.map(({ rating, error }) => rating + error * (random.real() - random.real()) * 2);
    const opponents = field.map(() => new Set<number>());
    const pairs: Pair[] = [];
    const most = isWhole ? pairsInASwissRound(field.length) : due.length;
    const costOf = (a: number, b: number): number =>
      Math.abs(drawn[a]! - drawn[b]!) + REPEAT_COST * this.timesMet(field[a]!.name, field[b]!.name);

    // From the top, so that any poor pairing that is left over falls to the bottom.
    for (const a of field.keys()) {
      while (wanted[a]! > 0 && pairs.length < most) {
        const free = [...field.keys()].filter((b) => b !== a && !opponents[a]!.has(b));
        const waiting = free.filter((b) => wanted[b]! > 0);
        const choices = isWhole && waiting.length > 0 ? waiting : free;
        if (choices.length === 0) break;
        const costs = choices.map((b) => costOf(a, b));
        const b = choices[costs.indexOf(Math.min(...costs))]!;
        for (const [one, other] of [
          [a, b],
          [b, a],
        ] as const) {
          wanted[one]!--;
          opponents[one]!.add(other);
        }
        pairs.push([field[a]!.name, field[b]!.name]);
      }
    }
    return pairs;
  }

  private timesMet(a: string, b: string): number {
    return this.meetings.get(a)!.get(b) ?? 0;
  }

  private strengths(): Strength[] {
    const { names, board } = this;
    const places = new Map(names.map((name, index) => [name, index]));
    const records = names.map((name) =>
      [...board.of(name).against].map(([other, { wins, ties, losses }]) => ({
        opponent: places.get(other)!,
        wins,
        ties,
        losses,
      })),
    );
    const ratings = fitRatings(records, SWEEPS);
    return names.map((name, index) => {
      let information = FIRST_INFORMATION;
      for (const { opponent, wins, ties, losses } of records[index]!) {
        const chance = 1 / (1 + Math.exp((ratings[opponent]! - ratings[index]!) / ELO));
        information += (wins + ties + losses) * chance * (1 - chance);
      }
      return { name, rating: ratings[index]!, error: ELO / Math.sqrt(information) };
    });
  }
}

/** How many pairings each gets in this round, by how much its place is in doubt. `field` has the best first. */
function dealPlaces(field: readonly Strength[], random: Random): number[] {
  const places = 2 * pairsInASwissRound(field.length);
  const doubts = field.map((_, index) => doubtOf(field, index));
  const usual = doubts.reduce((sum, doubt) => sum + doubt, 0) / field.length;
  const shares = doubts.map((doubt) => Math.min(MOST, Math.max(FEWEST, doubt / usual)));
  const total = shares.reduce((sum, share) => sum + share, 0);
  // One draw for all, so that the fractions add up to just the places that there are.
  let reached = random.real();
  return shares.map((share) => {
    const before = Math.floor(reached);
    reached += (share * places) / total;
    return Math.floor(reached) - before;
  });
}

/** About how many others may be on the wrong side of this entrant, weighed by how high up that is. */
function doubtOf(field: readonly Strength[], index: number): number {
  const { rating, error } = field[index]!;
  let doubt = Number.EPSILON;
  for (const [place, other] of field.entries()) {
    const apart = Math.abs(rating - other.rating) / Math.hypot(error, other.error);
    if (place === index || apart > SURE) continue;
    const weight = 1 + TOP_WEIGHT / (1 + (Math.min(index, place) / TOP) ** 3);
    doubt += weight / (1 + Math.exp(1.7 * apart));
  }
  return Math.sqrt(doubt) * error;
}
