import { decodeText } from '../../core/text.ts';
import { javaCodeOf } from '../../programs/build/languages/java.ts';
import { comesFirst, comesLater, isOf, languageOf, ROWS, rowOf } from '../../programs/build/languages.ts';
import { MANIFEST } from '../../programs/build/manifest.ts';
import { isVendored } from '../../programs/build/recipe-files.ts';
import { filesImportedIn } from '../../programs/build/sources.ts';
import { gistOf, readsAsBot, type Text } from '../../programs/recognise/file-roles.ts';
import { laterPlays } from '../../programs/recognise/language-precedence.ts';
import { type FileNode, fileNameOf, stemOf } from './tree.ts';

/** More than anyone writes by hand. What comes after is not searched. */
const SEARCHED_BYTES = 2 * 1024 * 1024;
const SCRIPT = /(\.(sh|mk)|(^|\/)(makefile|cmakelists\.txt))$/i;
/** Those that run through a manifest. */
export const OTHER_LANGUAGE = /\.(kt|scala|lua|php|r|jl|hs|ml)$/i;

type Named = Pick<FileNode, 'name'>;

export const isSource = ({ name }: FileNode): boolean => languageOf(name) !== undefined;
export const isFirstSource = ({ name }: FileNode): boolean => comesFirst(name);
export const isManifest = ({ name }: Named): boolean => fileNameOf(name).toLowerCase() === MANIFEST;
const isOfALanguage = ({ name }: Named): boolean => ROWS.some((row) => isOf(row, name));
export const isCode = (file: Named): boolean =>
  isOfALanguage(file) || isManifest(file) || SCRIPT.test(file.name) || OTHER_LANGUAGE.test(file.name);

export type SourceTest = (file: FileNode) => boolean;

export const holdsProgram = (files: readonly FileNode[], counts: SourceTest): boolean =>
  files.some((file) => counts(file) || isManifest(file));

/** Whether the bot among these files is in a language that does not come first. */
export async function isLater(files: readonly FileNode[]): Promise<boolean> {
  if (!files.some(({ name }) => comesLater(name))) return false;
  const texts: Text[] = [];
  for (const file of files)
    if (isOfALanguage(file) && !isVendored(file.name))
      texts.push({ name: file.name, text: await textOf(file) });
  // A manifest may start anything, and a gen.pl beside it is then no bot.
  const isBot = ({ name, text }: Text): boolean => comesLater(name) && readsAsBot(name, text);
  return laterPlays(texts) && (!files.some(isManifest) || texts.some(isBot));
}

/** Tells the sources among these files from those that are only data to a bot in another language. */
export const sourceTestFor = async (files: readonly FileNode[]): Promise<SourceTest> =>
  (await isLater(files)) ? isSource : isFirstSource;

export const textOf = async (file: FileNode): Promise<string> =>
  file.bytes > SEARCHED_BYTES ? '' : decodeText(await file.read());

export const gistOfFile = async (file: FileNode): Promise<string> => gistOf(file.name, await textOf(file));

export async function botsAmong(files: readonly FileNode[]): Promise<FileNode[]> {
  const bots: FileNode[] = [];
  for (const file of files.filter(isSource)) if (readsAsBot(file.name, await textOf(file))) bots.push(file);
  return bots;
}

/** The text of the sources, scripts and manifests among some files, which says what else they need. */
export async function codeOf(files: readonly FileNode[]): Promise<string> {
  let code = '';
  for (const file of files.filter(isCode)) {
    if (code.length > SEARCHED_BYTES) break;
    const text = await textOf(file);
    // A manifest's key "build" names no folder.
    code += `${isManifest(file) ? text.replace(/"\w+"\s*:/g, '') : text}\n`;
  }
  return code;
}

/** Whether `word` stands in the code with no letter or digit joined to it. */
export function hasWord(code: string, word: string, after = /^(?![\w-])/): boolean {
  for (let at = code.indexOf(word); at >= 0 && word !== ''; at = code.indexOf(word, at + 1)) {
    const end = at + word.length;
    if (!/[\w-]/.test(code.charAt(at - 1)) && after.test(code.charAt(end))) return true;
  }
  return false;
}

/** Code names a source as it imports it, without the extension, and any other file in full. */
export const needs = (code: string, file: FileNode): boolean =>
  hasWord(code, isFirstSource(file) ? stemOf(file.name) : fileNameOf(file.name));

export const importLinesOf = (code: string): string =>
  (code.match(/^[ \t]*(import|from)\b.*|\b(from|require|import\w*)[ (]*["'].*/gm) ?? []).join('\n');

/** Stricter than `needs`, for where a variable called `bot` must not count as a use of bot.py. */
export function importedBy(code: string): (file: FileNode) => boolean {
  const lines = importLinesOf(code);
  let java: string | undefined;
  return ({ name }) => {
    const stem = stemOf(name);
    if (hasWord(code, fileNameOf(name), /^["'\s]/)) return true;
    const row = rowOf(name);
    if (row?.imports) return hasWord(code.match(row.imports)?.join('\n') ?? '', stem);
    if (languageOf(name) !== 'java') return hasWord(lines, stem);
    java ??= javaCodeOf(code);
    return hasWord(java, stem) && !hasWord(java, `class ${stem}`);
  };
}

/** `files`, and those of `spare` that they lack and need, directly or through each other. */
export async function suppliedFrom(
  files: readonly FileNode[],
  spare: readonly FileNode[],
): Promise<FileNode[]> {
  const all = [...files];
  const had = new Set(files.map(({ name }) => fileNameOf(name)));
  let rest = spare.filter((file) => !had.has(fileNameOf(file.name)) && !isManifest(file));
  // Nearly any code has the word "bot", and another bot must not come in by that.
  const bots = new Set(await botsAmong(rest));
  const isOfALaterBot = await isLater(files);
  for (let added = files; added.length > 0; ) {
    const code = await codeOf(added);
    const isImported = importedBy(code);
    const wanted = new Set(rest.filter((file) => (bots.has(file) ? isImported(file) : needs(code, file))));
    if (isOfALaterBot) for (const file of await usedAmong(all, rest)) wanted.add(file);
    added = [...wanted];
    rest = rest.filter((file) => !wanted.has(file));
    all.push(...added);
  }
  return all;
}

/** Those of `spare` that the sources use in the way of their own language, which may be without naming them. */
async function usedAmong(files: readonly FileNode[], spare: readonly FileNode[]): Promise<FileNode[]> {
  const used: FileNode[] = [];
  for (const row of new Set(files.flatMap(({ name }) => (comesLater(name) ? rowOf(name)! : [])))) {
    let code = await codeOf(files.filter(({ name }) => isOf(row, name) && !isVendored(name)));
    const imported = new Set(filesImportedIn('', code, row).map(fileNameOf));
    for (const file of spare.filter(
      ({ name }) => isOf(row, name) || row.project?.file.test(fileNameOf(name)),
    )) {
      const text = isOf(row, file.name) ? await textOf(file) : undefined;
      if (text !== undefined && !imported.has(fileNameOf(file.name)) && !row.needs?.(code, text)) continue;
      used.push(file);
      code += `\n${text ?? ''}`;
    }
  }
  return used;
}
