// Tells from the source which program is a client for which role.

import { posix } from 'node:path';
import { oneOf } from '../../core/errors.ts';
import { sha256Hex } from '../../core/hash.ts';
import { languageOf } from '../build/languages.ts';
import { MANIFEST } from '../build/manifest.ts';
import { prefer } from '../prefer.ts';
import { hasUsualName, isSetAside, isTest, QUOTES_READY } from '../recognise/file-roles.ts';
import { takesItsRole } from './arguments.ts';
import type { Code, Source } from './code.ts';
import { type NoClient, ROLES } from './plan.ts';

const OPENS_A_WEBSOCKET =
  /\bws:\/\/|\bwebsockets?\.(connect|create_connection|WebSocket)|\bfrom websockets?\b|new WebSocket\b|WebSocketClient|newWebSocketBuilder|Sec-WebSocket-Key|\bws_connect\b|websocket::stream|websocketpp::client/i;
const OPENS_A_SOCKET =
  /\.connect\(\(|socket\.create_connection|new Socket\(|\bconnect\(.{0,80}sockaddr|\bnet\.(connect|createConnection|Socket)\b/;
const SERVES = /\bwebsockets\.serve\b|WebSocketServer|WebSocket\.Server|ServerSocket|\blisten\(/;
const READS_INPUT = /\bstdin\b|\bSystem\.in\b|\bcin\b|\binput\(|\bread\(\s*(0|STDIN)/;
const HAS_MAIN = /^if\s+__name__\s*==|\brequire\.main\b|\b(void|int|auto)\s+main\s*\(/m;
const EXPORTS_A_DEFAULT = /\bexport\s+default\b|\bas\s+default\b|\bmodule\.exports\s*=|\bexports\.default\b/;

/** By seat. */
const SAYS_ROLE = ROLES.map((role) => new RegExp(String.raw`["'\`]${role}\\?["'\`]`, 'i'));
const GREETS_AS = ROLES.map(
  (role) => new RegExp(String.raw`\brole\\?["']?\s{0,9}[:,]\s{0,9}\\?["']${role}\b`, 'i'),
);
const NAMED_FOR = [/tunnel(l?er|ing)|digger/i, /detect|prober/i];

/** The course's own four, by the hash of all but their white space. A clone has them beside the student's work. */
const STOCK = ['d446a9d1ba1b305c', '6c26adc6ad31a5ef', '8033e2576863dfb9', '3f9d7224570df1fc'];

interface Candidate {
  readonly entry: Source;
  readonly seats: readonly number[];
}

/** Whether a program that Karst would start as a bot is one, whatever else it can do. */
export function isOrdinaryBot(code: Code, entry: Source): boolean {
  const program = code.programOf(entry);
  if (entry.language === 'module') {
    if (EXPORTS_A_DEFAULT.test(entry.code) && /["'`](dig|probe|guess)["'`]/.test(program)) return true;
  } else if (
    /\btype\W{1,9}ready\b/.test(program) ||
    (QUOTES_READY.test(program) && READS_INPUT.test(program))
  )
    return true;
  const mayBeBot =
    entry.language === 'module' ? EXPORTS_A_DEFAULT.test(entry.code) : READS_INPUT.test(program);
  return (
    hasUsualName(entry.name) && mayBeBot && !OPENS_A_WEBSOCKET.test(program) && !OPENS_A_SOCKET.test(program)
  );
}

/** By seat. Undefined if there is no client at all. With `only`, no other file is thought of as a program. */
export function findClients(code: Code, only?: Source): (Source | NoClient)[] | undefined {
  const candidates = (only ? [only] : entriesOf(code)).flatMap((entry): Candidate[] => {
    const program = code.programOf(entry);
    const isClient =
      OPENS_A_WEBSOCKET.test(program) &&
      !SERVES.test(entry.code) &&
      /\brole\b/.test(program) &&
      /\b(edges|vertices)\b/.test(program) &&
      /tunneler|detector/i.test(entry.name + program);
    return isClient ? [{ entry, seats: seatsOf(entry, program) }] : [];
  });
  if (candidates.length === 0) return undefined;

  const rivals = ROLES.map((_, seat) => {
    const able = candidates.filter(({ seats }) => seats.includes(seat));
    const own = prefer(able, ({ entry }) => !isStock(entry));
    const current = prefer(own, ({ entry }) => !isSetAside(entry.name));
    return prefer(current, ({ seats }) => seats.length === 1).map(({ entry }) => entry);
  });
  return rivals.map((entries, seat) => {
    const other = rivals[1 - seat]!;
    const isBeside = ({ name, language }: Source): boolean =>
      other.length === 1 &&
      language === other[0]!.language &&
      posix.dirname(name) === posix.dirname(other[0]!.name);
    const left = entries.every(isStock) ? prefer(entries, isBeside) : entries;
    if (left.length === 1) return left[0]!;
    if (left.length === 0) return { reason: `has no client that joins as the ${ROLES[seat]}` };
    const names = left.map(({ name }) => name);
    return {
      reason: `cannot tell whether ${oneOf(names)} is the ${ROLES[seat]}; add a ${MANIFEST}`,
      isInDoubt: true,
    };
  });
}

/** A program that plays Dig over a bare socket, and cannot be a bot. */
export function findOlderClient(code: Code, only?: Source): Source | undefined {
  return (only ? [only] : entriesOf(code)).find((entry) => {
    const program = code.programOf(entry);
    const isBot =
      READS_INPUT.test(program) || (entry.language === 'module' && EXPORTS_A_DEFAULT.test(entry.code));
    const playsDig = /tunnel|probe|detect/i.test(program);
    return (
      !isBot &&
      playsDig &&
      OPENS_A_SOCKET.test(program) &&
      !OPENS_A_WEBSOCKET.test(program) &&
      !SERVES.test(entry.code)
    );
  });
}

/** A script needs no `main`, if no other file imports it. */
function entriesOf(code: Code): Source[] {
  const sources = code.sources.filter(({ name }) => !isTest(name));
  const imported = new Set(sources.flatMap((source) => code.usedBy(source)));
  return sources.filter((source) => {
    const isScript = source.language === 'python' || source.language === 'module';
    return languageOf(source.name) && (HAS_MAIN.test(source.code) || (isScript && !imported.has(source)));
  });
}

/** By the first sign that names just one role. A program with no such sign plays both. */
function seatsOf({ name, code }: Source, program: string): number[] {
  // One that is told its role may name just one of them, as in `if role == "Tunneler"`.
  const [own, all] = takesItsRole(code) ? ['', ''] : [code, program];
  const signs: [readonly RegExp[], string][] = [
    [GREETS_AS, own],
    [SAYS_ROLE, own],
    [NAMED_FOR, posix.basename(name)],
    [GREETS_AS, all],
    [SAYS_ROLE, all],
    [NAMED_FOR, posix.basename(posix.dirname(name))],
  ];
  const matches = signs.map(([patterns, text]) => [0, 1].filter((seat) => patterns[seat]!.test(text)));
  return matches.find((seats) => seats.length === 1) ?? [0, 1];
}

function isStock({ text }: Source): boolean {
  const hash = sha256Hex(text.replace(/\s/g, ''));
  return STOCK.some((start) => hash.startsWith(start));
}
