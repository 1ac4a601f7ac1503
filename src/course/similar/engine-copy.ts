import { join } from 'node:path';
import { InputError } from '../../core/errors.ts';
import type { Game } from '../../core/game.ts';
import { recipeForSolverIn } from '../../programs/cornell/solver-recipe.ts';
import { hasForms } from '../../programs/kits/kit.ts';
import { submissionFolder } from '../../programs/submission-store.ts';
import type { Code } from './source-code.ts';

/**
 * In a clone of Cornell's project, marks the Java files that the solver is not built from: the engine, its windows
 * and its tests. Counting who has them would not do where only two or three hand in the whole project.
 */
export async function withoutEngine(game: Game, hash: string, code: Code): Promise<Code> {
  const isClone =
    hasForms(game, 'java') && code.files.some(({ name }) => /(^|\/)GameState\.java$/.test(name));
  if (!isClone) return code;
  const folder = await submissionFolder(hash);
  const used = usedIn(folder);
  if (!used) return code;
  const isOfTheCourse = (name: string): boolean => /\.java$/i.test(name) && !used.has(join(folder, name));
  return { ...code, files: code.files.map((file) => ({ ...file, isGiven: isOfTheCourse(file.name) })) };
}

function usedIn(folder: string): Set<string> | undefined {
  try {
    const files = recipeForSolverIn(folder, true)?.files();
    return files && new Set(files.map(({ path }) => path));
  } catch (error) {
    // Where the solver is in doubt, all the files are compared.
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
