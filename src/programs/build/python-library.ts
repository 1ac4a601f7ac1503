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
