import { type Command, Option } from 'commander';
import { underRules } from '../core/catalog.ts';
import { InputError, quote } from '../core/errors.ts';
import type { Game } from '../core/game.ts';
import { LIMITS } from '../core/limits.ts';
import { optionsForPeople, parseOptions } from '../core/options.ts';
import { parseSeed, parseSeedFile, parseSeedList, type Seeds, seedChain } from '../core/seeds.ts';
import type { RunSettings } from '../core/settings.ts';
import { formatNumber } from '../core/text.ts';
import { checkConfinement } from '../programs/confinement.ts';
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
  rulesVersion: () =>
    new Option('--rules-version <n>', 'play an earlier version of the rules').argParser(
      wholeNumber('--rules-version', 1, Number.MAX_SAFE_INTEGER),
    ),
  game: () => repeatable('--game <path>', 'make a game of your own known: its folder or module'),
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

/** For the commands that run other people's code, where the sandbox is the default. */
export function addConfinementFlags(command: Command): Command {
  return command
    .addOption(new Option('--sandbox').hideHelp().conflicts('user'))
    .option('--no-sandbox', 'let bots read your files and use the network')
    .option('--user <name>', 'where there can be no sandbox, as in Docker: run bots as this account');
}

export interface SettingsFlags extends Pick<RunSettings, 'salt' | 'sandbox' | 'user' | 'jobs'> {
  readonly timeLimit?: number;
  readonly memoryLimit?: number;
}

/** The one place where these flags are read. One that was not given has no key. */
export function settingsFromFlags({
  timeLimit,
  memoryLimit,
  salt,
  sandbox,
  user,
  jobs,
}: SettingsFlags): RunSettings {
  const settings: RunSettings = {
    timeLimitMs: timeLimit,
    memoryLimitMb: memoryLimit,
    salt,
    sandbox,
    user,
    jobs,
  };
  return Object.fromEntries(Object.entries(settings).filter(([, value]) => value !== undefined));
}

/** With the sandbox as the default. It is tried at once, so that a fault of the machine is not taken for a student's. */
export function confinedSettingsFromFlags(flags: SettingsFlags): RunSettings {
  const settings = settingsFromFlags({
    ...flags,
    sandbox: flags.sandbox !== false && flags.user === undefined,
  });
  try {
    checkConfinement(settings);
  } catch (error) {
    if (!(error instanceof InputError && settings.sandbox)) throw error;
    throw new InputError(
      `${error.message}. Or do without it: --user NAME, or --no-sandbox for code that you trust`,
    );
  }
  return settings;
}

export interface SetupFlags {
  readonly set?: readonly string[];
  readonly map?: readonly string[];
  readonly rulesVersion?: number;
}

export function setupFromFlags(latest: Game, flags: SetupFlags, players: 'bots' | 'people' = 'bots'): Setup {
  const game = underRules(latest, flags.rulesVersion ?? latest.rulesVersion);
  const values = parseOptions(game, flags.set ?? []);
  const files = flags.map?.map((path) => readSourceFile(path, LIMITS.mapBytes, 'a map'));
  return createSetup(game, players === 'people' ? optionsForPeople(game, values) : values, files);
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
