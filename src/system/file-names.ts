import { isUtf8 } from 'node:buffer';
import { type Dirent, existsSync, readdirSync, realpathSync } from 'node:fs';
import { basename, dirname, sep } from 'node:path';
import { failureOn, isMachineFault } from './file-errors.ts';

// On Linux a file's name is any bytes, and an archive from Windows often unpacks to some that are not UTF-8. No
// string can open such a file or hand it to a program, so it goes by a stand-in, such as `Jos%E9.py`.

/** Bytes only where no string would do. */
export type DiskPath = string | Buffer;

export interface FolderEntry extends Pick<Dirent, 'name' | 'isFile' | 'isDirectory'> {
  readonly onDisk: DiskPath;
}

/** Leaves room for a number, within the 255 bytes of a name. */
const LONGEST_STAND_IN = 240;

/** Every entry has a name of its own, which is the same on every machine. */
export function listFolder(folder: DiskPath): FolderEntry[] {
  const entries = readdirSync(folder, { withFileTypes: true, encoding: 'buffer' });
  const names = new FreeNames(entries.filter(({ name }) => isUtf8(name)).map(({ name }) => String(name)));
  return entries
    .sort((a, b) => a.name.compare(b.name))
    .map((entry) => ({
      name: isUtf8(entry.name) ? String(entry.name) : names.claim(spelledOut(entry.name)),
      onDisk: diskPathOf(Buffer.concat([Buffer.from(folder), Buffer.from(sep), entry.name])),
      isFile: () => entry.isFile(),
      isDirectory: () => entry.isDirectory(),
    }));
}

export function realPathOf(path: DiskPath): DiskPath {
  // Only the native form takes bytes as they are.
  return typeof path === 'string' ? realpathSync(path) : diskPathOf(realpathSync.native(path, 'buffer'));
}

function diskPathOf(bytes: Buffer): DiskPath {
  return isUtf8(bytes) ? String(bytes) : bytes;
}

/** Finds the file of a path that may hold stand-ins. One that leads nowhere stays as it is. */
export function onDisk(path: string): DiskPath {
  if (!path.includes('%') || existsSync(path)) return path;
  try {
    return listFolder(onDisk(dirname(path))).find(({ name }) => name === basename(path))?.onDisk ?? path;
  } catch (error) {
    if (isMachineFault(error)) throw failureOn(path, error);
    // Using the path names the cause.
    return path;
  }
}

export function hasStandIn(path: string): boolean {
  return typeof onDisk(path) !== 'string';
}

function spelledOut(name: Buffer): string {
  const escaped = (byte: string): string => `%${byte.charCodeAt(0).toString(16).toUpperCase()}`;
  // In some code pages a backslash is half of a letter.
  const text = name.toString('latin1').replace(/[%\\\x80-\xff]/g, escaped);
  const half = LONGEST_STAND_IN / 2;
  return text.length > LONGEST_STAND_IN ? `${text.slice(0, half)}%${text.slice(-half)}` : text;
}

/** Hands out each name once. A later claim gets a number before the extension, as in `bot~2.py`. */
export class FreeNames {
  private readonly claims: Map<string, number>;

  constructor(taken: Iterable<string>) {
    this.claims = new Map([...taken].map((name) => [name, 1]));
  }

  claim(wanted: string): string {
    let name = wanted;
    while (this.claims.has(name)) {
      const count = this.claims.get(wanted)! + 1;
      this.claims.set(wanted, count);
      name = wanted.replace(/(\.[^./]*)?$/, `~${count}$1`);
    }
    this.claims.set(name, 1);
    return name;
  }
}
