import { type Batch, type PlayedSeed, playBatch } from '../arena/batch/batch.ts';
import { BatchSummary } from '../arena/batch/summary.ts';
import { InputError } from '../core/errors.ts';
import type { Seeds } from '../core/seeds.ts';
import { labelOf, withPath } from '../programs/bot-name.ts';
import type { Replay } from '../referee/replay.ts';
import { Timeline } from '../referee/timeline.ts';
import { makeFolder } from '../system/files.ts';
import { Progress } from '../terminal/progress.ts';
import { type BatchConsole, followBatches } from './batch-console.ts';
import type { SharedFlags } from './flags.ts';
import { Diagnostics, interruptedNotice } from './report/diagnostics.ts';
import { ReplayFolder } from './report/replay-folder.ts';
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

  async function play(audience: BatchConsole): Promise<number> {
    const folder =
      flags.replays !== undefined && new ReplayFolder(flags.replays, (line) => audience.say(line));
    let finished = 0;
    for await (const chunk of playBatch(batch, seeds, audience)) {
      let [results, remarks, count] = ['', '', 0];
      for (const played of chunk) {
        summary.add(played);
        count += played.games.length;
        if (!flags.quiet) for (const { result } of played.games) results += report.game(result!);
        remarks += diagnostics.seed(played.games);
        if (batch.wants.logs) await audience.logPrinted(played.seed);
        if (!batch.wants.replay) continue;
        for (const [suffix, replay] of replaysOf(played, report)) {
          if (flags.watch) toWatch.push(new Timeline(replay, batch.setup));
          if (folder) folder.write(replay, flags.from === undefined ? suffix : `${suffix}-played-on`);
        }
      }
      finished += count;
      progress.advance(count);
      await audience.print(results, remarks);
    }
    return finished;
  }

  await followBatches(batch.settings, progress, play, (finished) => {
    const isText = !flags.json && !flags.csv;
    const isPartial = finished < games;
    const summaries = summary.summaries().map((figures, bot) => withPath(figures, batch.bots[bot]!));
    const shown = isText ? summaries.map((figures) => ({ ...figures, bot: labelOf(figures) })) : summaries;
    process.stderr.write(diagnostics.end());

    process.stdout.write(report.end(shown, isPartial));
    if (isText && batch.reviewedBots) process.stdout.write(diagnostics.reviewAdvice(summaries));
    if (isPartial)
      (isText ? process.stdout : process.stderr).write(interruptedNotice(finished, games, 'game'));
  });
  if (flags.watch)
    await showReplays(toWatch, {
      web: flags.web,
      reviewSeat: batch.reviewedBots && batch.lineups[0]!.indexOf(0),
    });
}

/** Each with the end of its file's name. */
function* replaysOf({ games }: PlayedSeed, report: Report): Generator<readonly [string, Replay]> {
  for (const [lineup, { result, replay, parReplay }] of games.entries()) {
    if (report.keepsReplay?.(result!) === false) continue;
    yield [lineup === 0 ? '' : '-swapped', replay!];
    if (parReplay) yield ['-par', parReplay];
  }
}
