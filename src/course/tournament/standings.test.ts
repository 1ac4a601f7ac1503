import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { echo } from '../../../test/support/echo.ts';
import { findGame } from '../../../test/support/games.ts';
import { createSetup } from '../../referee/setup.ts';
import { balancedPairs } from './pairings.ts';
import { fitRatings } from './rating.ts';
import { Ranking } from './standings.ts';

/** A game is its round, then each seat as `name score`, with `!` for a crash. */
function standingsOf(game, names: string, games: [number, ...string[]][], byRating = false) {
  const board = new Ranking(
    game,
    [...names].map((name) => ({ name, builtIn: false })),
  );
  for (const [round, ...seats] of games) {
    const results = seats.map((seat) => ({
      bot: seat[0]!,
      score: Number.parseFloat(seat.slice(2)),
      status: seat.endsWith('!') ? 'crash' : 'ok',
    }));
    board.add({ round, ending: 'over', seats: results });
  }
  return board.close(byRating);
}

describe('standings', () => {
  it('put a low mean first where low is better, share ranks, and put no games last', () => {
    const games = [
      [1, 'b 2'],
      [2, 'b 4'],
      [1, 'c 3'],
      [2, 'c 3'],
      [1, 'd 0'],
      [2, 'd 10!'],
      [1, 'e 0'],
    ];
    expect(standingsOf(echo, 'abcde', games).standings).toMatchObject([
      { rank: 1, entrant: 'e', mean: 0, ci95: null },
      { rank: 2, entrant: 'b', mean: 3 },
      { rank: 2, entrant: 'c', mean: 3 },
      { rank: 4, entrant: 'd', mean: 5, forfeits: 1, endings: { over: 1, crash: 1 } },
      { rank: 5, entrant: 'a', mean: null, games: 0 },
    ]);
  });

  it('leave room for a loss after thirty wins, and count a seed once however many opponents played it', () => {
    const rounds = Array.from({ length: 30 }, (_, index) => index + 1);
    const alone = rounds.map((round) => [round, 'a 1']);
    const againstTwo = ['b 0', 'c 0'].flatMap((loser) =>
      rounds.flatMap((round) => [
        [round, 'a 1', loser],
        [round, loser, 'a 1'],
      ]),
    );
    const best = { mean: 1, ci95: [expect.closeTo(0.025 ** (1 / 30), 6), 1] };
    expect(standingsOf(findGame('hunt'), 'a', alone).standings[0]).toMatchObject(best);
    expect(standingsOf(findGame('race'), 'abc', againstTwo).standings[0]).toMatchObject(best);
  });

  it('take the possible scores from the options', () => {
    const setup = createSetup(findGame('rogue'), { rules: 'kata', spawn: false, monsters: 2 });
    const ranking = new Ranking(setup.game, [{ name: 'a', builtIn: false }], setup);
    for (const round of [1, 2])
      ranking.add({ round, ending: 'died', seats: [{ bot: 'a', status: 'ok', score: 0 }] });
    expect(ranking.close(false).standings[0].ci95).toEqual([0, expect.closeTo(50 * (1 - Math.sqrt(0.025)))]);
  });

  it('count each game of Race as a match', () => {
    const games = [
      [1, 'a 1', 'b 0'],
      [1, 'b 0', 'a 1'],
      [2, 'a 0.5', 'b 0.5'],
      [2, 'b 1', 'a 0'],
    ];
    expect(standingsOf(findGame('race'), 'ab', games)).toMatchObject({
      standings: [
        {
          entrant: 'a',
          games: 4,
          wins: 2,
          ties: 1,
          losses: 1,
          points: 2.5,
          mean: 0.625,
          seatMeans: [0.75, 0.5],
        },
        { entrant: 'b', games: 4, wins: 1, ties: 1, losses: 2, points: 1.5, mean: 0.375 },
      ],
      cross: [
        { entrant: 'a', opponent: 'b', wins: 2, ties: 1, losses: 1 },
        { entrant: 'b', opponent: 'a', wins: 1, ties: 1, losses: 2 },
      ],
    });
  });

  it('have the mean of the record while a seed is played only one way round', () => {
    const games = [
      [1, 'a 1', 'b 0'],
      [1, 'b 0', 'a 1'],
      [2, 'a 0', 'b 1'],
    ];
    expect(standingsOf(findGame('race'), 'ab', games).standings).toMatchObject([
      { rank: 1, entrant: 'a', wins: 2, losses: 1, mean: 2 / 3 },
      { rank: 2, entrant: 'b', wins: 1, losses: 2, mean: 1 / 3 },
    ]);
  });

  it('give a match of Dig to the fewer probes, once both ways are played', () => {
    const games = [
      [1, 'a 9', 'b 9'],
      [1, 'b 14', 'a 14'],
      [2, 'a 30', 'b 30'],
      [3, 'a 0!', 'b 0'],
      [3, 'b 5', 'a 5'],
      [4, 'a 7', 'b 7'],
      [4, 'b 7', 'a 7'],
    ];
    expect(standingsOf(findGame('dig'), 'ab', games).standings).toMatchObject([
      { entrant: 'b', games: 7, wins: 2, ties: 1, losses: 0, forfeits: 0 },
      { entrant: 'a', games: 7, wins: 0, ties: 1, losses: 2, forfeits: 1 },
    ]);
  });

  it("allow for the opponents' strength where they go by rating", () => {
    const games = [
      [1, 'a 1', 'b 0'],
      [1, 'b 1', 'c 0'],
      [1, 'c 1', 'd 0'],
    ];
    const ranks = (byRating) =>
      standingsOf(findGame('race'), 'abcd', games, byRating).standings.map(({ rank }) => rank);
    expect([ranks(false), ranks(true)]).toEqual([
      [1, 2, 2, 4],
      [1, 2, 3, 4],
    ]);
  });
});

describe('ratings', () => {
  const meetingsOf = (wins: number[][]) =>
    wins.map((row, one) =>
      row.flatMap((won, opponent) =>
        one === opponent ? [] : { opponent, wins: won, ties: 0, losses: wins[opponent]![one]! },
      ),
    );

  it('put odds of ten to one 400 points apart', () => {
    const ratings = fitRatings(
      meetingsOf([
        [0, 100_000],
        [10_000, 0],
      ]),
    );
    expect(ratings).toEqual([expect.closeTo(1700, 1), expect.closeTo(1300, 1)]);
  });

  it('give the entrants an even chance against 1,500 on average, which need not be their mean rating', () => {
    const ratings = fitRatings(
      meetingsOf([
        [0, 100, 100],
        [0, 0, 50],
        [0, 50, 0],
      ]),
    );
    const meanOf = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;
    expect(meanOf(ratings.map((rating) => 1 / (1 + 10 ** ((1500 - rating) / 400))))).toBeCloseTo(0.5, 6);
    expect(meanOf(ratings)).toBeGreaterThan(1600);
  });

  it("expect each entrant's own points, whatever the order", () => {
    const count = fc.oneof(fc.constant(0), fc.nat(20));
    const table = fc.array(fc.array(count, { minLength: 6, maxLength: 6 }), { minLength: 6, maxLength: 6 });
    fc.assert(
      fc.property(table, (wins) => {
        const meetings = meetingsOf(wins);
        const ratings = fitRatings(meetings);
        meetings.forEach((met, one) => {
          const chance = (against: number) => 1 / (1 + 10 ** ((against - ratings[one]!) / 400));
          const surprise = met.reduce(
            (sum, m) => sum + m.wins - (m.wins + m.losses) * chance(ratings[m.opponent]!),
            0,
          );
          expect(surprise + 1 - 2 * chance(1500)).toBeCloseTo(0, 5);
        });
        const mirrored = fitRatings(meetingsOf(wins.toReversed().map((row) => row.toReversed())));
        expect(mirrored.toReversed()).toEqual(ratings.map((rating) => expect.closeTo(rating, 3)));
      }),
    );
  });
});

describe('balanced pairings', () => {
  const namesOf = (count: number) => Array.from({ length: count }, (_, index) => `n${index}`);
  const degrees = (names: string[], pairs) =>
    names.map((name) => pairs.filter((pair) => pair.includes(name)).length);

  it('give everyone as many different opponents, but one where the numbers are odd', () => {
    fc.assert(
      fc.property(
        fc.integer({ min: 2, max: 30 }),
        fc.integer({ min: 1, max: 32 }),
        fc.string(),
        (count, asked, salt) => {
          const pairs = balancedPairs(namesOf(count), asked, salt);
          const each = Math.min(asked, count - 1);
          expect(new Set(pairs.map((pair) => pair.toSorted().join())).size).toBe(pairs.length);
          const others = degrees(namesOf(count), pairs).filter((degree) => degree !== each);
          expect(others).toEqual((count * each) % 2 === 1 ? [each + 1] : []);
        },
      ),
    );
  });

  it('stay when an entrant joins', () => {
    const earlier = balancedPairs(namesOf(20), 4, 'salt');
    const pairs = balancedPairs(namesOf(21), 4, 'salt', earlier);
    expect(pairs.slice(0, earlier.length)).toEqual(earlier);
    expect(pairs.slice(earlier.length).map(([name]) => name)).toEqual(Array(4).fill('n20'));
  });
});
