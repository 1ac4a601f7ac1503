import { InputError, listOf, unknownChoice } from '../../core/errors.ts';
import type { Game } from '../../core/game.ts';
import { messageTypes } from '../../core/message-types.ts';
import { decodeText } from '../../core/text.ts';
import { packageFile } from '../../system/paths.ts';
import { contentOf, listBotFiles } from '../bot-files.ts';
import type { Starter } from '../build/languages/language-facts.ts';
import { ROWS, STARTERS } from '../build/languages.ts';
import type { Manifest } from '../build/manifest.ts';
import { readText } from '../build/source-text.ts';
import { USUAL_FORM } from '../cornell/form.ts';
import { cornellKit } from './cornell-kit.ts';
import { printReadme } from './readme.ts';

/** The word for `--lang`, which is also the name of a folder of kits/. */
export type KitLanguage = string;

export const KIT_LANGUAGES: readonly KitLanguage[] = STARTERS.map(({ lang }) => lang);

export function findStarter(name: string): Starter {
  const starter = STARTERS.find(({ lang, aliases }) => [lang, ...aliases].includes(name.toLowerCase()));
  if (starter) return starter;
  const word = name.toLowerCase();
  const row = ROWS.find(
    ({ title, extensions }) => title.toLowerCase() === word || extensions[0] === `.${word}`,
  );
  if (row) {
    const way = `a ${row.extensions[0]} file that speaks the protocol plays as it is`;
    throw new InputError(
      `${row.title} has no starter, but ${way}; --lang takes ${listOf(KIT_LANGUAGES, 'or')}`,
    );
  }
  throw unknownChoice('language', name, KIT_LANGUAGES);
}

export const findKitLanguage = (name: string): KitLanguage => findStarter(name).lang;

/** Whether the starter has the interface of Cornell's course, which comes in several forms. */
export const hasForms = (game: Game, language: KitLanguage): boolean =>
  !game.source && game.id === 'cavern' && language === 'java';

/**
 * The texts of a starter's files by name: those of kits/LANGUAGE/common, then those of the game's own folder.
 * `word` is the GAME of a command that is run in the bot's folder.
 */
export function kitFiles(
  game: Game,
  language: KitLanguage,
  name: string,
  word = game.id,
  form = USUAL_FORM,
): Map<string, string> {
  const read = (folder: string): [string, string][] =>
    listBotFiles(packageFile('kits', language, folder)).map((file) => [
      file.name,
      decodeText(contentOf(file)),
    ]);
  const own = hasForms(game, language) ? cornellKit(form) : read(game.source ? 'own-game' : game.id);
  const files = new Map([...read('common'), ...own]);
  const types = messageTypes(game);
  const manifest: Manifest = { name, ...JSON.parse(files.get('bot.json')!) };
  const debugging = readText(packageFile('kits', language, 'debugging.md'));
  files.set('bot.json', printManifest(manifest));
  files.set(
    'README.md',
    printReadme(game, word, { files: files.get('README.md')!, debugging, types, manifest }),
  );
  if (language === 'ts') files.set('karst.ts', `${files.get('karst.ts')}\n${types}`);
  return files;
}

function printManifest(manifest: Manifest): string {
  const quote = (text: unknown): string => JSON.stringify(text);
  const lines = Object.entries(manifest).map(
    ([key, value]) =>
      `  "${key}": ${Array.isArray(value) ? `[${value.map(quote).join(', ')}]` : quote(value)}`,
  );
  return `{\n${lines.join(',\n')}\n}\n`;
}
