// A bot.json with no build runs what is there. That may be an old program, or a compiler that cannot write in a class.

import { statSync } from 'node:fs';
import { join, posix } from 'node:path';
import { entriesOf } from '../../bot-files.ts';
import { rowOf } from '../languages.ts';
import { MANIFEST } from '../manifest.ts';
import { readText } from '../source-text.ts';
import { startsAProgram } from '../sources.ts';
import { isProgram } from '../stale-outputs.ts';

const COMPILER =
  /(?<![\w./-])(g?cc|g\+\+|clang(\+\+)?|javac|rustc|mcs|make|cargo (build|run)|go build)(?![\w.-])/;

/** With `isMarking` the files' dates are lost, so any of them may be the older. */
export function missingBuildWarnings(folder: string, run: readonly string[], isMarking: boolean): string[] {
  const files = entriesOf(folder).flatMap((entry) => (entry.isFile() ? entry.name : []));
  const scripts = files.filter((name) => name.endsWith('.sh') && run.map(posix.normalize).includes(name));
  const script = [run.join(' '), ...scripts.map((name) => readText(join(folder, name)))]
    .join('\n')
    .replace(/^[ \t]*#.*/gm, '');
  const remedy = `put the command that compiles it under "build" in ${MANIFEST}`;
  const compiler = script.match(COMPILER)?.[0];
  if (compiler) {
    if (script.includes('/tmp') || script.includes('mktemp')) return [];
    return [
      `${folder}: it calls ${compiler} as it starts, but in a class its folder is read-only; ${remedy}`,
    ];
  }
  const words = new Set(script.split(/[\s"';&]+/).map(posix.normalize));
  const isStarted = (name: string): boolean =>
    name.endsWith('.class')
      ? words.has('java') && words.has(posix.parse(name).name)
      : words.has(name) && isProgram(join(folder, name));
  const made = files.find(isStarted);
  if (made === undefined) return [];
  const dateOf = (name: string): number => statSync(join(folder, name)).mtimeMs;
  const source = files.find((name) => {
    const row = rowOf(name);
    if (!row?.plan || row.interpreter || (made.endsWith('.class') && name !== made.replace(/class$/, 'java')))
      return false;
    return startsAProgram(join(folder, name)) && (isMarking || dateOf(name) > dateOf(made));
  });
  const age = isMarking ? 'may be' : 'is';
  return source ? [`${folder}: ${made} plays as it is, and ${source} ${age} newer; ${remedy}`] : [];
}
