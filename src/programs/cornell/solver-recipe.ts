// A solver for Cornell's assignment as a bot: the student's classes, with our adapter for the course's engine.

import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { listOf } from '../../core/errors.ts';
import { listBotFiles } from '../bot-files.ts';
import { CLASSES, javacCommand, runOfClass } from '../build/languages/java.ts';
import type { Recipe } from '../build/recipe.ts';
import { readText } from '../build/source-text.ts';
import { adapterFor, cavernsFor, commonFiles, extrasFor, mainClassOf } from './adapter.ts';
import { sourcesAround, sourcesUnder } from './gather.ts';
import { byNearness, fileOf, type JavaSource, parseJava } from './java-source.ts';
import { filesOf, neededBy } from './needed.ts';
import { formOf, type Types } from './recognise.ts';
import { chooseSolver, isCopyOf, isStub, type Solver, solversAmong } from './solver.ts';

/** The course has its students finish these, so the score may depend on their copy. */
const STUDENTS_WORK = ['graph.ShortestPaths', 'datastructures.SlowPQueue'];

/** Undefined where the folder holds no solver. With `isAlone`, nothing outside the folder is read. */
export function recipeForSolverIn(folder: string, isAlone: boolean): Recipe | undefined {
  const sources = sourcesUnder(folder);
  const solvers = solversAmong(sources);
  if (solvers.length === 0) return undefined;
  const solver = chooseSolver(folder, solvers, sources);
  const isPackageOfAProject =
    !isAlone && resolve(folder, '..', fileOf(solver.source.name)) === resolve(solver.source.file.path);
  const beside = isPackageOfAProject ? sourcesAround(solver.source) : [];
  const outside = beside.filter(({ file }) => !file.name.startsWith(`${solver.source.packageName}/`));
  const others = solvers.filter((other) => !isCopyOf(other, solver) && !isStub(other));
  return recipeFor(folder, solver, [...sources, ...outside], others);
}

/** Undefined where the file is no solver. */
export function recipeForSolverFile(path: string, isAlone: boolean): Recipe | undefined {
  const own = parseJava({ ...listBotFiles(path)[0]!, path }, readText(path));
  if (!/\wState\b/.test(own.code)) return undefined;
  const around = isAlone ? [] : sourcesAround(own);
  const source = around.find(({ file }) => file.path === resolve(path)) ?? own;
  const sources = [source, ...around.filter((other) => other !== source)];
  const solver = solversAmong(sources).find((one) => one.source === source);
  return solver && recipeFor(dirname(path), solver, sources, []);
}

/** A starter's bot.json may be handed in with the solver, but without the folders that it names. */
export function orSolverAlone(recipe: Recipe): Recipe {
  const { name, folder, build = [] } = recipe;
  const isMissing = (word: string): boolean => word.endsWith('.java') && !existsSync(resolve(folder, word));
  const solver = build[0] === 'javac' && build.some(isMissing) && recipeForSolverIn(folder, true);
  return solver ? { ...solver, name } : recipe;
}

function recipeFor(
  folder: string,
  solver: Solver,
  sources: readonly JavaSource[],
  others: readonly Solver[],
): Recipe {
  const theirs = [solver.source, ...byNearness(sources, solver.source)];
  const form = formOf(solver, typesOf(theirs));
  const adapter = adapterFor(form);
  const extras = extrasFor(form);
  const types = typesOf([...adapter, ...commonFiles(), ...cavernsFor(form), ...theirs, ...extras]);
  const main = mainClassOf(form);
  const needs = neededBy([...adapter, solver.source], types);
  const named = [main, form.solver, ...[...needs.hidden].map(({ name }) => name)].map(fileOf);
  const passedOver = others
    .filter(({ source }) => !needs.sources.has(source))
    .map(({ source }) => source.file.name);
  const lent = extras
    .filter((one) => needs.sources.has(one) && STUDENTS_WORK.includes(one.name))
    .map(({ name }) => name);
  const warnings = [
    passedOver.length > 0 &&
      `the solver that plays is ${solver.source.file.name}, and not ${listOf(passedOver, 'or')}`,
    lent.length > 0 &&
      `Karst's own ${listOf(lent, 'and')} will stand in for what is missing, and may break ties another way`,
  ];
  return {
    folder,
    files: () => filesOf(needs),
    build: javacCommand(CLASSES, [...new Set(named)]),
    ...runOfClass(main),
    warnings: warnings.flatMap((line) => (line ? `${folder}: ${line}` : [])),
  };
}

/** Of two files with the same type, the earlier counts. */
function typesOf(sources: readonly JavaSource[]): Types {
  const types = new Map<string, JavaSource>();
  for (const source of sources) {
    // It could not lie beside the file that took its name.
    if (types.has(source.name)) continue;
    for (const type of source.types) if (!types.has(type)) types.set(type, source);
  }
  return types;
}
