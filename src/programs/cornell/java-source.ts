import { javaCodeOf, javaFactsOf } from '../build/languages/java.ts';
import type { RecipeFile } from '../build/recipe-files.ts';
import { COMMENT_OR_STRING, SEARCHED_BYTES } from '../build/source-text.ts';

export interface Import {
  /** Such as `game.Node` or `game.*`. */
  readonly name: string;
  readonly isStatic: boolean;
}

/** A Java file, as far as it can be understood without a compiler. */
export interface JavaSource {
  readonly file: RecipeFile;
  readonly packageName: string;
  /** The type that the file must be named after. This and `types` are with their package. */
  readonly name: string;
  readonly types: readonly string[];
  readonly imports: readonly Import[];
  /** Without comments, strings, the package and the imports. */
  readonly code: string;
}

const IMPORT = /\bimport\s+(static\s+)?([\p{L}\d_$][\p{L}\d_$.*\s]{0,300});/gu;

/** More than anyone writes. Each name is tried against each import, so a submission could otherwise stall a marking. */
const MOST_IMPORTS = 200;

const importOf = (isStatic: string | undefined, name: string): Import => ({
  name: name.replace(/\s/g, ''),
  isStatic: isStatic !== undefined,
});

export const qualify = (packageName: string, name: string): string =>
  packageName ? `${packageName}.${name}` : name;
export const lastPart = (name: string): string => name.slice(name.lastIndexOf('.') + 1);
export const packageOf = (name: string): string => name.slice(0, Math.max(0, name.lastIndexOf('.')));
/** Where javac looks for a type. */
export const fileOf = (name: string): string => `${name.replaceAll('.', '/')}.java`;

export function parseJava(file: RecipeFile, text: string): JavaSource {
  const code = javaCodeOf(text);
  const { packageParts, fileName, types } = javaFactsOf(code);
  const packageName = packageParts.join('.');
  // Of several types that are not public, the file's own name tells which is the chief one.
  const chief = types.find(
    (type) =>
      `/${file.name}`.endsWith(`/${type}.java`) &&
      !/\bpublic\s[^{(;]{0,40}\b(class|interface|enum|record)\b/.test(code),
  );
  return {
    file,
    packageName,
    name: qualify(packageName, chief ?? fileName),
    types: types.map((type) => qualify(packageName, type)),
    imports: [...code.matchAll(IMPORT)]
      .slice(0, MOST_IMPORTS)
      .map(([, isStatic, name]) => importOf(isStatic, name!)),
    code: code.replace(IMPORT, '').replace(/\bpackage\s[^;]{0,300};/, ''),
  };
}

/** The types that a name in this file may stand for, in the order in which Java tries them. */
export function meaningsOf({ packageName, imports }: JavaSource, name: string): string[] {
  if (name.includes('.')) return [name];
  const names = imports.map((imported) => imported.name);
  const named = names.find((imported) => lastPart(imported) === name);
  if (named) return [named];
  const packages = names.filter((imported) => imported.endsWith('*')).map(packageOf);
  return [packageName, ...packages].map((candidate) => qualify(candidate, name));
}

/** Each name in the code, with the dots in it: `game.Tile.Type` gives `game`, `game.Tile` and itself. */
export function namesIn(code: string): Set<string> {
  const chains = new Set(code.match(/[\p{L}\d_$]+(?:\.[\p{L}\d_$]+){0,12}/gu));
  return new Set([...chains].flatMap(prefixesOf));
}

export function prefixesOf(name: string): string[] {
  const parts = name.split('.');
  return parts.map((_, index) => parts.slice(0, index + 1).join('.'));
}

/** The methods that the code declares, calls or refers to. */
export function methodsIn(code: string): Set<string> {
  return new Set(
    [...code.matchAll(/\b(\w+)\s*\(|::\s*(\w+)/g)].map(([, called, named]) => (called ?? named)!),
  );
}

/** What follows the first match of `head`, up to the brace that closes the next block. */
export function bodyAfter(code: string, head: RegExp): string | undefined {
  const at = code.search(head);
  const start = code.indexOf('{', at) + 1;
  if (at < 0 || start === 0) return undefined;
  let depth = 1;
  for (const { 0: brace, index } of code.slice(start).matchAll(/[{}]/g)) {
    depth += brace === '{' ? 1 : -1;
    if (depth === 0) return code.slice(start, start + index);
  }
  return code.slice(start);
}

/** Every line keeps its number. */
export function withoutImports(text: string, unwanted: readonly Import[]): string {
  const pattern = new RegExp(`${IMPORT.source}|${COMMENT_OR_STRING.source}`, 'gu');
  // No import was read beyond this, and a longer line would overflow the stack.
  const head = text.slice(0, SEARCHED_BYTES).replace(pattern, (found, isStatic?: string, name?: string) => {
    const read = name && importOf(isStatic, name);
    return read && unwanted.some((one) => one.name === read.name) ? found.replace(/[^\n]/g, '') : found;
  });
  return head + text.slice(SEARCHED_BYTES);
}

/** Nearest first, by the folders that their files share with `to`. A file that is named as javac demands goes before a copy. */
export function byNearness(sources: readonly JavaSource[], to: JavaSource): JavaSource[] {
  const folders = to.file.name.split('/').slice(0, -1);
  const rank = (source: JavaSource): number => {
    const own = source.file.name.split('/');
    const shared = folders.findIndex((folder, index) => own[index] !== folder);
    return 3 * (shared < 0 ? folders.length : shared) + placing(source);
  };
  return sources.toSorted((a, b) => rank(b) - rank(a));
}

/** 2 for a file in its package's folder and under its type's name, 1 for the name alone, or else 0. */
export function placing({ file, name }: JavaSource): number {
  return [name, lastPart(name)].filter((type) => `/${file.name}`.endsWith(`/${fileOf(type)}`)).length;
}
