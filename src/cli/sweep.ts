import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { findingsOf } from '../arena/sweep/findings.ts';
import { parseGrid } from '../arena/sweep/grid.ts';
import { SweepPlay } from '../arena/sweep/play-sweep.ts';
import { prepareSweep } from '../arena/sweep/prepare-sweep.ts';
import { sweepSeeds } from '../arena/sweep/sweep-seeds.ts';
import { InputError, quote } from '../core/errors.ts';
import type { Game } from '../core/game.ts';
import { LIMITS } from '../core/limits.ts';
import { VERSION } from '../core/version.ts';
import { COMMAND_PREFIX } from '../programs/build/program-word.ts';
import { isBuiltIn } from '../referee/seat.ts';
import { loadGame } from '../system/known-games.ts';
import { notify } from '../system/notify.ts';
import { followBatches } from './batch-console.ts';
import { addFlags, BATCH_FLAGS, countFlag, type FlagValues, shared, whole, words } from './flags.ts';
import { debugSettingsFromFlags, requestFromFlags, seedsFromFlags, setupFromFlags } from './from-flags.ts';
import { printJson } from './report/json.ts';
import { commandForBest, sweepWarnings } from './report/sweep-advice.ts';
import { sweepCsv } from './report/sweep-csv.ts';
import { SweepProgress } from './report/sweep-progress.ts';
import { describeSweep } from './report/sweep-text.ts';

const USUAL_SEEDS = 500;

const FLAGS = {
  param: words(
    '--param <key=values>',
    'the values to try for a key of start.params: depth=1,2,4 or depth=1..5',
  ),
  count: countFlag(`the most seeds that a setting plays in the search (default: ${USUAL_SEEDS})`),
  fresh: whole(
    '--fresh <count>',
    'how many fresh seeds the best two then play (default: as many)',
    1,
    LIMITS.games,
  ),
  ...BATCH_FLAGS,
  ...shared('csv'),
};

type Flags = FlagValues<typeof FLAGS>;

export function define(command: Command): void {
  command.argument('<game>').argument('<bots...>', 'your bots, and any built-ins to measure them against');
  addFlags(command, FLAGS).action(sweep);
}

async function sweep(gameName: string, bots: string[], flags: Flags): Promise<void> {
  const setup = setupFromFlags(await loadGame(gameName), flags);
  const grid = parseGrid(flags.param ?? []);
  checkForStrays(setup.game, bots, grid.size > 0);
  const request = requestFromFlags(setup.game, [bots[0]!], { ...flags, param: undefined });
  const settings = {
    ...request.settings,
    ...debugSettingsFromFlags(setup.game, [...request.bots, ...bots], flags),
  };
  const prepared = await prepareSweep(setup, { ...request, settings }, bots, grid);
  const seeds = seedsFromFlags(flags, USUAL_SEEDS);
  const play = new SweepPlay(
    prepared,
    sweepSeeds(seeds, flags.fresh ?? seeds.count, prepared.settings.length),
  );
  const progress = new SweepProgress(play, flags);
  await followBatches(
    prepared.batch.settings,
    progress,
    (audience) => play.play(progress, audience),
    (_, isInterrupted) => {
      process.stderr.write(progress.end());
      report(play, flags, isInterrupted);
    },
  );
}

/** A list of values that the shell has split up arrives as more bots. */
function checkForStrays(game: Game, bots: readonly string[], hasParams: boolean): void {
  const isBot = (word: string): boolean =>
    isBuiltIn(game, word) || word.startsWith(COMMAND_PREFIX) || existsSync(word);
  const strays = bots.slice(1).filter((word) => !isBot(word));
  const pair = strays.find((word) => /^[^/\\]+=/.test(word));
  if (pair) throw new InputError(`${quote(pair)} is no bot; each KEY=VALUES needs --param before it`);
  const value = strays.find((word) => !/[/\\]|\.[a-z]/i.test(word));
  if (!hasParams || value === undefined) return;
  throw new InputError(
    `${quote(value)} is no bot, file or folder. If it is a value, put its list in quotes, as in --param "depth=1,2,4": a shell splits a list at a space, and PowerShell may at a comma`,
  );
}

function report(play: SweepPlay, flags: Flags, interrupted: boolean): void {
  const findings = findingsOf(play);
  const { game, options } = play.sweep.batch.setup;
  const command = commandForBest(play, findings, flags);
  if (flags.json) {
    const freshSeed = String(play.seeds.fresh[0]);
    const document = { karst: VERSION, game: game.id, options, ...findings, freshSeed, command };
    process.stdout.write(printJson({ ...document, ...(interrupted && { interrupted }) }));
  } else if (flags.csv) {
    process.stdout.write(sweepCsv(findings));
    if (interrupted) notify('Interrupted, so these results are partial.');
  } else {
    process.stdout.write(describeSweep(play.sweep, findings, command, interrupted));
  }
  for (const line of sweepWarnings(play.sweep, findings)) notify(line);
}
