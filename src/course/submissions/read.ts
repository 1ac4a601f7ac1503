import { type Stats, statSync } from 'node:fs';
import { basename } from 'node:path';
import { BotError } from '../../core/errors.ts';
import { readingBot } from '../../programs/blame.ts';
import { listBotFiles, renamingWarnings, SUBMISSION_LIMITS, sizeGuard } from '../../programs/bot-files.ts';
import { type LoadedFile, loadFile } from '../../programs/bundle.ts';
import type { StoredBot } from '../../programs/stored-bot.ts';
import { storeSubmission } from '../../programs/submission-store.ts';
import { describeFileError, errorCode, failureOn } from '../../system/file-errors.ts';
import { onDisk, realPathOf } from '../../system/file-names.ts';
import { notify } from '../../system/notify.ts';
import type { Submission } from './find.ts';
import { readZip } from './zip.ts';

export const isZip = (path: string): boolean => /\.zip$/i.test(path);

/**
 * Copies a source file, a folder or a zip into the file store. `withheld` has the real paths of files that a bot must not see.
 * Throws a BotError where the submission is at fault.
 */
export async function takeSnapshot(
  { name, path }: Submission,
  withheld: readonly string[] = [],
  warn = notify,
): Promise<StoredBot> {
  const stats = await readingBot(() => statOf(path));
  const isArchive = stats.isFile() && isZip(path);
  const hash = await storeSubmission(async () => {
    const files = await readingBot(() => (isArchive ? readZip(path) : readFiles(path, withheld, warn)));
    if (files.length === 0) throw new BotError('it holds no files');
    return files;
  });
  return { name, hash, entry: stats.isFile() && !isArchive ? basename(path) : '' };
}

function statOf(path: string): Stats {
  try {
    return statSync(onDisk(path));
  } catch (error) {
    // A broken link.
    throw errorCode(error) === 'ENOENT' ? new BotError(describeFileError(error)) : failureOn(path, error);
  }
}

/** Links are left out, as one could point at a rival's code or at the teacher's files. */
function readFiles(path: string, withheld: readonly string[], warn: (line: string) => void): LoadedFile[] {
  const files = listBotFiles(path).filter(
    (file) => file.kind !== 'link' && !withheld.includes(String(realPathOf(file.onDisk))),
  );
  const count = sizeGuard(SUBMISSION_LIMITS);
  for (const { bytes } of files) count(bytes);
  for (const line of renamingWarnings(files)) warn(line);
  return files.map(loadFile);
}
