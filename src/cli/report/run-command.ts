import type { Game } from '../../core/game.ts';
import { flagWords as flag } from '../../core/shell-words.ts';
import { gameArgument, karstCommand } from '../../terminal/shell.ts';
import type { SharedFlags } from '../flags.ts';

/** The `karst run` that plays under the same conditions. `who` names the bots and seeds, and `last` ends it. */
export function runCommand(game: Game, who: readonly string[], flags: SharedFlags, last: string): string {
  const { set, map, rulesVersion, salt, timeLimit, memoryLimit, sandbox } = flags;
  return karstCommand(
    ...['run', gameArgument(game), ...who, ...flag('--set', set), ...flag('--map', map)],
    ...[...flag('--rules-version', rulesVersion), ...flag('--salt', salt)],
    ...[...flag('--time-limit', timeLimit), ...flag('--memory-limit', memoryLimit)],
    ...(sandbox ? ['--sandbox', last] : [last]),
  );
}
