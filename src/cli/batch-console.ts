import { setMaxListeners } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import { type BatchAudience, type News, type Silence, untilStopped } from '../arena/audience.ts';
import { SILENCE_MS } from '../arena/game-watch.ts';
import type { RunSettings } from '../core/settings.ts';
import { printable } from '../core/text.ts';
import { DebugPrompt } from '../terminal/debug-prompt.ts';
import type { Progress } from '../terminal/progress.ts';
import { drained, interrupt, whileInterruptible } from '../terminal/signals.ts';
import { silenceNotice } from './report/diagnostics.ts';
import { LiveLog } from './report/live-log.ts';

/** A progress bar, or whatever else keeps a line of the terminal. */
export type Bar = Pick<Progress, 'print' | 'stop'> & Partial<Pick<Progress, 'start'>>;

/** So that the bar does not flash between two steps of a debugger. */
const BAR_AGAIN_MS = 1000;

/**
 * Gives `play` an audience for its batches, and then has `conclude` print what came of them. At Ctrl-C the batch in
 * hand ends, `conclude` is told so, and the process ends by that signal once its output is written.
 */
export function followBatches<Result>(
  settings: RunSettings,
  bar: Bar,
  play: (audience: BatchConsole) => Promise<Result>,
  conclude: (result: Result, isInterrupted: boolean) => void,
): Promise<void> {
  return whileInterruptible(async (signal) => {
    const audience = new BatchConsole(settings, bar, signal);
    conclude(await play(audience).finally(() => audience.close()), signal.aborted);
  });
}

/** Shares the terminal between the bar, the results, the bots' logs and a debugger's prompt. */
export class BatchConsole implements BatchAudience {
  private readonly log = new LiveLog({
    write: (text) => this.bar.print(process.stderr, text),
    drained: () => drained(process.stderr),
  });
  private readonly prompt: DebugPrompt | undefined;
  private readonly silent = new Set<string>();
  private barAgain: NodeJS.Timeout | undefined;
  private isClosed = false;

  constructor(
    private readonly settings: RunSettings,
    private readonly bar: Bar,
    readonly signal: AbortSignal,
  ) {
    // Each game in hand listens.
    setMaxListeners(0, signal);
    if (settings.prompt === undefined) return;
    this.prompt = new DebugPrompt(settings.prompt, {
      onStop: async () => {
        clearTimeout(this.barAgain);
        bar.stop();
        await this.logPrinted();
      },
      onGo: () => {
        if (!this.isClosed) this.barAgain = setTimeout(() => bar.start?.(), BAR_AGAIN_MS);
      },
      onQuit: interrupt,
    });
  }

  get isDebugging(): boolean {
    return (
      this.prompt?.leftAt !== undefined || this.settings.inspectPort !== undefined || this.silent.size > 0
    );
  }

  hear(news: News): void {
    if (this.isClosed) return;
    if (news.kind === 'log') this.log.add(news);
    else this.noteSilence(news);
  }

  private noteSilence(news: Silence): void {
    const { isInUse, leftAt = -Infinity } = this.prompt ?? {};
    const isExpected =
      isInUse || performance.now() - leftAt < SILENCE_MS || this.settings.inspectPort !== undefined;
    if (isExpected || this.silent.has(news.bot)) return;
    this.silent.add(news.bot);
    this.bar.print(process.stderr, silenceNotice(news));
  }

  say(line: string): void {
    this.bar.print(process.stderr, `${printable(line)}\n`);
  }

  async caughtUp(): Promise<void> {
    // The results of the game before come first.
    await setImmediate();
    await this.unlessStopped(this.log.caughtUp());
  }

  /** Waits until all that was logged is printed: in the games of one seed, or in all. */
  async logPrinted(seed?: bigint): Promise<void> {
    this.log.finishLines(seed?.toString());
    await this.unlessStopped(this.log.caughtUp());
  }

  /** Prints, and waits for a slow reader. */
  async print(results: string, remarks: string): Promise<void> {
    this.bar.print(process.stdout, results);
    this.bar.print(process.stderr, remarks);
    await this.unlessStopped(drained(process.stdout));
  }

  close(): void {
    this.isClosed = true;
    clearTimeout(this.barAgain);
    if (this.prompt?.isInUse) process.stderr.write('\n');
    this.prompt?.close();
    this.log.close();
    this.bar.stop();
  }

  private unlessStopped(wait: Promise<unknown> | undefined): Promise<unknown> | undefined {
    return wait && untilStopped(wait, this.signal, () => {});
  }
}
