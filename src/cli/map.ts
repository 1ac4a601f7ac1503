import type { Command } from 'commander';
import { InputError, unknownChoice } from '../core/errors.ts';
import { loadGame } from '../system/known-games.ts';
import { addFlags, type FlagValues, shared, word } from './flags.ts';
import { seedsFromFlags, setupFromFlags } from './from-flags.ts';

const FLAGS = {
  ...shared('seed', 'set', 'rulesVersion'),
  phase: word('--phase <phase>', 'for cavern: find (the default) or scram'),
};

export function define(command: Command): void {
  addFlags(command.argument('<game>'), FLAGS).action(printMap);
}

async function printMap(gameName: string, flags: FlagValues<typeof FLAGS>): Promise<void> {
  const { game, options } = setupFromFlags(await loadGame(gameName), flags);
  if (!game.maps) throw new InputError(`${game.id} has no map: nothing in it is made from the seed`);
  const { parts } = game.maps;
  if (flags.phase !== undefined && parts.length === 1) {
    throw new InputError(`${game.id} has one map, so --phase does not apply`);
  }
  const part = flags.phase === undefined ? 0 : parts.indexOf(flags.phase.toLowerCase());
  if (part < 0) throw unknownChoice('phase', flags.phase!, parts);
  const [seed] = seedsFromFlags(flags, 1);
  process.stdout.write(game.maps.print(options, seed!)[part]!);
}
