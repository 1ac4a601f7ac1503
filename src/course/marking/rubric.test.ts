import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { ROOT } from '../../../test/support/cli.ts';
import { asPeopleSaveIt, expectToSurviveDamage } from '../../../test/support/damage.ts';
import { findGame } from '../../../test/support/games.ts';
import { decodeFile } from '../../core/text.ts';
import { markGames } from './marks.ts';
import { parseRubric } from './rubric.ts';
import { rubricWarnings } from './rubric-warnings.ts';
import { type Overrides, prepareTests, rulesOfRubric } from './tests.ts';

function plan(game: string, text: string, overrides?: Overrides, secret = 'secret') {
  const rubric = parseRubric({ name: 'r.yaml', text });
  return prepareTests(rulesOfRubric(rubric, findGame(game)), rubric, secret, overrides);
}
const oneTest = (keys: string, thresholds = '{ atLeast: 1, points: 1 }') =>
  `tests:\n  - name: A\n    thresholds: [${thresholds}]\n    ${keys.replaceAll('; ', '\n    ')}\n`;
const figuresOf = (tests) =>
  tests.map(({ measure, setup, ...test }) => ({ ...test, label: measure.label, options: setup.options }));

const EXAMPLE = readFileSync(join(ROOT, 'examples/rubrics/dig.yaml'), 'utf8');

describe('a rubric', () => {
  it.each(
    Object.entries({
      ...asPeopleSaveIt(EXAMPLE),
      'JSON with tabs': Buffer.from(JSON.stringify(parse(EXAMPLE), null, '\t')),
      capitals: Buffer.from(
        EXAMPLE.replace(/\w+:|after_published|detector|both$|finished|random|dig$/gm, (word) =>
          word.toUpperCase(),
        ),
      ),
    }),
  )('means the same with %s', (_, bytes) => {
    expect(figuresOf(plan('dig', decodeFile('r.yaml', bytes).text))).toEqual(figuresOf(plan('dig', EXAMPLE)));
  });

  it('survives damage', () => expectToSurviveDamage(EXAMPLE, (text) => plan('dig', text), 150));

  it.each([
    ['', 'r.yaml: the file is empty'],
    ['tests: [', 'line 1, column 9: not valid YAML or JSON'],
    ['tests: *nowhere', 'not valid YAML or JSON'],
    ['format: 2', 'rubric format 2 needs a newer Karst'],
    [`game: race\n${oneTest('count: 1')}`, 'line 1: the rubric is for "race", not hunt'],
    [`secret: short\n${oneTest('count: 1')}`, 'line 1: "secret" must have at least 12 characters'],
    [oneTest('cuont: 1'), 'line 4: unknown key "cuont" in "tests[0]"'],
    [oneTest('count: 100001'), 'line 4: "tests[0].count" must be at most 100000'],
    [oneTest('seeds: 1-3'), 'line 4: "1-3" is not a range like 1..100'],
    [oneTest('count: 1', '{ atLeast: 10,000, points: 1 }'), 'a number cannot hold a comma'],
    [oneTest('seeds: 0..100000'), 'line 4: too many seeds'],
    [oneTest('seeds: 100'), 'line 4: "tests[0].seeds": list them as 1..20 or [42]'],
    [oneTest('count: 1; seeds: 1..2'), 'line 2: the test "A" needs one of "count"'],
    [oneTest('count: 1', '{ points: 1 }'), 'line 2: the thresholds of "A" need'],
    [oneTest('count: 1; visibility: secret'), 'line 5: "tests[0].visibility" must be "visible"'],
    [oneTest('count: 1; options: { holes: 2 }'), 'line 5: unknown hunt option "holes"'],
    [oneTest('count: 1; measure: points'), 'line 5: hunt has one seat'],
    [oneTest('count: 1; opponent: random'), 'line 5: hunt has one seat'],
  ])('%j is refused', (text, cause) => {
    expect(() => plan('hunt', text)).toThrow(cause);
  });

  it.each(['finished', 'points'])('has a warning where %s is given in per cent', (measure) => {
    const warningsAt = (bound: number) => {
      const text = oneTest(`count: 1; measure: ${measure}`, `{ atLeast: ${bound}, points: 1 }`);
      return rubricWarnings(parseRubric({ name: 'r.yaml', text }), plan('race', text));
    };
    expect(warningsAt(1)).toEqual([]);
    expect(warningsAt(90)).toEqual([expect.stringMatching(/^r.yaml: "A" has a threshold above 1.*as 0.9$/)]);
  });

  it.each([
    ['hunt', '', '{ atLeast: 1, points: 1 }', undefined],
    ['hunt', '', '{ atLeast: 40, points: 1 }', /highest score, which is 1, so no bot can meet it; write 90%/],
    ['dig', '', '{ atMost: 37, points: 1 }', undefined],
    ['dig', '', '{ atMost: 38, points: 1 }', /which is 37, so every bot meets it$/],
    ['cavern', '', '{ atLeast: 90000, points: 1 }', undefined],
    ['hunt', '', '{ atLeast: 0.4, points: 40 }, { atLeast: 0.8, points: 40 }', undefined],
    [
      'hunt',
      '',
      '{ atLeast: 0.4, points: 40 }, { atLeast: 0.8, points: 20 }',
      /only 20 points at 0.8.*do not add up/,
    ],
    ['dig', '', '{ atMost: 9, points: 5 }, { atMost: 20, points: 10 }', /only 5 points at 9/],
    ['hunt', '; timeLimit: 100', '{ atLeast: 1, points: 1 }', undefined],
    ['hunt', '; timeLimit: 99', '{ atLeast: 1, points: 1 }', /milliseconds.*write 99000$/],
  ])('warns of a slip that would give wrong marks: %s%s, %s', (game, keys, thresholds, warning) => {
    const text = oneTest(`count: 1${keys}`, thresholds);
    const warnings = rubricWarnings(parseRubric({ name: 'r.yaml', text }), plan(game, text));
    expect(warnings).toEqual(warning ? [expect.stringMatching(warning)] : []);
  });

  it('survives damage to its measures and credit', () => {
    const keys = 'count: 2; measure: ending.escaped; of: median; credit: linear';
    const text = `rulesVersion: 1\n${oneTest(keys, '{ atLeast: 0, points: 0 }, { atLeast: 1, points: 5 }')}`;
    expectToSurviveDamage(text, (input) => plan('cavern', input), 40);
  });

  it('keeps every digit of a seed', () => {
    expect(plan('hunt', oneTest('seeds: [-9223372036854775807, 3..4]'))[0]!.seeds).toEqual([
      -9223372036854775807n,
      3n,
      4n,
    ]);
  });

  it('gives each secret and each test seeds and a salt of their own', () => {
    const tests = [...plan('dig', EXAMPLE), ...plan('dig', EXAMPLE, {}, 'another')].filter(
      ({ isOpen }) => !isOpen,
    );
    expect(new Set(tests.flatMap(({ seeds, settings }) => [...seeds, settings.salt])).size).toBe(4 * 21);
  });

  it('has the same secret seeds however an accent is stored', () => {
    const text = oneTest('count: 2').replace('name: A', 'name: Café');
    expect(plan('hunt', text.normalize('NFD'))[0]!.seeds).toEqual(plan('hunt', text)[0]!.seeds);
  });

  it('gives way to flags', () => {
    const [, test] = plan('dig', EXAMPLE, {
      options: { k: 12 },
      seat: 'tunneler',
      opponent: 'simple',
      settings: { timeLimitMs: 0 },
    });
    expect(test).toMatchObject({
      setup: { options: { n: 5, k: 12 } },
      seats: [0],
      opponent: 'simple',
      settings: { timeLimitMs: 0 },
    });
  });
});

describe('a mark', () => {
  const game = (seat: number, score: number, status = 'ok') => ({
    seat,
    result: { seed: '1', seats: [0, 1].map(() => ({ score, status, stats: { probes: score } })) },
  });
  const STEPS = '{ atMost: 20, points: 1 }, { atMost: 10, points: 3 }, { atMost: 5, points: 9 }';

  it.each([
    ['count: 2', STEPS, [game(1, 8), game(1, 12)], { value: 10, points: 3 }],
    ['count: 1', STEPS, [game(1, 21)], { value: 21, points: 0 }],
    ['count: 2; measure: stats.probes', STEPS, [game(1, 8), game(1, 0, 'crash')], { value: null, points: 0 }],
    [
      'count: 2; measure: stats.probes',
      undefined,
      [game(1, 8), game(1, 8, 'crash')],
      { value: 4, forfeits: 1 },
    ],
    ['count: 1; measure: points', undefined, [game(0, 12), game(1, 9)], { value: 1, points: 1 }],
    ['count: 1; measure: points', undefined, [game(0, 9), game(1, 12)], { value: 0, points: 0 }],
  ])('for %s, case %#', (keys, thresholds, games, mark) => {
    expect(markGames(plan('dig', oneTest(keys, thresholds))[0]!, games)).toMatchObject(mark);
  });

  it('names a stat that the game lacks', () => {
    const [test] = plan('dig', oneTest('count: 1; measure: stats.gold'));
    expect(() => markGames(test!, [game(1, 8)])).toThrow('unknown stat "gold"; choose probes');
  });
});
