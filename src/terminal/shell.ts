import type { Game } from '../core/game.ts';
import { shellWord } from '../core/shell-words.ts';
import { printable } from '../core/text.ts';

/** A karst command that can be pasted into a shell. */
export function karstCommand(...args: readonly string[]): string {
  return printable(
    ['karst', ...args]
      .map((word) => shellWord(word, process.platform === 'win32' ? 'windows' : 'unix'))
      .join(' '),
  );
}

/** What stands for a game in a command. */
export function gameArgument({ id, source }: Game): string {
  return source?.path ?? id;
}

/** The command that shows a replay file of this game. */
export function replayCommand({ source }: Game, path: string): string {
  return karstCommand('replay', path, ...(source ? ['--game', source.path] : []));
}
