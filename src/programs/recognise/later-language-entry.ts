// Which of a folder's files starts a bot in one of the languages that do not come first.

import { posix } from 'node:path';
import { fileError, oneOf } from '../../core/errors.ts';
import type { BotFile } from '../bot-files.ts';
import { comesLater, isOf, ROWS, rowOf } from '../build/languages.ts';
import { MANIFEST } from '../build/manifest.ts';
import { codeOf, filesImportedIn, startsAProgram } from '../build/sources.ts';
import { prefer } from '../prefer.ts';
import { drivesABot, isLibrary, isSetAside, isTest, type Text, usesStarter } from './file-roles.ts';

/** What a project keeps for its tests, its examples and its build. */
const TOOLING =
  /(^|\/)(examples?|benches|spec|t|testdata|[^/]*\.Tests?)\/|(^|\/)(build\.rs|Makefile\.PL)$|_spec\.rb$/i;
const USUAL_NAME = /^(main|index|program)$/i;
/** Such a script plays only when it is the one that is started. */
const GUARDED = /__FILE__\s*==|==\s*__FILE__|\bcaller\b/;

const speaks = (file: Text): boolean => /\bready\b/i.test(file.text) || usesStarter(file);

/** Where each of a project's programs has a main.go or a main.rs, the folder has its name. */
function isUsual({ name }: Text): boolean {
  const { dir, name: stem } = posix.parse(name);
  if (!USUAL_NAME.test(stem)) return /^bot$/i.test(stem);
  return !/(^|\/)(cmd|src\/bin)\/(?!bot$)/i.test(dir);
}

/** Each test narrows the choice, unless nothing would be left. */
export function chooseEntry(path: string, sources: readonly Text[], files: readonly BotFile[]): string {
  let left: readonly Text[] = sources.filter(({ name }) => comesLater(name));
  const narrow = (test: (file: Text) => boolean): void => {
    if (left.length > 1) left = prefer(left, test);
  };
  const named = ROWS.map(({ project }) => project?.entryOf?.(files)).find(Boolean);
  narrow(({ name }) => name === named);
  narrow(({ name }) => !isLibrary(name) && !isTest(name) && !TOOLING.test(name));
  narrow((file) => !drivesABot(file));

  // A script needs no `main`: its name may be all that tells, or that it loads the file which reads the input.
  const loadedBy = loadsAmong(sources);
  const starts = (file: Text, part: Text): boolean =>
    rowOf(file.name)!.startsAProgram.test(codeOf(part.name, part.text));
  narrow((file) => isUsual(file) || [file, ...loadedBy(file)].some((part) => starts(file, part)));
  narrow(({ name }) => !isSetAside(name));
  const loaded = new Set(left.length > 1 ? left.flatMap(loadedBy) : []);
  narrow((file) => !loaded.has(file));

  // Where the protocol is spoken in a part that they may share, the word "ready" says nothing against the others.
  const parts = sources.filter(
    (part) => !left.includes(part) && !isLibrary(part.name) && !isTest(part.name) && speaks(part),
  );
  const shares = (file: Text): boolean => {
    const row = rowOf(file.name)!;
    if (row.interpreter) return loadedBy(file).some((part) => parts.includes(part));
    return parts.some(({ name, text }) => isOf(row, name) && !startsAProgram(name, text));
  };
  narrow((file) => speaks(file) || shares(file));
  narrow(isUsual);
  narrow(speaks);
  narrow(({ name }) => !name.includes('/'));
  const names = left.map(({ name }) => name).sort();
  if (names.length === 1) return names[0]!;
  const remedy = `add a ${MANIFEST} such as {"run": [${JSON.stringify(names[0])}]}`;
  throw fileError(path, `cannot tell whether ${oneOf(names)} starts the bot; ${remedy}`);
}

/** All that a script sets going by loading it. It goes by files' own names, as a script may extend its load path. */
function loadsAmong(sources: readonly Text[]): (file: Text) => Text[] {
  const byName = new Map<string, Text[]>();
  for (const source of sources.filter(({ name, text }) => !GUARDED.test(codeOf(name, text)))) {
    const name = posix.basename(source.name);
    if (!byName.get(name)?.push(source)) byName.set(name, [source]);
  }
  const direct = new Map<Text, Text[]>();
  return (file) => {
    const row = rowOf(file.name)!;
    const all = new Set(row.interpreter ? [file] : []);
    for (const one of all) {
      if (!direct.has(one)) {
        const names = new Set(filesImportedIn(one.name, one.text, row).map((path) => posix.basename(path)));
        direct.set(
          one,
          [...names].flatMap((name) => byName.get(name) ?? []),
        );
      }
      for (const part of direct.get(one)!) all.add(part);
    }
    return [...all].slice(1);
  };
}
