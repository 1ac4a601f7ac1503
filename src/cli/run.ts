import { once } from 'node:events';
import { join } from 'node:path';
import { type Command, Option } from 'commander';
import { playBatch } from '../arena/batch/batch.ts';
import type { PlayedGame } from '../arena/batch/plan.ts';
import { planBatch } from '../arena/batch/request.ts';
import { BatchSummary } from '../arena/batch/summary.ts';
import { DEFAULT_PAR_TIME_MS } from '../arena/par.ts';
import { InputError, quote } from '../core/errors.ts';
import { LIMITS } from '../core/limits.ts';
import { printReplay, type Replay } from '../referee/replay.ts';
import type { Setup } from '../referee/setup.ts';
import { makeFolder, writeTextFile } from '../system/files.ts';
import { Progress } from '../terminal/progress.ts';
import { addBatchFlags, type BatchFlags, requestFromFlags } from './batch-flags.ts';
import { FLAGS, repeatable, seedsFromFlags, setupFromFlags, wholeNumber } from './flags.ts';
import { Diagnostics } from './report/diagnostics.ts';
import type { Report } from './report/report.ts';
import { showReplays } from './show-replays.ts';

interface RunFlags extends BatchFlags {
  readonly bot?: readonly string[];
  readonly par?: boolean;
  readonly parTime?: number;
  readonly watch?: boolean;
  readonly web?: boolean;
  readonly replays?: string;
  readonly log?: boolean;
  readonly quiet?: boolean;
  readonly csv?: boolean;
}

/** They are all held in memory until the batch ends. */
const MOST_GAMES_TO_WATCH = 1000;

export function define(command: Command): void {
  command
    .argument('<game>')
    .allowExcessArguments()
    .addOption(repeatable('--bot <bot>', 'a built-in, a file, a folder or cmd:COMMAND; once for each seat'))
    .addOption(FLAGS.count('how many seeds to play (default: 1)'));
  addBatchFlags(command)
    .addOption(FLAGS.csv())
    .option('-q, --quiet', 'give only the summary')
    .option('--log', "show the bots' stderr, and put it in the replays")
    .option('--replays <dir>', 'write a replay of each game, and of its par')
    .option('--par', 'work out the best possible play, and how near the bot came')
    .addOption(
      new Option('--par-time <ms>', `the time for each par (default: ${DEFAULT_PAR_TIME_MS})`)
        .argParser(wholeNumber('--par-time', 0, LIMITS.parTimeMs))
        .implies({ par: true }),
    )
    .addOption(new Option('--watch', 'animate the games').conflicts(['json', 'csv']))
    .addOption(
      new Option('--web', 'watch in the browser').implies({ watch: true }).conflicts(['json', 'csv']),
    )
    .action(run);
}

async function run(gameId: string, flags: RunFlags, { args: [, stray] }: Command): Promise<void> {
  if (stray !== undefined) throw new InputError(`unexpected ${quote(stray)}; a bot needs --bot before it`);
  const setup = setupFromFlags(gameId, flags);
  const request = requestFromFlags(setup.game, flags.bot ?? [], flags);
  const plan = await planBatch(setup, {
    ...request,
    parTimeMs: flags.par ? (flags.parTime ?? DEFAULT_PAR_TIME_MS) : undefined,
    keep: { results: !flags.quiet, replays: flags.watch || flags.replays !== undefined, logs: flags.log },
  });
  if (flags.replays !== undefined) makeFolder(flags.replays);
  const seeds = seedsFromFlags(flags, 1);
  const games = seeds.count * plan.lineups.length;
  if (flags.watch && games > MOST_GAMES_TO_WATCH) {
    throw new InputError(`--watch shows at most ${MOST_GAMES_TO_WATCH} games; keep more with --replays`);
  }

  const report = await reportFor(setup, flags);
  const diagnostics = new Diagnostics(setup.game.id, request.bots, plan.lineups, flags);
  const summary = new BatchSummary(setup.game, plan);
  const toWatch: Replay[] = [];
  const progress = new Progress(games, 'games');
  try {
    for await (const chunk of playBatch(plan, seeds, flags.jobs)) {
      summary.add(chunk);
      if (flags.replays !== undefined) for (const game of chunk.games) writeReplays(flags.replays, game);
      if (flags.watch)
        toWatch.push(...chunk.games.flatMap(({ replay, parReplay }) => [replay!, parReplay ?? []].flat()));
      if (!flags.quiet) progress.print(process.stdout, chunk.games.map(report.game).join(''));
      progress.print(process.stderr, chunk.games.map((game) => diagnostics.game(game)).join(''));
      progress.advance(chunk.seeds.length * plan.lineups.length);
      if (process.stdout.writableNeedDrain) await once(process.stdout, 'drain');
    }
  } finally {
    progress.stop();
  }
  process.stderr.write(diagnostics.end());
  process.stdout.write(report.end(summary.summaries()));
  if (flags.watch) await showReplays(toWatch, flags);
}

async function reportFor(setup: Setup, { json, csv }: RunFlags): Promise<Report> {
  if (json) return (await import('./report/json.ts')).jsonReport(setup);
  if (csv) return (await import('./report/csv.ts')).csvReport();
  return (await import('./report/text.ts')).textReport(setup);
}

function writeReplays(folder: string, { lineup, replay, parReplay }: PlayedGame): void {
  const write = (game: Replay, suffix: string): void =>
    writeTextFile(join(folder, `${game.game}-${game.seed}${suffix}.json`), printReplay(game));
  if (replay) write(replay, lineup === 0 ? '' : '-swapped');
  if (parReplay) write(parReplay, '-par');
}
