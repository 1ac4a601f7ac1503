import { resolve } from 'node:path';
import { z } from 'zod';
import { underRules } from '../../core/catalog.ts';
import { InputError, quote, tooNewError } from '../../core/errors.ts';
import type { Game } from '../../core/game.ts';
import { checkJson } from '../../core/json.ts';
import { LIMITS, MIB } from '../../core/limits.ts';
import { parseOptions } from '../../core/options.ts';
import { parseSeedList } from '../../core/seeds.ts';
import type { RunSettings } from '../../core/settings.ts';
import { lostLetterWarnings, type SourceFile } from '../../core/text.ts';
import { SUBMISSION_LIMITS } from '../../programs/bot-files.ts';
import { findBuiltIn } from '../../referee/seat.ts';
import { checkPlayable, createSetup, type Setup } from '../../referee/setup.ts';
import { parseYamlFile } from '../../system/yaml-file.ts';
import { parseRubric, RUBRIC_BYTES, type Rubric } from '../marking/rubric.ts';
import { optionPairs } from '../marking/tests.ts';
import { atKeysOf, text } from '../yaml-keys.ts';
import { checkTimeZone, parseDeadline, parseSchedule, type Schedule } from './times.ts';

export const SETTINGS_FILE = 'course.yaml';
export const SETTINGS_FORMAT = 1;
export const USUAL = { handInsADay: 20, uploadLimit: 10, games: 100, finalGames: 300 } as const;

const SETTINGS_BYTES = MIB;
const MOST_CHECK_SEEDS = 20;
const MOST_GAMES = 20_000;

const texts = z.preprocess((value) => [value].flat(), z.array(text));
const games = z.int().min(2).max(MOST_GAMES);

const schema = z.strictObject({
  format: z.literal(SETTINGS_FORMAT).optional(),
  title: text.optional(),
  url: text.optional(),
  game: text,
  rulesVersion: z.int().min(1).optional(),
  options: z.record(z.string(), z.unknown()).default({}),
  map: texts.optional(),
  timeLimit: z.int().min(1).max(LIMITS.timeLimitMs).optional(),
  memoryLimit: z.int().min(1).max(LIMITS.memoryLimitMb).optional(),
  uploadLimit: z
    .int()
    .min(1)
    .max(SUBMISSION_LIMITS.bytes / MIB)
    .default(USUAL.uploadLimit),
  handInsADay: z.int().min(1).default(USUAL.handInsADay),
  checkSeeds: texts.optional(),
  timeZone: text,
  schedule: texts.optional(),
  deadline: text.optional(),
  games: games.default(USUAL.games),
  finalGames: games.default(USUAL.finalGames),
  yardsticks: texts.optional(),
  rubric: text.optional(),
  kit: text.optional(),
});

/** What course.yaml says, checked against the game. */
export interface CourseSettings {
  readonly title: string;
  /** Where students reach the site. It ends in a slash. */
  readonly url?: string;
  readonly setup: Setup;
  /** How checks and rounds run their bots. */
  readonly run: RunSettings;
  readonly uploadBytes: number;
  readonly handInsADay: number;
  readonly checkSeeds: readonly bigint[];
  readonly timeZone: string;
  readonly schedule: Schedule;
  readonly deadline?: number;
  /** For each bot, in a round and in the final. */
  readonly games: number;
  readonly finalGames: number;
  readonly yardsticks: readonly string[];
  readonly rubric?: Rubric & { readonly text: string };
  readonly kit?: string;
  readonly warnings: readonly string[];
}

/** Gives a file by its path as course.yaml has it. `kind` is as for `readSourceFile`. */
export type ReadFile = (path: string, maxBytes: number, kind: string) => SourceFile;

const settingsFile = (read: ReadFile): SourceFile =>
  read(SETTINGS_FILE, SETTINGS_BYTES, "a course's settings");

/** `isThisGame` judges the file's word for its game. */
export function parseSettings(
  folder: string,
  read: ReadFile,
  latest: Game,
  isThisGame: (word: string) => boolean,
): CourseSettings {
  const file = settingsFile(read);
  const { data, at } = parseShape(file);
  if (!isThisGame(data.game)) {
    at('game', () => {
      throw new InputError(`this course plays ${latest.id}; for ${quote(data.game)}, make a new one`);
    });
  }
  const game = at('rulesVersion', () => underRules(latest, data.rulesVersion ?? latest.rulesVersion));
  const maps = at('map', () => (data.map ?? []).map((path) => read(path, LIMITS.mapBytes, 'a map')));
  const options = at('options', () => parseOptions(game, optionPairs(data.options)));
  at('options', () => createSetup(game, options));
  const setup = at(maps.length > 0 ? 'map' : 'options', () =>
    checkPlayable(createSetup(game, options, maps)),
  );
  const timeZone = at('timeZone', () => checkTimeZone(data.timeZone));
  const lines = (data.schedule ?? []).filter((line) => !/^(none|never|off)$/i.test(line));
  const rubricFile = data.rubric && at('rubric', () => read(data.rubric!, RUBRIC_BYTES, 'a rubric'));
  const names = data.yardsticks?.filter((name) => !/^none$/i.test(name)) ?? game.bots.map(({ name }) => name);
  const { title = game.title, url, deadline, kit, handInsADay, finalGames } = data;
  return {
    ...{ title, setup, timeZone, handInsADay, finalGames, games: data.games },
    url: url && at('url', () => baseUrl(url)),
    run: { sandbox: true, timeLimitMs: data.timeLimit, memoryLimitMb: data.memoryLimit },
    uploadBytes: data.uploadLimit * MIB,
    checkSeeds: at('checkSeeds', () => checkSeedsOf(game, data.checkSeeds)),
    schedule: at('schedule', () => parseSchedule(lines, timeZone)),
    deadline: deadline === undefined ? undefined : at('deadline', () => parseDeadline(deadline, timeZone)),
    yardsticks: at('yardsticks', () => [...new Set(names.map((name) => findBuiltIn(game, name).name))]),
    rubric: rubricFile ? { ...parseRubric(rubricFile), text: rubricFile.text } : undefined,
    kit: kit && resolve(folder, kit),
    warnings: [...lostLetterWarnings(file.name, data), ...(setup.map?.warnings ?? [])],
  };
}

/** The word for the game, also where other keys are wrong. */
export function gameWordIn(read: ReadFile): string {
  const file = settingsFile(read);
  const { value, placeOf } = parseYamlFile(file, ['game']);
  return checkJson(file, value, z.object({ game: text }), (_, path) => placeOf(path)).game;
}

function parseShape(file: SourceFile): {
  data: z.infer<typeof schema>;
  at<Value>(key: keyof typeof schema.shape, check: () => Value): Value;
} {
  const { value, placeOf } = parseYamlFile(file, Object.keys(schema.shape));
  const keyed = z.record(z.string(), z.unknown()).safeParse(value).data;
  if (typeof keyed?.format === 'number' && keyed.format > SETTINGS_FORMAT)
    throw tooNewError(file.name, 'course format', keyed.format, SETTINGS_FORMAT);
  // A key with nothing after it is one that is not set.
  const given = keyed ? Object.fromEntries(Object.entries(keyed).filter(([, item]) => item !== null)) : value;
  return {
    data: checkJson(file, given, schema, (_, path) => placeOf(path)),
    at: (key, check) => atKeysOf(file.name, placeOf)([key], check),
  };
}

function checkSeedsOf(game: Game, listed = [game.seats.length === 1 ? '1..5' : '1..3']): bigint[] {
  const seeds = parseSeedList(listed.join(','));
  if (seeds.count <= MOST_CHECK_SEEDS) return [...new Set(seeds)];
  throw new InputError(`too many seeds: the limit for a check is ${MOST_CHECK_SEEDS}`);
}

/** The address of the site's first page. */
export function baseUrl(given: string): string {
  const url = URL.parse(given.trim());
  if (!url || !/^https?:$/.test(url.protocol) || url.username !== '' || url.search !== '')
    throw new InputError(`${quote(given)} is not a site's address like https://karst.example.edu/`);
  return `${url.origin}${url.pathname.replace(/\/*$/, '/')}`;
}
