import { readdirSync, statSync } from 'node:fs';
import { fileError } from '../../core/errors.ts';
import { onFile } from '../../system/file-errors.ts';
import { liesIn } from '../../system/files.ts';
import { isArchive, isClosedArchive } from '../submissions/archives.ts';
import { isCode, isManifest } from '../submissions/code.ts';

const isWork = (name: string): boolean => isCode({ name }) || isArchive(name) || isClosedArchive(name);

/**
 * An output may lie among the submissions, where it is then no entrant. So it must not be somebody's work, which
 * would be lost or go unmarked. `outputs` has the paths by their flags.
 */
export function checkClearOfWork(
  outputs: Readonly<Record<string, string | undefined>>,
  folders: readonly (string | undefined)[],
): void {
  for (const [flag, path] of Object.entries(outputs)) {
    if (path === undefined || !folders.some((folder) => folder !== undefined && liesIn(folder, path)))
      continue;
    const stats = onFile(path, () => statSync(path, { throwIfNoEntry: false }));
    if (stats?.isFile() && isWork(path)) throw fileError(path, `${flag} would write over this file`);
    if (!stats?.isDirectory()) continue;
    const names = onFile(path, () => readdirSync(path, { recursive: true, encoding: 'utf8' }));
    // The feedback of an entrant named bot has a manifest's name.
    if (names.some((name) => isWork(name) && !isManifest({ name })))
      throw fileError(path, `this is a submission, so ${flag} needs another folder`);
  }
}
