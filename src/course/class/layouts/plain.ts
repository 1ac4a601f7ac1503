// A folder that the teacher arranged: each file, folder or archive in it is an entrant, named after itself.

import { comesFirst } from '../../../programs/build/languages.ts';
import { isZip } from '../../submissions/archives.ts';
import { isReport } from '../../submissions/sift.ts';
import { isFile, stemOf, type TreeNode } from '../../submissions/tree.ts';
import type { HandIn } from '../hand-in.ts';

const DOCUMENT =
  /(\.(txt|md|csv|tsv|xlsx?|ods|html?|json|ya?ml|toml|xml|log|lock|bak|tmp|d\.m?ts|(db|sqlite3?)(-\w+)?)|^(readme|licen[cs]e|makefile)|~)$/i;

export const isStray = (node: TreeNode): boolean =>
  isFile(node) && (DOCUMENT.test(node.name) || isReport(node.name));

/** A name has its extension only where names would clash. */
export function plain(items: readonly TreeNode[], takenNames: readonly string[]): HandIn[] {
  const namesOf = (node: TreeNode): [short: string, long: string] =>
    isFile(node) ? [stemOf(node.name), node.name] : [node.name, `${node.name}/`];
  // Tournament files know entrants by name, so the kinds that the first release took keep theirs.
  const rankOf = (node: TreeNode): number =>
    !isFile(node) || isZip(node.name) || comesFirst(node.name) ? 0 : isStray(node) ? 2 : 1;
  const claims = new Map(takenNames.map((name) => [name, [0]]));
  for (const node of items) {
    for (const name of namesOf(node)) claims.set(name, [...(claims.get(name) ?? []), rankOf(node)]);
  }
  return items.map((node) => {
    const [short, long] = namesOf(node);
    const name = claims.get(short)!.filter((rank) => rank <= rankOf(node)).length === 1 ? short : long;
    const authors = [{ name: short, ids: [] }];
    return { name, authors, isLate: false, files: node, unused: [], isStray: isStray(node) };
  });
}
