import { InputError, quote, unknownChoice } from '../../core/errors.ts';
import type { Game } from '../../core/game.ts';
import { FORFEIT_STATUSES } from '../../referee/forfeit.ts';

/** Any forfeit, and each way in which a bot can. */
export const FORFEIT_ENDINGS: readonly string[] = [
  'forfeit',
  ...FORFEIT_STATUSES.filter((status) => status !== 'resigned'),
];

const ENDINGS: Readonly<Record<string, readonly string[]>> = {
  hunt: ['won', 'fell', 'killed', 'out-of-arrows', 'out-of-turns'],
  race: ['treasure', 'draw'],
  rogue: ['won', 'died', 'out-of-turns'],
  cavern: ['escaped', 'stranded', 'crushed', 'lost', 'trapped', 'found'],
  dig: ['found', 'missed'],
};

/** In lower case. A misspelt ending would never occur, and so give a whole class no points, or all. */
export function findEnding(game: Game, name: string): string {
  const ending = name.toLowerCase();
  if (FORFEIT_ENDINGS.includes(ending)) return ending;
  if (game.source) {
    const code = game.source.code.toLowerCase();
    const spelt = ending.replace(/[\u0080-\uffff]/g, escaped);
    if ([...'"\'`'].some((mark) => code.includes(mark + spelt + mark))) return ending;
    throw new InputError(`unknown ending ${quote(name)}: the code of ${game.id} has no such text`);
  }
  const known = ENDINGS[game.id]!;
  if (known.includes(ending)) return ending;
  throw unknownChoice('ending', name, [...known, ...FORFEIT_ENDINGS]);
}

/** As the bundler writes a letter beyond ASCII. */
function escaped(letter: string): string {
  const code = letter.charCodeAt(0).toString(16);
  return code.length === 2 ? `\\x${code}` : `\\u${code.padStart(4, '0')}`;
}
