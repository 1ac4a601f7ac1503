import { type Batch, type PlayedSeed, playBatch } from '../arena/batch/batch.ts';
import { BatchSummary } from '../arena/batch/summary.ts';
import { InputError } from '../core/errors.ts';
import type { Seeds } from '../core/seeds.ts';
import { labelOf, withPath } from '../programs/bot-name.ts';
import type { Replay } from '../referee/replay.ts';
import { Timeline } from '../referee/timeline.ts';
import { Progress } from '../terminal/progress.ts';
import type { GameToWatch } from '../terminal/watch.ts';
import { type BatchConsole, followBatches } from './batch-console.ts';
import type { SharedFlags } from './flags.ts';
import { Diagnostics, interruptedNotice } from './report/diagnostics.ts';
import { ReplayFolder } from './report/replay-folder.ts';
import type { Report } from './report/report.ts';
import { showReplays } from './show-replays.ts';

/** They are all held in memory until the batch ends. */
const MOST_GAMES_TO_WATCH = 1000;

interface OutputFlags extends SharedFlags {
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
  const diagnostics = new Diagnostics(batch, specs, flags);
  const summary = new BatchSummary(batch);
  const toWatch: GameToWatch[] = [];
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
        for (const { suffix, replay, ...reviewing } of replaysOf(batch, played, report)) {
          if (flags.watch) toWatch.push({ timeline: new Timeline(replay, batch.setup), ...reviewing });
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
  if (flags.watch) await showReplays(toWatch, flags);
}

interface KeptReplay extends Omit<GameToWatch, 'timeline'> {
  readonly replay: Replay;
  /** The end of its file's name. */
  readonly suffix: string;
}

function* replaysOf(
  { lineups, reviewedBots }: Batch,
  { games }: PlayedSeed,
  report: Report,
): Generator<KeptReplay> {
  for (const [lineup, { result, replay, parReplay }] of games.entries()) {
    if (report.keepsReplay?.(result!) === false) continue;
    // The first bot's, wherever it sat.
    const reviewSeat = reviewedBots ? lineups[lineup]!.indexOf(0) : undefined;
    const review = reviewSeat === undefined ? undefined : result!.seats[reviewSeat]!.review;
    yield { replay: replay!, suffix: lineup === 0 ? '' : '-swapped', reviewSeat, review };
    if (parReplay) yield { replay: parReplay, suffix: '-par', reviewSeat };
  }
}
