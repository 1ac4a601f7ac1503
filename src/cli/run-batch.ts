import { once } from 'node:events';
import { join } from 'node:path';
import { type Batch, type PlayedSeed, playBatch } from '../arena/batch/batch.ts';
import { BatchSummary } from '../arena/batch/summary.ts';
import { InputError } from '../core/errors.ts';
import type { Seeds } from '../core/seeds.ts';
import { printReplay, type Replay } from '../referee/replay.ts';
import { Timeline } from '../referee/timeline.ts';
import { makeFolder, writeFile } from '../system/files.ts';
import { Progress } from '../terminal/progress.ts';
import type { SharedFlags } from './flags.ts';
import { Diagnostics } from './report/diagnostics.ts';
import type { Report } from './report/report.ts';
import { showReplays } from './show-replays.ts';

/** They are all held in memory until the batch ends. */
const MOST_GAMES_TO_WATCH = 1000;

export interface OutputFlags extends SharedFlags {
  readonly quiet?: boolean;
  readonly replays?: string;
  readonly watch?: boolean;
  readonly web?: boolean;
}

/** Plays a batch for a command: its progress, logs, forfeits and replays. `specs` are its bots as typed. */
export async function runBatch(
  batch: Batch,
  seeds: Seeds,
  specs: readonly string[],
  flags: OutputFlags,
  report: Report,
): Promise<void> {
  const games = seeds.count * batch.lineups.length;
  if (flags.watch && games > MOST_GAMES_TO_WATCH) {
    throw new InputError(`--watch shows at most ${MOST_GAMES_TO_WATCH} games; keep more with --replays`);
  }
  if (flags.replays !== undefined) makeFolder(flags.replays);
  const diagnostics = new Diagnostics(batch, specs, flags);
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
        if (!batch.wants.replay) continue;
        for (const [suffix, replay] of replaysOf(played)) {
          if (flags.watch) toWatch.push(new Timeline(replay, batch.setup));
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
