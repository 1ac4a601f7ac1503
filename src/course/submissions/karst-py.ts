// Python looks for karst.py in the folder of the file that it starts, and which file that is will only be settled later.

import { languageOf } from '../../programs/build/languages.ts';
import { isSetAside, isTest, usesStarter } from '../../programs/recognise/file-roles.ts';
import { botsAmong, isManifest, textOf } from './code.ts';
import { type FileNode, fileNameOf, folderOf } from './tree.ts';

const LIBRARY = 'karst.py';

/** For files that import `karst`. The starter's `library` is added only if they have none of their own. */
export async function withKarstPy(
  files: readonly FileNode[],
  library: FileNode,
): Promise<readonly FileNode[]> {
  const sources = files.filter(({ name }) => languageOf(name) === 'python');
  if (await holdsOwnPackage(sources)) return files;
  const own = sources.find(({ name }) => fileNameOf(name) === LIBRARY);
  if (own) return besideTheBot(files, own);
  const mayStart = [...sources.filter(({ name }) => !isTest(name)), library, ...files.filter(isManifest)];
  const folders = new Set(mayStart.map(({ name }) => folderOf(name)));
  return [...files, ...[...folders].map((folder) => ({ ...library, name: folder + LIBRARY }))];
}

/** A folder named karst is a package if it holds Python and is imported from outside. Else it may be the bot's own. */
async function holdsOwnPackage(sources: readonly FileNode[]): Promise<boolean> {
  const folders = [...new Set(sources.flatMap(({ name }) => name.match(/^(.*\/)?karst\//)?.[0] ?? []))];
  for (const source of sources) {
    const { name } = source;
    if (isTest(name) || isSetAside(name) || folders.every((folder) => name.startsWith(folder))) continue;
    if (usesStarter({ name, text: await textOf(source) })) return true;
  }
  return false;
}

async function besideTheBot(files: readonly FileNode[], library: FileNode): Promise<readonly FileNode[]> {
  const [bot, second] = await botsAmong(files);
  if (!bot || second || files.some(isManifest)) return files;
  const name = folderOf(bot.name) + LIBRARY;
  return files.some((file) => file.name === name) ? files : [...files, { ...library, name }];
}
