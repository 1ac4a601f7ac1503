import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { packageFile } from '../../system/paths.ts';
import { LANGUAGES, languageOf } from './languages.ts';
import type { Recipe } from './recipe.ts';
import { madeUp } from './recipe-files.ts';
import { readText } from './source-text.ts';

/** A Python file that imports `karst` and has none beside it, as the workbench's download, gets the starter's. */
export function withPythonLibrary(recipe: Recipe, path: string): Recipe {
  const { folder, files } = recipe;
  const hasOwn = (): boolean =>
    ['karst.py', 'karst/__init__.py'].some((name) => existsSync(join(folder, name)));
  if (
    languageOf(path) !== 'python' ||
    hasOwn() ||
    !LANGUAGES.python.starter!.library!.usedBy.test(readText(path))
  )
    return recipe;
  const pythonPath = packageFile('kits', 'python', 'common');
  const library = (): string => readText(join(pythonPath, 'karst.py'));
  return { ...recipe, pythonPath, files: () => [...files(), madeUp(files()[0]!, 'karst.py', library())] };
}

/** The same for a folder's entry point, unless the bot may find a `karst` of its own further off. */
export function withPythonLibraryInFolder(recipe: Recipe, entry: string): Recipe {
  const path = join(recipe.folder, entry);
  const mayHaveOwn = (): boolean =>
    existsSync(join(recipe.folder, 'karst')) || /\bsys\.path\b/.test(readText(path));
  return languageOf(path) !== 'python' || mayHaveOwn() ? recipe : withPythonLibrary(recipe, path);
}
