// A teacher's starter may import a file that it lacks, for the students to write.

import { posix } from 'node:path';
import { javaCodeOf } from '../../programs/build/languages/java.ts';
import { languageOf } from '../../programs/build/languages.ts';
import { filesImportedIn } from '../../programs/build/sources.ts';
import { isCode, textOf } from './code.ts';
import { type FileNode, fileNameOf, fileOf, folderOf } from './tree.ts';

/** What browsers and file managers add to the name of a second copy. */
const COPY_MARK = /( ?\(\d+\)|-\d+| (- )?copy)(?=\.\w+$)/i;

export const isNamedLike = (file: FileNode, { name }: FileNode): boolean =>
  fileNameOf(file.name).replace(COPY_MARK, '').toLowerCase() === fileNameOf(name).toLowerCase();

/** An empty file for each such gap that one of the student's files is named after. */
export async function gapsOf(kit: readonly FileNode[], handedIn: readonly FileNode[]): Promise<FileNode[]> {
  const gaps = new Map<string, FileNode>();
  const own = handedIn.filter((file) => isCode(file) && !kit.some((given) => isNamedLike(file, given)));
  for (const importer of kit.filter(isCode)) {
    const text = await textOf(importer);
    for (const path of new Set(pathsIn(importer.name, text))) {
      const gap = fileOf(posix.join(folderOf(importer.name), path), Buffer.of());
      const key = fileNameOf(gap.name);
      // Most of what `from a import b` names is no file.
      const liesThere = ({ name }: FileNode): boolean => `/${name}`.includes(`/${folderOf(gap.name)}`);
      if (!kit.some(liesThere) && !handedIn.some(liesThere)) continue;
      for (const file of own.filter((one) => isNamedLike(one, gap))) {
        // Java names the types of its own package with no import, and those of a library look the same.
        const isOfAnotherPackage = packageOf(await textOf(file)) !== packageOf(text);
        if (!gaps.has(key) && !(key.endsWith('.java') && isOfAnotherPackage)) gaps.set(key, gap);
      }
    }
  }
  return [...gaps.values()];
}

const packageOf = (text: string): string | undefined => text.match(/^[ \t]*package\s+([\w.]+)/m)?.[1];

/** The files that a source or a manifest may mean, from its own folder. */
function pathsIn(name: string, text: string): string[] {
  if (languageOf(name) === 'java')
    return (javaCodeOf(text).match(/\b[A-Z]\w*/g) ?? []).map((type) => `${type}.java`);
  if (languageOf(name) !== 'python')
    return [
      ...(text.match(/(?<=["'\s])[\w./-]{1,200}\.\w+(?=["'\s])/g) ?? []),
      ...filesImportedIn(name, text),
    ];
  return [...text.matchAll(/^[ \t]*(?:from +([\w.]+) +)?import +(.+)/gm)].flatMap(([, from, list]) => {
    const names = list!.split(',').map((item) => item.trim().split(' ')[0]!);
    const modules = from ? [from, ...names.map((one) => `${from}.${one}`)] : names;
    return modules.map((module) => `${module.replaceAll('.', '/')}.py`);
  });
}
