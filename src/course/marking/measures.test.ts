import { describe, expect, it } from 'vitest';
import { findGame, GAMES } from '../../../test/support/games.ts';
import { Match } from '../../referee/match.ts';
import { createSetup } from '../../referee/setup.ts';
import { findEnding } from './endings.ts';
import { fileStems } from './feedback/files.ts';
import { roundsIn } from './identity.ts';
import { markCutShort, markGames } from './marks.ts';
import { parseRubric } from './rubric.ts';
import { prepareTests } from './tests.ts';

const HIGH = '{ atLeast: 1, points: 1 }';
const LOW = '{ atMost: 0, points: 1 }';

function plan(game: string, keys: string, thresholds = HIGH) {
  const text = `tests: [{ name: A, ${keys}, thresholds: [${thresholds}] }]`;
  return prepareTests(findGame(game), parseRubric({ name: 'r.yaml', text }), 'secret')[0]!;
}

/** Games for one seat, on seeds from 1. */
const solo = (...games) =>
  games.map(({ ending = 'escaped', status = 'ok', score = 1, ...stats }, index) => ({
    seat: 0,
    result: { seed: String(index + 1), ending, seats: [{ status, score, stats }] },
  }));
const scoring = (...scores: number[]) => solo(...scores.map((score) => ({ score })));
const CRASH = { ending: 'forfeit', status: 'crash', score: 0 };

it('a missing library is noticed in any forfeit, and not in what a sound game logged', () => {
  const misses = (...seats) => {
    const games = seats.map((seat) => ({ seat: 0, result: { seed: '1', ending: 'forfeit', seats: [seat] } }));
    return markGames(plan('cavern', 'count: 2'), games).missesALibrary;
  };
  const lacking = { ...CRASH, stderr: "ModuleNotFoundError: No module named 'numpy'" };
  expect([misses(CRASH, lacking), misses(CRASH, { ...lacking, status: 'ok' })]).toEqual([true, false]);
});

describe('an ending', () => {
  const games = solo({}, {}, { ending: 'crushed' }, CRASH);

  it.each([
    ['ending.escaped', HIGH, 0.5],
    ['Ending.ESCAPED', HIGH, 0.5],
    ['ending.crushed', HIGH, 0.25],
    // A crash must not pass for "never crushed".
    ['ending.crushed', LOW, 0.5],
    ['ending.forfeit', LOW, 0.25],
    ['ending.crash', LOW, 0.25],
    ['ending.timeout', LOW, 0],
  ])('%s under %s is %d', (measure, thresholds, value) => {
    expect(markGames(plan('cavern', `seeds: 1..4, measure: ${measure}`, thresholds), games).value).toBe(
      value,
    );
  });

  it.each([
    ['found', HIGH, 1],
    ['missed', LOW, 0],
    ['forfeit', LOW, 0],
  ])('%s is not held against a student whose opponent forfeits', (ending, thresholds, value) => {
    const result = { seed: '1', ending: 'no-tunnel', seats: [{ status: 'crash' }, { status: 'ok' }] };
    const test = plan('dig', `count: 1, measure: ending.${ending}`, thresholds);
    expect(markGames(test, [{ seat: 1, result }]).value).toBe(value);
  });

  it.each(GAMES)('of random play is known in $id', (game) => {
    for (let seed = 1n; seed <= 3; seed++) {
      const match = new Match(
        createSetup(game, ['race', 'rogue'].includes(game.id) ? { maxTurns: 20 } : {}),
        seed,
      );
      const policies = game.seats.map((_, seat) => game.bots[0]!.start(match.startMessage(seat)));
      while (!match.outcome) match.submit(policies[match.seat]!(match.turnMessage()));
      expect(findEnding(game, match.outcome.ending)).toBe(match.outcome.ending);
    }
  });
});

describe('the figure of a test', () => {
  it.each([
    ['mean', HIGH, [9, 1, 2], 4],
    ['worst', HIGH, [9, 1, 2], 1],
    ['worst', LOW, [2, 9, 1], 9],
    ['median', HIGH, [9, 1, 2], 2],
    ['Median', LOW, [10, 1, 2, 9], 5.5],
  ])('as the %s under %s of %j is %d', (of, thresholds, scores, value) => {
    expect(markGames(plan('cavern', `count: 1, of: ${of}`, thresholds), scoring(...scores)).value).toBe(
      value,
    );
  });

  it.each([
    ['worst', LOW, null],
    ['median', LOW, 7],
    ['worst', HIGH, 0],
    ['median', HIGH, 5],
  ])('as the %s under %s takes a forfeit for the worst stat', (of, thresholds, value) => {
    const test = plan('cavern', `count: 3, measure: stats.steps, of: ${of}`, thresholds);
    expect(markGames(test, solo({ steps: 5 }, CRASH, { steps: 7 })).value).toBe(value);
  });

  it("takes a seed's two games together", () => {
    const games = [1, 0, 1, 1].map((own, index) => {
      const seats = [own, 1 - own].map((score) => ({ status: 'ok', score }));
      return { seat: index % 2, result: { seed: '1', seats: index % 2 ? seats.toReversed() : seats } };
    });
    for (const measure of ['points', 'score'])
      expect(markGames(plan('race', `count: 2, measure: ${measure}, of: worst`), games).value).toBe(0.5);
  });

  it('of par is at most 1 a game, and 0 without a score', () => {
    const pars = Object.fromEntries(
      [100, 10, 100, 0].map((best, index) => [index + 1, { best, bound: 200 }]),
    );
    const games = solo({ gold: 50 }, { gold: 20 }, { gold: 100, score: 0 }, CRASH);
    expect(markGames({ ...plan('cavern', 'seeds: 1..4, measure: par'), pars }, games).value).toBe(1.5 / 4);
  });
});

describe('linear credit', () => {
  const UP = '{ atLeast: 40, points: 30 }, { atLeast: 10, points: 10 }, { atLeast: 50, points: 31 }';
  const DOWN = '{ atMost: 20, points: 0 }, { atMost: 10, points: 5 }';

  it.each([
    [UP, 9, 0],
    [UP, 10, 10],
    [UP, 20, 16.67],
    [UP, 45, 30.5],
    [UP, 99, 31],
    [DOWN, 21, 0],
    [DOWN, 12, 4],
    [DOWN, 3, 5],
  ])('over %s gives %d %d points', (thresholds, score, points) => {
    expect(markGames(plan('cavern', 'count: 1, credit: linear', thresholds), scoring(score)).points).toBe(
      points,
    );
  });
});

it.each([
  ['cavern', 'measure: ending.escape', HIGH, 'unknown ending "escape"; choose escaped, stranded'],
  ['cavern', 'measure: ending.escaped', '{ atLeast: 90, points: 1 }', 'write 90% as 0.9'],
  ['hunt', 'measure: par', HIGH, 'hunt has no par'],
  ['cavern', 'measure: par', LOW, 'its thresholds need "atLeast"'],
  ['hunt', 'of: best', HIGH, '"tests[0].of" must be "mean"'],
  ['hunt', 'credit: linear', HIGH, '"A" needs two'],
  ['hunt', 'credit: linear', `${HIGH}, { atLeast: 1, points: 2 }`, 'must differ'],
  ['hunt', 'credit: linear', `${HIGH}, { atLeast: 0, points: 2 }`, 'must not give fewer points'],
])('a test of %s with %s and %s is refused', (game, keys, thresholds, cause) => {
  expect(() => plan(game, `count: 1, ${keys}`, thresholds)).toThrow(cause);
});

it.each([
  ['score', '{ atLeast: 0.5, points: 1 }, { atLeast: 0.6, points: 2 }', 1],
  ['ending.crash', '{ atMost: 0.5, points: 1 }, { atMost: 0, points: 2 }', 1],
  ['score, of: worst', HIGH, 0],
])('a test by %s that is cut short gives only what is sure', (measure, thresholds, points) => {
  const [first, , third] = scoring(1, 1, 1);
  const mark = markCutShort(plan('hunt', `seeds: 1..4, measure: ${measure}`, thresholds), [
    first,
    undefined,
    third,
  ]);
  expect(mark).toMatchObject({ points, unplayed: 2, forfeits: 0 });
  expect(mark.output).toContain('2 of 4 games not played');
});

it('finds the stored rounds of a changed list of seeds', () => {
  const stored = ['5', '6', '7'];
  expect(roundsIn(stored, [7n, 4n, 5n, 5n])).toEqual([2, 3, 0, 4]);
  expect(stored).toEqual(['5', '6', '7', '4', '5']);
});

it('gives every name a file of its own in the folder', () => {
  const plain = ['Zoë Müller', 'cy', 'cy.zip'];
  const odd = [
    'cy/',
    'cy.folder',
    'CY',
    '../up',
    'a/b',
    'a\\b',
    'a\nb',
    'a\0b',
    '\x1b[2J',
    '\u202egnp',
    '..',
    '',
  ];
  const stems = [...fileStems([...plain, ...odd]).values()];
  expect(stems.slice(0, 4)).toEqual([...plain, 'cy.folder']);
  expect(new Set(stems.map((stem) => stem.toLowerCase())).size).toBe(stems.length);
  for (const stem of stems) expect(stem).toMatch(/^[^.\p{C}/\\][^\p{C}/\\]*$/u);
});
