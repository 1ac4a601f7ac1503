import { closeSync, openSync, realpathSync, rmSync, statSync } from 'node:fs';
import { fileError } from '../../core/errors.ts';
import { onFile } from '../../system/file-errors.ts';
import { SIDE_FILES } from './side-files.ts';
import { BusyError, loadSqlite, Sqlite } from './sqlite.ts';

/** Makes the file if it is missing, for its owner alone, as it will hold secret seeds. */
export function createForOwner(path: string): void {
  // First, so that no empty file is left where SQLite does not load.
  loadSqlite();
  onFile(path, () => {
    // Closing any descriptor of a file drops the process's locks on it, so one that exists is left alone.
    const stats = statSync(path, { throwIfNoEntry: false });
    if (stats?.isDirectory()) throw new Error('this is a folder, not a file');
    if (!stats) closeSync(openSync(path, 'a', 0o600));
  });
}

/** Keeps a second coordinator out, and gives the function that lets it in. */
export function lockTournament(path: string, command = 'tournament'): () => void {
  const release = tryLock(realpathSync(path) + SIDE_FILES.lock);
  if (release) return release;
  throw fileError(path, `another karst ${command} is running on this file; wait for it, or end it`);
}

/**
 * Gives the function that lets the lock go, or undefined if another has it. The lock is SQLite's, on an empty
 * file, because the system drops that however its holder dies.
 */
export function tryLock(lockPath: string): (() => void) | undefined {
  const inode = (): number | undefined => statSync(lockPath, { throwIfNoEntry: false })?.ino;
  for (;;) {
    createForOwner(lockPath);
    const opened = inode();
    const lock = new Sqlite(lockPath, 'rw', 0);
    try {
      lock.exec('PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE');
    } catch (error) {
      lock.close();
      if (!(error instanceof BusyError)) throw error;
      return undefined;
    }
    // Otherwise the last holder removed the file just now, and this lock is on nothing.
    if (inode() === opened) return () => unlock(lock);
    lock.close();
  }
}

function unlock(lock: Sqlite): void {
  // Windows removes no file that is open, which also keeps it for whoever has just opened it.
  if (process.platform === 'win32') lock.close();
  try {
    rmSync(lock.path, { force: true });
  } catch {
    // One that is left behind locks nothing.
  }
  if (process.platform !== 'win32') lock.close();
}
