import type { Command } from 'commander';
import type { BatchRequest } from '../arena/batch/batch.ts';
import { InputError } from '../core/errors.ts';
import type { Game } from '../core/game.ts';
import { strongestBot } from '../referee/seat.ts';
import type { SettingsFlags } from './flags.ts';
import { FLAGS, type SeedFlags, type SetupFlags, seatFromFlags, settingsFromFlags } from './flags.ts';

/** What `run` and `compare` share. */
export interface BatchFlags extends SetupFlags, SeedFlags, SettingsFlags {
  readonly seat?: string;
  readonly vs?: string;
  readonly swap?: boolean;
  readonly json?: boolean;
}

export function addBatchFlags(command: Command): Command {
  const { seed, seeds, set, map, rulesVersion, seat, vs, salt, timeLimit, memoryLimit, sandbox, jobs, json } =
    FLAGS;
  for (const flag of [seed, seeds, set, map, rulesVersion, seat, vs]) command.addOption(flag());
  command.option('--swap', 'two-seat games: play each seed both ways round');
  for (const flag of [salt, timeLimit, memoryLimit, sandbox, jobs, json]) command.addOption(flag());
  return command;
}

/** The request names a bot for every seat, the user's side first. */
export function requestFromFlags(game: Game, named: readonly string[], flags: BatchFlags): BatchRequest {
  const seat = seatFromFlags(game, flags);
  if (flags.vs !== undefined && named.length > 1) {
    throw new InputError('--vs names the opponent, so it goes with one --bot at most');
  }
  const bots = [...named];
  while (bots.length < game.seats.length)
    bots.push((bots.length === 1 && flags.vs) || strongestBot(game).name);
  return { bots, seat, swap: flags.swap, settings: settingsFromFlags(flags) };
}
