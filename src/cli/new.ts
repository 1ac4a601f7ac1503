import { lstatSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import type { Command } from 'commander';
import { fileError, InputError, listOf } from '../core/errors.ts';
import { printable } from '../core/text.ts';
import { BUILT_IN_GAMES } from '../games/index.ts';
import { findKitLanguage, KIT_LANGUAGES, kitFiles } from '../programs/kits/kit.ts';
import { isBuiltIn } from '../referee/seat.ts';
import { makeFolder, readable, writeTextFile } from '../system/files.ts';
import { karstCommand } from '../terminal/shell.ts';

export function define(command: Command): void {
  command
    .argument('<game>')
    .argument('<dir>', 'the folder to write the bot in')
    .option('--lang <language>', listOf(KIT_LANGUAGES, 'or'))
    .action(writeKit);
}

function writeKit(gameId: string, folder: string, { lang }: { lang?: string }): void {
  const game = BUILT_IN_GAMES.find(gameId);
  if (lang === undefined) throw new InputError(`choose a language: --lang ${listOf(KIT_LANGUAGES, 'or')}`);
  const files = kitFiles(game, findKitLanguage(lang), basename(resolve(folder)).trim() || 'bot');
  const paths = [...files.keys()].map((name) => join(folder, name));

  makeFolder(folder);
  const taken = paths.find(isTaken);
  if (taken) throw fileError(taken, 'this file exists, so nothing was written; choose another folder');
  for (const path of paths) makeFolder(dirname(path));
  for (const [name, text] of files) writeTextFile(join(folder, name), text, 'wx');

  // A bare name would mean a built-in bot of that name.
  const bot = isBuiltIn(game, folder) ? `./${folder}` : folder;
  const readme = printable(join(folder, 'README.md'));
  const run = karstCommand('run', game.id, '--bot', bot, '-n', '20');
  process.stdout.write(
    `Wrote a ${game.title} bot. ${readme} says where to begin. To score it:\n\n  ${run}\n`,
  );
}

function isTaken(path: string): boolean {
  return readable(path, (file) => lstatSync(file, { throwIfNoEntry: false })) !== undefined;
}
