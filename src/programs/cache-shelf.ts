// The folder that holds bots' copies and builds, and its upkeep.

import { spawnSync } from 'node:child_process';
import {
  chmodSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  rmSync,
  statSync,
  utimesSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { BotError, MachineError } from '../core/errors.ts';
import { describeFileError, errorCode, isMachineFault } from '../system/file-errors.ts';
import { cachePath } from '../system/paths.ts';
import { withRetries } from '../system/retries.ts';
import type { Confinement } from './confinement.ts';
import { lossOfFiles } from './inventory.ts';

const UNUSED_MS = 30 * 24 * 3600 * 1000;

const tidiedShelves = new Set<string>();

export function shelfFor({ sandbox, user }: Confinement): string {
  const isForUser = !sandbox && user !== undefined;
  // Another account cannot reach the cache in root's home. It may pass through this folder, but not list it.
  const shelf = isForUser ? join(tmpdir(), 'karst-builds') : resolve(cachePath('builds'));
  try {
    makeIfMissing(shelf);
    const stats = lstatSync(shelf);
    if (!statSync(shelf).isDirectory()) throw new MachineError(`${shelf}: a file is in the way of the cache`);
    if (isForUser && (stats.uid !== 0 || !stats.isDirectory()))
      throw new MachineError(`${shelf}: this must be a folder that belongs to root; remove it`);
    chmodSync(shelf, isForUser ? 0o711 : 0o700);
  } catch (error) {
    throw error instanceof MachineError ? error : cacheFault(error, shelf, isForUser ? 'TMPDIR' : undefined);
  }
  return shelf;
}

/** One by one, as Node's recursive call reports a read-only disk as a missing folder. */
function makeIfMissing(folder: string): void {
  if (existsSync(folder) || folder === dirname(folder)) return;
  makeIfMissing(dirname(folder));
  try {
    mkdirSync(folder);
  } catch (error) {
    if (errorCode(error) !== 'EEXIST') throw error;
  }
}

/** Makes every failure of `work` the machine's, but for a BotError, and starts again after one that may pass. */
export function inCache<Result>(work: () => Promise<Result>): Promise<Result> {
  return withRetries(() =>
    work().catch((error: unknown) => {
      // One from writing a file has the system's error as its cause.
      const cause = error instanceof Error && errorCode(error.cause) ? error.cause : error;
      if (error instanceof BotError || !errorCode(cause)) throw error;
      throw cacheFault(cause, cachePath());
    }),
  );
}

function cacheFault(error: unknown, place: string, variable = 'KARST_CACHE_DIR'): MachineError {
  if (errorCode(error) === 'ENOENT') return lossOfFiles();
  const isOfThePlace = !isMachineFault(error) || ['ENOSPC', 'EDQUOT'].includes(errorCode(error)!);
  const advice = isOfThePlace ? `; mend that, or set ${variable} to another folder` : '';
  return new MachineError(`cannot use the cache at ${place}: ${describeFileError(error)}${advice}`);
}

/** Marks an entry as in use, if it is there. */
export function touch(path: string): boolean {
  if (!existsSync(path)) return false;
  utimesSync(path, new Date(), new Date());
  return true;
}

export function dropUnused(shelf: string): void {
  if (tidiedShelves.has(shelf)) return;
  tidiedShelves.add(shelf);
  for (const name of readdirSync(shelf)) {
    const stats = lstatSync(join(shelf, name), { throwIfNoEntry: false });
    if (stats && Date.now() - stats.mtimeMs > UNUSED_MS) remove(join(shelf, name));
  }
}

export function remove(path: string): void {
  try {
    rmSync(path, { recursive: true, force: true });
  } catch {
    // A build may leave folders that are closed, or too deep for Node. What these fail at too is only waste.
    spawnSync('chmod', ['-R', 'u+rwX', path]);
    spawnSync('rm', ['-rf', path]);
  }
}
