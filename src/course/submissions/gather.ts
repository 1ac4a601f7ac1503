// From what a student handed in to the files of one bot.

import { InputError, quote } from '../../core/errors.ts';
import { isArchive, openArchive } from './archives.ts';
import { codeOf, holdsProgram, isManifest, isSource, needs, suppliedFrom } from './code.ts';
import { type Sifted, sift, type Unused } from './sift.ts';
import { type FileNode, fileNameOf, folderOf, moved, stemOf, type TreeNode, unwrapped } from './tree.ts';

const DEEPEST_ARCHIVE = 4;
const BESIDE = 'lying beside the bot';
/** A bot uses a starter, says "ready" itself, or is a module. A test or a plot does none of that. */
const SIGN_OF_A_BOT = /\bimport\s+karst\b|\bkarst\.hpp|\bready\b|\bexport\s+default\b|\bmodule\.exports\b/;

type Count = (bytes: number) => void;
interface Opened extends Sifted {
  readonly archive: FileNode;
}

/** `count` guards against archives that unpack without end. */
export async function gather(nodes: readonly TreeNode[], count: Count, depth = 0): Promise<Sifted> {
  const [only] = nodes;
  // A lone archive keeps the folders that it has.
  if (nodes.length === 1 && only!.kind !== 'folder' && isArchive(only!.name))
    return open(only!, count, depth);
  const { files, unused } = await sift(nodes, count);
  const code = await codeOf(files);
  const archives = files.filter((file) => isArchive(file.name) && !needs(code, file));
  const loose = files.filter((file) => !archives.includes(file));
  const opened: Opened[] = [];
  for (const archive of archives) {
    const inside = await open(archive, count, depth).catch((error: unknown): Sifted => {
      if (!(error instanceof InputError) || error.cause) throw error;
      if (!holdsProgram(loose)) throw new InputError(`${quote(archive.name)}: ${error.message}`);
      return { files: [archive], unused: [] };
    });
    opened.push({ ...inside, archive });
  }
  const joined = await joinArchives(loose, opened);
  return atManifest({ files: joined.files, unused: [...unused, ...joined.unused] });
}

async function open(archive: FileNode, count: Count, depth: number): Promise<Sifted> {
  if (depth === DEEPEST_ARCHIVE) throw new InputError(`its archives lie over ${DEEPEST_ARCHIVE} deep`);
  return gather(await openArchive(archive, count), count, depth + 1);
}

/** The bot is the loose files or the archives, and gets from the others what it names and lacks. */
async function joinArchives(loose: readonly FileNode[], opened: readonly Opened[]): Promise<Sifted> {
  const bots = opened.filter(({ files }) => holdsProgram(files));
  const others = opened.filter((one) => !bots.includes(one));
  // An archive of data stays as it is, and one that held only reports goes.
  const beside = [...loose, ...others.flatMap(({ files, archive }) => (files.length > 0 ? archive : []))];
  const unused = others.flatMap(({ files, unused }) => (files.length > 0 ? [] : unused));
  if (bots.length === 0) return { files: beside, unused };

  if (await isBot(loose, bots)) {
    const home = folderOf((loose.find(isManifest) ?? loose.find(isSource))!.name);
    const spare = bots.flatMap(({ files }) => moved(unwrapped(files), '', home));
    const files = await suppliedFrom(beside, spare);
    const but = files.length > beside.length ? ' but for what the bot imports' : '';
    return { files, unused: [...unused, ...bots.map(({ archive }) => leftOut(archive.name + but))] };
  }
  const unpacked = bots.flatMap(({ files, archive }, index) =>
    moved(unwrapped(files), '', bots.length > 1 ? `${index + 1}-${stemOf(archive.name)}/` : ''),
  );
  const spare = beside.map((file) => ({ ...file, name: fileNameOf(file.name) }));
  const files = await suppliedFrom(unpacked, spare);
  const spared = spare.filter((file) => !files.includes(file)).map(({ name }) => leftOut(name));
  return { files, unused: [...unused, ...bots.flatMap((bot) => bot.unused), ...spared] };
}

async function isBot(loose: readonly FileNode[], bots: readonly Opened[]): Promise<boolean> {
  if (!holdsProgram(loose)) return false;
  const packed = bots.flatMap(({ files }) => files.filter(isSource));
  const names = new Set(packed.map(({ name }) => fileNameOf(name)));
  return (
    loose.some((file) => isManifest(file) || (isSource(file) && names.has(fileNameOf(file.name)))) ||
    SIGN_OF_A_BOT.test(await codeOf(loose)) ||
    !SIGN_OF_A_BOT.test(await codeOf(packed))
  );
}

/** A bot with a manifest is its folder, also where other folders lie beside it. */
function atManifest(sifted: Sifted): Sifted {
  const [manifest, second] = sifted.files.filter(isManifest);
  if (!manifest || second) return sifted;
  const home = folderOf(manifest.name);
  const outside = sifted.files.filter(({ name }) => !name.startsWith(home));
  if (outside.some(isSource) || !outside.some(({ name }) => /^[^.].*\//.test(name))) return sifted;
  const unused = [...sifted.unused, ...outside.map(({ name }) => leftOut(name))];
  return { files: moved(sifted.files, home, ''), unused };
}

const leftOut = (name: string): Unused => ({ name, why: BESIDE });
