import { statSync } from 'node:fs';
import { basename, join, parse, resolve } from 'node:path';
import { fileError } from '../../core/errors.ts';
import { isBotEntry, isLitter } from '../../programs/bot-files.ts';
import { errorCode, failureOn, isMachineFault } from '../../system/file-errors.ts';
import { type DiskPath, type FolderEntry, listFolder } from '../../system/file-names.ts';
import { type Reporter, someNames } from '../reporter.ts';
import { isZip } from './read.ts';

export interface Submission {
  readonly name: string;
  readonly path: string;
}

interface ClassFolder {
  readonly submissions: readonly Submission[];
  /** Files of other kinds, which the teacher should hear of: one may be a student's. */
  readonly passedOver: readonly string[];
}

/** Each source file, folder or zip is named after itself, with its extension only where names would clash. */
export function findSubmissions(folder: string, takenNames: readonly string[] = []): ClassFolder {
  const passedOver: string[] = [];
  const found = listClassFolder(folder).flatMap(({ name: file, onDisk }) => {
    if (file.startsWith('.') || isLitter(file) || file === 'node_modules') return [];
    const path = join(folder, file);
    const isDirectory = isFolder(onDisk);
    if (
      !isZip(file) &&
      !isBotEntry({ name: file, isDirectory: () => isDirectory, isFile: () => !isDirectory })
    ) {
      passedOver.push(file);
      return [];
    }
    return isDirectory
      ? { path, short: file, long: `${file}/` }
      : { path, short: parse(file).name, long: file };
  });
  const claims = new Map<string, number>();
  for (const name of [...takenNames, ...found.flatMap(({ short, long }) => [short, long])]) {
    claims.set(name, (claims.get(name) ?? 0) + 1);
  }
  const submissions = found.map(({ path, short, long }) => ({
    name: claims.get(short) === 1 ? short : long,
    path,
  }));
  return { submissions, passedOver };
}

/** `ownFiles` are the paths of Karst's own inputs and outputs, which may lie in the folder too. */
export function readClassFolder(
  folder: string,
  takenNames: readonly string[],
  ownFiles: readonly (string | undefined)[],
  { say }: Reporter,
): Submission[] {
  const { submissions, passedOver } = findSubmissions(folder, takenNames);
  const strangers = passedOver.filter(
    (name) => !ownFiles.some((path) => path && name.startsWith(basename(path))),
  );
  if (strangers.length > 0) say(`Passed over, as no source file, folder or zip: ${someNames(strangers)}.`);
  return submissions.filter(({ path }) => !ownFiles.some((own) => own && resolve(own) === resolve(path)));
}

function listClassFolder(folder: string): FolderEntry[] {
  try {
    return listFolder(folder).sort((a, b) => (a.name < b.name ? -1 : 1));
  } catch (error) {
    if (errorCode(error) !== 'ENOTDIR') throw failureOn(folder, error);
    throw fileError(folder, 'this is a file, not a folder of submissions');
  }
}

function isFolder(path: DiskPath): boolean {
  try {
    return statSync(path).isDirectory();
  } catch (error) {
    if (isMachineFault(error)) throw failureOn(String(path), error);
    // A broken link: reading it names the cause.
    return false;
  }
}
