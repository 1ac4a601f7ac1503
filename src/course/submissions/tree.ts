// Files and folders, on a disk or in an archive. Nothing is listed or read until it is asked for.

import { statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { BotError } from '../../core/errors.ts';
import { type BotFile, botFile, contentOf, entriesOf } from '../../programs/bot-files.ts';
import type { LoadedFile } from '../../programs/bundle.ts';
import { describeFileError, errorCode, failureOn, onFile } from '../../system/file-errors.ts';
import { type DiskPath, onDisk, realPathOf } from '../../system/file-names.ts';

export interface FileNode {
  /** In a flat list of files, the path with forward slashes. */
  readonly name: string;
  readonly kind: 'file' | 'program';
  readonly bytes: number;
  read(): Promise<Buffer>;
  /** Where it lies, if that is in a folder on a disk. */
  readonly origin?: BotFile;
}

export interface FolderNode {
  readonly name: string;
  readonly kind: 'folder';
  list(): TreeNode[];
}

export type TreeNode = FileNode | FolderNode;

export const isFile = (node: TreeNode): node is FileNode => node.kind !== 'folder';
export const isFolder = (node: TreeNode): node is FolderNode => node.kind === 'folder';

export function fileOf(name: string, content: Buffer, kind: FileNode['kind'] = 'file'): FileNode {
  return { name, kind, bytes: content.length, read: async () => content };
}

/**
 * What `path` leads to. Links inside a folder are left out, as one could point at a rival's code, and so are the
 * files whose real paths are in `withheld`.
 */
export function diskNode(path: string, withheld: readonly string[] = []): TreeNode {
  const name = basename(path);
  let real: DiskPath;
  try {
    real = realPathOf(onDisk(path));
  } catch (error) {
    const isBrokenLink = errorCode(error) === 'ENOENT' || errorCode(error) === 'ELOOP';
    const failure = isBrokenLink ? new BotError(describeFileError(error)) : failureOn(path, error);
    return { name, kind: 'file', bytes: 0, read: () => Promise.reject(failure) };
  }
  if (onFile(path, () => statSync(real)).isDirectory()) return diskFolder(name, path, real, withheld);
  // A pipe, or a file that no bot may see, counts as an empty folder.
  return diskFile(name, path, real, withheld) ?? { name, kind: 'folder', list: () => [] };
}

function diskFolder(name: string, path: string, place: DiskPath, withheld: readonly string[]): FolderNode {
  const list = (): TreeNode[] =>
    entriesOf(path, place).flatMap((entry): TreeNode | [] => {
      const inside = [entry.name, join(path, entry.name), entry.onDisk, withheld] as const;
      return entry.isDirectory() ? diskFolder(...inside) : (diskFile(...inside) ?? []);
    });
  return { name, kind: 'folder', list };
}

function diskFile(
  name: string,
  path: string,
  place: DiskPath,
  withheld: readonly string[],
): FileNode | undefined {
  const origin = botFile(name, path, place);
  if (!origin || origin.kind === 'link' || withheld.includes(String(place))) return undefined;
  return { name, kind: origin.kind, bytes: origin.bytes, read: async () => contentOf(origin), origin };
}

export async function readAll(files: readonly FileNode[]): Promise<LoadedFile[]> {
  const loaded: LoadedFile[] = [];
  for (const file of files) loaded.push({ name: file.name, kind: file.kind, content: await file.read() });
  return loaded;
}

/** From a flat list to its top level. */
export function treeOf(files: readonly FileNode[]): TreeNode[] {
  const folders = new Map<string, FileNode[]>();
  const top = files.filter((file) => {
    const slash = file.name.indexOf('/');
    if (slash < 0) return true;
    const name = file.name.slice(0, slash);
    if (!folders.has(name)) folders.set(name, []);
    folders.get(name)!.push({ ...file, name: file.name.slice(slash + 1) });
    return false;
  });
  const below = [...folders].map(
    ([name, inside]): FolderNode => ({ name, kind: 'folder', list: () => treeOf(inside) }),
  );
  return [...top, ...below].sort((a, b) => (a.name < b.name ? -1 : 1));
}

/** The same files without the folders that lie around all of them. */
export function unwrapped(files: readonly FileNode[]): FileNode[] {
  let prefix = folderOf(files[0]?.name ?? '');
  while (!files.every(({ name }) => name.startsWith(prefix))) prefix = folderOf(prefix.slice(0, -1));
  return moved(files, prefix, '');
}

/** The files under `from`, put under `to`. Each is empty or ends in a slash. */
export function moved(files: readonly FileNode[], from: string, to: string): FileNode[] {
  return files.flatMap((file) =>
    file.name.startsWith(from) ? { ...file, name: to + file.name.slice(from.length) } : [],
  );
}

/** With its last slash, or empty. */
export const folderOf = (path: string): string => path.slice(0, path.lastIndexOf('/') + 1);
export const fileNameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1);
export const stemOf = (path: string): string => fileNameOf(path).replace(/(?<=.)(\.tar)?\.[^.]*$/i, '');
