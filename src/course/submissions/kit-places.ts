// Which of a student's files stands for which of the teacher's starter, going by their names.

import { BotError } from '../../core/errors.ts';
import { isSetAside, isTest } from '../../programs/recognise/file-roles.ts';
import { gistOfFile, isManifest, sourceTestFor } from './code.ts';
import { type FileNode, fileNameOf, folderOf } from './tree.ts';

const namesakesOf = (file: FileNode, kit: readonly FileNode[]): FileNode[] =>
  kit.filter(({ name }) => fileNameOf(name).toLowerCase() === fileNameOf(file.name).toLowerCase());

export const isCopy = async (file: FileNode, original: FileNode): Promise<boolean> =>
  (await gistOfFile(file)) === (await gistOfFile(original));

/** Whether it is a file of the kit, in whatever folder. */
export async function isOfKit(file: FileNode, kit: readonly FileNode[]): Promise<boolean> {
  for (const original of namesakesOf(file, kit)) if (await isCopy(file, original)) return true;
  return false;
}

/** Moves the files to where the kit has those of the same names. */
export async function placeByName(files: readonly FileNode[], kit: readonly FileNode[]): Promise<FileNode[]> {
  const [from, to] = await shiftOf(files, kit);
  const isFlat = files.every(({ name }) => !name.includes('/'));
  return files.map((file) => {
    const name = file.name.startsWith(from) ? to + file.name.slice(from.length) : file.name;
    const found = namesakesOf(file, kit);
    const twin = found.find((one) => one.name.toLowerCase() === name.toLowerCase());
    return { ...file, name: (twin ?? (isFlat && found.length === 1 ? found[0] : undefined))?.name ?? name };
  });
}

/** The folder that holds the student's work, and the kit's folder that it stands for. */
async function shiftOf(files: readonly FileNode[], kit: readonly FileNode[]): Promise<[string, string]> {
  const shifts = new Map<string, { shift: [string, string]; voters: string[]; changes: string }>();
  const counts = await sourceTestFor(kit);
  for (const file of files.filter((one) => (counts(one) || isManifest(one)) && !isTest(one.name))) {
    for (const original of namesakesOf(file, kit)) {
      const shift = shiftBetween(folderOf(file.name), folderOf(original.name));
      const tally = shifts.get(shift.join('\0')) ?? { shift, voters: [], changes: '' };
      shifts.set(shift.join('\0'), tally);
      if (await isCopy(file, original)) tally.voters.push(file.name);
      else {
        tally.voters.unshift(file.name);
        tally.changes += await gistOfFile(file);
      }
    }
  }
  const ranks = [...shifts.values()].map((tally) => {
    const [from] = tally.shift;
    const merits = [Number(!isSetAside(from)), Number(tally.changes !== ''), tally.voters.length];
    return { ...tally, merits: [...merits, -from.split('/').length] };
  });
  type Rank = (typeof ranks)[number];
  const byMerit = (a: Rank, b: Rank): number =>
    b.merits.map((one, at) => one - a.merits[at]!).find(Boolean) ?? 0;
  const [best, next] = ranks.sort(byMerit);
  const isTie = best && next && byMerit(best, next) === 0 && best.changes !== next.changes;
  if (
    isTie &&
    fileNameOf(best.voters[0]!) === fileNameOf(next.voters[0]!) &&
    best.voters[0] !== next.voters[0]
  )
    throw new BotError(`cannot tell whether ${best.voters[0]} or ${next.voters[0]} is meant; keep one`);
  return best?.shift ?? ['', ''];
}

/** The two paths of folders, less the end that they share. */
function shiftBetween(from: string, to: string): [string, string] {
  const [a, b] = [folderOf(from.slice(0, -1)), folderOf(to.slice(0, -1))];
  return from !== '' && from.slice(a.length) === to.slice(b.length) ? shiftBetween(a, b) : [from, to];
}
