import { Option } from 'commander';
import { InputError, quote } from '../core/errors.ts';
import type { Game } from '../core/game.ts';
import { LIMITS } from '../core/limits.ts';
import { optionsForPeople, parseOptions } from '../core/options.ts';
import { parseSeed, parseSeedFile, parseSeedList, type Seeds, seedChain } from '../core/seeds.ts';
import { formatNumber } from '../core/text.ts';
import { findGame } from '../games/index.ts';
import { findSeat } from '../referee/seat.ts';
import { createSetup, type Setup } from '../referee/setup.ts';
import { readSourceFile } from '../system/files.ts';
import { notify } from '../system/notify.ts';
import { randomSeed } from '../system/secrets.ts';

const SEED_FILE_BYTES = 256 * 1024 * 1024;

/** A parser for a flag's value. */
export function wholeNumber(flag: string, min: number, max: number): (text: string) => number {
  return (text) => {
    const value = /^\+?\d+$/.test(text.trim()) ? Number(text) : Number.NaN;
    if (value >= min && value <= max) return value;
    const range = `from ${formatNumber(min)} to ${formatNumber(max)}`;
    throw new InputError(`${flag} takes a whole number ${range}, not ${quote(text)}`);
  };
}

export function repeatable(flags: string, description: string): Option {
  return new Option(flags, description).argParser((value, earlier: string[] = []) => [...earlier, value]);
}

/** The flags that several commands share, each with one meaning. */
export const FLAGS = {
  seed: () =>
    new Option('-s, --seed <seed>', 'a signed 64-bit integer (default: random)').argParser(parseSeed),
  count: (description: string) =>
    new Option('-n, --count <count>', description).argParser(wholeNumber('-n', 1, LIMITS.games)),
  seeds: () =>
    new Option('--seeds <list>', 'the seeds to play: 1..100, 3,5,-8 or @FILE').argParser(readSeeds),
  set: () => repeatable('--set <key=value>', 'a game option; `karst list GAME` shows them'),
  map: () => repeatable('--map <file>', 'play this map (for cavern twice: find, then scram)'),
  salt: () => new Option('--salt <text>', "mixed into the bots' own seeds"),
  timeLimit: () =>
    new Option('--time-limit <ms>', "a seat's thinking time for a game or phase; 0 is none").argParser(
      wholeNumber('--time-limit', 0, LIMITS.timeLimitMs),
    ),
  memoryLimit: () =>
    new Option('--memory-limit <mb>', "a bot's memory").argParser(
      wholeNumber('--memory-limit', 1, LIMITS.memoryLimitMb),
    ),
  sandbox: () => new Option('--sandbox', 'build and run bots with no network and none of your files'),
  seat: () => new Option('--seat <n|name>', 'two-seat games: where your side sits'),
  vs: () => new Option('--vs <bot>', 'two-seat games: who sits opposite'),
  jobs: () =>
    new Option('-j, --jobs <n>', 'games at once (default: one for each core)').argParser(
      wholeNumber('--jobs', 1, LIMITS.jobs),
    ),
  json: () => new Option('--json', 'print one JSON document'),
  csv: () => new Option('--csv', 'print CSV').conflicts('json'),
  host: () => new Option('--host <host>', 'the address to listen on').default('127.0.0.1'),
  port: (usual: number) =>
    new Option('--port <port>', 'the port to listen on; 0 is any free one')
      .default(usual)
      .argParser(wholeNumber('--port', 0, 65_535)),
} as const;

export interface SetupFlags {
  readonly set?: readonly string[];
  readonly map?: readonly string[];
}

export function setupFromFlags(
  gameId: string,
  flags: SetupFlags,
  players: 'bots' | 'people' = 'bots',
): Setup {
  const game = findGame(gameId);
  const settings = parseOptions(game, flags.set ?? []);
  const files = flags.map?.map((path) => readSourceFile(path, LIMITS.mapBytes, 'a map'));
  return createSetup(game, players === 'people' ? optionsForPeople(game, settings) : settings, files);
}

function readSeeds(list: string): Seeds {
  if (!list.startsWith('@')) return parseSeedList(list);
  return parseSeedFile(readSourceFile(list.slice(1), SEED_FILE_BYTES, 'a list of seeds'));
}

export interface SeedFlags {
  readonly seed?: bigint;
  readonly count?: number;
  readonly seeds?: Seeds;
}

/** The listed seeds, or the chain from `-s`. A first seed that was drawn at random is printed. */
export function seedsFromFlags({ seed, count, seeds }: SeedFlags, usualCount: number): Seeds {
  if (seeds && (seed !== undefined || count !== undefined)) {
    throw new InputError('--seeds lists every seed, so it goes without -s and -n');
  }
  if (seeds) return seeds;
  const first = seed ?? randomSeed();
  if (seed === undefined) notify(`seed ${first}`);
  return seedChain(first, count ?? usualCount);
}

/** Where the user's side sits. Also refuses `--seat` and `--vs` in a game for one. */
export function seatFromFlags(game: Game, { seat, vs }: { seat?: string; vs?: string }): number {
  if (game.seats.length === 1 && (vs !== undefined || (seat ?? '0') !== '0')) {
    throw new InputError(
      `${game.id} has one seat, so ${vs === undefined ? '--seat' : '--vs'} does not apply`,
    );
  }
  return seat === undefined ? 0 : findSeat(game, seat);
}
