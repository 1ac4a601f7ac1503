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
import { fileError, InputError, messageOf } from '../core/errors.ts';
import { sha256Hex } from '../core/hash.ts';
import {
  describeFileError,
  errorCode,
  makeFolder,
  walkFolder,
  writeFileAtomically,
} from '../system/files.ts';
import { cachePath } from '../system/paths.ts';
import { BuildError } from './build/build.ts';
import { hashFiles, type LoadedFile, packBundle, unpackBundle } from './bundle.ts';
import { accountFor, type Confinement } from './confinement.ts';
import type { Account } from './process/launch.ts';

const UNUSED_MS = 30 * 24 * 3600 * 1000;

/** Work to do once in a new folder. */
export interface BuildStep {
  /** All but the files that its result depends on. */
  readonly key: string;
  apply(folder: string): Promise<void>;
}

type Files = readonly LoadedFile[];

const underWay = new Map<string, Promise<string>>();
const tidiedShelves = new Set<string>();

/** A folder with these files, built if need be, that a bot held in by `confinement` can read. */
export function storeFiles(files: Files, confinement: Confinement, build?: BuildStep): Promise<string> {
  const key = sha256Hex(`${hashFiles(files)} ${build?.key}`).slice(0, 32);
  return blaming(() => folderFor(join(shelfFor(confinement), key), files, accountFor(confinement), build));
}

/** Keeps files as they were handed in, and gives their hash. */
export function storeSubmission(files: Files): Promise<string> {
  const hash = hashFiles(files);
  return blaming(async () => {
    // A bot without a sandbox can write in its folder, so what goes to other machines is kept apart.
    if (!touch(bundlePath(hash))) writeFileAtomically(bundlePath(hash), packBundle(files));
    await folderFor(join(shelfFor({}), hash), files);
    return hash;
  });
}

export function submissionBundle(hash: string): Buffer {
  return readFileSync(bundlePath(hash));
}

/** Its files lie there by themselves, so that a sandbox shows no rival's. */
export function submissionFolder(hash: string): Promise<string> {
  return blaming(() => folderFor(join(shelfFor({}), hash), unpackBundle(submissionBundle(hash))));
}

const bundlePath = (hash: string): string => join(shelfFor({}), `${hash}.bundle`);

/** An InputError is taken for the bot's fault, so only what the bot's files cause may come out as one. */
async function blaming(work: () => Promise<string>): Promise<string> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof BuildError) throw error;
    if (['EEXIST', 'EISDIR', 'ENOTDIR', 'ENAMETOOLONG'].includes(errorCode(error) ?? '')) {
      throw new InputError('its files cannot be unpacked: their names clash or are too long');
    }
    throw new Error(errorCode(error) ? `${cachePath()}: ${describeFileError(error)}` : messageOf(error));
  }
}

/**
 * A folder is made under a name of its own and only then named in a pointer file, so that nobody meets half of
 * one, and paths that a build wrote down stay true.
 */
async function folderFor(
  pointer: string,
  files: Files,
  account?: Account,
  build?: BuildStep,
): Promise<string> {
  const known = touch(pointer) ? join(dirname(pointer), readFileSync(pointer, 'utf8')) : '';
  if (known.startsWith(`${pointer}-`) && touch(known)) return known;
  const made = underWay.get(pointer) ?? fillFolder(pointer, files, build && account, build);
  underWay.set(pointer, made);
  return made.finally(() => underWay.delete(pointer));
}

async function fillFolder(
  pointer: string,
  files: Files,
  owner?: Account,
  build?: BuildStep,
): Promise<string> {
  dropUnused(dirname(pointer));
  const folder = mkdtempSync(`${pointer}-`);
  try {
    writeFiles(folder, files);
    if (owner) walkFolder(folder, (path) => lchownSync(path, owner.uid, owner.gid));
    await build?.apply(folder);
    walkFolder(folder, (path, stats) => seal(path, stats, owner));
    writeFileAtomically(pointer, basename(folder));
    return folder;
  } catch (error) {
    remove(folder);
    throw error;
  }
}

/** Marks an entry as in use, if it is there. */
function touch(path: string): boolean {
  if (!existsSync(path)) return false;
  utimesSync(path, new Date(), new Date());
  return true;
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

function writeFiles(folder: string, files: Files): void {
  for (const { name } of files) mkdirSync(dirname(join(folder, name)), { recursive: true });
  // With all folders in place and no file ever replaced, nothing is written through a link.
  for (const { name, kind, content } of files) {
    if (kind === 'link') symlinkSync(content, join(folder, name));
    else writeFileSync(join(folder, name), content, { flag: 'wx', mode: kind === 'program' ? 0o755 : 0o644 });
  }
}

/** Takes a file back from its builder, and leaves it for all to read and only us to write. */
function seal(path: string, stats: Stats, builder: Account | undefined): void {
  // A hard link that the builder made to someone else's file must not open that file.
  if (builder && stats.uid !== builder.uid) return;
  if (builder) lchownSync(path, 0, 0);
  if (!stats.isSymbolicLink()) chmodSync(path, stats.isDirectory() || stats.mode & 0o100 ? 0o755 : 0o644);
}

function dropUnused(shelf: string): void {
  if (tidiedShelves.has(shelf)) return;
  tidiedShelves.add(shelf);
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
