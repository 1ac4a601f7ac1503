import type { Played } from '../../arena/executor.ts';
import { findingsOf } from '../../arena/sweep/findings.ts';
import type { SweepListener, SweepPlay } from '../../arena/sweep/play-sweep.ts';
import type { Setting } from '../../arena/sweep/prepare-sweep.ts';
import { plural } from '../../core/text.ts';
import { Progress } from '../../terminal/progress.ts';
import type { Bar } from '../batch-console.ts';
import type { SharedFlags } from '../flags.ts';
import { Diagnostics } from './diagnostics.ts';

const FORFEITS_SHOWN = 10;

/** What goes to stderr during a sweep: the bar, and why settings forfeit. */
export class SweepProgress implements SweepListener, Bar {
  private bar: Progress | undefined;
  private rounds = 0;
  private games = 0;
  private unshown = 0;
  private readonly shown = new Set<string>();

  constructor(
    private readonly play: SweepPlay,
    private readonly flags: SharedFlags,
  ) {}

  onRound(playing: number | null, gamesLeft: number): void {
    this.bar?.stop();
    // The sweep goes on, as a param may matter only now and then, but nobody should wait for it unwarned.
    if (++this.rounds === 2 && playing !== null && findingsOf(this.play).identical)
      this.print(process.stderr, 'So far all settings have had the same results. Ctrl-C stops the sweep.\n');
    const unit =
      playing === null ? 'games; the best two on fresh seeds' : `games at most; ${playing} settings`;
    this.bar = new Progress(this.games + gamesLeft, unit, this.games);
  }

  onSeed(setting: Setting, games: readonly Played[]): void {
    this.games += games.length;
    this.bar!.advance(games.length);
    for (const [leg, game] of games.entries()) {
      if (!game.forfeit) continue;
      const lineup = setting.lineups[leg]!;
      // One of each kind, or the first bad setting would leave no room for the others.
      const kind = `${lineup[game.forfeit.seat]} ${game.forfeit.status}`;
      if (this.shown.has(kind) || this.shown.size === FORFEITS_SHOWN) {
        this.unshown++;
        continue;
      }
      this.shown.add(kind);
      const { batch, specs } = this.play.sweep;
      this.print(
        process.stderr,
        new Diagnostics({ ...batch, lineups: [lineup] }, specs, this.flags).seed([game]),
      );
    }
  }

  print(stream: NodeJS.WriteStream, text: string): void {
    this.bar!.print(stream, text);
  }

  start(): void {
    this.bar?.start();
  }

  stop(): void {
    this.bar?.stop();
  }

  end(): string {
    return this.unshown > 0 ? `${plural(this.unshown, 'more forfeit')} not shown.\n` : '';
  }
}
