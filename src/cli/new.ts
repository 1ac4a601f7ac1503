import { basename, join, resolve } from 'node:path';
import type { Command } from 'commander';
import { InputError, listOf } from '../core/errors.ts';
import { printable } from '../core/text.ts';
import { findKitLanguage, KIT_LANGUAGES, kitFiles } from '../programs/kits/kit.ts';
import { type Kit, ownGameKit } from '../programs/kits/own-game-kit.ts';
import { isBuiltIn } from '../referee/seat.ts';
import { loadGame } from '../system/known-games.ts';
import { notify } from '../system/notify.ts';
import { karstCommand } from '../terminal/shell.ts';
import { wayFrom, writeNewFiles } from './new-folder.ts';

export function define(command: Command): void {
  command
    .argument('<game>')
    .argument('<dir>', 'the folder to write the bot in')
    .option('--lang <language>', listOf(KIT_LANGUAGES, 'or'))
    .action(writeKit);
}

async function writeKit(word: string, folder: string, { lang }: { lang?: string }): Promise<void> {
  const game = await loadGame(word);
  if (lang === undefined) throw new InputError(`choose a language: --lang ${listOf(KIT_LANGUAGES, 'or')}`);
  const language = findKitLanguage(lang);
  const name = basename(resolve(folder)).trim() || 'bot';
  const { files, warning }: Kit = game.source
    ? ownGameKit(game, language, name, wayFrom(folder, word))
    : { files: kitFiles(game, language, name) };
  writeNewFiles(folder, files);

  // A bare name would mean a built-in bot of that name.
  const bot = isBuiltIn(game, folder) ? `./${folder}` : folder;
  const readme = printable(join(folder, 'README.md'));
  const run = karstCommand('run', game.source ? word : game.id, '--bot', bot, '-n', '20');
  process.stdout.write(
    `Wrote a ${printable(game.title)} bot. ${readme} says where to begin. To score it:\n\n  ${run}\n`,
  );
  if (warning) notify(warning);
}
