import type { Lineup, PlayedGame } from '../../arena/batch/plan.ts';
import { plural, printable, printableLines } from '../../core/text.ts';
import type { SeatResult } from '../../referee/results.ts';
import { karstCommand } from '../../terminal/shell.ts';
import type { BatchFlags } from '../batch-flags.ts';

/** A bot that fails on every seed would otherwise bury the results. */
const FORFEITS_SHOWN = 20;
const STDERR_LINES_SHOWN = 20;

/** What goes to stderr during a batch: why a bot forfeited, and what it logged. */
export class Diagnostics {
  private forfeits = 0;
  private lastStderr: string | undefined;

  /** `specs` are the plan's bots as they were typed. */
  constructor(
    private readonly gameId: string,
    private readonly specs: readonly string[],
    private readonly lineups: readonly Lineup[],
    private readonly flags: BatchFlags,
  ) {}

  game(played: PlayedGame): string {
    const { result, logs = [] } = played;
    const logged = logs.map(({ turn, seat, text }) =>
      prefixed(`[${printable(result.seats[seat]!.bot)}, seed ${result.seed}, turn ${turn}] `, text),
    );
    const forfeit = result.seats.find(({ status }) => status !== 'ok');
    const isShown = forfeit && ++this.forfeits <= FORFEITS_SHOWN;
    return logged.join('') + (isShown ? this.forfeit(played, forfeit) : '');
  }

  end(): string {
    const unshown = this.forfeits - FORFEITS_SHOWN;
    return unshown > 0
      ? `${plural(unshown, 'more forfeit')} not shown; \`karst run --json\` has every one.\n`
      : '';
  }

  private forfeit({ lineup, result, logs }: PlayedGame, seat: SeatResult): string {
    const { bot, status, turn, error = '', sent } = seat;
    return [
      `${printable(bot)} forfeits seed ${result.seed} on turn ${turn} (${status}): ${printableLines(error)}\n`,
      sent === undefined ? '' : `  it sent: ${printable(sent)}\n`,
      logs ? '' : this.stderr(seat),
      `  to play it again: ${this.commandFor(result.seed, this.lineups[lineup]!)}\n`,
    ].join('');
  }

  private stderr({ stderr, status }: SeatResult): string {
    if (!stderr) return '';
    if (stderr === this.lastStderr) return '  its stderr ends as above\n';
    this.lastStderr = stderr;
    // A traceback is only of use whole.
    const shown =
      status === 'crash' ? stderr : stderr.trimEnd().split('\n').slice(-STDERR_LINES_SHOWN).join('\n');
    return `  its stderr ends:\n${prefixed('  | ', shown)}`;
  }

  private commandFor(seed: string, lineup: Lineup): string {
    const { set = [], map = [], salt, timeLimit, memoryLimit, sandbox } = this.flags;
    const flag = (name: string, value: string | number | undefined): string[] =>
      value === undefined ? [] : [name, String(value)];
    return karstCommand(
      ...['run', this.gameId, ...lineup.flatMap((bot) => flag('--bot', this.specs[bot])), '-s', seed],
      ...set.flatMap((pair) => flag('--set', pair)),
      ...map.flatMap((path) => flag('--map', path)),
      ...[
        ...flag('--salt', salt),
        ...flag('--time-limit', timeLimit),
        ...flag('--memory-limit', memoryLimit),
      ],
      ...(sandbox ? ['--sandbox', '--log'] : ['--log']),
    );
  }
}

function prefixed(prefix: string, text: string): string {
  const lines = printableLines(text).trimEnd().split('\n');
  return lines.map((line) => `${prefix}${line}\n`).join('');
}
