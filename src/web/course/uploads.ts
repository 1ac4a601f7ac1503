// From what a student drops or picks to the one file that is handed in.

import { InputError } from '../../core/errors.ts';
import { formatNumber } from '../../core/text.ts';
import { tooLargeToHandIn } from '../../core/upload-size.ts';
import type { VersionView } from '../../server/messages.ts';
import { ServerError } from '../shell/server.ts';
import { ask } from './ask.ts';

/** Folders that are often huge and never part of a bot. The server passes over more. */
const LEFT_OUT = /^(\.git|\.hg|\.svn|\.idea|\.vscode|\.gradle|\.?venv|__pycache__|__MACOSX)$/i;
/** A file that marks a folder within the bot's as a Python environment under any name, or as what Cargo has built. */
const SIGN_OF_CLUTTER = /^(.+\/.+\/)(pyvenv\.cfg|CACHEDIR\.TAG)$/;
const MOST_FILES = 10_000;
/** Source shrinks to about a quarter in a zip, so more than this cannot fit. */
const MOST_UNPACKED = 10;
const [TRIES, RETRY_MS] = [15, 2000];

export interface Picked {
  /** With forward slashes. */
  readonly path: string;
  readonly file: File;
}

export function pickedOf(files: FileList): Picked[] {
  return Array.from(files, (file) => ({ path: file.webkitRelativePath || file.name, file }));
}

/** Call it during the event, after which the browser empties what was dropped. */
export function droppedOf({ items, files }: DataTransfer): Promise<Picked[]> {
  const entries = Array.from(items).flatMap((item) => item.webkitGetAsEntry() ?? []);
  return entries.some(({ isDirectory }) => isDirectory)
    ? walk(entries, [])
    : Promise.resolve(pickedOf(files));
}

async function walk(entries: readonly FileSystemEntry[], found: Picked[]): Promise<Picked[]> {
  for (const entry of entries) {
    // Enough to tell that a folder is too large, with or without its packages.
    if (found.length > MOST_FILES && entry.fullPath.includes('/node_modules/')) continue;
    if (found.length > 3 * MOST_FILES) break;
    if (entry.isFile) {
      const file = await new Promise<File>((done, fail) => (entry as FileSystemFileEntry).file(done, fail));
      found.push({ path: entry.fullPath.slice(1), file });
    } else if (!LEFT_OUT.test(entry.name)) {
      const inside = await entriesOf(entry as FileSystemDirectoryEntry);
      // Clutter must not count towards the limits above, or the walk would stop short of the bot's own files.
      if (!inside.some(({ isFile, fullPath }) => isFile && SIGN_OF_CLUTTER.test(fullPath.slice(1))))
        await walk(inside, found);
    }
  }
  return found;
}

async function entriesOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  // Each call gives only a part of the folder.
  const next = (): Promise<FileSystemEntry[]> => new Promise((done, fail) => reader.readEntries(done, fail));
  const parts: FileSystemEntry[][] = [];
  for (let part = await next(); part.length > 0; part = await next()) parts.push(part);
  return parts.flat();
}

/** A lone file as it is, and anything else as a zip. */
export async function packed(all: readonly Picked[], maxBytes: number): Promise<File> {
  const kept = withoutClutter(all);
  if (kept.length === 0) throw new InputError('There are no files in that.');
  // The server takes the packages that the bot imports, so they go along where there is room.
  const own = kept.filter(({ path }) => !path.includes('/node_modules/'));
  const upload =
    (await fitted(kept, maxBytes)) ?? (own.length < kept.length && (await fitted(own, maxBytes)));
  if (upload) return upload;
  if (own.length > MOST_FILES)
    throw new InputError(`That has more than ${formatNumber(MOST_FILES)} files, which is the limit.`);
  const inside = (path: string): string =>
    all.every((one) => one.path.includes('/')) ? path.replace(/^[^/]*\//, '') : path;
  throw new InputError(
    tooLargeToHandIn(
      own.map(({ path, file }) => ({ name: inside(path), bytes: file.size })),
      maxBytes,
    ),
  );
}

async function fitted(kept: readonly Picked[], maxBytes: number): Promise<File | undefined> {
  const bytes = kept.reduce((sum, { file }) => sum + file.size, 0);
  if (kept.length === 0 || kept.length > MOST_FILES || bytes > MOST_UNPACKED * maxBytes) return undefined;
  const read = async ({ path, file }: Picked): Promise<Uint8Array<ArrayBuffer>> =>
    new Uint8Array(
      await file.arrayBuffer().catch(() => {
        throw new InputError(`${path} cannot be read.`);
      }),
    );
  const [{ path }] = kept as [Picked];
  let upload: File;
  if (kept.length === 1 && !path.includes('/')) upload = new File([await read(kept[0]!)], path);
  else {
    const { zipSync } = await import('fflate');
    const contents = await Promise.all(kept.map(async (one) => [`./${one.path}`, await read(one)] as const));
    const top = path.split('/')[0]!;
    const name = kept.every((one) => one.path.startsWith(`${top}/`)) ? top.slice(0, 40) : 'bot';
    // A fixed date, so that the same files give the same zip.
    const zip = zipSync(Object.fromEntries(contents), { mtime: new Date(2000, 0, 1) });
    upload = new File([zip as Uint8Array<ArrayBuffer>], `${name}.zip`);
  }
  return upload.size > maxBytes ? undefined : upload;
}

function withoutClutter(all: readonly Picked[]): Picked[] {
  const signs = all.flatMap(({ path }) => SIGN_OF_CLUTTER.exec(path)?.[1] ?? []);
  return all.filter(
    ({ path }) =>
      !path
        .split('/')
        .slice(1, -1)
        .some((part) => LEFT_OUT.test(part)) && !signs.some((folder) => path.startsWith(folder)),
  );
}

/** Sends it again while the site is down. The key keeps it from being stored twice. */
export async function handIn(file: File): Promise<VersionView> {
  const headers = { 'Idempotency-Key': crypto.getRandomValues(new BigUint64Array(2)).join('-') };
  const path = `me/hand-ins?${new URLSearchParams({ name: file.name })}`;
  for (let tries = 1; ; tries++) {
    try {
      return await ask<VersionView>(path, { method: 'POST', body: file, headers });
    } catch (error) {
      if (error instanceof ServerError && error.status !== 0 && error.status !== 503) throw error;
      if (tries === TRIES)
        throw new InputError(
          'The server does not answer. If no new version shows once it is back, hand in again.',
        );
      await new Promise((go) => setTimeout(go, RETRY_MS));
    }
  }
}
