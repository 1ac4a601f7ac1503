import { statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { fileError, InputError } from '../../core/errors.ts';
import { lostLetterWarnings } from '../../core/text.ts';
import { type BotFile, listBotFiles } from '../bot-files.ts';
import { languageOf } from '../build/languages.ts';
import {
  type ClientsManifest,
  isManifest,
  MANIFEST,
  parseClientsManifest,
  readManifestFile,
} from '../build/manifest.ts';
import { withCompanions } from '../build/sources.ts';
import { findEntryPoint, findHome } from '../recognise/entry-point.ts';
import { argumentsFor, hostsIn, portsIn } from './arguments.ts';
import { Code, type Source } from './code.ts';
import { type NoClient, OLDER_PROTOCOL, ROLES } from './plan.ts';
import { findClients, findOlderClient, isOrdinaryBot } from './recognise.ts';

/** The program for one role. */
export interface FoundClient {
  /** Its first word may be a source file in any language. */
  readonly run: readonly string[];
  /** Its code, or all the code there is where the command does not tell. */
  readonly program: string;
  /** Whether `program` is its own. */
  readonly isKnown: boolean;
}

/** A BOT that is clients of the Dig That protocol. */
export interface FoundClients {
  readonly name?: string;
  readonly folder: string;
  readonly files: readonly BotFile[];
  readonly build?: readonly string[];
  /** Whether the commands are those of a bot.json, and so run in its folder. */
  readonly isByManifest?: boolean;
  readonly ports: readonly number[];
  readonly hosts: readonly string[];
  /** By seat. */
  readonly clients: readonly (FoundClient | NoClient)[];
}

/** Undefined for an ordinary bot, and for what is neither. */
export function findClientsAt(
  path: string,
  isAlone: boolean,
  warn: (line: string) => void,
): FoundClients | undefined {
  const stats = statSync(path);
  if (stats.isDirectory()) {
    const { folder, manifest } = findHome(path);
    return manifest ? byManifest(folder, manifest, warn) : inFolder(folder, warn);
  }
  if (isManifest(path)) return byManifest(dirname(path), basename(path), warn);
  if (!stats.isFile() || !languageOf(path)) return undefined;
  const read = tryToRead(() => (isAlone ? listBotFiles : withCompanions)(path));
  if (!read) return undefined;
  const { files, code } = read;
  const entry = code.find(basename(path));
  return entry && !isOrdinaryBot(code, entry) ? bySource(dirname(path), files, code, {}, entry) : undefined;
}

function inFolder(folder: string, warn: (line: string) => void): FoundClients | undefined {
  const read = tryToRead(() => listBotFiles(folder));
  if (!read) return undefined;
  const { files, code } = read;
  const entry = unlessRefused(() => code.find(findEntryPoint(folder)));
  if (!entry || !isOrdinaryBot(code, entry)) return bySource(folder, files, code, {});
  if (findClients(code)?.some((client) => 'code' in client && client !== entry)) {
    const remedy = `a ${MANIFEST} with "protocol": "websocket" has those play`;
    warn(`${folder}: ${entry.name} plays, and not the WebSocket clients beside it; ${remedy}`);
  }
  return undefined;
}

function byManifest(folder: string, file: string, warn: (line: string) => void): FoundClients | undefined {
  const path = join(folder, file);
  const manifest = parseClientsManifest(readManifestFile(path));
  if (!manifest) return undefined;
  for (const line of lostLetterWarnings(path, manifest)) warn(line);
  const files = listBotFiles(folder);
  const code = new Code(files);
  const commands = [manifest.tunneler ?? manifest.run, manifest.detector ?? manifest.run];
  if (!commands.some(Boolean)) {
    const found = manifest.build ? undefined : bySource(folder, files, code, manifest);
    if (found) return found;
    throw fileError(path, 'it needs a command for "tunneler" and for "detector", or one "run" for both');
  }
  const clients = commands.map((run, seat) => {
    if (!run) return { reason: `has no command for "${ROLES[seat]!.toLowerCase()}" in its ${MANIFEST}` };
    const entry = run.slice(0, 3).flatMap((word) => code.find(word) ?? [])[0];
    const program = entry ? code.programOf(entry) : code.sources.map((source) => source.code).join('\n');
    return { run, program, isKnown: entry !== undefined };
  });
  const programs = clients.map(({ program }) => program).join('\n');
  return {
    folder,
    files,
    clients,
    ...addressesIn(programs, manifest),
    build: manifest.build ?? undefined,
    isByManifest: true,
  };
}

function bySource(
  folder: string,
  files: readonly BotFile[],
  code: Code,
  manifest: ClientsManifest,
  only?: Source,
): FoundClients | undefined {
  const entries = findClients(code, only);
  if (!entries) {
    const older = findOlderClient(code, only);
    if (older)
      throw new InputError(`${older.name} opens a socket with no WebSocket handshake, ${OLDER_PROTOCOL}`);
    return undefined;
  }
  const programs = entries.map((entry) => ('code' in entry ? code.programOf(entry) : ''));
  const addresses = addressesIn(programs.join('\n'), manifest);
  const clients = entries.map((entry, seat) => {
    if (!('code' in entry)) return entry;
    const run = [entry.name, ...argumentsFor(entry.code, seat, addresses.ports[0]!)];
    return { run, program: programs[seat]!, isKnown: true };
  });
  return { folder, files, clients, ...addresses };
}

function addressesIn(
  code: string,
  { name, port }: ClientsManifest,
): Pick<FoundClients, 'name' | 'ports' | 'hosts'> {
  return { name, ports: port ? [port] : portsIn(code), hosts: hostsIn(code) };
}

/** A bot that runs where it lies may be among files that are too many to copy, or that cannot all be read. */
function tryToRead(list: () => BotFile[]): { files: BotFile[]; code: Code } | undefined {
  return unlessRefused(() => {
    const files = list();
    return { files, code: new Code(files) };
  });
}

function unlessRefused<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
