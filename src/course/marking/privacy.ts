import { chmodSync, existsSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { fileError } from '../../core/errors.ts';
import { accountFor, type Confinement } from '../../programs/confinement.ts';
import { onFile } from '../../system/file-errors.ts';
import { makeFolder, writeFileAtomically } from '../../system/files.ts';
import type { Reporter } from '../reporter.ts';

const OWNER_ONLY = 0o600;

/** Out of reach of the account of `--user`. Without a path it does nothing. */
export function writePrivately(path: string | undefined, text: string, { user }: Confinement): void {
  if (path !== undefined) writeFileAtomically(path, text, user === undefined ? undefined : OWNER_ONLY);
}

/** Gives the files' real paths, having closed them to the account of `--user`. */
export function withhold(paths: readonly string[], confinement: Confinement, { say }: Reporter): string[] {
  const account = confinement.user === undefined ? undefined : accountFor(confinement);
  return paths.map((path) => {
    if (!existsSync(path)) {
      // The results, which are written before the submission is copied.
      makeFolder(dirname(path));
      return join(realpathSync(dirname(path)), basename(path));
    }
    if (account && closeTo(account.uid, path))
      say(`${path} is now for its owner alone, so that no bot can read it.`);
    return statSync(path).isFile() ? realpathSync(path) : path;
  });
}

/** Sees to it that the account with this id cannot open the file. True if that took a change. */
function closeTo(uid: number, path: string): boolean {
  const stats = statSync(path);
  // A pipe, as in `--rubric <(...)`, has been read already.
  if (!stats.isFile()) return false;
  if (stats.uid === uid) throw fileError(path, 'the account of --user owns this file, so bots could read it');
  if ((stats.mode & 0o077) === 0) return false;
  onFile(
    path,
    () => chmodSync(path, stats.mode & 0o700),
    'bots could read this file, and its mode cannot be changed: ',
  );
  if (statSync(path).mode & 0o077)
    throw fileError(path, 'bots could read this file, as its disk keeps no modes');
  return true;
}
