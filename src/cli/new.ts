import { basename, join, resolve } from 'node:path';
import type { Command } from 'commander';
import { InputError, listOf } from '../core/errors.ts';
import { printable } from '../core/text.ts';
import { FORMS, findForm } from '../programs/cornell/forms.ts';
import { findKitLanguage, hasForms, KIT_LANGUAGES, kitFiles } from '../programs/kits/kit.ts';
import { type Kit, ownGameKit } from '../programs/kits/own-game-kit.ts';
import { seatFlags } from '../programs/kits/readme.ts';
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
    .option(
      '--form <form>',
      `for Cavern in Java, the course's interface: ${listOf(
        FORMS.map(({ id }) => id),
        'or',
      )}`,
    )
    .action(writeKit);
}

async function writeKit(
  word: string,
  folder: string,
  { lang, form }: { lang?: string; form?: string },
): Promise<void> {
  const game = await loadGame(word);
  if (lang === undefined) throw new InputError(`choose a language: --lang ${listOf(KIT_LANGUAGES, 'or')}`);
  const language = findKitLanguage(lang);
  if (form !== undefined && !hasForms(game, language))
    throw new InputError('--form is only for cavern with --lang java');
  const name = basename(resolve(folder)).trim() || 'bot';
  const { files, warning }: Kit = game.source
    ? ownGameKit(game, language, name, wayFrom(folder, word))
    : { files: kitFiles(game, language, name, game.id, form === undefined ? undefined : findForm(form)) };
  writeNewFiles(folder, files);

  // A bare name would mean a built-in bot of that name.
  const bot = isBuiltIn(game, folder) ? `./${folder}` : folder;
  const readme = printable(join(folder, 'README.md'));
  const runs = seatFlags(game).map((seat) =>
    karstCommand('run', game.source ? word : game.id, '--bot', bot, ...seat, '-n', '20'),
  );
  const where = runs.length > 1 ? ' in each seat' : '';
  process.stdout.write(
    `Wrote a ${printable(game.title)} bot. ${readme} says where to begin. To score it${where}:\n\n  ${runs.join('\n  ')}\n`,
  );
  if (warning) notify(warning);
}
