import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { takeClass } from '../../src/course/class/class.ts';
import { takeSnapshot } from '../../src/course/submissions/read.ts';
import { diskNode, fileOf } from '../../src/course/submissions/tree.ts';
import { hunt } from '../../src/games/hunt/game.ts';
import { unpackBundle } from '../../src/programs/bundle.ts';
import { submissionBundle } from '../../src/programs/submission-store.ts';
import { scratch } from './cli.ts';

type Files = Record<string, string | Buffer>;

export const snapshotOf = (path: string, intake = {}) =>
  takeSnapshot(diskNode(path), { game: hunt, ...intake });

export async function storedFiles(hash: string): Promise<Record<string, string>> {
  const files = unpackBundle(await submissionBundle(hash));
  return Object.fromEntries(files.map(({ name, content }) => [name, String(content)]));
}

/** The texts of the bot that is made of a path, by name. */
export async function botIn(path: string, kit?: Record<string, string>) {
  const files = kit && Object.entries(kit).map(([name, text]) => fileOf(name, Buffer.from(text)));
  return storedFiles((await snapshotOf(path, { kit: files })).hash);
}

export function zipped(files: Files): Buffer {
  const path = join(scratch(), 'a.zip');
  execFileSync('zip', ['-qr', path, '.'], { cwd: scratch(files) });
  return readFileSync(path);
}

export const tarred = (files: Files, ...flags: string[]): Buffer =>
  execFileSync('tar', ['-cf', '-', ...flags, '.'], { cwd: scratch(files), maxBuffer: 2 ** 28 });

export const saved = (name: string, content: string | Buffer): string =>
  join(scratch({ [name]: content }), name);

/** Takes a class, and gives each entrant's files by its name, and all that was said. */
export async function classOf(download: Files | string, roster?: string | Buffer, request = {}) {
  const lines: string[] = [];
  const reporter = {
    say: (line: string) => void lines.push(line),
    during: (_unit, _total, work) => work(() => {}),
  };
  const path = typeof download === 'string' ? download : scratch(download);
  const wanted = { path, roster: roster === undefined ? undefined : saved('roster.csv', roster), ...request };
  const group = await takeClass(hunt, wanted, reporter);
  const bots = {};
  for (const { name, hash, failure } of group.entrants)
    bots[name] = failure?.reason ?? (await storedFiles(hash));
  return { group, entrants: group.entrants, bots, lines, reporter };
}
