import { listTar } from './tar.ts';
import { type FileNode, type TreeNode, treeOf } from './tree.ts';
import { listZip } from './zip.ts';

export const isZip = (name: string): boolean => /\.zip$/i.test(name);
export const isArchive = (name: string): boolean => /\.(zip|tar|tar\.gz|tgz)$/i.test(name);
/** One that Karst cannot open. A compressed single file is no archive, and may be a bot's data. */
export const isClosedArchive = (name: string): boolean =>
  /\.(rar|7z|zipx|tbz2?|txz|tar\.(bz2|xz|zst))$/i.test(name);

/** `count` hears of each entry, and of all the bytes that go into memory. */
export async function openArchive(file: FileNode, count: (bytes: number) => void): Promise<TreeNode[]> {
  count(file.bytes);
  const bytes = await file.read();
  return treeOf(await (isZip(file.name) ? listZip(bytes, () => count(0)) : listTar(bytes, count)));
}
