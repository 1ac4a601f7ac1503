import { InputError } from '../../core/errors.ts';
import { isLitter } from '../../programs/bot-files.ts';
import { checkPath } from '../../programs/bundle.ts';
import { type FileNode, type FolderNode, isFile, type TreeNode } from './tree.ts';

const DEEPEST = 200;

/** Decides on a folder before it is entered. Its name is its path. */
type Enter = (folder: FolderNode) => boolean;

/** From a tree to a flat list, less litter. `count` hears of each file and folder. */
export function walk(
  nodes: readonly TreeNode[],
  count: (bytes: number) => void,
  enter: Enter = () => true,
  prefix = '',
): FileNode[] {
  if (prefix.split('/').length - 1 > DEEPEST) throw new InputError(`its folders lie over ${DEEPEST} deep`);
  return nodes.flatMap((node) => {
    if (isLitter(node.name)) return [];
    count(0);
    // PowerShell's zips unpack on Linux to names with backslashes.
    const name = prefix + node.name.replaceAll('\\', '/');
    if (!isFile(node)) return enter({ ...node, name }) ? walk(node.list(), count, enter, `${name}/`) : [];
    checkPath(name);
    return { ...node, name };
  });
}
