// Blackboard names a file TITLE_USER_attempt_TIME_its-own-name, with "attempt" in the course's language. Each
// attempt has a receipt, TITLE_USER_attempt_TIME.txt, with the student's name and the names that its files had.

import { InputError, quote } from '../../../core/errors.ts';
import { isArchive, isClosedArchive } from '../../submissions/archives.ts';
import { botsAmong, isCode, OTHER_LANGUAGE, sourceTestFor, textOf } from '../../submissions/code.ts';
import { REPORTS } from '../../submissions/sift.ts';
import { type FileNode, isFile, type TreeNode } from '../../submissions/tree.ts';
import { byOwner, folderWith, type HandIn, type Understood } from '../hand-in.ts';

const NAME = /^(.+?_.+?)_[\p{L}\p{M} ]+_(\d{4}(?:-\d\d){5})(?:\.txt|_(.+))$/su;
/** Two indented lines: the file's own name, then its name in the download. */
const RENAMING = /^[ \t][^:：\n]+[:：](.+)\n[ \t][^:：\n]+[:：](.+)$/gm;

interface Part {
  /** TITLE_USER. */
  readonly owner: string;
  readonly time: string;
  /** Undefined for a receipt. */
  readonly ownName?: string;
  readonly node: TreeNode;
}

interface Receipt {
  readonly name: string;
  readonly user?: string;
  readonly renamings: readonly (readonly [own: string, given: string])[];
}

export async function blackboard(items: readonly TreeNode[]): Promise<Understood> {
  const receipts = new Map<string, Receipt>();
  const listed = new Map<string, Omit<Part, 'node'>>();
  for (const node of items.filter(isFile)) {
    const part = parse(node);
    if (!part || part.ownName !== undefined) continue;
    const receipt = await readReceipt(node);
    receipts.set(part.owner, receipt);
    for (const [own, given] of receipt.renamings) listed.set(given, { ...part, ownName: own });
  }
  const { groups, rest } = byOwner(items, (node): Part | undefined => {
    const [part, known] = [parse(node), listed.get(node.name)];
    // A student's comment is in the receipt too, so it must not be able to claim a classmate's file.
    const isTheirs = !part || (part.ownName && part.owner === known?.owner && part.time === known.time);
    return known && isTheirs ? { ...known, node } : part;
  });
  // Without a receipt or the English word, a plain folder's names may just have dates in them.
  if (receipts.size === 0 && !items.some(({ name }) => NAME.test(name) && name.includes('_attempt_')))
    return { handIns: [], rest: items };
  const userOf = usersIn(groups, receipts);
  const handIns: HandIn[] = [];
  for (const parts of groups) {
    const [user, receipt] = [userOf(parts[0]!.owner), receipts.get(parts[0]!.owner)];
    const authors = [{ name: receipt?.name ?? '', ids: [user] }];
    const name = receipt?.name || user;
    handIns.push({ system: 'Blackboard', name, authors, isLate: false, ...(await latestWork(parts)) });
  }
  return { handIns, rest };
}

function parse(node: TreeNode): Part | undefined {
  const [, owner, time, ownName] = node.name.match(NAME) ?? [];
  return owner === undefined ? undefined : { owner, time: time!, ownName, node };
}

async function readReceipt(file: FileNode): Promise<Receipt> {
  const text = (await textOf(file)).replace(/\r\n?/g, '\n');
  const [, name = '', user] = text.match(/^[^:：\n]*[:：] *(.*?)(?: *\(([^()]+)\))? *$/m) ?? [];
  const renamings = [...text.matchAll(RENAMING)].map(
    ([, own, given]) => [own!.trim(), given!.trim()] as const,
  );
  return { name, user, renamings: renamings.map(([own, given]) => [own.split(/[\\/]/).at(-1)!, given]) };
}

/** Both a title and a username may hold underscores. A receipt shows where one ends, and else all share the title. */
function usersIn(
  groups: readonly Part[][],
  receipts: ReadonlyMap<string, Receipt>,
): (owner: string) => string {
  const titles = new Set(
    [...receipts].flatMap(([owner, { user }]) =>
      user && owner.endsWith(`_${user}`) ? owner.slice(0, -user.length) : [],
    ),
  );
  if (titles.size > 1) {
    const [first, second] = [...titles].map((title) => quote(title.slice(0, -1)));
    throw new InputError(`it holds the work for two assignments, ${first} and ${second}; download one alone`);
  }
  const owners = groups.map((parts) => parts[0]!.owner);
  let [title = owners[0]?.replace(/[^_]*$/, '') ?? ''] = titles;
  while (!owners.every((owner) => owner.startsWith(title))) title = title.replace(/[^_]*_$/, '');
  return (owner) => owner.slice(title.length);
}

async function latestWork(parts: readonly Part[]): Promise<Pick<HandIn, 'files' | 'unused' | 'attempts'>> {
  const uploads = parts
    .flatMap(({ time, node, ownName }) =>
      ownName === undefined ? [] : { time, file: { ...node, name: ownName } },
    )
    .sort((a, b) => a.time.localeCompare(b.time));
  const mayBeAll = (node: TreeNode): boolean =>
    !isFile(node) || isArchive(node.name) || isClosedArchive(node.name) || OTHER_LANGUAGE.test(node.name);
  const counts = await sourceTestFor(uploads.map(({ file }) => file).filter(isFile));
  // A report that was sent afterwards takes nothing back.
  const last = uploads.findLast(({ file }) => mayBeAll(file) || isCode(file as FileNode)) ?? uploads.at(-1);
  // Nor does a helper that had been forgotten: it joins the last whole bot.
  const hasSeveral = uploads.some(({ time }) => time !== uploads[0]!.time);
  const bots = hasSeveral ? await botsAmong(uploads.map(({ file }) => file).filter(isFile)) : [];
  const isWhole = (file: FileNode): boolean =>
    bots.includes(file) || (counts(file) && /^bot\./i.test(file.name));
  const first = uploads.findLast(({ file }) => mayBeAll(file) || isWhole(file as FileNode)) ?? uploads[0];
  const counted = uploads.filter(({ time }) => time >= first!.time && time <= last!.time);
  const used = [...new Map(counted.map(({ file }) => [file.name, file])).values()];
  const unused = uploads
    .filter(({ file }) => !used.includes(file))
    .map(({ file: { name }, time }) =>
      time <= last!.time
        ? { name: `${name} of ${time}`, why: 'earlier attempts, unless the bot imports them' }
        : { name, why: REPORTS },
    );
  const times = new Set(uploads.map(({ time }) => time).filter((time) => time < first!.time));
  const attempts = [...times]
    .reverse()
    .map((at) => uploads.flatMap(({ time, file }) => (time === at ? file : [])));
  return { files: folderWith(used), unused, attempts };
}
