// Each limit on a bot, at its value and one past it.

import { existsSync, mkdirSync, realpathSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { scratch } from '../../test/support/cli.ts';
import { BotError } from '../core/errors.ts';
import { sourceFile } from '../core/text.ts';
import { failureOf } from './blame.ts';
import { BOT_LIMITS, sizeGuard, UNPACKING_LIMITS } from './bot-files.ts';
import { BUILD_LIMITS, BuildError, buildWith } from './build/build.ts';
import { lookUp, toLaunch } from './build/command.ts';
import { excessIn } from './build/folder-size.ts';
import { javaFactsOf } from './build/languages/java.ts';
import { parseClientsManifest, readManifestFile } from './build/manifest.ts';
import { commandToRun } from './build/program-word.ts';
import { listProjectFiles, projectAround } from './build/projects.ts';
import { scriptOf } from './build/shebang.ts';
import { memoryForBotsMb } from './confinement.ts';
import { sourcesUnder } from './cornell/gather.ts';
import { parseJava } from './cornell/java-source.ts';
import { solversAmong } from './cornell/solver.ts';
import { argumentsFor, hostsIn, portsIn } from './dig-clients/arguments.ts';
import { Code } from './dig-clients/code.ts';
import { hostCommand } from './dig-clients/host-command.ts';
import { mirror } from './edits/mirror.ts';
import { sourceFilesOf } from './edits/source-files.ts';

const times = (count: number, make: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => make(index));

function sized(name: string, bytes: number): string {
  const folder = scratch({ [name]: '' });
  truncateSync(join(folder, name), bytes);
  return folder;
}

const launchWith = (args: string[]) =>
  toLaunch({ program: { path: 'bot', needs: [] }, args }, { folder: '.', isWritable: false }, {});

function unpack(files: number, bytes: number) {
  const count = sizeGuard(UNPACKING_LIMITS);
  for (let index = 0; index < files; index++) count(bytes);
}

function hostWith(bytes: number) {
  const planOf = (reason: string) => ({ ports: [], clients: [{ reason }] });
  return hostCommand(planOf('a'.repeat(bytes - JSON.stringify(planOf('')).length)), [], 'bot', {});
}

const clientsWith = (more: object) =>
  parseClientsManifest(sourceFile('bot.json', JSON.stringify({ tunneler: ['a.py'], ...more })));

it.each([
  ['words of a command', 4000, (count) => launchWith(Array(count).fill('a')), '4,000 words'],
  [
    'characters of a command',
    200_000,
    (count) => launchWith(['a'.repeat(1e5), 'a'.repeat(count - 1e5)]),
    '200,000 characters',
  ],
  [
    'bytes of one word',
    131_071,
    (bytes) => launchWith(['é'.repeat(5e4) + 'a'.repeat(bytes - 1e5)]),
    '131,071 bytes',
  ],
  ["bytes of Dig clients' commands", 100_000, hostWith, 'its commands are too long'],
  ['bytes of a project', BOT_LIMITS.bytes, (bytes) => listProjectFiles(sized('a.go', bytes)), '256 MiB'],
  [
    "bytes of a solver's sources",
    BOT_LIMITS.bytes,
    (bytes) => sourcesUnder(sized('A.java', bytes)),
    '256 MiB',
  ],
  ['bytes of a manifest', 65_536, (bytes) => readManifestFile(join(sized('a', bytes), 'a')), '64 KiB'],
  ['bytes handed in', 2 ** 30, (bytes) => unpack(1, bytes), '1024 MiB'],
  ['files handed in', 300_000, (files) => unpack(files, 0), '300,000'],
  ['ports for a client', 65_535, (port) => clientsWith({ port }), '"port"'],
  ['ports below 2,000 for a client', 976, (below) => clientsWith({ port: 2000 - below }), '"port"'],
])('%s: %i are taken, and no more', async (_, most, attempt, message) => {
  await attempt(most);
  await expect(async () => attempt(most + 1)).rejects.toThrow(message);
});

function hasRoomForPath(bytes: number) {
  const folder = scratch();
  mkdirSync(folder + `/${'a'.repeat(99)}`.repeat(9) + '/'.padEnd(bytes - 900, 'a'), { recursive: true });
  return excessIn(folder, 2 ** 30, []) === undefined;
}

async function isOutputWhole(bytes: number) {
  const command = lookUp(['sh', '-c', `printf %0${bytes}d 0; exit 1`], 'bot', {});
  const error = await buildWith(command, 'bot', {}, { ...BUILD_LIMITS, outputBytes: 1024 })
    .apply(scratch())
    .catch((thrown) => thrown);
  expect(error).toBeInstanceOf(BotError);
  return error.output !== `${'0'.repeat(1024)}\n[only the first 1 KiB]`;
}

async function isMendedInPlace(bytes: number) {
  const folder = scratch({ 'go.sh': 'true\r\n#'.padEnd(bytes) });
  return (await commandToRun(['sh', 'go.sh'], folder, 'bot', {})).args.includes('-c');
}

function inheritsPhases(ancestors: number) {
  const phases = 'public void findOrb(FindState s) {} public void scram(ScramState s) {}';
  const classes = [
    ...times(ancestors, (at) => `class A${at} extends A${at + 1} {}`),
    `class A${ancestors} { ${phases} }`,
  ];
  return solversAmong(classes.map((text) => parseJava({ name: 'x' }, text)))[0].source.name === 'A0';
}

function isInProject(depth: number) {
  const entry = `${'src/'.repeat(depth)}main.rs`;
  return projectAround(join(scratch({ 'Cargo.toml': '', [entry]: '' }), entry)) !== undefined;
}

function isClientReadWhole(bytes: number) {
  const path = join(scratch({ 'a.py': 'import net'.padStart(bytes, '\n') }), 'a.py');
  return new Code([{ name: 'a.py', path, onDisk: path }]).sources[0].imports.has('net');
}

const isImportWatched = (bytes: number) =>
  sourceFilesOf(scratch({ 'a.py': 'import net'.padStart(bytes), 'net.py': '' }), ['a.py'], false).length ===
  2;

function isDataMirrored(levels: number) {
  const top = realpathSync(scratch({ data: '', [`${'a/'.repeat(levels)}bot.py`]: '' }));
  const home = join(top, ...Array(levels).fill('a'));
  return existsSync(join(mirror(home, [])(home), ...Array(levels).fill('..'), 'data'));
}

it.each([
  ["bytes of a path in a build's folder", 1000, hasRoomForPath],
  ["bytes in a build's folder", 8192, (bytes) => !excessIn(sized('a', bytes), 8192, [])],
  [
    "empty files in a build's 8 KiB",
    2,
    (count) =>
      !excessIn(scratch(Object.fromEntries(times(count, String).map((name) => [name, '']))), 8192, []),
  ],
  ["bytes of a build's output", 1024, isOutputWhole],
  [
    "characters of a compiler's stored output",
    16_000,
    (count) => failureOf('a', new BuildError('', 'a'.repeat(count))).output.length === count,
  ],
  ['bytes of a script with CRLF that runs where it lies', 99_999, isMendedInPlace],
  [
    'bytes of a #! line',
    512,
    (bytes) => scriptOf('a', Buffer.from(`${'#!/a'.padEnd(bytes - 2)}-e\n`)).runner[1] === '-e',
  ],
  ['folders between a project and its entry', 3, isInProject],
  [
    "characters of a Java package's name",
    1000,
    (count) => javaFactsOf(`package ${'a'.repeat(count)};`).packageParts.length === 1,
  ],
  [
    "a solver's imports",
    200,
    (count) => parseJava({ name: 'x' }, 'import a.B;'.repeat(count)).imports.length === count,
  ],
  ["a solver's ancestors", 8, inheritsPhases],
  [
    "a client's own ports",
    4,
    (count) => portsIn(times(count, (at) => `port = 900${at}`).join('\n')).includes(8999 + count),
  ],
  ["ports in a client's code", 65_535, (port) => portsIn(`port = ${port}`).includes(port)],
  [
    "a client's hosts",
    8,
    (count) => hostsIn(times(count, (at) => `"ws://lab${at}"`).join()).length === count,
  ],
  [
    'characters of a line that reads an argument',
    299,
    (count) => argumentsFor('port = args[0]'.padEnd(count), 0, 9000).length === 1,
  ],
  ["bytes of a client's source", 300_000, isClientReadWhole],
  ['bytes of a source whose imports are watched', 256 * 1024, isImportWatched],
  ['levels up to the data of an edited bot', 3, isDataMirrored],
  ['MB of a machine that leaves bots the least', 512, (mb) => memoryForBotsMb(mb) === 128],
])('%s: %i count, and no more', async (_, most, counts) => {
  expect([await counts(most), await counts(most + 1)]).toEqual([true, false]);
});
