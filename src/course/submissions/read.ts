import { realpathSync, type Stats, statSync } from 'node:fs';
import { basename } from 'node:path';
import { InputError } from '../../core/errors.ts';
import { contentOf, listBotFiles } from '../../programs/bot-files.ts';
import { type BundleFile, keepBundle, packBundle, SizeGuard } from '../../programs/bundle.ts';
import { describeFileError } from '../../system/files.ts';
import { readZip } from './zip.ts';

/** A submission as it was at one moment, in the cache. */
export interface Snapshot {
  readonly hash: string;
  /** The file to run, or empty where the folder is the bot. */
  readonly entry: string;
}

export const isZip = (path: string): boolean => /\.zip$/i.test(path);

/**
 * Copies a source file, a folder or a zip. `withheld` has the real paths of files that a bot must not see.
 * Throws an InputError where the submission is at fault.
 */
export async function takeSnapshot(path: string, withheld: readonly string[] = []): Promise<Snapshot> {
  let stats: Stats;
  try {
    stats = statSync(path);
  } catch (error) {
    throw new InputError(describeFileError(error));
  }
  const isArchive = stats.isFile() && isZip(path);
  const files = isArchive ? await readZip(path) : readFiles(path, withheld);
  if (files.length === 0) throw new InputError('it holds no files');
  return { hash: keepBundle(packBundle(files)), entry: stats.isFile() && !isArchive ? basename(path) : '' };
}

/** Links are left out, as one could point at a rival's code or at the teacher's files. */
function readFiles(path: string, withheld: readonly string[]): BundleFile[] {
  const files = listBotFiles(path).filter(
    (file) => file.kind !== 'link' && !withheld.includes(realpathSync(file.path)),
  );
  const sizeGuard = new SizeGuard();
  for (const { bytes } of files) sizeGuard.take(bytes);
  return files.map((file) => ({
    path: file.name,
    isExecutable: file.kind === 'program',
    bytes: contentOf(file),
  }));
}
