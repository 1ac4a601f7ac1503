import type { Unused } from '../submissions/sift.ts';
import type { FolderNode, TreeNode } from '../submissions/tree.ts';

export type System = 'Canvas' | 'Moodle' | 'Gradescope' | 'Blackboard';

/** Who a download says handed something in. The name may be a group's, or squeezed into one word. */
export interface Author {
  readonly name: string;
  /** The first is shown where there is no roster. */
  readonly ids: readonly string[];
}

/** All that one student or group handed in, under the files' own names. */
export interface HandIn {
  /** Undefined for an item of a plain folder. */
  readonly system?: System;
  readonly name: string;
  readonly authors: readonly Author[];
  readonly isLate: boolean;
  readonly files: TreeNode;
  readonly unused: readonly Unused[];
  /** The files of earlier attempts, the last first. */
  readonly attempts?: readonly (readonly TreeNode[])[];
  /** A document in a plain folder. It is the teacher's, unless the roster shows it to be all that a student sent. */
  readonly isStray?: boolean;
}

/** What a system's layout makes of a folder's items. `rest` are those that do not follow it. */
export interface Understood {
  readonly handIns: readonly HandIn[];
  readonly rest: readonly TreeNode[];
}

export type Layout = (items: readonly TreeNode[]) => Promise<Understood>;

export const folderWith = (nodes: readonly TreeNode[]): FolderNode => ({
  name: '',
  kind: 'folder',
  list: () => [...nodes],
});

/** Reads each item's name with `parse`, and sorts those that it can read by their owner. */
export function byOwner<Part extends { readonly owner: string }>(
  items: readonly TreeNode[],
  parse: (item: TreeNode) => Part | undefined,
): { groups: Part[][]; rest: TreeNode[] } {
  const groups = new Map<string, Part[]>();
  const rest = items.filter((item) => {
    const part = parse(item);
    if (!part) return true;
    if (!groups.has(part.owner)) groups.set(part.owner, []);
    groups.get(part.owner)!.push(part);
    return false;
  });
  return { groups: [...groups.values()], rest };
}
