// Lays a submission over the teacher's starter, so that the starter's own bot never plays in the student's place.

import { basename, dirname } from 'node:path';
import { quote } from '../../core/errors.ts';
import { isLibrary, isSetAside, isTest } from '../../programs/recognise/file-roles.ts';
import {
  botsAmong,
  codeOf,
  hasWord,
  importLinesOf,
  isCode,
  isManifest,
  sourceTestFor,
  suppliedFrom,
} from './code.ts';
import { gapsOf, isNamedLike } from './kit-gaps.ts';
import { heirOf } from './kit-heirs.ts';
import { isCopy, isOfKit, placeByName } from './kit-places.ts';
import { type FileNode, fileNameOf, folderOf, unwrapped } from './tree.ts';

export interface Laid {
  readonly files: readonly FileNode[];
  /** True where no file of the student's has a place in the kit, so that it only lends what they import. */
  readonly standsAlone?: boolean;
  /** True where the student changed none of the files that play. */
  readonly isUntouched?: boolean;
  /** The student's code that nothing in the bot imports. */
  readonly idle: readonly string[];
  readonly warnings: readonly string[];
}

/** A change to a test or to Karst's library is not the work that was set. */
const isWork = (file: FileNode): boolean => isCode(file) && !isTest(file.name) && !isLibrary(file.name);

export async function layOverKit(handedIn: readonly FileNode[], kit: readonly FileNode[]): Promise<Laid> {
  const whole = await lay(handedIn, kit);
  if (whole.hasPlace) return whole;
  const copies: FileNode[] = [];
  for (const file of handedIn) if (await isOfKit(file, kit)) copies.push(file);
  const changed = handedIn.filter((file) => !copies.includes(file));
  const holdsStub = copies.some(isManifest) || (await botsAmong(copies)).length > 0;
  const hasOwnBot = (await botsAmong(changed)).some(({ name }) => !isSetAside(name));
  const isNew = (file: FileNode): boolean =>
    !isLibrary(file.name) && !kit.some((given) => isNamedLike(file, given));
  if (!hasOwnBot && (holdsStub || !changed.filter(await sourceTestFor(kit)).some(isNew)))
    return { ...whole, isUntouched: true };
  const library = kit.filter((file) => !/^(bot|main)\./i.test(fileNameOf(file.name)));
  const warnings = ['none of its files takes a place in the kit, so it plays as a bot of its own'];
  return { files: await suppliedFrom(unwrapped(changed), library), standsAlone: true, idle: [], warnings };
}

async function lay(
  handedIn: readonly FileNode[],
  kit: readonly FileNode[],
): Promise<Laid & { hasPlace: boolean }> {
  const places = [...kit, ...(await gapsOf(kit, handedIn))];
  const own = await placeByName(unwrapped(handedIn), places);
  const filled = new Set<FileNode>();
  const changed: FileNode[] = [];
  for (const file of own.filter(isWork)) {
    const original = places.find(({ name }) => name === file.name);
    if (await (original ? isCopy(file, original) : isOfKit(file, kit))) continue;
    changed.push(file);
    if (original) filled.add(original);
  }
  let strangers = changed.filter((file) => !places.some(({ name }) => name === file.name));

  const laid = new Map([...kit, ...own].map((file) => [file.name, file]));
  const warnings: string[] = [];
  for (const original of places.filter((file) => isWork(file) && !isManifest(file) && !filled.has(file))) {
    const hasOriginal = own.some(({ name }) => name === original.name);
    const heir = await heirOf(original, kit, { changed, strangers, hasOriginal });
    if (!heir) continue;
    filled.add(original);
    if (own.length > 1)
      warnings.push(`${quote(heir.name)} takes the place of the kit's ${quote(original.name)}`);
    // What lay beside it goes along, so that its imports still hold.
    const [from, to] = [folderOf(heir.name), folderOf(original.name)];
    const along = own.filter(({ name }) => from !== '' && name.startsWith(from) && !to.startsWith(from));
    const moves = new Map(along.map((file) => [file, to + file.name.slice(from.length)]));
    for (const [file, name] of moves.set(heir, original.name)) {
      if (file !== heir && laid.has(name)) continue;
      laid.delete(file.name);
      laid.set(name, { ...file, name });
      strangers = strangers.filter((other) => other !== file);
    }
  }
  const files = [...laid.values()];
  const hasPlace = filled.size > 0 || strangers.some((file) => isManifest(file) && !file.name.includes('/'));
  return { files, hasPlace, warnings, idle: await idleAmong(strangers, files) };
}

async function idleAmong(strangers: readonly FileNode[], files: readonly FileNode[]): Promise<string[]> {
  const placed = files.filter((file) => !strangers.includes(file) && !isTest(file.name));
  const used = await suppliedFrom(placed, strangers);
  const imported = importLinesOf(await codeOf(used));
  const isInUsedPackage = (name: string): boolean =>
    name.includes('/') && hasWord(imported, basename(dirname(name)));
  const counts = await sourceTestFor(placed);
  return strangers.flatMap((file) =>
    !counts(file) || used.includes(file) || isInUsedPackage(file.name) ? [] : file.name,
  );
}
