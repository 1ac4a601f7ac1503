import {
  chmodSync,
  existsSync,
  lchownSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  type Stats,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { fileError, InputError } from '../core/errors.ts';
import { sha256Hex } from '../core/hash.ts';
import { decodeFile } from '../core/text.ts';
import { describeFileError, makeFolder, writeFileAtomically } from '../system/files.ts';
import { cachePath } from '../system/user-folders.ts';
import { type BotFile, contentOf, hashBotFiles } from './bot-files.ts';
import { languageOf } from './build/languages.ts';
import { accountFor, type Confinement } from './confinement.ts';
import type { Account } from './process/launch.ts';

const UNUSED_MS = 30 * 24 * 3600 * 1000;

/** Work to do once in a new copy. */
export interface Treatment {
  /** All but the files that its result depends on. */
  readonly key: string;
  apply(folder: string): Promise<void>;
}

const underWay = new Map<string, Promise<string>>();

/**
 * A folder with these files, cached by content. A copy is made under a name of its own and only then named in
 * a pointer file, so that nobody meets half of one, and paths that a build wrote down stay true.
 */
export async function cachedCopy(
  files: readonly BotFile[],
  confinement: Confinement,
  treatment?: Treatment,
): Promise<string> {
  const pointer = join(
    shelfFor(confinement),
    sha256Hex(`${hashBotFiles(files)} ${treatment?.key}`).slice(0, 32),
  );
  const known = existsSync(pointer) ? join(dirname(pointer), readFileSync(pointer, 'utf8')) : '';
  if (known.startsWith(`${pointer}-`) && existsSync(known)) {
    const now = new Date();
    for (const path of [pointer, known]) utimesSync(path, now, now);
    return known;
  }
  const copy = underWay.get(pointer) ?? makeCopy(pointer, files, accountFor(confinement), treatment);
  underWay.set(pointer, copy);
  return copy.finally(() => underWay.delete(pointer));
}

async function makeCopy(
  pointer: string,
  files: readonly BotFile[],
  builder?: Account,
  treatment?: Treatment,
): Promise<string> {
  dropUnused(dirname(pointer));
  const folder = mkdtempSync(`${pointer}-`);
  try {
    writeFiles(folder, files);
    if (treatment && builder) walk(folder, (path) => lchownSync(path, builder.uid, builder.gid));
    await treatment?.apply(folder);
    walk(folder, (path, stats) => seal(path, stats, treatment && builder));
    writeFileAtomically(pointer, basename(folder));
    return folder;
  } catch (error) {
    remove(folder);
    throw error instanceof InputError
      ? error
      : fileError(folder, `cannot write: ${describeFileError(error)}`);
  }
}

function shelfFor({ sandbox, user }: Confinement): string {
  const isForUser = !sandbox && user !== undefined;
  // Another account cannot reach the cache in root's home. It may pass through this folder, but not list it.
  const shelf = isForUser ? join(tmpdir(), 'karst-builds') : resolve(cachePath('builds'));
  makeFolder(shelf);
  const stats = lstatSync(shelf);
  if (isForUser && (stats.uid !== 0 || !stats.isDirectory())) {
    throw fileError(shelf, 'this must be a folder that belongs to root; remove it');
  }
  chmodSync(shelf, isForUser ? 0o711 : 0o700);
  return shelf;
}

function writeFiles(folder: string, files: readonly BotFile[]): void {
  for (const { name } of files) mkdirSync(dirname(join(folder, name)), { recursive: true });
  // With all folders in place and no file ever replaced, nothing is written through a link.
  for (const file of files) {
    const path = join(folder, file.name);
    if (file.kind === 'link') symlinkSync(contentOf(file), path);
    else writeFileSync(path, compilable(file), { flag: 'wx', mode: file.kind === 'program' ? 0o755 : 0o644 });
  }
}

/** javac gives up at a byte-order mark, or at one accent in a comment that Windows saved in its own encoding. */
function compilable(file: BotFile): string | Buffer {
  return languageOf(file.name) === 'java' ? decodeFile(file.name, contentOf(file)).text : contentOf(file);
}

/** Takes a file back from its builder, and leaves it for all to read and only us to write. */
function seal(path: string, stats: Stats, builder: Account | undefined): void {
  // A hard link that the builder made to someone else's file must not open that file.
  if (builder && stats.uid !== builder.uid) return;
  if (builder) lchownSync(path, 0, 0);
  if (!stats.isSymbolicLink()) chmodSync(path, stats.isDirectory() || stats.mode & 0o100 ? 0o755 : 0o644);
}

/** Visits a folder before what is in it, and follows no link. */
export function walk(path: string, visit: (path: string, stats: Stats) => void): void {
  const stats = lstatSync(path);
  visit(path, stats);
  if (stats.isDirectory()) for (const name of readdirSync(path)) walk(join(path, name), visit);
}

function dropUnused(shelf: string): void {
  for (const name of readdirSync(shelf)) {
    const stats = lstatSync(join(shelf, name), { throwIfNoEntry: false });
    if (stats && Date.now() - stats.mtimeMs > UNUSED_MS) remove(join(shelf, name));
  }
}

function remove(path: string): void {
  try {
    rmSync(path, { recursive: true, force: true });
  } catch {
    // A build may leave what cannot be removed. That is waste in a cache, and no reason to stop.
  }
}
