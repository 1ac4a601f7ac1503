// Lays a submission over the teacher's starter, so that the starter's own bot never plays in the student's place.

import { basename, dirname, extname } from 'node:path';
import { isTest } from '../../programs/signs.ts';
import {
  botsAmong,
  codeOf,
  hasWord,
  importLinesOf,
  imports,
  isCode,
  isManifest,
  isSource,
  needs,
  suppliedFrom,
  textOf,
} from './code.ts';
import { isCopy, isOfKit, namesakesOf, placeByName } from './kit-places.ts';
import { type FileNode, fileNameOf, unwrapped } from './tree.ts';

/** A file that keeps this share of the words of one in the kit is that file under another name. */
const RENAMED_SHARE = 0.6;

export interface Laid {
  readonly files: readonly FileNode[];
  /** True where no file of the student's has a place in the kit, so that it only lends what they import. */
  readonly standsAlone?: boolean;
  /** True where the student handed the kit in with no change. */
  readonly isUntouched?: boolean;
  /** The student's sources that nothing in the bot imports. */
  readonly idle: readonly string[];
}

interface Attempt extends Laid {
  /** The student's files, where the kit would have them. */
  readonly own: readonly FileNode[];
  readonly hasPlace: boolean;
}

export async function layOverKit(handedIn: readonly FileNode[], kit: readonly FileNode[]): Promise<Laid> {
  const whole = await lay(handedIn, kit);
  if (whole.hasPlace) return whole;
  const copies: FileNode[] = [];
  for (const file of handedIn) if (await isOfKit(file, kit)) copies.push(file);
  const changed = handedIn.filter((file) => !copies.includes(file));
  if (!changed.some(isSource)) return { ...whole, isUntouched: true };
  // A copy of the whole kit may lie beside the student's work.
  const apart = copies.length > 0 ? await lay(changed, kit) : whole;
  if (apart.hasPlace) return apart;
  const hasOwnBot = (await botsAmong(changed)).length > 0;
  if (!hasOwnBot && (copies.some(isManifest) || (await botsAmong(copies)).length > 0))
    return { ...whole, isUntouched: true };
  const library = kit.filter((file) => !/^(bot|main)\./i.test(fileNameOf(file.name)));
  return { files: await suppliedFrom(apart.own, library), standsAlone: true, idle: [] };
}

async function lay(handedIn: readonly FileNode[], kit: readonly FileNode[]): Promise<Attempt> {
  const own = await placeByName(unwrapped(handedIn), kit);
  const inKit = new Map(kit.map((file) => [file.name, file]));
  const kitCode = await codeOf(kit);
  let hasPlace = false;
  const strangers: FileNode[] = [];
  for (const file of own.filter(isCode)) {
    const original = inKit.get(file.name);
    if (original) hasPlace ||= !(await isCopy(file, original));
    else if (isManifest(file) || (imports(kitCode, file) && namesakesOf(file, kit).length === 0))
      hasPlace = true;
    else if (isSource(file)) strangers.push(file);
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
  const files = [...laid.values()];
  const used = await suppliedFrom(
    files.filter((file) => !strangers.includes(file)),
    strangers,
  );
  const isInUsedPackage = ({ name }: FileNode): boolean =>
    name.includes('/') && hasWord(importLinesOf(ownCode), basename(dirname(name)));
  const idle = strangers.filter(
    (file) => !used.includes(file) && !isTest(file.name) && !isInUsedPackage(file),
  );
  return { files, own, hasPlace, idle: idle.map(({ name }) => name) };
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

const wordsIn = (text: string): string[] => text.match(/\w+|[-+*<>=!&|%]+/g) ?? [];
