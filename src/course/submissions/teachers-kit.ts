// Lays a submission over the teacher's starter, so that the starter's own bot never plays in the student's place.

import { extname } from 'node:path';
import { codeOf, isManifest, isSource, needs, suppliedFrom, textOf } from './code.ts';
import { type FileNode, fileNameOf, folderOf, unwrapped } from './tree.ts';

/** A file that keeps this share of the words of one in the kit is that file under another name. */
const RENAMED_SHARE = 0.6;

export interface Laid {
  readonly files: readonly FileNode[];
  /** True where no file of the student's has a place in the kit, so that it only lends what they import. */
  readonly standsAlone: boolean;
}

export async function layOverKit(handedIn: readonly FileNode[], kit: readonly FileNode[]): Promise<Laid> {
  const own = placeByName(unwrapped(handedIn), kit);
  const inKit = new Map(kit.map((file) => [file.name, file]));
  const kitCode = await codeOf(kit);
  let hasPlace = own.some(isManifest);
  const strangers: FileNode[] = [];
  for (const file of own.filter(isSource)) {
    const original = inKit.get(file.name);
    if (original) hasPlace ||= wordsIn(await textOf(file)).join() !== wordsIn(await textOf(original)).join();
    else if (needs(kitCode, file)) hasPlace = true;
    else strangers.push(file);
  }
  const laid = new Map([...inKit, ...own.map((file) => [file.name, file] as const)]);
  const ownCode = await codeOf(own);
  const untouched = kit.filter((file) => isSource(file) && laid.get(file.name) === file);
  for (const original of untouched) {
    const heir = await heirOf(original, strangers, own, ownCode);
    if (!heir) continue;
    strangers.splice(strangers.indexOf(heir), 1);
    laid.delete(heir.name);
    laid.set(original.name, { ...heir, name: original.name });
    hasPlace = true;
  }
  if (hasPlace || (strangers.length === 0 && own.some(isSource)))
    return { files: [...laid.values()], standsAlone: false };
  const library = kit.filter((file) => !/^(bot|main)\./i.test(fileNameOf(file.name)));
  return { files: await suppliedFrom(own, library), standsAlone: true };
}

/** Moves the files to where the kit has those of the same names. */
function placeByName(files: readonly FileNode[], kit: readonly FileNode[]): FileNode[] {
  const namesakes = (file: FileNode): FileNode[] =>
    kit.filter(({ name }) => fileNameOf(name).toLowerCase() === fileNameOf(file.name).toLowerCase());
  const votes = new Map<string, number>();
  for (const file of files.filter((one) => isSource(one) || isManifest(one))) {
    for (const { name } of namesakes(file)) {
      const shift = shiftBetween(folderOf(file.name), folderOf(name)).join('\0');
      votes.set(shift, (votes.get(shift) ?? 0) + 1);
    }
  }
  const [from = '', to = ''] = [...votes].sort(([, a], [, b]) => b - a)[0]?.[0].split('\0') ?? [];
  const isFlat = files.every(({ name }) => !name.includes('/'));
  return files.map((file) => {
    const name = file.name.startsWith(from) ? to + file.name.slice(from.length) : file.name;
    const found = namesakes(file);
    const twin = found.find((one) => one.name.toLowerCase() === name.toLowerCase());
    return { ...file, name: (twin ?? (isFlat && found.length === 1 ? found[0] : undefined))?.name ?? name };
  });
}

/** The two paths of folders, less the end that they share. */
function shiftBetween(from: string, to: string): [string, string] {
  const [a, b] = [folderOf(from.slice(0, -1)), folderOf(to.slice(0, -1))];
  return from !== '' && from.slice(a.length) === to.slice(b.length) ? shiftBetween(a, b) : [from, to];
}

async function heirOf(
  original: FileNode,
  strangers: readonly FileNode[],
  own: readonly FileNode[],
  ownCode: string,
): Promise<FileNode | undefined> {
  const words = new Set(wordsIn(await textOf(original)));
  const isImported = new RegExp(
    String.raw`\b(import|from|include)\b.*\b${wordsIn(fileNameOf(original.name))[0]}\b`,
  );
  if (isImported.test(ownCode) && !/^bot\./i.test(fileNameOf(original.name))) return undefined;
  const heirs: FileNode[] = [];
  for (const file of strangers.filter(({ name }) => extname(name) === extname(original.name))) {
    const kept = new Set(wordsIn(await textOf(file)).filter((word) => words.has(word)));
    const isHelper = needs(await codeOf(own.filter((other) => other !== file)), file);
    if (kept.size >= RENAMED_SHARE * words.size && words.size > 0 && !isHelper) heirs.push(file);
  }
  return heirs.length === 1 ? heirs[0] : undefined;
}

/** Line ends and a byte-order mark make no other file. */
const wordsIn = (text: string): string[] => text.match(/\w+|[-+*<>=!&|%]+/g) ?? [];
