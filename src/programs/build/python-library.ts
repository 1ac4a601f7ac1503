import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { onFile } from '../../system/file-errors.ts';
import { packageFile } from '../../system/paths.ts';
import { LANGUAGES, languageOf } from './languages.ts';
import type { Recipe } from './recipe.ts';
import { madeUp } from './recipe-files.ts';
import { readText } from './source-text.ts';

/** A Python file that imports `karst` and has none of its own, as the workbench's download, gets the starter's. */
export function withPythonLibrary(recipe: Recipe, path: string): Recipe {
  if (languageOf(path) !== 'python') return recipe;
  const { folder, files } = recipe;
  const text = readText(path);
  // The starter's would hide one that the bot finds through a `sys.path` of its own.
  const mayHaveOwn = holdsLibrary(folder) || /\bsys\.path\b/.test(text);
  if (mayHaveOwn || !LANGUAGES.python.starter!.library!.usedBy.test(text)) return recipe;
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
