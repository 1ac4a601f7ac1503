// The commands on a student's page. They name none of the teacher's folders, and nothing of a secret test's seeds.

import { basename, resolve } from 'node:path';
import type { Game } from '../../../core/game.ts';
import { type OptionValues, resolveOptions } from '../../../core/options.ts';
import { flagWords as flag, shellWord } from '../../../core/shell-words.ts';
import { SANDBOX } from '../../../programs/build/sandbox.ts';
import { canonicalJson } from '../../../referee/replay.ts';
import { isBuiltIn } from '../../../referee/seat.ts';
import { ownSeat, type TestGame } from '../measures.ts';
import type { Marking } from '../request.ts';
import { type MarkingTest, optionPairs } from '../tests.ts';

type Rules = Pick<Marking, 'game' | 'rubric' | 'settings'>;

const fromHere = (path: string): string => `./${basename(resolve(path))}`;

/** A teacher's own game, map or opponent is looked for beside the bot's folder, so that it is no part of the bot. */
const beside = (path: string): string => `.${fromHere(path)}`;

function run({ game, rubric }: Rules, words: readonly string[]): string {
  const named = game.source ? beside(game.source.path) : game.id;
  return ['karst', 'run', named, ...words, ...flag('--rules-version', rubric.rulesVersion)]
    .map((word) => shellWord(word, 'any'))
    .join(' ');
}

/** `entry` is the submission's one file, or empty for a folder. */
const botAt = (entry: string): string => (entry === '' ? '.' : fromHere(entry));

function opponentOf({ setup, opponent }: MarkingTest): string | undefined {
  if (opponent === undefined || isBuiltIn(setup.game, opponent)) return opponent;
  return opponent.startsWith('cmd:') ? '../opponent' : beside(opponent);
}

function conditionsOf({ setup, mapPaths, settings }: MarkingTest): string[] {
  return [
    ...flag('--set', optionPairs(changedOptions(setup.game, { ...setup.options }))),
    ...flag('--map', mapPaths.map(beside)),
    ...flag('--time-limit', settings.timeLimitMs),
  ];
}

/** All of them, where a default follows from another option. */
function changedOptions(game: Game, options: OptionValues): OptionValues {
  const defaults: OptionValues = { ...resolveOptions(game) };
  const changed = Object.fromEntries(
    Object.entries(options).filter(([key, value]) => canonicalJson(value) !== canonicalJson(defaults[key])),
  );
  try {
    return canonicalJson(resolveOptions(game, changed)) === canonicalJson(options) ? changed : options;
  } catch {
    return options;
  }
}

/** A salt from the command line is also that of the secret tests. Each test's own tells nothing of another's. */
export const isSaltSecret = ({ settings, tests }: Pick<Marking, 'settings' | 'tests'>): boolean =>
  settings.salt !== undefined && tests.some(({ isOpen }) => !isOpen);

/** Plays one game of an open test again. */
export function commandToRepeat(marking: Marking, entry: string, test: MarkingTest, game: TestGame): string {
  const opponent = opponentOf(test);
  const bots = opponent === undefined ? [botAt(entry)] : [opponent, opponent].with(game.seat, botAt(entry));
  // Only where it matters, since the flag works on Linux alone.
  const isOfMemory = ownSeat(game).status === 'memory';
  return run(marking, [
    ...[...flag('--bot', bots), '-s', game.result.seed, ...conditionsOf(test)],
    ...flag('--salt', isSaltSecret(marking) ? undefined : test.settings.salt),
    ...flag(
      '--memory-limit',
      isOfMemory ? (test.settings.memoryLimitMb ?? SANDBOX.memoryLimitMb) : undefined,
    ),
    '--log',
  ]);
}

/** Plays as many games like a secret test's, on seeds of its own. */
export function commandToPractise(rules: Rules, entry: string, test: MarkingTest): string {
  const { seats, seeds, measure } = test;
  const opponent = opponentOf(test);
  const seating = seats.length > 1 ? ['--swap'] : flag('--seat', seats[0]);
  return run(rules, [
    ...['--bot', botAt(entry), ...(opponent === undefined ? [] : ['--vs', opponent, ...seating])],
    ...['-n', String(seeds.length), ...conditionsOf(test), ...(measure.needsPar ? ['--par'] : [])],
  ]);
}

export const commandToBuild = (rules: Rules, entry: string): string => run(rules, ['--bot', botAt(entry)]);

/** What those commands need that only the teacher has. */
export function teachersFiles(test: MarkingTest): string[] {
  const { setup, mapPaths } = test;
  const paths = [...(setup.game.source ? [setup.game.source.path] : []), ...mapPaths].map(beside);
  return [...paths, opponentOf(test) ?? '']
    .filter((path) => path.startsWith('../'))
    .map((path) => path.slice(3));
}
