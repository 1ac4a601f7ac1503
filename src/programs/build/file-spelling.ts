// A bot that was written on Windows or a Mac may name its files in another case, or with backslashes, and work there.

import { existsSync } from 'node:fs';
import { delimiter, join, posix } from 'node:path';
import { decodeText } from '../../core/text.ts';
import { listFolder } from '../../system/file-names.ts';
import type { LoadedFile } from '../bundle.ts';
import { attempt } from '../file-lookups.ts';
import { languageOf } from './languages.ts';
import { scriptOf } from './shebang.ts';
import { SEARCHED_BYTES } from './source-text.ts';

/** With a folder or an extension. A bare word may be a class, a module or a target. */
const NAMES_A_FILE = /^[^-].*(\.\w+$|[\\/])/;
const QUOTED = /"([^"\n]{1,200})"|'([^'\n]{1,200})'/g;
const WORD = /([\p{L}\p{M}\d_./\\-]{1,200})/gu;
/** An import may leave these off. */
const ENDINGS = ['', '.ts', '.js', '.mjs', '.rb'];

/** macOS also takes both ways of writing an accent for the same. */
const folded = (name: string): string => name.replaceAll('\\', '/').normalize().toLowerCase();

/** The word as the one file that it means is really spelt, or else as it is. */
export function asOnDisk(word: string, folder: string): string {
  if (!NAMES_A_FILE.test(word) || posix.isAbsolute(word) || existsSync(join(folder, word))) return word;
  const parts: string[] = [];
  for (const part of word.split(/[\\/]/)) {
    const names = ['', '.', '..'].includes(part) ? [part] : namesIn(join(folder, ...parts));
    const alike = names.includes(part) ? [part] : names.filter((name) => folded(name) === folded(part));
    if (alike.length !== 1) return word;
    parts.push(alike[0]!);
  }
  return parts.join('/');
}

const namesIn = (folder: string): string[] =>
  (attempt(() => listFolder(folder)) ?? []).map(({ name }) => name);

/** A command from any system, for this one. */
export function respelt(words: readonly string[], folder: string): string[] {
  return words.map((word, index) => {
    const isClassPath = /^(-cp|-classpath|--class-path|-sourcepath)$/.test(words[index - 1] ?? '');
    if (!isClassPath) return asOnDisk(word, folder);
    // A colon after one letter is a drive's.
    const paths = word.split(/;|(?<!(?:^|;)[a-z]):|:(?![\\/])/i);
    return paths.map((path) => asOnDisk(path.replaceAll('\\', '/'), folder)).join(delimiter);
  });
}

/** Links by which a copy on Linux has its files under the spellings that its own code uses. */
export function linksForSpellings(files: readonly LoadedFile[]): LoadedFile[] {
  const names = new Set(files.map(({ name }) => name));
  const bySpelling = new Map<string, string | undefined>();
  for (const name of names) bySpelling.set(folded(name), bySpelling.has(folded(name)) ? undefined : name);
  const links = new Map<string, string>();
  for (const wanted of files.flatMap(pathsNamedIn)) {
    const real = bySpelling.get(folded(wanted));
    if (real !== undefined && !names.has(wanted)) links.set(wanted, real);
  }
  const isTaken = (folder: string): boolean =>
    folder !== '.' && (names.has(folder) || links.has(folder) || isTaken(posix.dirname(folder)));
  return [...links]
    .filter(
      ([name]) => !isTaken(posix.dirname(name)) && !files.some((file) => file.name.startsWith(`${name}/`)),
    )
    .map(([name, real]) => {
      const content = Buffer.from(posix.relative(`/${posix.dirname(name)}`, `/${real}`));
      return { name, kind: 'link', content };
    });
}

function pathsNamedIn({ name, kind, content }: LoadedFile): string[] {
  const isShell = /(^|\/)makefile$/i.test(name) || (kind === 'program' && scriptOf(name, content)?.isShell);
  if (kind === 'link' || !(isShell || languageOf(name) || /\.h(h|pp)?$/i.test(name))) return [];
  const text = decodeText(content.subarray(0, SEARCHED_BYTES)).replace(
    /^[ \t]*(#(?!\s*include)|\/\/).*/gm,
    '',
  );
  const found = [...text.matchAll(QUOTED), ...(isShell ? text.matchAll(WORD) : [])];
  const words = new Set(found.map(([, one, other]) => (one ?? other!).replaceAll('\\\\', '\\')));
  const isImport = (word: string): boolean => word.startsWith('.') || languageOf(name) === 'ruby';
  for (const [, module] of text.matchAll(/\bmod\s+(\w+)\s*;/g)) words.add(`${module}.rs`);
  return [...words]
    .flatMap((word) => (isImport(word) ? ENDINGS.map((ending) => word + ending) : word))
    .filter((word) => NAMES_A_FILE.test(word))
    .flatMap((word) => [posix.normalize(word), posix.join(posix.dirname(name), word)]);
}
