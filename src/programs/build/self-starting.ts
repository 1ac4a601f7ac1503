import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import { comesLater } from './languages.ts';
import type { Recipe } from './recipe.ts';
import { readText } from './source-text.ts';
import { isExecutable } from './toolchains/path-search.ts';

export const isExecutableScript = (path: string): boolean =>
  process.platform !== 'win32' && isExecutable(path) && /^#![^\r\n]*\n/.test(readText(path));

/** A script that starts itself may name another interpreter than its extension does, or give it flags. */
export function selfStartOf(folder: string, [first = '']: readonly string[]): Pick<Recipe, 'interpreter'> {
  const path = join(folder, first);
  if (!comesLater(first) || !isExecutableScript(path)) return {};
  const program = readText(path).match(/^#!\s*(\S+)/)?.[1] ?? '';
  return existsSync(program) ? { interpreter: { path: `./${posix.normalize(first)}`, needs: [] } } : {};
}
