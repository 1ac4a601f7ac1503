import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { underRules } from '../../core/catalog.ts';
import { InputError, quote } from '../../core/errors.ts';
import type { Game } from '../../core/game.ts';
import { LIMITS } from '../../core/limits.ts';
import { type OptionValues, parseOptions } from '../../core/options.ts';
import { parseSeedList } from '../../core/seeds.ts';
import type { RunSettings } from '../../core/settings.ts';
import { formatNumber } from '../../core/text.ts';
import { findBuiltIn, findSeat, isBuiltIn, strongestBot } from '../../referee/seat.ts';
import { checkPlayable, createSetup, type Setup } from '../../referee/setup.ts';
import { readSourceFile } from '../../system/files.ts';
import { deriveSecret, secretSeeds } from '../../system/secrets.ts';
import { isLowerBetter } from './credit.ts';
import { adviceOnShares, findMeasure, goesAboveOne, type Measure } from './measures.ts';
import type { Pars } from './pars.ts';
import {
  MOST_SEEDS_IN_A_TEST,
  type Rubric,
  type RubricTest,
  type TestConditions,
  type Visibility,
} from './rubric.ts';

/** From the command line. They go before all that the rubric says. */
export interface Overrides extends Pick<TestConditions, 'options' | 'opponent' | 'seat'> {
  readonly map?: readonly string[];
  readonly settings?: RunSettings;
}

export interface MarkingTest
  extends Pick<RubricTest, 'name' | 'of' | 'thresholds' | 'credit' | 'leaderboard'> {
  readonly visibility: Visibility;
  readonly measure: Measure;
  readonly setup: Setup;
  readonly mapPaths: readonly string[];
  readonly seeds: readonly bigint[];
  /** Whether students may know the seeds: they are listed, and only in visible tests. */
  readonly isOpen: boolean;
  /** The command line's, with the rubric's where that has none. */
  readonly settings: RunSettings;
  /** Where the submission sits, each seat in turn. */
  readonly seats: readonly number[];
  /** A BOT, in a game for two. */
  readonly opponent: string | undefined;
  /** There once they are worked out, if the measure needs them. */
  readonly pars?: Pars;
}

/** The game under the rules version that the rubric pins, or else under its latest. */
export function rulesOfRubric(rubric: Rubric, game: Game): Game {
  rubric.at(['game'], () => {
    if (rubric.game !== undefined && rubric.game.toLowerCase() !== game.id) {
      throw new InputError(`the rubric is for ${quote(rubric.game)}, not ${game.id}`);
    }
  });
  return rubric.at(['rulesVersion'], () => underRules(game, rubric.rulesVersion ?? game.rulesVersion));
}

/** All the secret seeds and salts follow from `secret` and the tests' names. */
export function prepareTests(
  game: Game,
  rubric: Rubric,
  secret: string,
  overrides: Overrides = {},
): MarkingTest[] {
  const tests = rubric.tests.map((_, index) => prepareTest(game, rubric, index, secret, overrides));
  const hidden = new Set(tests.flatMap(({ isOpen, seeds }) => (isOpen ? [] : seeds)));
  return tests.map((test) => ({ ...test, isOpen: !test.seeds.some((seed) => hidden.has(seed)) }));
}

function prepareTest(
  game: Game,
  rubric: Rubric,
  index: number,
  secret: string,
  overrides: Overrides,
): MarkingTest {
  const test = rubric.tests[index]!;
  const inTest = <Value>(key: string, check: () => Value): Value => rubric.at(['tests', index, key], check);
  /** Checks the test's value of a key, or else the rubric's. */
  const shared = <Key extends keyof TestConditions, Value>(
    key: Key,
    check: (value: TestConditions[Key]) => Value,
  ): Value =>
    test[key] === undefined
      ? rubric.at([key], () => check(rubric[key]))
      : inTest(key, () => check(test[key]));
  const besideRubric = (path: string): string => resolve(dirname(rubric.path), path);

  const { name, of, thresholds, credit, leaderboard } = test;
  const visibility = test.visibility ?? rubric.visibility ?? 'visible';
  const measure = inTest('measure', () => measureOf(game, test));
  const mapPaths = overrides.map ?? (test.map ?? rubric.map ?? []).map(besideRubric);
  const maps = mapPaths.map((path) => readSourceFile(path, LIMITS.mapBytes, 'a map'));
  const setup = shared('options', () => {
    const pairs = optionPairs({ ...rubric.options, ...test.options });
    return checkPlayable(createSetup(game, { ...parseOptions(game, pairs), ...overrides.options }, maps));
  });
  const ownSecret = deriveSecret(secret, `test ${name}`);
  return {
    ...{ name, of, thresholds, credit, leaderboard, visibility, measure, setup, mapPaths },
    seeds: inTest('seeds', () =>
      test.seeds === undefined ? secretSeeds(ownSecret, test.count!) : listed(test.seeds),
    ),
    isOpen: test.seeds !== undefined && visibility === 'visible',
    settings: {
      salt: deriveSecret(ownSecret, 'salt'),
      timeLimitMs: test.timeLimit ?? rubric.timeLimit,
      ...overrides.settings,
    },
    seats: shared('seat', (seat) => seatsFor(game, measure, overrides.seat ?? seat)),
    opponent:
      overrides.opponent ?? shared('opponent', (opponent) => opponentFor(game, opponent, besideRubric)),
  };
}

/** As `--set` takes them. */
export function optionPairs(options: OptionValues): string[] {
  return Object.entries(options).map(
    ([key, value]) => `${key}=${typeof value === 'string' ? value : JSON.stringify(value)}`,
  );
}

function measureOf(game: Game, test: RubricTest): Measure {
  const measure = findMeasure(game, test.measure);
  if (measure.needsPar && isLowerBetter(test))
    throw new InputError('a larger share of par is better, so its thresholds need "atLeast"');
  if (measure.aboveOne === 'error' && goesAboveOne(test)) throw new InputError(adviceOnShares(measure));
  return measure;
}

function listed(list: string): bigint[] {
  const seeds = parseSeedList(list);
  if (seeds.count <= MOST_SEEDS_IN_A_TEST) return [...seeds];
  throw new InputError(`too many seeds: the limit for a test is ${formatNumber(MOST_SEEDS_IN_A_TEST)}`);
}

function seatsFor(game: Game, measure: Measure, seat: string | undefined): number[] {
  const all = game.seats.map((_, index) => index);
  if (measure.needsBothSeats || seat?.toLowerCase() === 'both') return all;
  if (seat !== undefined) return [findSeat(game, seat)];
  // Scores made in unlike seats have no common mean.
  return game.decidingSeat === undefined ? all : [game.decidingSeat];
}

function opponentFor(
  game: Game,
  opponent: string | undefined,
  besideRubric: (path: string) => string,
): string | undefined {
  if (game.seats.length === 1) {
    if (opponent === undefined) return undefined;
    throw new InputError(`${game.id} has one seat, so "opponent" does not apply`);
  }
  if (opponent === undefined) return strongestBot(game).name;
  if (opponent.startsWith('cmd:')) return opponent;
  const path = besideRubric(opponent);
  return !isBuiltIn(game, opponent) && (existsSync(path) || /[\\/.]/.test(opponent))
    ? path
    : findBuiltIn(game, opponent).name;
}
