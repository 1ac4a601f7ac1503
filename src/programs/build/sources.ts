import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, posix, sep } from 'node:path';
import { decodeFile, lostLetterWarnings } from '../../core/text.ts';
import { type BotFile, botFile, listBotFiles, renamingWarnings } from '../bot-files.ts';
import { type LoadedFile, loadFile } from '../bundle.ts';
import { HEADER } from './languages/c.ts';
import { forJavac } from './languages/java.ts';
import type { LanguageFacts } from './languages/language-facts.ts';
import { comesFirst, isOf, LANGUAGES, languageOf, ROWS, rowOf } from './languages.ts';
import type { RecipeFile } from './recipe-files.ts';
import { readText, withoutComments } from './source-text.ts';

export { readText };

/** A source, less the comments and strings in which its language has nothing to be found. */
export const codeOf = (name: string, text: string): string =>
  (rowOf(name) ?? ROWS.find((row) => isOf(row, name)))?.codeOf?.(text) ?? text;

/** A compiler may give up at a byte-order mark, or at one accent that Windows saved in its own encoding. */
export function loadForBuild(file: RecipeFile, warn: (line: string) => void): LoadedFile {
  const loaded = loadFile(file);
  for (const line of renamingWarnings([file])) warn(line);
  const isJava = languageOf(file.name) === 'java';
  if (file.kind === 'link' || !(isJava || file.rewrite)) return loaded;
  const { text } = decodeFile(file.name, loaded.content);
  if (languageOf(file.name))
    for (const line of lostLetterWarnings(file.path, withoutComments(text))) warn(line);
  const whole = isJava ? forJavac(text) : text;
  return { ...loaded, content: Buffer.from(file.rewrite?.(whole) ?? whole) };
}

export function startsAProgram(path: string, text = readText(path)): boolean {
  return rowOf(path)?.startsAProgram.test(codeOf(path, text)) ?? false;
}

/**
 * A file with the source files in and under its folder that it names, and those that they name. The rest of
 * the folder, which may be anyone's home, is no part of the bot.
 */
export function withCompanions(path: string): BotFile[] {
  const folder = realpathSync(dirname(path));
  const files = new Map(listBotFiles(path).map((file) => [file.name, file]));
  const nearby = new Set(readdirSync(folder));
  const row = rowOf(path);
  const isSource = (name: string): boolean =>
    name.endsWith('.sh') ||
    (row?.comesFirst ? comesFirst(name) || HEADER.test(name) : ROWS.some((one) => isOf(one, name)));
  const find = (name: string): BotFile | undefined => {
    if (files.has(name) || !nearby.has(name.split('/')[0]!) || !isSource(name)) return undefined;
    const real = existsSync(join(folder, name)) ? realpathSync(join(folder, name)) : '';
    return real.startsWith(join(folder, sep)) && statSync(real).isFile() ? botFile(name, real) : undefined;
  };
  const siblings = row?.needs ? [...nearby].sort().filter((name) => rowOf(name) === row) : [];
  const texts = new Map(
    siblings.flatMap((name) => find(name) ?? []).map((file) => [file, readText(file.path)]),
  );
  let known = row?.needs ? readText(path) : '';
  for (const file of files.values()) {
    if (!isSource(file.name) && file.name !== basename(path)) continue;
    for (const name of namesIn(file, row)) {
      const named = find(name);
      if (named) files.set(name, named);
    }
    for (const [sibling, text] of texts) {
      if (files.has(sibling.name) || !row!.needs!(known, text)) continue;
      files.set(sibling.name, sibling);
      known += `\n${text}`;
    }
  }
  return [...files.values()];
}

const wordsIn = (text: string): Set<string> => new Set(text.match(/[\p{L}\d_./-]{1,200}/gu));

/** The paths that a source's imports may mean, in a language whose row says how those look. */
export function filesImportedIn(user: string, text: string, row = rowOf(user)): string[] {
  const statements = row?.imports ? (row.codeOf?.(text) ?? text).match(row.imports) : undefined;
  return [...wordsIn(statements?.join('\n') ?? '')].flatMap((word) => row!.filesMeantBy?.(word, user) ?? []);
}

function* namesIn({ name: user, path }: BotFile, entry: LanguageFacts | undefined): Generator<string> {
  const row = rowOf(user) ?? (entry && isOf(entry, user) ? entry : ROWS.find((one) => isOf(one, user)));
  const text = readText(path);
  const words = [...wordsIn(codeOf(user, text)), ...(row?.impliedWords?.(text) ?? [])];
  // A script that compiles names headers too.
  const meant = row?.imports
    ? filesImportedIn(user, text, row)
    : words.flatMap((word) => (row ?? LANGUAGES.cpp).filesMeantBy?.(word, user) ?? []);
  for (const name of [...words, ...meant]) {
    yield posix.join(posix.dirname(user), name);
    if (user.includes('/')) yield posix.normalize(name);
    // As in Perl's "$Bin/util.pl", or Ruby's __dir__ + "/util.rb".
    if (!entry?.comesFirst && name.includes('/')) yield name.replace(/^\w*\//, '');
  }
}
