// Canvas names a file NAME[_LATE]_USER_FILE_its-own-name, where USER and FILE are numbers. With anonymous marking
// the start is [LATE_]anon_CODE. A text or a link that was typed in is NAME[_LATE]_USER_text.html or _link.html.

import { isOf, ROWS } from '../../../programs/build/languages.ts';
import { codeOf, hasWord } from '../../submissions/code.ts';
import type { Unused } from '../../submissions/sift.ts';
import { isFile, stemOf, type TreeNode } from '../../submissions/tree.ts';
import { byOwner, folderWith, type HandIn, type Understood } from '../hand-in.ts';

const NAME =
  /^(?:(LATE_)?(anon_[A-Za-z\d]{5})|([\p{L}\p{M}\d_-]*?)_((?:LATE|late)_)?([1-9]\d*))_(?:([1-9]\d*)_(.+)|((?:text|link)\.html))$/su;
/** Added to a name that the student has uploaded before, in any course. From the eighth time it is random. */
const REPEAT = /-(\d{1,2}|[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12})(?=(\.\w+)*$)/;
/** Added by the student's browser to a second download. */
const SECOND_COPY = /[ +]\(\d{1,2}\)(?=(\.\w+)*$)/;

interface Part {
  readonly owner: string;
  readonly name: string;
  readonly isLate: boolean;
  /** Rises with each upload. */
  readonly fileId: bigint;
  readonly node: TreeNode;
}

export async function canvas(items: readonly TreeNode[]): Promise<Understood> {
  const { groups, rest } = byOwner(items, parse);
  if (!isCanvas(groups, rest)) return { handIns: [], rest: items };
  const handIns: HandIn[] = [];
  for (const parts of groups) handIns.push(await handInOf(parts));
  return { handIns, rest };
}

function parse(node: TreeNode): Part | undefined {
  const found = node.name.match(NAME);
  if (!found) return undefined;
  const [, lateCode, code, name, late, user, fileId = '0', file, typed] = found;
  return {
    owner: (code ?? user)!,
    name: code ?? (name || user!),
    isLate: Boolean(lateCode ?? late),
    fileId: BigInt(fileId),
    node: { ...node, name: (file ?? typed)! },
  };
}

/** A plain folder's names may have two numbers as well, as `ada_2026_10_bot.py` has. */
function isCanvas(groups: readonly Part[][], rest: readonly TreeNode[]): boolean {
  const uploads = groups.flat().filter(({ fileId }) => fileId > 0);
  const owners = new Map(uploads.map(({ fileId, owner }) => [fileId, owner]));
  return (
    groups.every((parts) => parts.every(({ name }) => name === parts[0]!.name)) &&
    uploads.every(({ fileId, owner }) => owners.get(fileId) === owner) &&
    uploads.some(({ owner, fileId }) => (owner.length > 3 && fileId > 999) || uploads.length > rest.length)
  );
}

async function handInOf(parts: readonly Part[]): Promise<HandIn> {
  const latestFirst = parts.toSorted((a, b) => Number(b.fileId - a.fileId));
  const code = await codeOf(parts.map(({ node }) => node).filter(isFile));
  const files = new Map<string, TreeNode>();
  const unused: Unused[] = [];
  const isCode = (name: string): boolean =>
    /\.(json|zip|tar|gz|tgz)$/i.test(name) ||
    ROWS.some((row) => isOf(row, name) || row.project?.file.test(name));
  for (const { node } of latestFirst) {
    // A number that the code itself spells out is part of the name.
    const isMeant = hasWord(code, node.name) || hasWord(code, stemOf(node.name), /^["']/);
    const plain = node.name.replace(REPEAT, '').replace(SECOND_COPY, '');
    const name = isMeant || (files.has(plain) && !isCode(plain)) ? node.name : plain;
    if (files.has(name)) unused.push({ name: node.name, why: 'earlier attempts' });
    else files.set(name, { ...node, name });
  }
  const { name, owner, isLate } = latestFirst[0]!;
  const authors = [{ name, ids: [owner] }];
  return { system: 'Canvas', name, authors, isLate, files: folderWith([...files.values()]), unused };
}
