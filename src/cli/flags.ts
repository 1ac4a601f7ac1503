import { type Command, Option } from 'commander';
import { InputError, quote } from '../core/errors.ts';
import { LIMITS } from '../core/limits.ts';
import { parseSeed, parseSeedFile, parseSeedList, type Seeds } from '../core/seeds.ts';
import { formatNumber } from '../core/text.ts';
import { readSourceFile } from '../system/files.ts';

/** An option that knows the type of its value. */
type Flag<Value> = Option & { readonly valueType?: [Value] };

/** What an action is given for a table of flags, whose keys are commander's names for them. */
export type FlagValues<Table> = {
  readonly [Key in keyof Table]: Table[Key] extends Flag<infer Value> ? Value : never;
};

export function addFlags(command: Command, table: Readonly<Record<string, Option>>): Command {
  return Object.values(table).reduce((so, option) => so.addOption(option), command);
}

export const toggle = (usage: string, about: string): Flag<boolean | undefined> => new Option(usage, about);
export const word = (usage: string, about: string): Flag<string | undefined> => new Option(usage, about);

export function parsed<Value>(
  usage: string,
  about: string,
  parse: (text: string, earlier?: Value) => Value,
): Flag<Value | undefined> {
  return new Option(usage, about).argParser<Value>(parse);
}

export function words(usage: string, about: string): Flag<string[] | undefined> {
  return parsed<string[]>(usage, about, (text, earlier = []) => [...earlier, text]);
}

export function whole(
  usage: string,
  about: string,
  min: number,
  max = Number.MAX_SAFE_INTEGER,
): Flag<number | undefined> {
  const name = usage.startsWith('-n') ? '-n' : usage.split(' ').at(-2);
  return parsed(usage, about, (text) => {
    const value = /^\+?\d+$/.test(text.trim()) ? Number(text) : Number.NaN;
    if (value >= min && value <= max) return value;
    const range = `from ${formatNumber(min)} to ${formatNumber(max)}`;
    throw new InputError(`${name} takes a whole number ${range}, not ${quote(text)}`);
  });
}

/** A flag that always has a value: `usual`, or else one that the user must give. */
export function always<Value>(flag: Flag<Value | undefined>, usual?: Value): Flag<Value> {
  return (usual === undefined ? flag.makeOptionMandatory() : flag.default(usual)) as Flag<Value>;
}

const SEED_FILE_BYTES = 256 * 1024 * 1024;

function readSeeds(list: string): Seeds {
  if (!list.startsWith('@')) return parseSeedList(list);
  return parseSeedFile(readSourceFile(list.slice(1), SEED_FILE_BYTES, 'a list of seeds'));
}

/** The flags that several commands share, each with one meaning. */
const SHARED = {
  seed: parsed('-s, --seed <seed>', 'a signed 64-bit integer (default: random)', parseSeed),
  seeds: parsed('--seeds <list>', 'the seeds to play: 1..100, 3,5,-8 or @FILE', readSeeds),
  set: words('--set <key=value>', 'a game option; `karst list GAME` shows them'),
  map: words('--map <file>', 'play this map (for cavern twice: find, then scram)'),
  rulesVersion: whole('--rules-version <n>', 'play an earlier version of the rules', 1),
  from: word('--from <file>', 'start from a position of this replay').conflicts([
    'seed',
    'seeds',
    'count',
    'set',
    'map',
    'rulesVersion',
    'swap',
    'resume',
    'allTunnels',
  ]),
  turn: whole('--turn <n>', 'with --from: the first action to play anew', 1),
  game: words('--game <path>', 'make a game of your own known: its folder or module'),
  param: words('--param <key=value>', 'a setting of your own bot, which it finds in start.params'),
  salt: word('--salt <text>', "mixed into the bots' own seeds"),
  timeLimit: whole(
    '--time-limit <ms>',
    "a seat's thinking time for a game or phase; 0 is none",
    0,
    LIMITS.timeLimitMs,
  ),
  inspectBrk: whole(
    '--inspect-brk [port]',
    'have a TypeScript or JavaScript bot wait for a debugger',
    0,
    65_535,
  )
    .preset('9229')
    .implies({ timeLimit: 0, log: true })
    .conflicts('sandbox'),
  memoryLimit: whole('--memory-limit <mb>', "a bot's memory", 1, LIMITS.memoryLimitMb),
  sandbox: toggle('--sandbox', 'build and run bots with no network and none of your files'),
  user: word('--user <name>', 'where there can be no sandbox, as in Docker: run bots as this account'),
  seat: word('--seat <n|name>', 'two-seat games: where your side sits'),
  vs: word('--vs <bot>', 'two-seat games: who sits opposite'),
  swap: toggle('--swap', 'two-seat games: play each seed both ways round'),
  jobs: whole('-j, --jobs <n>', 'games at once (default: one for each core)', 1, LIMITS.jobs),
  json: toggle('--json', 'print one JSON document'),
  csv: toggle('--csv', 'print CSV').conflicts('json'),
  host: always(word('--host <host>', 'the address to listen on'), '127.0.0.1'),
};

export type SharedFlags = Partial<FlagValues<typeof SHARED>> & { readonly count?: number };

export function shared<Name extends keyof typeof SHARED>(...names: Name[]): Pick<typeof SHARED, Name> {
  return Object.fromEntries(names.map((name) => [name, SHARED[name]])) as Pick<typeof SHARED, Name>;
}

export const countFlag = (about: string): Flag<number | undefined> =>
  whole('-n, --count <count>', about, 1, LIMITS.games);

export function portFlag(usual: number): Flag<number> {
  return always(whole('--port <port>', 'the port to listen on; 0 is any free one', 0, 65_535), usual);
}

/** What `run` and `compare` share. */
export const BATCH_FLAGS = {
  ...shared('seed', 'seeds', 'set', 'map', 'rulesVersion', 'seat', 'vs', 'swap'),
  ...shared('salt', 'timeLimit', 'memoryLimit', 'sandbox', 'jobs', 'json'),
};

/** For the commands that run other people's code, where the sandbox is the default. */
export const CONFINEMENT_FLAGS = {
  sandbox: toggle('--sandbox', '').hideHelp().conflicts('user'),
  noSandbox: toggle('--no-sandbox', 'let bots read your files and use the network'),
  ...shared('user'),
};
