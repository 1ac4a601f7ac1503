// Tells from a client's source where it looks for its server, and what it wants on its command line.

import { COURSE_PORT, ROLES } from './plan.ts';

const MOST_PORTS = 4;
const MOST_HOSTS = 8;

const PORT =
  /(?:\bws:\/\/[^\s"'/:]{0,80}:|(?:(?<![A-Za-z])(?:port|PORT)|Port)[^\n]{0,80}?(?<![\w.]))(\d{4,5})(?![\w.])/g;
const HOST = /(?:\bws:\/\/|(?:host|server|addr)[^\n"']{0,40}["'])([a-z][a-z\d.-]{0,80})["':/]/gi;

/** `port = int(sys.argv[2])`, and its like in each language. */
const INDEXED = /\b(process\.argv|argv|args)\[(\d)\]/;
const ASSIGNED = /(\w+)(?: ?: ?\w+)? *=(?!=)/;
const LONGEST_LINE = 300;
/** `host, port = sys.argv[1], int(sys.argv[2])` and `const [role, port] = process.argv.slice(2)`. */
const UNPACKED =
  /\b(\w{1,40}(?:, ?\w{1,40}){1,8}|(?<=\[)\w[\w, ]{0,200}\]) ?= ?(?:\w{1,9}\()?(?:sys\.argv\[1[\]:]|process\.argv\.slice\(2\))(.*)/;
/** Python's argparse. */
const DECLARED = /\badd_argument\(\s{0,40}(?:["']-\w["'],\s{0,9})?["'](-{0,2})([\w-]{1,40})["'](.*)/g;
/** Where the first argument stands in each language's list. */
const FIRST_INDEX: Readonly<Record<string, number>> = { 'process.argv': 2, argv: 1, args: 0 };

type Meaning = 'role' | 'url' | 'address' | 'port' | 'host' | 'name';

const MEANINGS: readonly (readonly [Meaning, RegExp])[] = [
  ['role', /role/i],
  ['url', /ur[il]$/i],
  ['port', /port/i],
  ['host', /host|addr|server|(^|[_-])ip$/i],
  ['name', /^(team|player|client|bot)?[_-]?(name)?$/i],
];

interface Parameter {
  readonly flag?: string;
  readonly meaning: Meaning | undefined;
}

/** The ports that it names, the likeliest first, and the course's. */
export function portsIn(program: string): number[] {
  const named = [...program.matchAll(PORT)].map(([, digits]) => Number(digits));
  const usable = [...new Set(named.filter((port) => port > 1024 && port < 65_536))];
  return [...new Set([...usable.slice(0, MOST_PORTS), COURSE_PORT])];
}

/** What may be names of its server, such as that of the machine on which the class last met. */
export function hostsIn(program: string): string[] {
  return [...new Set([...program.matchAll(HOST)].map(([, name]) => name!))].slice(0, MOST_HOSTS);
}

export function takesItsRole(code: string): boolean {
  return parametersOf(code).some(({ meaning }) => meaning === 'role');
}

/** The arguments that its main file evidently reads. It gets none from the first whose meaning is not evident. */
export function argumentsFor(code: string, seat: number, port: number): string[] {
  const role = ROLES[seat]!;
  const spells = (roles: readonly string[]): boolean => new RegExp(`["'](${roles.join('|')})["']`).test(code);
  const values: Record<Meaning, string> = {
    role: spells(ROLES.map((name) => name.toLowerCase())) ? role.toLowerCase() : role,
    url: `ws://127.0.0.1:${port}`,
    address: `127.0.0.1:${port}`,
    port: String(port),
    host: '127.0.0.1',
    name: role,
  };
  const parameters = parametersOf(code);
  const flags = parameters.flatMap(({ flag, meaning }) => (flag && meaning ? [flag, values[meaning]] : []));
  const places = parameters.filter(({ flag }) => !flag);
  const unknown = places.findIndex(({ meaning }) => !meaning);
  return [
    ...places.slice(0, unknown < 0 ? undefined : unknown).map(({ meaning }) => values[meaning!]),
    ...flags,
  ];
}

function parametersOf(code: string): Parameter[] {
  const declared = [...code.matchAll(DECLARED)].map(([, dashes, name, rest]) => ({
    flag: dashes ? dashes + name : undefined,
    meaning: meaningOf(name!, rest!, code),
  }));
  if (declared.length > 0) return declared;
  const [, names, rest] = UNPACKED.exec(code) ?? [];
  if (rest?.includes('.split(')) return [{ meaning: 'address' }];
  if (names) return names.match(/\w+/g)!.map((name) => ({ meaning: meaningOf(name, '', code) }));

  const meanings: (Meaning | undefined)[] = [];
  for (const line of code.split(/[\n;]/).filter((text) => text.length < LONGEST_LINE)) {
    const [, list, index] = INDEXED.exec(line) ?? [];
    const place = list ? Number(index) - FIRST_INDEX[list]! : -1;
    if (place >= 0) meanings[place] ??= meaningOf(ASSIGNED.exec(line)?.[1], line, code);
  }
  return Array.from(meanings, (meaning) => ({ meaning }));
}

/** By what its line compares it with or falls back to, by what its name is compared with, or by that name. */
function meaningOf(name: string | undefined, line: string, code: string): Meaning | undefined {
  const role = `["'](tunneler|detector)["']`;
  const isCompared =
    name && new RegExp(String.raw`\b${name}(\.\w+\(\))? ?(===?|\.equals\w*\() ?${role}`, 'i').test(code);
  if (isCompared || (!/name/i.test(name ?? '') && new RegExp(role, 'i').test(line))) return 'role';
  if (/["']ws:\/\/[^"']+:\d+\/?["']/.test(line)) return 'url';
  if (/["'][\w.]+:\d+["']|\.split\(/.test(line)) return 'address';
  return name ? MEANINGS.find(([, pattern]) => pattern.test(name))?.[0] : undefined;
}
