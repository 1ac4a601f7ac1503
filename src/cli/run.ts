import { once } from 'node:events';
import { join } from 'node:path';
import { type Command, Option } from 'commander';
import type { PlayedSeed } from '../arena/batch/batch.ts';
import { playBatch, prepareBatch } from '../arena/batch/batch.ts';
import { BatchSummary } from '../arena/batch/summary.ts';
import { DEFAULT_PAR_TIME_MS } from '../arena/par.ts';
import { InputError, quote } from '../core/errors.ts';
import { LIMITS } from '../core/limits.ts';
import { printReplay, type Replay } from '../referee/replay.ts';
import type { Setup } from '../referee/setup.ts';
import { Timeline } from '../referee/timeline.ts';
import { makeFolder, writeTextFile } from '../system/files.ts';
import { loadGame } from '../system/known-games.ts';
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

async function run(gameName: string, flags: RunFlags, { args: [, stray] }: Command): Promise<void> {
  if (stray !== undefined) throw new InputError(`unexpected ${quote(stray)}; a bot needs --bot before it`);
  const setup = setupFromFlags(await loadGame(gameName), flags);
  const request = requestFromFlags(setup.game, flags.bot ?? [], flags);
  const parTimeMs = flags.par ? (flags.parTime ?? DEFAULT_PAR_TIME_MS) : undefined;
  const wants = {
    result: !flags.quiet,
    replay: flags.watch || flags.replays !== undefined,
    logs: flags.log,
    parTimeMs,
  };
  const batch = await prepareBatch(setup, { ...request, wants });
  if (flags.replays !== undefined) makeFolder(flags.replays);
  const seeds = seedsFromFlags(flags, 1);
  const games = seeds.count * batch.lineups.length;
  if (flags.watch && games > MOST_GAMES_TO_WATCH) {
    throw new InputError(`--watch shows at most ${MOST_GAMES_TO_WATCH} games; keep more with --replays`);
  }

  const report = await reportFor(setup, flags);
  const diagnostics = new Diagnostics(batch, request.bots, flags);
  const summary = new BatchSummary(batch);
  const toWatch: Timeline[] = [];
  const progress = new Progress(games, 'games');
  try {
    for await (const chunk of playBatch(batch, seeds)) {
      let [results, remarks] = ['', ''];
      for (const played of chunk) {
        summary.add(played);
        if (!flags.quiet) for (const { result } of played.games) results += report.game(result!);
        remarks += diagnostics.seed(played.games);
        if (!wants.replay) continue;
        for (const [suffix, replay] of replaysOf(played)) {
          if (flags.watch) toWatch.push(new Timeline(replay, setup));
          if (flags.replays === undefined) continue;
          writeTextFile(
            join(flags.replays, `${replay.game}-${replay.seed}${suffix}.json`),
            printReplay(replay),
          );
        }
      }
      progress.print(process.stdout, results);
      progress.print(process.stderr, remarks);
      progress.advance(chunk.length * batch.lineups.length);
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

/** Each with the end of its file's name. */
function* replaysOf({ games }: PlayedSeed): Generator<readonly [string, Replay]> {
  for (const [lineup, { replay, parReplay }] of games.entries()) {
    yield [lineup === 0 ? '' : '-swapped', replay!];
    if (parReplay) yield ['-par', parReplay];
  }
}
