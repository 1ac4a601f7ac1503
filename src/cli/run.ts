import { once } from 'node:events';
import { join } from 'node:path';
import type { Command } from 'commander';
import { type PlayedSeed, playBatch, prepareBatch } from '../arena/batch/batch.ts';
import { BatchSummary } from '../arena/batch/summary.ts';
import { DEFAULT_PAR_TIME_MS } from '../arena/par.ts';
import { InputError, quote } from '../core/errors.ts';
import { LIMITS } from '../core/limits.ts';
import { printReplay, type Replay } from '../referee/replay.ts';
import { Timeline } from '../referee/timeline.ts';
import { makeFolder, writeFile } from '../system/files.ts';
import { loadGame } from '../system/known-games.ts';
import { Progress } from '../terminal/progress.ts';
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
import { Diagnostics } from './report/diagnostics.ts';
import { jsonReport } from './report/report.ts';
import { textReport } from './report/text.ts';
import { showReplays } from './show-replays.ts';

/** They are all held in memory until the batch ends. */
const MOST_GAMES_TO_WATCH = 1000;
const ABOUT_PAR_TIME = `the time for each par (default: ${DEFAULT_PAR_TIME_MS})`;

const FLAGS = {
  bot: words('--bot <bot>', 'a built-in, a file, a folder or cmd:COMMAND; once for each seat'),
  count: countFlag('how many seeds to play (default: 1)'),
  ...BATCH_FLAGS,
  ...shared('csv'),
  quiet: toggle('-q, --quiet', 'give only the summary'),
  log: toggle('--log', "show the bots' stderr, and put it in the replays"),
  replays: word('--replays <dir>', 'write a replay of each game, and of its par'),
  par: toggle('--par', 'work out the best possible play, and how near the bot came'),
  parTime: whole('--par-time <ms>', ABOUT_PAR_TIME, 0, LIMITS.parTimeMs).implies({ par: true }),
  watch: toggle('--watch', 'animate the games').conflicts(['json', 'csv']),
  web: toggle('--web', 'watch in the browser').implies({ watch: true }).conflicts(['json', 'csv']),
};

type Flags = FlagValues<typeof FLAGS>;

export function define(command: Command): void {
  addFlags(command.argument('<game>').allowExcessArguments(), FLAGS).action(run);
}

async function run(gameName: string, flags: Flags, { args: [, stray] }: Command): Promise<void> {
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

  const report = flags.csv
    ? (await import('./report/csv.ts')).csvReport()
    : (flags.json ? jsonReport : textReport)(setup);
  const diagnostics = new Diagnostics(batch, request.bots, flags);
  const summary = new BatchSummary(batch);
  const toWatch: Timeline[] = [];
  const progress = new Progress(games, 'games');
  try {
    for await (const chunk of playBatch(batch, seeds)) {
      let [results, remarks, count] = ['', '', 0];
      for (const played of chunk) {
        summary.add(played);
        count += played.games.length;
        if (!flags.quiet) for (const { result } of played.games) results += report.game(result!);
        remarks += diagnostics.seed(played.games);
        if (!wants.replay) continue;
        for (const [suffix, replay] of replaysOf(played)) {
          if (flags.watch) toWatch.push(new Timeline(replay, setup));
          if (flags.replays === undefined) continue;
          writeFile(join(flags.replays, `${replay.game}-${replay.seed}${suffix}.json`), printReplay(replay));
        }
      }
      progress.print(process.stdout, results);
      progress.print(process.stderr, remarks);
      progress.advance(count);
      if (process.stdout.writableNeedDrain) await once(process.stdout, 'drain');
    }
  } finally {
    progress.stop();
  }
  process.stderr.write(diagnostics.end());
  process.stdout.write(report.end(summary.summaries()));
  if (flags.watch) await showReplays(toWatch, flags);
}

/** Each with the end of its file's name. */
function* replaysOf({ games }: PlayedSeed): Generator<readonly [string, Replay]> {
  for (const [lineup, { replay, parReplay }] of games.entries()) {
    yield [lineup === 0 ? '' : '-swapped', replay!];
    if (parReplay) yield ['-par', parReplay];
  }
}
