import { InputError, quote, unknownChoice } from '../../core/errors.ts';
import type { Game } from '../../core/game.ts';
import { FORFEIT_STATUSES } from '../../referee/forfeit.ts';

/** Any forfeit, and each way in which a bot can. */
export const FORFEIT_ENDINGS: readonly string[] = [
  'forfeit',
  ...FORFEIT_STATUSES.filter((status) => status !== 'resigned'),
];

/** In lower case. A misspelt ending would never occur, and so give a whole class no points, or all. */
export function findEnding(game: Game, name: string): string {
  const ending = name.toLowerCase();
  if (FORFEIT_ENDINGS.includes(ending)) return ending;
  if (game.endings) {
    if (game.endings.some((known) => known.toLowerCase() === ending)) return ending;
    throw unknownChoice('ending', name, [...game.endings, ...FORFEIT_ENDINGS]);
  }
  const code = game.source?.code.toLowerCase() ?? '';
  const spelt = ending.replace(/[\u0080-\uffff]/g, escaped);
  if ([...'"\'`'].some((mark) => code.includes(mark + spelt + mark))) return ending;
  throw new InputError(
    `unknown ending ${quote(name)}: ${game.id} lists no "endings", and its code has no such text`,
  );
}

/** As the bundler writes a letter beyond ASCII. */
function escaped(letter: string): string {
  const code = letter.charCodeAt(0).toString(16);
  return code.length === 2 ? `\\x${code}` : `\\u${code.padStart(4, '0')}`;
}
