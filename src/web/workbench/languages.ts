import type { Game } from '../../core/game.ts';
import { BUILT_IN_GAMES } from '../../games/index.ts';
import { gatherActions, generalStarter, printKnownActions } from '../../referee/general-starter.ts';
import type { Language } from './worker/messages.ts';

interface LanguageFacts {
  readonly title: string;
  /** The first is that of a download. */
  readonly extensions: readonly string[];
  /** What writes to the log. */
  readonly print: string;
}

export const LANGUAGES: Readonly<Record<Language, LanguageFacts>> = {
  python: { title: 'Python', extensions: ['.py'], print: 'print' },
  ts: { title: 'TypeScript', extensions: ['.ts', '.js', '.mjs', '.mts'], print: 'console.log' },
};

export const LANGUAGE_IDS = Object.keys(LANGUAGES) as Language[];

const STARTERS = import.meta.glob<string>('../../../kits/{ts,python}/*/bot.{ts,py}', {
  query: '?raw',
  import: 'default',
  eager: true,
});

export const isOwnGame = (game: Game): boolean => !BUILT_IN_GAMES.games.includes(game);

export function fileNameOf(game: Game, language: Language): string {
  return `${game.id}-bot${LANGUAGES[language].extensions[0]}`;
}

export function languageOfFile(name: string): Language | undefined {
  return LANGUAGE_IDS.find((id) => LANGUAGES[id].extensions.some((end) => name.toLowerCase().endsWith(end)));
}

/** The bot that `karst new` writes, as one file. */
export function starterOf(game: Game, language: Language): string {
  const folder = isOwnGame(game) ? 'own-game' : game.id;
  const text = STARTERS[`../../../kits/${language}/${folder}/bot${LANGUAGES[language].extensions[0]}`]!;
  if (!isOwnGame(game)) return text;
  if (language === 'ts') return generalStarter(text, game);
  return text
    .replace('from pathlib import Path\n', '')
    .replace(/Path\(__file__\).*\(\)/, () => `r"""${printKnownActions(gatherActions(game))}"""`);
}
