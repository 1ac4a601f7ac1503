import { InputError } from '../../core/errors.ts';
import type { Game } from '../../core/game.ts';
import { parseSeedList } from '../../core/seeds.ts';
import { formatNumber } from '../../core/text.ts';
import { BUILT_IN_GAMES } from '../../games/index.ts';
import { strongestBot } from '../../referee/seat.ts';
import { checkPlayable, createSetup, type Setup } from '../../referee/setup.ts';
import { settingsOf } from '../play/options-form.tsx';
import type { Draft } from './drafts.ts';

const MAX_SEEDS = 1000;

/** The games that a run is to play. */
export interface RunRequest {
  readonly setup: Setup;
  readonly seeds: readonly bigint[];
  readonly seat: number;
  readonly opponent: string;
}

/** The draft's choices, with the usual one for any that is missing or no longer exists. */
export function choicesOf(game: Game, draft: Draft) {
  const { seeds = '1..20', seat, opponent, options = {} } = draft;
  return {
    seeds,
    options,
    seat: seat !== undefined && seat in game.seats ? seat : (game.decidingSeat ?? 0),
    opponent: (game.bots.find(({ name }) => name === opponent) ?? strongestBot(game)).name,
  };
}

export function requestOf(game: Game, draft: Draft): RunRequest {
  const { seat, opponent, options, seeds: list } = choicesOf(game, draft);
  const listed = parseSeedList(list);
  if (listed.count > MAX_SEEDS) {
    throw new InputError(
      `the workbench plays at most ${formatNumber(MAX_SEEDS)} seeds; karst run plays more`,
    );
  }
  const seeds = [...listed];
  const setup = checkPlayable(createSetup(game, settingsOf(game, options)), seeds[0]);
  return { setup, seeds, seat, opponent };
}

export function fileNameOf(game: Game): string {
  return `${game.id}-bot.ts`;
}

/** The command that plays the same games with the downloaded file. */
export function commandOf(game: Game, draft: Draft): string {
  const { seat, opponent, options, seeds } = choicesOf(game, draft);
  const isOwn = !BUILT_IN_GAMES.games.includes(game);
  const settings = Object.entries(options).filter(([, text]) => text.trim() !== '');
  const word = (text: string): string =>
    /^[\w.,=+-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
  return [
    `karst run ${isOwn ? './' : ''}${game.id} --bot ${fileNameOf(game)} --seeds ${word(seeds.trim())}`,
    ...(game.seats.length > 1 ? [`--seat ${seat} --vs ${opponent}`] : []),
    ...settings.map(([name, text]) => `--set ${word(`${name}=${text.trim()}`)}`),
  ].join(' ');
}
