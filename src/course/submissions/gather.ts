// From what a student handed in to the files of one bot.

import { InputError, quote } from '../../core/errors.ts';
import { ROWS } from '../../programs/build/languages.ts';
import { isSetAside } from '../../programs/recognise/file-roles.ts';
import { isArchive, openArchive } from './archives.ts';
import {
  botsAmong,
  codeOf,
  holdsProgram,
  isFirstSource,
  isManifest,
  isSource,
  needs,
  type SourceTest,
  sourceTestFor,
  suppliedFrom,
} from './code.ts';
import { type Sifted, sift, type Unused } from './sift.ts';
import { type FileNode, fileNameOf, folderOf, moved, type TreeNode, unwrapped } from './tree.ts';

const DEEPEST_ARCHIVE = 4;
const BESIDE = 'lying beside the bot';
/** A bot uses a starter, says "ready" itself, or is a module. A test or a plot does none of that. */
const SIGNS_OF_A_BOT = [/\bready\b/, ...ROWS.flatMap(({ hint }) => hint ?? [])];
const showsABot = (code: string): boolean => SIGNS_OF_A_BOT.some((sign) => sign.test(code));

interface Opened extends Sifted {
  readonly archive: FileNode;
}

export interface Gathering {
  /** Guards against archives that unpack without end. */
  count(bytes: number): void;
  /** Whether a file is one of a starter's, unchanged. */
  isGiven(file: FileNode): Promise<boolean>;
}

export async function gather(nodes: readonly TreeNode[], how: Gathering, depth = 0): Promise<Sifted> {
  const [only] = nodes;
  // A lone archive keeps the folders that it has.
  if (nodes.length === 1 && only!.kind !== 'folder' && isArchive(only!.name)) return open(only!, how, depth);
  const { files, unused } = await sift(nodes, how.count);
  const code = await codeOf(files);
  const archives = files.filter((file) => isArchive(file.name) && !needs(code, file));
  const loose = files.filter((file) => !archives.includes(file));
  const opened: Opened[] = [];
  for (const archive of archives) {
    const inside = await open(archive, how, depth).catch(async (error: unknown): Promise<Sifted> => {
      if (!(error instanceof InputError) || error.cause) throw error;
      if (!holdsProgram(loose, await sourceTestFor(loose)))
        throw new InputError(`${quote(archive.name)}: ${error.message}`);
      return { files: [archive], unused: [] };
    });
    opened.push({ ...inside, archive });
  }
  const joined = await joinArchives(loose, opened, how);
  return atManifest({ files: joined.files, unused: [...unused, ...joined.unused] });
}

async function open(archive: FileNode, how: Gathering, depth: number): Promise<Sifted> {
  if (depth === DEEPEST_ARCHIVE) throw new InputError(`its archives lie over ${DEEPEST_ARCHIVE} deep`);
  return gather(await openArchive(archive, how.count), how, depth + 1);
}

/** The bot is the loose files or the archives, and gets from the others what it names and lacks. */
async function joinArchives(
  loose: readonly FileNode[],
  opened: readonly Opened[],
  how: Gathering,
): Promise<Sifted> {
  const isWhole = loose.some(isManifest) && (await botsAmong(loose)).length > 0;
  const all = [...loose, ...opened.flatMap(({ files }) => files)];
  const counts = isWhole || opened.length === 0 ? isFirstSource : await sourceTestFor(all);
  const bots = opened.filter(({ files }) => holdsProgram(files, counts));
  const others = opened.filter((one) => !bots.includes(one));
  // An archive of data stays as it is, and one that held only reports goes.
  const beside = [...loose, ...others.flatMap(({ files, archive }) => (files.length > 0 ? archive : []))];
  const unused = others.flatMap(({ files, unused }) => (files.length > 0 ? [] : unused));
  if (bots.length === 0) return { files: beside, unused };

  const changed = await notGiven(loose.filter(counts), how);
  if (!(await yieldsTo(bots, changed, how)) && (await isBot(loose, bots, counts))) {
    const home = folderOf((loose.find(isManifest) ?? loose.find(counts))!.name);
    const spare = bots.flatMap(({ files }) => moved(unwrapped(files), '', home));
    const files = await suppliedFrom(beside, spare);
    const but = files.length > beside.length ? ' but for what the bot imports' : '';
    return { files, unused: [...unused, ...bots.map(({ archive }) => leftOut(archive.name + but))] };
  }
  const packed = bots.flatMap(({ files, archive }) =>
    moved(unwrapped(files), '', bots.length > 1 ? `${archive.name}/` : ''),
  );
  // A loose file is taken for a later copy of its namesake.
  const later = new Map(changed.map((file) => [fileNameOf(file.name), file]));
  const unpacked = packed.map((file) => ({ ...(later.get(fileNameOf(file.name)) ?? file), name: file.name }));
  const spare = beside.map((file) => ({ ...file, name: fileNameOf(file.name) }));
  const files = await suppliedFrom(unpacked, spare);
  const [kept, names] = [new Set(files), new Set(packed.map(({ name }) => fileNameOf(name)))];
  const isUsed = (file: FileNode): boolean =>
    kept.has(file) || (later.has(file.name) && names.has(file.name));
  const spared = spare.filter((file) => !isUsed(file)).map(({ name }) => leftOut(name));
  return { files, unused: [...unused, ...bots.flatMap((bot) => bot.unused), ...spared] };
}

async function notGiven(files: readonly FileNode[], { isGiven }: Gathering): Promise<FileNode[]> {
  const changed: FileNode[] = [];
  for (const file of files.filter(isSource)) if (!(await isGiven(file))) changed.push(file);
  return changed;
}

/** Whether an archive holds the student's own bot, while the loose files are only helpers or a starter. */
async function yieldsTo(
  bots: readonly Opened[],
  changed: readonly FileNode[],
  how: Gathering,
): Promise<boolean> {
  const packed = bots.flatMap(({ files, archive }) => (isSetAside(archive.name) ? [] : files));
  const names = new Set(changed.map(({ name }) => fileNameOf(name)));
  const own = await botsAmong(await notGiven(packed, how));
  return own.some(({ name }) => !names.has(fileNameOf(name))) && (await botsAmong(changed)).length === 0;
}

async function isBot(
  loose: readonly FileNode[],
  bots: readonly Opened[],
  counts: SourceTest,
): Promise<boolean> {
  if (!holdsProgram(loose, counts)) return false;
  const packed = bots.flatMap(({ files }) => files.filter(counts));
  const names = new Set(packed.map(({ name }) => fileNameOf(name)));
  return (
    loose.some((file) => isManifest(file) || (counts(file) && names.has(fileNameOf(file.name)))) ||
    showsABot(await codeOf(loose)) ||
    !showsABot(await codeOf(packed))
  );
}

/** A bot with a manifest is its folder, also where other folders lie beside it. */
function atManifest(sifted: Sifted): Sifted {
  const [manifest, second] = sifted.files.filter(isManifest);
  if (!manifest || second) return sifted;
  const home = folderOf(manifest.name);
  const outside = sifted.files.filter(({ name }) => !name.startsWith(home));
  if (outside.some(isFirstSource) || !outside.some(({ name }) => /^[^.].*\//.test(name))) return sifted;
  const unused = [...sifted.unused, ...outside.map(({ name }) => leftOut(name))];
  return { files: moved(sifted.files, home, ''), unused };
}

const leftOut = (name: string): Unused => ({ name, why: BESIDE });
