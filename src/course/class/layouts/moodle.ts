// Moodle gives a folder NAME_NUMBER_assignsubmission_KIND for each student or group and each kind of submission,
// or puts that and an underscore before each file's own name. The number is the participant's or the group's.

import { REPORTS } from '../../submissions/sift.ts';
import { isFolder, type TreeNode } from '../../submissions/tree.ts';
import { byOwner, type HandIn, type Understood } from '../hand-in.ts';

const NAME = /^((.*?)(?:_(\d+))?)_+assignsubmission_([a-z\d]+)(?:_(.*))?$/s;

interface Part {
  readonly owner: string;
  readonly name: string;
  readonly number?: string;
  readonly kind: string;
  list(): TreeNode[];
}

export async function moodle(items: readonly TreeNode[]): Promise<Understood> {
  const { groups, rest } = byOwner(items, parse);
  return { handIns: groups.map(handInOf), rest };
}

function parse(node: TreeNode): Part | undefined {
  const found = node.name.match(NAME);
  if (!found) return undefined;
  const [, owner, name, number, kind, file = ''] = found;
  const list = (): TreeNode[] =>
    isFolder(node) && file === '' ? node.list() : [{ ...node, name: file || node.name }];
  return { owner: owner!, name: name!, number, kind: kind!, list };
}

function handInOf(parts: readonly Part[]): HandIn {
  const { name, number } = parts[0]!;
  const uploads = parts.filter(({ kind }) => kind === 'file');
  const used = uploads.length > 0 ? uploads : parts;
  return {
    system: 'Moodle',
    name,
    authors: [{ name, ids: number === undefined ? [] : [number] }],
    isLate: false,
    files: { name: '', kind: 'folder', list: () => used.flatMap((part) => part.list()) },
    unused: parts
      .filter((part) => !used.includes(part))
      .flatMap((part) => part.list().map((file) => ({ name: file.name, why: REPORTS }))),
  };
}
