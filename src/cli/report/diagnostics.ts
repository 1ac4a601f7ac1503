import type { Silence } from '../../arena/audience.ts';
import type { Batch, Lineup } from '../../arena/batch/batch.ts';
import type { BotSummary } from '../../arena/batch/summary.ts';
import type { Played } from '../../arena/executor.ts';
import { printParams } from '../../core/params.ts';
import { flagWords as flag } from '../../core/shell-words.ts';
import { formatNumber, plural, printable, printableLines } from '../../core/text.ts';
import type { GameResult, SeatResult } from '../../referee/results.ts';
import type { SharedFlags } from '../flags.ts';
import { runCommand } from './run-command.ts';

/** A bot that fails on every seed would otherwise bury the results. */
const FORFEITS_SHOWN = 20;
const STDERR_LINES_SHOWN = 20;
const LACKS_KARST_PY = '  it needs karst.py beside it, which `karst new GAME DIR --lang python` writes\n';

/** What goes to stderr during a batch: why a bot forfeited. */
export class Diagnostics {
  private forfeits = 0;
  private lastStderr: string | undefined;

  /** `specs` are the batch's bots as they were typed. */
  constructor(
    private readonly batch: Batch,
    private readonly specs: readonly string[],
    private readonly flags: SharedFlags & { readonly watch?: boolean },
  ) {}

  /** `games` are one seed's, by lineup. */
  seed(games: readonly Played[]): string {
    let text = '';
    for (const [lineup, { result, logs }] of games.entries())
      if (result) text += this.game(lineup, result, logs);
    return text;
  }

  private game(lineup: number, result: GameResult, logs: Played['logs']): string {
    const forfeit = result.seats.find(({ status }) => status !== 'ok');
    const isShown = forfeit && ++this.forfeits <= FORFEITS_SHOWN;
    return isShown ? this.forfeit(lineup, result, forfeit, logs !== undefined) : '';
  }

  end(): string {
    const unshown = this.forfeits - FORFEITS_SHOWN;
    return unshown > 0
      ? `${plural(unshown, 'more forfeit')} not shown; \`karst run --json\` has every one.\n`
      : '';
  }

  /** How to see the worst turn of the costliest kind of mistake on its board. */
  reviewAdvice(summaries: readonly BotSummary[]): string {
    const { setup, lineups } = this.batch;
    const worst = summaries[0]!.review?.[0]?.kinds[0]?.worst;
    if (!worst || this.flags.watch) return '';
    const lineup = lineups.find((seats) => seats[worst.seat] === 0)!;
    const who = this.botFlags(lineup, lineup.length > 1 ? worst.seat : undefined);
    const command = runCommand(
      setup.game,
      [...who, ...this.where(worst.seed), '--review'],
      this.flags,
      '--watch',
    );
    return `\nTo see the worst of the first kind on its board: ${command}\n`;
  }

  private forfeit(lineup: number, result: GameResult, seat: SeatResult, isLogShown: boolean): string {
    const { bot, status, turn, error = '', sent } = seat;
    return [
      `${printable(bot)} forfeits seed ${result.seed} on turn ${turn} (${status}): ${printableLines(error)}\n`,
      sent === undefined ? '' : `  it sent: ${printable(sent)}\n`,
      isLogShown ? '' : this.stderr(seat),
      seat.stderr?.includes("No module named 'karst'") ? LACKS_KARST_PY : '',
      `  to play it again: ${this.commandFor(result.seed, this.batch.lineups[lineup]!)}\n`,
    ].join('');
  }

  private stderr({ stderr, status }: SeatResult): string {
    if (!stderr) return '';
    if (stderr === this.lastStderr) return '  its stderr ends as above\n';
    this.lastStderr = stderr;
    // A traceback is only of use whole.
    return stderrEnding(stderr, status === 'crash' ? Infinity : STDERR_LINES_SHOWN);
  }

  private commandFor(seed: string, lineup: Lineup): string {
    return runCommand(
      this.batch.setup.game,
      [...this.botFlags(lineup), ...this.where(seed)],
      this.flags,
      '--log',
    );
  }

  private where(seed: string): string[] {
    const { from, turn } = this.flags;
    return from === undefined ? ['-s', seed] : [...flag('--from', from), ...flag('--turn', turn)];
  }

  /** `side` is the seat whose bot is to be the one of `--bot`, where that matters. */
  private botFlags(lineup: Lineup, side?: number): string[] {
    const bots = lineup.map((bot) => this.batch.bots[bot]!);
    const specs = lineup.map((bot) => this.specs[bot]!);
    const params = bots.map((bot) => (bot.kind === 'process' ? printParams(bot.params) : []));
    const given = params.findIndex(({ length }) => length > 0);
    // Params go to every bot that --bot names.
    const hasBare = bots.some(({ kind }, seat) => kind === 'process' && params[seat]!.length === 0);
    const isShared = params.every(({ length }) => length > 0);
    const own = given >= 0 && hasBare ? given : isShared ? undefined : side;
    if (own === undefined) return [...flag('--bot', specs), ...flag('--param', params[given])];
    return [
      '--bot',
      specs[own]!,
      ...flag('--param', params[own]),
      '--seat',
      `${own}`,
      '--vs',
      specs[1 - own]!,
    ];
  }
}

export function interruptedNotice(finished: number, planned: number, unit: string): string {
  const rest = finished > 0 ? 'these results are partial' : 'there are not even partial results';
  return `Interrupted after ${formatNumber(finished)} of ${plural(planned, unit)}, so ${rest}.\n`;
}

export function silenceNotice({ bot, seed, turn, ms, isStarting, stderr }: Silence): string {
  const what = isStarting ? 'is not ready for' : `has not answered on turn ${turn} of`;
  return [
    `${printable(bot)} ${what} seed ${seed} after ${ms / 1000} s, and has no clock. Karst waits; Ctrl-C stops it.\n`,
    '  The usual causes are a missing flush of stdout, an endless loop, or a debugger that is waiting.\n',
    stderr ? stderrEnding(stderr, STDERR_LINES_SHOWN) : '',
  ].join('');
}

function stderrEnding(stderr: string, count: number): string {
  const lines = printableLines(stderr).trimEnd().split('\n').slice(-count);
  return `  its stderr ends:\n${lines.map((line) => `  | ${line}\n`).join('')}`;
}
