import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Game } from '../../core/game.ts';
import {
  forecastForfeits,
  gatherActions,
  generalStarter,
  printKnownActions,
} from '../../referee/general-starter.ts';
import { onFile } from '../../system/file-errors.ts';
import { entriesOf, isLitter, listBotFiles } from '../bot-files.ts';
import { findKitLanguage, findStarter, type KitLanguage, kitFiles } from './kit.ts';

/** A text, or a teacher's file as it is. */
export type KitFile = string | { readonly content: Uint8Array; readonly mode: number };

export interface Kit {
  readonly files: ReadonlyMap<string, KitFile>;
  /** Says that the starter forfeits, and how to mend that. */
  readonly warning?: string;
}

/** The general starter, with the files of the game's own starters/LANGUAGE laid over it. */
export function ownGameKit(game: Game, language: KitLanguage, name: string, word: string): Kit {
  const home = dirname(game.source!.file);
  const files = kitFiles(game, language, name, word);
  const theirs = teachersFiles(home, language);
  const { main } = findStarter(language);
  if (theirs.has(main)) return { files: new Map([...files, ...theirs]) };

  const known = gatherActions(game);
  if (language === 'ts') files.set(main, generalStarter(files.get(main)!, game, known));
  else files.set('actions.json', `${printKnownActions(known)}\n`);
  const { games, forfeits, cause } = forecastForfeits(game, known);
  const trouble = `This starter knows nothing of the rules, and forfeited ${forfeits} of ${games} trial games (${cause}).`;
  const remedy = `give the view a list "legal" of the actions that the rules accept, or write ${join(home, 'starters', language, main)}`;
  const warning =
    cause === undefined || theirs.has('bot.json') ? undefined : `${trouble} To mend that, ${remedy}.`;
  return { files: new Map([...files, ...theirs]), warning };
}

function teachersFiles(home: string, language: KitLanguage): Map<string, KitFile> {
  const foldersIn = (folder: string): string[] =>
    entriesOf(folder).flatMap((entry) => (entry.isFile() || isLitter(entry.name) ? [] : entry.name));
  const starters = foldersIn(home).find((folder) => folder.toLowerCase() === 'starters');
  if (!starters) return new Map();
  // A folder that is named for no language is an error, or its files would be left out in silence.
  const folders = foldersIn(join(home, starters)).filter(
    (folder) => onFile(join(home, starters, folder), () => findKitLanguage(folder)) === language,
  );
  return new Map(
    folders
      .flatMap((folder) => listBotFiles(join(home, starters, folder)))
      .map(({ name, path, kind }) => [
        name,
        { content: onFile(path, (file) => readFileSync(file)), mode: kind === 'program' ? 0o777 : 0o666 },
      ]),
  );
}
