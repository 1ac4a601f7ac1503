import { randomUUID } from 'node:crypto';
import {
  closeSync,
  existsSync,
  fsyncSync,
  lstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  readSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
  type WriteFileOptions,
  writeFileSync,
} from 'node:fs';
import { dirname, join, resolve, sep } from 'node:path';
import { fileError } from '../core/errors.ts';
import { formatBytes } from '../core/limits.ts';
import { decodeFile, type SourceFile } from '../core/text.ts';
import { failureOn, onFile } from './file-errors.ts';
import { onDisk } from './file-names.ts';

/** Reads a user's text file. `kind` completes "the limit for ...", as in "a map". */
export function readSourceFile(path: string, maxBytes: number, kind: string): SourceFile {
  const bytes = onFile(path, (file) => readAtMost(file, maxBytes + 1));
  if (bytes.length > maxBytes)
    throw fileError(path, `too large: the limit for ${kind} is ${formatBytes(maxBytes)}`);
  return decodeFile(path, bytes);
}

// Not by the file's stated size, which a pipe lacks.
export function readAtMost(path: string, maxBytes: number): Buffer {
  const descriptor = openSync(onDisk(path), 'r');
  try {
    const buffer = Buffer.allocUnsafe(maxBytes);
    let length = 0;
    for (let read = -1; read !== 0 && length < maxBytes; length += read) {
      read = readSync(descriptor, buffer, length, maxBytes - length, null);
    }
    return buffer.subarray(0, length);
  } finally {
    closeSync(descriptor);
  }
}

export function makeFolder(path: string): void {
  onFile(path, () => mkdirSync(path, { recursive: true }), 'cannot make the folder: ');
}

/** For many small files, where waiting for the disk each time would be slow. */
export function writeFile(path: string, content: string | Uint8Array, options?: WriteFileOptions): void {
  onFile(path, () => writeFileSync(path, content, options), 'cannot write: ');
}

/**
 * Leaves the old file whole, or the new one, whatever happens in between. Not by write-file-atomic, which on a
 * full disk puts half a file in the old one's place and reports no error.
 */
export function writeFileAtomically(path: string, content: string | Uint8Array, mode = 0o666): void {
  makeFolder(dirname(path));
  // Short, since the file's own name may be as long as a name can be.
  const draft = join(dirname(path), `.${randomUUID()}.tmp`);
  try {
    writeFileSync(draft, content, { mode, flush: true });
    renameSync(draft, path);
  } catch (error) {
    rmSync(draft, { force: true });
    throw failureOn(path, error, 'cannot write: ');
  }
}

/** `name` has a character for each byte, as in Latin-1, which holds any name that a file can have. */
export function pathIn(folder: Buffer, name: string): Buffer {
  return Buffer.concat([folder, Buffer.from(`/${name}`, 'latin1')]);
}

/** Visits a folder before what is in it, and follows no link. */
export function walkFolder(folder: string | Buffer, visit: (path: Buffer, stats: Stats) => void): void {
  const path = Buffer.from(folder);
  const stats = lstatSync(path);
  visit(path, stats);
  if (stats.isDirectory())
    for (const name of readdirSync(path, 'latin1')) walkFolder(pathIn(path, name), visit);
}

export const liesIn = (folder: string, path: string): boolean =>
  resolve(path).startsWith(resolve(folder) + sep);

/** Before the games and not after: an output must be a plain file, and none of the inputs. */
export function checkOutput(
  flag: string,
  output: string | undefined,
  inputs: readonly (string | undefined)[],
): void {
  if (output === undefined) return;
  if (inputs.some((input) => input !== undefined && resolve(input) === resolve(output))) {
    throw fileError(output, `${flag} would write over this file`);
  }
  if (existsSync(output) && !statSync(output).isFile()) throw fileError(output, `${flag} takes a plain file`);
}

/** Waits until a file, or a folder's list of files, is on the disk. */
export function flushToDisk(path: string | Buffer): void {
  // Windows opens no folder, and flushes only what is open for writing.
  if (process.platform === 'win32') return;
  const descriptor = openSync(path, 'r');
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** Whether anything has that name, a broken link included. */
export function isTaken(path: string): boolean {
  return onFile(path, (file) => lstatSync(file, { throwIfNoEntry: false })) !== undefined;
}
