// A BOT that is given as `cmd:COMMAND`.

import { existsSync, statSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { split } from 'shlex';
import { InputError, messageOf, quote } from '../../core/errors.ts';
import { type BotFile, listBotFiles } from '../bot-files.ts';
import { asOnDisk, respelt } from './file-spelling.ts';
import type { Recipe } from './recipe.ts';
import { withCompanions } from './sources.ts';
import { programAt } from './toolchains/find-program.ts';
import { isSystemPath } from './toolchains/installation.ts';
import { isExecutable } from './toolchains/path-search.ts';

/** With `willBeCopied`, the command is rewritten to run in a folder that holds only its own program. */
export function recipeForCommand(line: string, willBeCopied: boolean): Recipe {
  const run = respelt(splitCommand(line), '.');
  if (!willBeCopied) return { folder: '.', files: () => [], run };
  const interpreter = isInterpreter(run) ? programAt(resolve(run[0]!), 'sandbox') : undefined;
  const isOwn = (word: string, index: number): boolean =>
    existsSync(word) &&
    !word.startsWith('/dev/') &&
    !isSystemPath(resolve(word)) &&
    (index > 0 || (word !== basename(word) && !interpreter));
  const index = run.findIndex(isOwn);
  if (index < 0) return { folder: '.', files: () => [], run, interpreter };
  const path = run[index]!;
  if (statSync(path).isDirectory()) {
    const inside = basename(resolve(path));
    const files = (): BotFile[] =>
      listBotFiles(path).map((file) => ({ ...file, name: `${inside}/${file.name}` }));
    return { folder: dirname(resolve(path)), files, run: run.with(index, inside), interpreter };
  }
  return {
    folder: dirname(path),
    files: () => withCompanions(path),
    run: run.with(index, `./${basename(path)}`),
    interpreter,
  };
}

/** Whether a command begins with the path of a toolchain's program, as in `.venv/bin/python bot.py`. */
function isInterpreter([program = '', ...args]: readonly string[]): boolean {
  return (
    basename(dirname(program)) === 'bin' && isExecutable(program) && args.some((word) => existsSync(word))
  );
}

export function splitCommand(line: string, platform = process.platform): string[] {
  let words: string[];
  try {
    words = platform === 'win32' ? splitForWindows(line) : splitForUnix(line);
  } catch (error) {
    throw new InputError(`cannot split the command ${quote(line)}: ${messageOf(error).toLowerCase()}`);
  }
  if (!words[0] || words.some((word) => word.includes('\0'))) {
    throw new InputError('cmd: needs a command, as in "cmd:ruby bot.rb"');
  }
  return words;
}

/** As a shell would, except that a path from Windows which names a file keeps its backslashes. */
function splitForUnix(line: string): string[] {
  const words = split(line);
  if (!/\\[\p{L}\d]/u.test(line) || /["']/.test(line)) return words;
  const kept = splitForWindows(line);
  const isPath = (word: string): boolean => word.includes('\\') && existsSync(asOnDisk(word, '.'));
  return kept.length === words.length
    ? words.map((word, index) => (isPath(kept[index]!) ? kept[index]! : word))
    : words;
}

/** A backslash is a part of a path there, and so is an apostrophe within a word, as in O'Brien. */
function splitForWindows(line: string): string[] {
  const words = line.match(/(?:(?<=^|[\s=])'[^']*'|"(?:\\"(?!\s|$)|[^"])*"|\S)+/g) ?? [];
  return words.map((word) =>
    word.replace(/(?<=^|=)'([^']*)'|"((?:\\"(?!\s|$)|[^"])*)"|"/g, (_, single?: string, double?: string) => {
      if (single === undefined && double === undefined) throw new Error('a quotation mark is not closed');
      return single ?? double!.replaceAll('\\"', '"');
    }),
  );
}
