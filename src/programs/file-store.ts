import {
  chmodSync,
  lchownSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  type Stats,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { BotError } from '../core/errors.ts';
import { sha256Hex } from '../core/hash.ts';
import { errorCode } from '../system/file-errors.ts';
import { walkFolder, writeFileAtomically } from '../system/files.ts';
import { hashFiles, type LoadedFile } from './bundle.ts';
import { dropUnused, inCache, remove, shelfFor, touch } from './cache-shelf.ts';
import { accountFor, type Confinement } from './confinement.ts';
import { attempt } from './file-lookups.ts';
import { inventoryPath, isWhole, lossOfFiles, takeInventory } from './inventory.ts';
import type { Account } from './process/launch.ts';

/** For a removal of the cache that is under way to reach the folder itself. */
const REMOVAL_MS = 200;
/** So that a build which removes other files each time holds nobody up. */
const MOST_BUILDS = 4;

/** Work to do once in a new folder. */
export interface BuildStep {
  /** All but the files that its result depends on. */
  readonly key: string;
  /** Files that it seems meant to make. */
  readonly products?: readonly string[];
  apply(folder: string): Promise<void>;
}

type Files = readonly LoadedFile[];

const underWay = new Map<string, Promise<string>>();

/**
 * A folder with these files, built if need be, that a bot held in by `confinement` can read. It is made under a
 * name of its own and only then named in a pointer file, so that nobody meets half of one, and paths that a
 * build wrote down stay true. One that has lost a file is never mended, but made anew under another name.
 */
export function storeFiles(files: Files, confinement: Confinement, build?: BuildStep): Promise<string> {
  const key = sha256Hex(`${hashFiles(files)} ${build?.key}`).slice(0, 32);
  const owner = build && accountFor(confinement);
  return inCache(async () => {
    const pointer = join(shelfFor(confinement), key);
    const known = touch(pointer) ? join(dirname(pointer), readFileSync(pointer, 'utf8')) : '';
    if (known.startsWith(`${pointer}-`) && isWhole(known) && touch(known) && touch(inventoryPath(known)))
      return known;
    const made = underWay.get(pointer) ?? fillFolder(pointer, files, owner, build);
    underWay.set(pointer, made);
    return made.finally(() => underWay.delete(pointer));
  });
}

/** `missed` has what each earlier try's build was left without. */
async function fillFolder(
  pointer: string,
  files: Files,
  owner?: Account,
  build?: BuildStep,
  missed: readonly string[] = [],
): Promise<string> {
  dropUnused(dirname(pointer));
  const folder = mkdtempSync(`${pointer}-`);
  const sources = files.map(({ name }) => name);
  let missing = '';
  try {
    writeFiles(folder, files);
    takeInventory(folder);
    if (missingIn(folder, sources)) throw lossOfFiles();
    if (owner) walkFolder(folder, (path) => lchownSync(path, owner.uid, owner.gid));
    const check = async (expected: readonly string[]): Promise<void> => {
      missing = await unexplainedLoss(folder, expected, missed);
      if (missing) throw lossOfFiles();
    };
    await build?.apply(folder).then(
      () => check([...sources, ...(build.products ?? [])]),
      (error: unknown) => check(sources).then(() => Promise.reject(error)),
    );
    walkFolder(folder, (path, stats) => seal(path, stats, owner));
    if (build) takeInventory(folder);
    writeFileAtomically(pointer, basename(folder));
    return folder;
  } catch (error) {
    for (const path of [folder, inventoryPath(folder)]) remove(path);
    if (missing) return fillFolder(pointer, files, owner, build, [...missed, missing]);
    throw error;
  }
}

/** What a build itself leaves out, it leaves out again. It cannot reach the list beside its folder. */
async function unexplainedLoss(
  folder: string,
  expected: readonly string[],
  missed: readonly string[],
): Promise<string> {
  const missing = missingIn(folder, expected);
  if (missing) await sleep(REMOVAL_MS);
  if (!isWhole(folder, 'folder')) throw lossOfFiles();
  return missed.includes(missing) || missed.length + 1 === MOST_BUILDS ? '' : missing;
}

/** The names joined into one text, so that two tries can be compared. */
function missingIn(folder: string, names: readonly string[]): string {
  return names.filter((name) => !attempt(() => lstatSync(join(folder, name)))).join('\0');
}

function writeFiles(folder: string, files: Files): void {
  try {
    for (const { name } of files) mkdirSync(dirname(join(folder, name)), { recursive: true });
    // With all folders in place and no file ever replaced, nothing is written through a link.
    for (const { name, kind, content } of files) {
      if (kind === 'link') symlinkSync(content, join(folder, name));
      else
        writeFileSync(join(folder, name), content, { flag: 'wx', mode: kind === 'program' ? 0o755 : 0o644 });
    }
  } catch (error) {
    if (!['EEXIST', 'EISDIR', 'ENOTDIR', 'ENAMETOOLONG'].includes(errorCode(error) ?? '')) throw error;
    throw new BotError('its files cannot be unpacked: their names clash or are too long');
  }
}

/** Takes a file back from its builder, and leaves it for all to read and only us to write. */
function seal(path: Buffer, stats: Stats, builder: Account | undefined): void {
  // A hard link that the builder made to someone else's file must not open that file.
  if (builder && stats.uid !== builder.uid) return;
  if (builder) lchownSync(path, 0, 0);
  if (!stats.isSymbolicLink()) chmodSync(path, stats.isDirectory() || stats.mode & 0o100 ? 0o755 : 0o644);
}
