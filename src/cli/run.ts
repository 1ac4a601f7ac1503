import type { Command } from 'commander';
import { prepareBatch } from '../arena/batch/batch.ts';
import { DEFAULT_PAR_TIME_MS } from '../arena/par.ts';
import { InputError, quote } from '../core/errors.ts';
import { LIMITS } from '../core/limits.ts';
import type { Setup } from '../referee/setup.ts';
import { makeFolder } from '../system/files.ts';
import { loadGame } from '../system/known-games.ts';
import {
  addFlags,
  BATCH_FLAGS,
  countFlag,
  type FlagValues,
  shared,
  toggle,
  whole,
  word,
  words,
} from './flags.ts';
import { requestFromFlags, seedsFromFlags, setupFromFlags } from './from-flags.ts';
import { flagsForRun, positionFromFlags } from './position.ts';
import { jsonReport, type Report, unlessEmpty } from './report/report.ts';
import { textReport } from './report/text.ts';
import { runBatch } from './run-batch.ts';

const ABOUT_PAR_TIME = `the time for each par (default: ${DEFAULT_PAR_TIME_MS})`;

const FLAGS = {
  bot: words('--bot <bot>', 'a built-in, a file, a folder or cmd:COMMAND; once for each seat'),
  count: countFlag('how many seeds to play (default: 1)'),
  ...BATCH_FLAGS,
  ...shared('param', 'inspectBrk'),
  ...shared('from', 'turn'),
  allTunnels: toggle('--all-tunnels', 'dig: try a Detector on every legal tunnel of a small setting'),
  ...shared('csv'),
  quiet: toggle('-q, --quiet', 'give only the summary'),
  log: toggle('--log', "show the bots' stderr, and put it in the replays"),
  replays: word('--replays <dir>', 'write a replay of each game, and of its par'),
  par: toggle('--par', 'work out the best possible play, and how near the bot came'),
  parTime: whole('--par-time <ms>', ABOUT_PAR_TIME, 0, LIMITS.parTimeMs).implies({ par: true }),
  review: toggle('--review', 'add up which kinds of mistake cost how much').conflicts('allTunnels'),
  watch: toggle('--watch', 'animate the games').conflicts(['json', 'csv']),
  web: toggle('--web', 'watch in the browser').implies({ watch: true }).conflicts(['json', 'csv']),
};

export type RunFlags = FlagValues<typeof FLAGS>;

export function define(command: Command): void {
  addFlags(command.argument('<game>').allowExcessArguments(), FLAGS).action(run);
}

async function run(gameName: string, given: RunFlags, { args: [, stray] }: Command): Promise<void> {
  if (stray !== undefined) throw new InputError(`unexpected ${quote(stray)}; a bot needs --bot before it`);
  const game = await loadGame(gameName);
  const position = positionFromFlags(game, given);
  if (given.allTunnels) return (await import('./all-tunnels.ts')).runAllTunnels(game, given);
  const flags = position ? { ...given, ...flagsForRun(position, given) } : given;
  const setup = position?.match.setup ?? setupFromFlags(game, flags);
  const request = {
    ...requestFromFlags(setup.game, flags.bot ?? [], flags),
    review: flags.review,
    from: position?.match.actions,
  };
  const parTimeMs = flags.par ? (flags.parTime ?? DEFAULT_PAR_TIME_MS) : undefined;
  const wants = {
    result: !flags.quiet,
    replay: flags.watch || flags.replays !== undefined,
    logs: flags.log,
    parTimeMs,
  };
  const batch = await prepareBatch(setup, { ...request, wants });
  // Before a seed is printed, so that a wrong call gets one line.
  if (flags.replays !== undefined) makeFolder(flags.replays);
  const report = await reportFor(setup, flags);
  await runBatch(batch, seedsFromFlags(flags, 1), request.bots, flags, report);
}

async function reportFor(setup: Setup, { json, csv, quiet }: RunFlags): Promise<Report> {
  if (json) return jsonReport(setup, !quiet);
  if (!csv) return unlessEmpty(textReport(setup));
  const report = (await import('./report/csv.ts')).csvReport();
  // A row for the bot would stand where a script expects games.
  return quiet ? report : unlessEmpty(report);
}
