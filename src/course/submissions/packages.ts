import { z } from 'zod';
import { codeOf, textOf } from './code.ts';
import { type FileNode, type FolderNode, isFolder } from './tree.ts';
import { walk } from './walk.ts';

const NAME = String.raw`((?:@[\w.-]+\/)?\w[\w.-]*)`;
const IMPORT = new RegExp(String.raw`(?:\b(?:from|import|require)\s*\(?\s*["']|node_modules\/)${NAME}`, 'g');
const TYPES_ALONE = /\b(import|export)\s+type\s[^;'"]{0,999}['"]/g;

const names = z.record(z.string(), z.unknown()).optional();
const packageJson = z.object({ dependencies: names, optionalDependencies: names, peerDependencies: names });

/** The files of those packages in a node_modules that `code` imports, and of the packages that they depend on. */
export async function importedPackages(
  modules: FolderNode,
  own: readonly FileNode[],
  count: (bytes: number) => void,
): Promise<FileNode[]> {
  const code = (await codeOf(own)).replace(TYPES_ALONE, '');
  const wanted = new Set([...code.matchAll(IMPORT)].map(([, name]) => name!));
  if (wanted.size === 0) return [];
  const installed = new Map(
    modules
      .list()
      .filter(isFolder)
      .flatMap((folder) => (folder.name.startsWith('@') ? inScope(folder) : folder))
      .map((folder) => [folder.name, folder]),
  );
  const files: FileNode[][] = [];
  for (const name of wanted) {
    const found = walk(installed.get(name)?.list() ?? [], count, undefined, `${modules.name}/${name}/`);
    files.push(found);
    for (const file of found.filter((one) => one.name.endsWith('/package.json'))) {
      for (const dependency of dependenciesIn(await textOf(file))) wanted.add(dependency);
    }
  }
  return files.flat();
}

function inScope(scope: FolderNode): FolderNode[] {
  return scope
    .list()
    .filter(isFolder)
    .map((folder) => ({ ...folder, name: `${scope.name}/${folder.name}` }));
}

function dependenciesIn(text: string): string[] {
  try {
    return Object.values(packageJson.parse(JSON.parse(text))).flatMap((group) => Object.keys(group ?? {}));
  } catch {
    // Packages hold broken ones for their own tests.
    return [];
  }
}
