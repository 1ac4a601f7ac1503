// Gives a bot that began as one of Karst's starters the files that its author did not hand in.

import type { Game } from '../../core/game.ts';
import { isOf, ROWS } from '../../programs/build/languages.ts';
import { kitFiles } from '../../programs/kits/kit.ts';
import { isLater, isManifest, suppliedFrom, textOf } from './code.ts';
import { withKarstPy } from './karst-py.ts';
import { INSTALLED, type Sifted } from './sift.ts';
import { type FileNode, fileOf, folderOf } from './tree.ts';

export async function withStarter(game: Game, handedIn: readonly FileNode[]): Promise<readonly FileNode[]> {
  const files = await inPackages(handedIn);
  const isOfALaterBot = await isLater(files);
  for (const row of ROWS.filter(({ comesFirst }) => Boolean(comesFirst) !== isOfALaterBot)) {
    const { lang = '', library } = row.starter ?? {};
    for (const user of files.filter(({ name }) => library && isOf(row, name))) {
      if (!library!.usedBy.test(await textOf(user))) continue;
      const home = folderOf(((lang === 'java' && files.find(isManifest)) || user).name);
      // The student's own part is never supplied: nobody gets marks for the starter's play.
      const spare = [...kitFiles(game, lang, '')]
        .filter(([name]) => library!.files.includes(name))
        .map(([name, text]) => fileOf(home + name, Buffer.from(text)));
      return lang === 'python' ? withKarstPy(files, spare[0]!) : suppliedFrom(files, spare);
    }
  }
  return files;
}

/** Most systems take no folders, but a starter's manifest has javac look for a package in its own. */
async function inPackages(files: readonly FileNode[]): Promise<readonly FileNode[]> {
  const manifest = files.find(isManifest);
  const commands = manifest ? await textOf(manifest) : '';
  if (!commands.includes('"-sourcepath"') || files.some(({ name }) => name.includes('/'))) return files;
  const placed: FileNode[] = [];
  for (const file of files) {
    const isLookedFor = /\.java$/i.test(file.name) && !commands.includes(`"${file.name}"`);
    const name = isLookedFor && (await textOf(file)).match(/^\s*package\s+(\w+(\.\w+)*)\s*;/m)?.[1];
    placed.push(name ? { ...file, name: `${name.replaceAll('.', '/')}/${file.name}` } : file);
  }
  return placed;
}

/** A manifest that starts the Python of a virtual environment that was passed over gets the machine's. */
export async function withMachinePython({ files, unused }: Sifted): Promise<readonly FileNode[]> {
  const manifest = files.find(isManifest);
  if (!manifest || !unused.some(({ why }) => why === INSTALLED)) return files;
  const text = await textOf(manifest);
  const mended = text.replace(/"[^"/][^"]*(\/|\\\\)(bin|Scripts)(\/|\\\\)python[\d.]*(\.exe)?"/, '"python3"');
  return mended === text
    ? files
    : files.with(files.indexOf(manifest), fileOf(manifest.name, Buffer.from(mended)));
}
