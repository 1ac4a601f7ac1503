// Which of a student's files is a file of the teacher's starter under another name.

import { extname } from 'node:path';
import { BotError, oneOf } from '../../core/errors.ts';
import { languageOf } from '../../programs/build/languages.ts';
import { isSetAside, readsAsBot } from '../../programs/recognise/file-roles.ts';
import { codeOf, hasWord, importedBy, textOf } from './code.ts';
import { isNamedLike } from './kit-gaps.ts';
import { type FileNode, folderOf, stemOf } from './tree.ts';

/** The share of the original's words that an heir keeps, where the names that it defines do not settle it. */
const KEPT_SHARE = 0.6;
/** A short main file shares most of its words with any script. */
const KEPT_SHARE_OF_A_SCRIPT = 0.9;
const DEFINITION =
  /^(?:(?:export|public|final|abstract|async|inline|static) )*(?:def|class|struct|record|function|const) +(\w+)|^export (default)\b|^[\w:<>]+ (\w+)\(/gm;

interface Work {
  /** All that the student wrote or changed. */
  readonly changed: readonly FileNode[];
  /** Those of them that have no place in the kit by their names. */
  readonly strangers: readonly FileNode[];
  /** Whether the student handed in the original too. */
  readonly hasOriginal: boolean;
}

export async function heirOf(
  original: FileNode,
  kit: readonly FileNode[],
  { changed, strangers, hasOriginal }: Work,
): Promise<FileNode | undefined> {
  const candidates = strangers.filter(({ name }) => extname(name) === extname(original.name));
  if (candidates.length === 0) return undefined;
  const restOfKit = await codeOf(kit.filter((file) => file !== original));
  const fits = await testForHeirs(original, restOfKit, changed.length === 1);
  const isHelper = importedBy(await codeOf(changed.filter((file) => !strangers.includes(file))));
  const isGap = !kit.includes(original);
  const heirs: FileNode[] = [];
  for (const file of candidates) {
    const text = await textOf(file);
    const isNamedSo =
      isNamedLike(file, original) && (isGap || folderOf(file.name) === folderOf(original.name));
    if (isHelper(file)) continue;
    if (isNamedSo || (fits(file.name, text) && !importedBy(text)(original))) heirs.push(file);
  }
  const current = heirs.filter(({ name }) => !isSetAside(name));
  const left = current.length > 0 || hasOriginal ? current : heirs;
  if (left.length <= 1) return left[0];
  throw new BotError(`cannot tell whether ${oneOf(left.map(({ name }) => name))} is meant; keep one`);
}

async function testForHeirs(
  original: FileNode,
  restOfKit: string,
  isAlone: boolean,
): Promise<(name: string, text: string) => boolean> {
  const given = await textOf(original);
  // javac would refuse any other class under this name.
  if (languageOf(original.name) === 'java')
    return (_, text) => hasWord(text, `class ${stemOf(original.name)}`);
  const defined = definedIn(given);
  const used = importedBy(restOfKit)(original) ? defined.filter((name) => hasWord(restOfKit, name)) : [];
  const words = wordsIn(given);
  const isBot = readsAsBot(original.name, given);
  return (name, text) => {
    if (words.length === 0 || (isBot && !readsAsBot(name, text))) return false;
    if (used.length > 0) return shareKept(used, definedIn(text)) === 1;
    if (defined.length === 0) return isAlone && shareKept(words, wordsIn(text)) >= KEPT_SHARE_OF_A_SCRIPT;
    return shareKept(defined, definedIn(text)) > 0 && shareKept(words, wordsIn(text)) >= KEPT_SHARE;
  };
}

const definedIn = (text: string): string[] =>
  [...text.matchAll(DEFINITION)].flatMap((found) => found.slice(1).filter((name) => name && name !== 'main'));

const wordsIn = (text: string): string[] => [...new Set(text.match(/\w+|[-+*<>=!&|%]+/g))];

function shareKept(before: readonly string[], after: readonly string[]): number {
  const kept = new Set(after);
  return before.filter((word) => kept.has(word)).length / before.length;
}
