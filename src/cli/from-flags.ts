// Where the shared flags are read. What comes of them goes down unchanged.

import { isatty } from 'node:tty';
import type { BatchRequest } from '../arena/batch/batch.ts';
import { underRules } from '../core/catalog.ts';
import { InputError } from '../core/errors.ts';
import type { Game } from '../core/game.ts';
import { LIMITS } from '../core/limits.ts';
import { optionsForPeople, parseOptions } from '../core/options.ts';
import { parseParams } from '../core/params.ts';
import { type Seeds, seedChain } from '../core/seeds.ts';
import type { RunSettings } from '../core/settings.ts';
import { checkConfinement } from '../programs/confinement.ts';
import { findSeat, isBuiltIn, strongestBot } from '../referee/seat.ts';
import { createSetup, type Setup } from '../referee/setup.ts';
import { readSourceFile } from '../system/files.ts';
import { notify } from '../system/notify.ts';
import { randomSeed } from '../system/secrets.ts';
import { newPromptAddress } from '../terminal/debug-prompt.ts';
import type { SharedFlags } from './flags.ts';

/** A flag that was not given has no key. */
export function settingsFromFlags(flags: SharedFlags): RunSettings {
  const { timeLimit: timeLimitMs, memoryLimit: memoryLimitMb, salt, sandbox, user, jobs } = flags;
  const settings: RunSettings = { timeLimitMs, memoryLimitMb, salt, sandbox, user, jobs };
  return Object.fromEntries(Object.entries(settings).filter(([, value]) => value !== undefined));
}

/** With the sandbox as the default. It is tried at once, so that the machine's fault is not a student's. */
export function confinedSettingsFromFlags(flags: SharedFlags): RunSettings {
  const sandbox = flags.sandbox !== false && flags.user === undefined;
  const settings = settingsFromFlags({ ...flags, sandbox });
  try {
    checkConfinement(settings);
  } catch (error) {
    if (error instanceof Error && settings.sandbox)
      error.message += '. Or do without it: --user NAME, or --no-sandbox for code that you trust';
    throw error;
  }
  return settings;
}

export function setupFromFlags(latest: Game, flags: SharedFlags, players: 'bots' | 'people' = 'bots'): Setup {
  const game = underRules(latest, flags.rulesVersion ?? latest.rulesVersion);
  const values = parseOptions(game, flags.set ?? []);
  const files = flags.map?.map((path) => readSourceFile(path, LIMITS.mapBytes, 'a map'));
  const setup = createSetup(game, players === 'people' ? optionsForPeople(game, values) : values, files);
  for (const line of setup.map?.warnings ?? []) notify(line);
  return setup;
}

/** The listed seeds, or the chain from `-s`. A first seed that was drawn at random is printed. */
export function seedsFromFlags({ seed, count, seeds }: SharedFlags, usualCount: number): Seeds {
  if (seeds && (seed !== undefined || count !== undefined)) {
    throw new InputError('--seeds lists every seed, so it goes without -s and -n');
  }
  if (seeds) return seeds;
  const first = seed ?? randomSeed();
  if (seed === undefined) notify(`seed ${first}`);
  return seedChain(first, count ?? usualCount);
}

/** Where the user's side sits. Also refuses `--seat` and `--vs` in a game for one. */
export function seatFromFlags(game: Game, { seat, vs }: SharedFlags): number {
  if (game.seats.length === 1 && (vs !== undefined || (seat ?? '0') !== '0')) {
    throw new InputError(
      `${game.id} has one seat, so ${vs === undefined ? '--seat' : '--vs'} does not apply`,
    );
  }
  return seat === undefined ? 0 : findSeat(game, seat);
}

/** The request names a bot for every seat, the user's side first. */
export function requestFromFlags(game: Game, named: readonly string[], flags: SharedFlags): BatchRequest {
  const seat = seatFromFlags(game, flags);
  if (flags.vs !== undefined && named.length > 1) {
    throw new InputError('--vs names the opponent, so it goes with one --bot at most');
  }
  const bots = [...named];
  while (bots.length < game.seats.length)
    bots.push((bots.length === 1 && flags.vs) || strongestBot(game).name);
  const settings = { ...settingsFromFlags(flags), ...debugSettingsFromFlags(game, bots, flags) };
  const params = flags.param && parseParams(flags.param);
  return { bots, seat, swap: flags.swap, params, ownBots: named.length, settings };
}

/** With no clock, a bot of the user's own may be in a debugger, which can follow only one game at a time. */
export function debugSettingsFromFlags(game: Game, bots: readonly string[], flags: SharedFlags): RunSettings {
  const hasOwnBot = bots.some((bot) => !isBuiltIn(game, bot));
  const { jobs = 1, inspectBrk } = flags;
  const isDebuggable = flags.timeLimit === 0 && !flags.sandbox && hasOwnBot;
  if (inspectBrk !== undefined && !(isDebuggable && jobs === 1))
    throw new InputError('--inspect-brk needs a bot of your own, no clock and one game at a time');
  if (!isDebuggable) return {};
  return {
    jobs,
    ...(jobs === 1 && isatty(0) && isatty(2) && { prompt: newPromptAddress() }),
    ...(inspectBrk !== undefined && { inspectPort: inspectBrk }),
  };
}
