import type { Game } from '../core/game.ts';
import type { ForfeitRecord } from './forfeit.ts';
import type { SeatResult } from './results.ts';
import type { Scale } from './scale.ts';
import { Tally } from './tally.ts';
import { fortuneOf, WorstSeeds } from './worst-seeds.ts';

/** As much of a game's outcome as is added up. */
export interface Scored {
  readonly ending: string;
  /** By seat. */
  readonly scores: readonly number[];
  readonly forfeit?: Pick<ForfeitRecord, 'seat' | 'status'>;
}

export interface MatchRecord {
  wins: number;
  ties: number;
  losses: number;
}

const NO_MATCHES: readonly never[] = [];

/** All that one side has done so far, in constant memory for each opponent. */
export class Figures<Side> {
  forfeits = 0;
  /** Its own forfeits go by their status, and a rival's by the game's ending. */
  readonly endings = new Map<string, number>();
  /** The same two, by seat. */
  readonly seatForfeits = [0, 0];
  readonly seatEndings = [new Map<string, number>(), new Map<string, number>()];
  /** One value a game. */
  readonly scores = new Tally();
  /** The same, by seat. */
  readonly seats = [new Tally(), new Tally()];
  /**
   * One value a seed, as its two games are not independent and an interval must not count them so. In two
   * unlike seats it is the score in the one that decides.
   */
  readonly seeds = new Tally();
  readonly worst = new WorstSeeds();
  /** The rest is for two seats, with one value for each seed whose match is whole. */
  readonly points = new Tally();
  /** Its part of the points that both sides got. */
  readonly share = new Tally();
  /** 1 for a win and a half for a tie. */
  readonly wins = new Tally();
  readonly against = new Map<Side, MatchRecord>();
}

/** Adds games up for the sides that played them: bots, entrants or people. */
export class Scoreboard<Side> {
  private readonly sides = new Map<Side, Figures<Side>>();

  /** `scales` are by seat. Without them, no score alone makes a game a loss among the worst seeds. */
  constructor(
    private readonly game: Game,
    private readonly scales: readonly Scale[] = [],
  ) {}

  of(side: Side): Figures<Side> {
    if (!this.sides.has(side)) this.sides.set(side, new Figures());
    return this.sides.get(side)!;
  }

  /** One seed's games: `straight` with `sides` in the order of the seats, and `swapped` the other way round. */
  add(seed: bigint | string, sides: readonly Side[], straight: Scored, swapped?: Scored): void {
    const { game, scales } = this;
    const { seats, decidingSeat } = game;
    const matches = sides.length === 2 ? matchesOf(game, straight.scores, swapped?.scores) : NO_MATCHES;
    for (let seat = 0; seat < sides.length; seat++) {
      const figures = this.of(sides[seat]!);
      let score = addGame(figures, straight, seat);
      if (swapped) {
        const other = addGame(figures, swapped, 1 - seat);
        if (decidingSeat === undefined) score = (score + other) / 2;
        else if (decidingSeat !== seat) score = other;
      }
      figures.seeds.add(score);
      const { better } = seats[swapped ? (decidingSeat ?? seat) : seat]!;
      figures.worst.add(seed, score, better, fortuneOf(game, scales, seat, matches, straight, swapped));
    }
    this.addMatches(sides, matches);
  }

  private addMatches(sides: readonly Side[], matches: readonly (readonly number[])[]): void {
    if (matches.length === 0) return;
    sides.forEach((side, own) => {
      const { points, share, wins, against } = this.of(side);
      const record = against.get(sides[1 - own]!) ?? { wins: 0, ties: 0, losses: 0 };
      against.set(sides[1 - own]!, record);
      let [got, given, won] = [0, 0, 0];
      for (const match of matches) {
        const margin = Math.sign(match[own]! - match[1 - own]!);
        record[margin > 0 ? 'wins' : margin < 0 ? 'losses' : 'ties']++;
        got += match[own]!;
        given += match[1 - own]!;
        won += (margin + 1) / 2;
      }
      points.add(got);
      share.add(got === given ? 0.5 : got / (got + given));
      wins.add(won / matches.length);
    });
  }
}

function addGame(figures: Figures<unknown>, { scores, ending, forfeit }: Scored, seat: number): number {
  const score = scores[seat]!;
  const ownEnding = forfeit?.seat === seat ? forfeit.status : ending;
  figures.endings.set(ownEnding, (figures.endings.get(ownEnding) ?? 0) + 1);
  const inSeat = figures.seatEndings[seat]!;
  inSeat.set(ownEnding, (inSeat.get(ownEnding) ?? 0) + 1);
  if (forfeit?.seat === seat) {
    figures.forfeits++;
    figures.seatForfeits[seat]!++;
  }
  figures.scores.add(score);
  figures.seats[seat]!.add(score);
  return score;
}

/**
 * The points of sides A and B in each match of one seed. `straight` has the scores by seat with A in seat 0,
 * and `swapped` those with B there. With a deciding seat the two games are one match, and one game is none.
 */
export function matchesOf(
  game: Game,
  straight: readonly number[],
  swapped?: readonly number[],
): (readonly number[])[] {
  const seat = game.decidingSeat;
  if (seat === undefined) return swapped ? [straight, swapped.toReversed()] : [straight];
  if (!swapped) return [];
  const [a, b] = seat === 0 ? [straight[0]!, swapped[0]!] : [swapped[1]!, straight[1]!];
  if (a === b) return [[0.5, 0.5]];
  return [a > b === (game.seats[seat]!.better === 'high') ? [1, 0] : [0, 1]];
}

type Result = { readonly ending: string; readonly seats: readonly Pick<SeatResult, 'status' | 'score'>[] };

export function scoredOf({ ending, seats }: Result): Scored {
  const [forfeit] = seats.flatMap(({ status }, seat) => (status === 'ok' ? [] : { seat, status }));
  return { ending, scores: seats.map(({ score }) => score), forfeit };
}
