import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { onFile } from '../../system/file-errors.ts';
import { packageFile } from '../../system/paths.ts';
import type { BotFile } from '../bot-files.ts';
import { LANGUAGES, languageOf } from './languages.ts';
import type { Recipe } from './recipe.ts';
import { madeUp } from './recipe-files.ts';
import { readText } from './source-text.ts';

/**
 * A Python bot that imports `karst` and has none of its own, as the workbench's download, gets the starter's.
 * `sources` lists the file at `path`, and those that it uses.
 */
export function withPythonLibrary(recipe: Recipe, path: string, sources: () => BotFile[]): Recipe {
  const { folder, files } = recipe;
  if (languageOf(path) !== 'python' || holdsLibrary(folder)) return recipe;
  const texts = sources().flatMap((file) => (languageOf(file.name) === 'python' ? readText(file.path) : []));
  // The starter's would hide one that the bot finds through a `sys.path` of its own.
  if (texts.some((text) => /^[^#\n]*\bsys\.path\b/m.test(text))) return recipe;
  if (!texts.some((text) => LANGUAGES.python.starter!.library!.usedBy.test(text))) return recipe;
  const pythonPath = packageFile('kits', 'python', 'common');
  const library = (): string => readText(join(pythonPath, 'karst.py'));
  return { ...recipe, pythonPath, files: () => [...files(), madeUp(files()[0]!, 'karst.py', library())] };
}

/** A package needs no `__init__.py`, but a folder named karst may also be a clone of Karst. */
function holdsLibrary(folder: string): boolean {
  const path = join(folder, 'karst');
  if (existsSync(`${path}.py`)) return true;
  const isFolder = statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
  return isFolder && onFile(path, (own) => readdirSync(own)).some((name) => name.endsWith('.py'));
}
