import { chmodSync, statSync } from 'node:fs';
import { fileError } from '../../core/errors.ts';
import { describeFileError } from '../../system/files.ts';

export const OWNER_ONLY = 0o600;

/** Sees to it that the account with this id cannot open the file. True if that took a change. */
export function closeTo(uid: number, path: string): boolean {
  const stats = statSync(path);
  // A pipe, as in `--rubric <(...)`, has been read already.
  if (!stats.isFile()) return false;
  if (stats.uid === uid) throw fileError(path, 'the account of --user owns this file, so bots could read it');
  if ((stats.mode & 0o077) === 0) return false;
  try {
    chmodSync(path, stats.mode & 0o700);
  } catch (error) {
    throw fileError(
      path,
      `bots could read this file, and its mode cannot be changed: ${describeFileError(error)}`,
    );
  }
  if (statSync(path).mode & 0o077)
    throw fileError(path, 'bots could read this file, as its disk keeps no modes');
  return true;
}
