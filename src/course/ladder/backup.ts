import {
  chmodSync,
  cpSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { fileError } from '../../core/errors.ts';
import { onFile } from '../../system/file-errors.ts';
import { flushToDisk, liesIn, makeFolder, walkFolder } from '../../system/files.ts';
import { withSideFiles } from '../tournament/side-files.ts';
import { Sqlite } from '../tournament/sqlite.ts';
import { type Course, DATABASE } from './course.ts';

/** Our databases, and the locks of the site and its lanes. */
const NOT_TO_COPY = /^((course|checks|marks|rounds[\\/]\d+)\.db|\w+\.lock)/;

/** Copies a course, also while it runs, to a new folder that is a course itself. That appears only when it is whole. */
export function backUp(course: Course, target: string): void {
  const { folder } = course;
  if (existsSync(target)) throw fileError(target, 'this is there already; a backup needs a new name');
  if (liesIn(folder, target)) throw fileError(target, "a backup must lie outside the course's folder");
  makeFolder(dirname(resolve(target)));
  const draft = onFile(target, () => mkdtempSync(`${resolve(target)}.unfinished-`));
  try {
    // First, so that every game which it speaks of is in the files that are copied after it.
    copyDatabase(course.pathOf(DATABASE), join(draft, DATABASE));
    const rounds = course.pathOf('rounds');
    const ofRounds = existsSync(rounds) ? readdirSync(rounds).filter((name) => /^\d+\.db$/.test(name)) : [];
    for (const path of [course.checksFile, course.marksFile, ...ofRounds.map((name) => join(rounds, name))])
      if (existsSync(path) && statSync(path).size > 0)
        copyDatabase(path, join(draft, relative(folder, path)));
    const filter = (path: string): boolean => {
      const name = relative(folder, path);
      const ours = NOT_TO_COPY.exec(name)?.[0];
      return ours === undefined || !withSideFiles(ours).includes(name);
    };
    onFile(
      target,
      () => {
        cpSync(join(folder, '.', sep), draft, { recursive: true, verbatimSymlinks: true, filter });
        walkFolder(draft, (path, stats) => stats.isSymbolicLink() || flushToDisk(path));
        renameSync(draft, target);
      },
      'cannot write: ',
    );
  } catch (error) {
    rmSync(draft, { recursive: true, force: true });
    throw error;
  }
}

function copyDatabase(from: string, to: string): void {
  makeFolder(dirname(to));
  const sqlite = new Sqlite(from, 'ro');
  try {
    sqlite.run(`VACUUM ${sqlite.schema} INTO ?`, to);
    chmodSync(to, 0o600);
  } finally {
    sqlite.close();
  }
}

/** What the course reads that lies outside its folder, and so is in no backup. */
export function filesOutside({ folder, store, settings, latest }: Course): string[] {
  const named = [
    ...Object.keys(JSON.parse(store.get('settings'))),
    settings.kit ?? [],
    latest.source?.path ?? [],
  ];
  return named
    .flat()
    .map((path) => resolve(folder, path))
    .filter((path) => !liesIn(folder, path));
}
