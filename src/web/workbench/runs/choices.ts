import { InputError } from '../../../core/errors.ts';
import type { Game } from '../../../core/game.ts';
import { parseSeedList } from '../../../core/seeds.ts';
import { shellWord } from '../../../core/shell-words.ts';
import { formatNumber } from '../../../core/text.ts';
import { strongestBot } from '../../../referee/seat.ts';
import { checkPlayable, createSetup, type Setup } from '../../../referee/setup.ts';
import { settingsOf } from '../../play/options-form.tsx';
import { isOwnGame } from '../languages.ts';

export const MAX_SEEDS = 1000;

/** What to play, as it stands in the form. */
export interface Choices {
  readonly seeds: string;
  readonly seat: number;
  readonly opponent: string;
  readonly options: Readonly<Record<string, string>>;
  /** Whether one turn may take the game's whole clock. */
  readonly isPatient: boolean;
}

/** With the usual one for any that is missing or no longer exists. */
export function choicesOf(game: Game, chosen: Partial<Choices>): Choices {
  const { seeds = '1..20', seat, opponent, options = {}, isPatient = false } = chosen;
  return {
    ...{ seeds, options, isPatient },
    seat: seat !== undefined && seat in game.seats ? seat : (game.decidingSeat ?? 0),
    opponent: (game.bots.find(({ name }) => name === opponent) ?? strongestBot(game)).name,
  };
}

/** Throws an InputError for what cannot be played. */
export function gamesOf(game: Game, { seeds: list, options }: Choices): { setup: Setup; seeds: bigint[] } {
  const listed = parseSeedList(list);
  if (listed.count > MAX_SEEDS) {
    throw new InputError(
      `the workbench plays at most ${formatNumber(MAX_SEEDS)} seeds; karst run plays more`,
    );
  }
  const seeds = [...listed];
  const repeated = seeds.find((seed, index) => seeds.indexOf(seed) < index);
  // It would count twice in a mean, and as two pieces of evidence in a comparison.
  if (repeated !== undefined) throw new InputError(`seed ${repeated} is listed more than once`);
  return { setup: checkPlayable(createSetup(game, settingsOf(game, options)), seeds[0]), seeds };
}

/** Those that were set, as `name=value`. */
export function optionsSet({ options }: Choices): string[] {
  return Object.entries(options).flatMap(([name, text]) => (text.trim() ? `${name}=${text.trim()}` : []));
}

/** As in "seeds 1..20, as detector against champion, n=5". */
export function describeChoices(game: Game, choices: Choices): string {
  const { seeds, seat, opponent } = choices;
  const sides = game.seats.length > 1 ? [`as ${game.seats[seat]?.name} against ${opponent}`] : [];
  return [`seeds ${seeds.trim()}`, ...sides, ...optionsSet(choices)].join(', ');
}

/** The command that plays the same games with the downloaded file. */
export function commandOf(game: Game, choices: Choices, fileName: string): string {
  const { seat, opponent, seeds } = choices;
  const word = (text: string): string => shellWord(text, 'any');
  return [
    `karst run ${isOwnGame(game) ? './' : ''}${game.id} --bot ${fileName} --seeds ${word(seeds.trim())}`,
    ...(game.seats.length > 1 ? [`--seat ${seat} --vs ${opponent}`] : []),
    ...optionsSet(choices).map((setting) => `--set ${word(setting)}`),
    '--jobs 1',
  ].join(' ');
}
