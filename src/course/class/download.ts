// Finds each student's work in a plain folder or in a learning system's download, packed or not.

import { statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileError, InputError, MachineError, messageOf } from '../../core/errors.ts';
import { entriesOf, isLitter, sizeGuard } from '../../programs/bot-files.ts';
import { onFile } from '../../system/file-errors.ts';
import { isArchive, isZip, openArchive } from '../submissions/archives.ts';
import { isManifest } from '../submissions/code.ts';
import { diskNode, type FileNode, isFile, type TreeNode, treeOf } from '../submissions/tree.ts';
import { listZip } from '../submissions/zip.ts';
import { withSideFiles } from '../tournament/side-files.ts';
import type { HandIn, Layout, Understood } from './hand-in.ts';
import { blackboard } from './layouts/blackboard.ts';
import { canvas } from './layouts/canvas.ts';
import { gradescope } from './layouts/gradescope.ts';
import { moodle } from './layouts/moodle.ts';
import { isStray, plain } from './layouts/plain.ts';

/** Canvas comes last, since its names say least. */
const LAYOUTS: readonly Layout[] = [gradescope, moodle, blackboard, canvas];
const CLASS_LIMITS = { of: 'a packed class', bytes: 2 * 1024 * 1024 * 1024, files: 3_000_000 };
const DEEPEST = 3;

export interface DownloadRequest {
  /** A folder of submissions, or a learning system's download, packed or not. */
  readonly path: string;
  /** Those of built-in bots that enter too. */
  readonly takenNames?: readonly string[];
  /** Karst's own inputs and outputs, which may lie in the folder too. */
  readonly ownFiles?: readonly (string | undefined)[];
  /** The real paths of files that no bot may see. */
  readonly withheld?: readonly string[];
}

export async function readDownload(request: DownloadRequest): Promise<HandIn[]> {
  const { path, takenNames = [] } = request;
  const isPacked = !onFile(path, (name) => statSync(name)).isDirectory();
  if (isPacked && !isArchive(path))
    throw fileError(path, 'this is a file, not a folder of submissions or an archive of one');
  try {
    const items = isPacked ? await unpack(diskNode(path) as FileNode) : itemsOnDisk(request);
    const { handIns, rest } = (await understand(items)) ?? {
      handIns: [],
      rest: isPacked ? inner(items) : items,
    };
    return [...handIns, ...plain(rest, takenNames)];
  } catch (error) {
    throw error instanceof InputError && !error.cause ? fileError(path, error.message) : error;
  }
}

function itemsOnDisk({ path, ownFiles = [], withheld }: DownloadRequest): TreeNode[] {
  const own = new Set(ownFiles.flatMap((file) => (file === undefined ? [] : withSideFiles(resolve(file)))));
  return shown(entriesOf(path))
    .filter(({ name }) => !own.has(resolve(path, name)))
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .map(({ name }) => diskNode(join(path, name), withheld));
}

function shown<Item extends { readonly name: string }>(items: readonly Item[]): Item[] {
  return items.filter(({ name }) => !name.startsWith('.') && !isLitter(name) && name !== 'node_modules');
}

/** Undefined where no system made this. A folder or archive that holds only downloads, one a section, counts too. */
async function understand(items: readonly TreeNode[], depth = 0): Promise<Understood | undefined> {
  for (const layout of LAYOUTS) {
    const found = await layout(items);
    if (found.handIns.length > 0) return found;
  }
  const inside: Understood[] = [];
  const wrappers = depth < DEEPEST ? items.filter((one) => !isStray(one)) : [];
  for (const item of wrappers) {
    const found = await understand(await peekInto(item), depth + 1).catch((error: unknown) => {
      // Among others it may be a student's, which must not stop the class.
      if (wrappers.length === 1 || !(error instanceof InputError)) throw error;
    });
    if (!found) return undefined;
    inside.push(found);
  }
  // One for each student is a plain folder, whatever their files are called.
  if (inside.length !== 1 && inside.every(({ handIns }) => handIns.length === 1)) return undefined;
  return {
    handIns: inside.flatMap(({ handIns }) => handIns),
    rest: [...items.filter(isStray), ...inside.flatMap(({ rest }) => rest)],
  };
}

async function peekInto(item: TreeNode): Promise<TreeNode[]> {
  if (!isFile(item)) return shown(item.list());
  if (!isZip(item.name)) return [];
  // If it is a student's, and damaged, that is told in its row.
  return unpack(item).catch((error: unknown) => (error instanceof InputError ? [] : Promise.reject(error)));
}

async function unpack(archive: FileNode): Promise<TreeNode[]> {
  const count = sizeGuard(CLASS_LIMITS);
  if (!isZip(archive.name) || !archive.origin) return shown(await openArchive(archive, count));
  const { path } = archive.origin;
  // Damage to the download is no student's fault.
  const damaged = (error: unknown): never => {
    throw new MachineError(`${path}: ${messageOf(error)}; download it again`);
  };
  const files = await listZip(path, () => count(0));
  return shown(treeOf(files.map((file) => ({ ...file, read: () => file.read().catch(damaged) }))));
}

/** A plain folder that was packed whole. */
function inner(items: readonly TreeNode[]): readonly TreeNode[] {
  const [only, second] = items.filter((item) => !isStray(item));
  if (!only || second || isFile(only)) return items;
  const below = shown(only.list());
  return below.filter(isFile).some(isManifest) ? items : below;
}
