import { quote } from '../../core/errors.ts';
import { nextSeed } from '../../core/seeds.ts';
import type { RunSettings } from '../../core/settings.ts';
import { dig } from '../../games/dig/game.ts';
import { DETECTOR, type Dig, TUNNELER } from '../../games/dig/schemas.ts';
import { emptyNotebook } from '../../games/dig/world/notebook.ts';
import { ROLES } from '../../programs/dig-clients/plan.ts';
import { Clock } from '../../referee/clock.ts';
import { Match, type Verdict } from '../../referee/match.ts';
import { playMatch } from '../../referee/play.ts';
import type { Seat } from '../../referee/seat.ts';
import type { Setup } from '../../referee/setup.ts';
import type { Guest, Lobby } from './lobby.ts';
import { Pairings } from './pairings.ts';
import type { ClockReading, Result, Snapshot } from './snapshot.ts';
import { WireDetector, WireTunneler } from './wire-seats.ts';

export interface GameLoopOptions {
  readonly setup: Setup<Dig>;
  /** The first game's seed, which only a bot's choices depend on. */
  readonly seed: bigint;
  readonly settings?: RunSettings;
  /** A bot for the role that the client does not take. */
  opponent?(seed: bigint): Seat<Dig>;
  /** Hears of every change. Each game's last snapshot, and no other, has its result. */
  onChange(snapshot: Snapshot): void;
  /** Hears of clients that come, go or are turned away. */
  onNotice(text: string): void;
}

/** Plays the lobby's guests, one game at a time. */
export class GameLoop {
  private game = 1;
  private seed: bigint;
  private readonly pairings = new Pairings();
  /** By name, so that a Tunneler gains no time by leaving and coming back. */
  private readonly tunnelerClocks = new Map<string, Clock>();

  constructor(
    private readonly lobby: Lobby,
    private readonly options: GameLoopOptions,
  ) {
    this.seed = options.seed;
  }

  /** Ends when the lobby closes. */
  async run(): Promise<void> {
    this.showEmpty();
    for (;;) {
      const guest = await this.lobby.next(this.options.opponent ? undefined : TUNNELER);
      if (!guest) return;
      await this.play(guest);
    }
  }

  private async play(guest: Guest): Promise<void> {
    const { setup, opponent, onChange } = this.options;
    const match = new Match(setup, this.seed);
    const tunneler = guest.seat === TUNNELER ? new WireTunneler(guest, setup.options) : undefined;
    const detector =
      tunneler && opponent ? undefined : new WireDetector(match, this.lobby, tunneler ? undefined : guest);
    const seats = [tunneler, detector].map((player) => player ?? opponent!(this.seed));
    const nameOf = (seat: number): string | null => {
      const { name } = seats[seat]!;
      // A client may have taken the bot's name.
      return opponent && seat !== guest.seat && name === guest.name ? `${name} (bot)` : name || null;
    };
    const clocks = seats.map(({ name, isTimed }, seat) =>
      isTimed ? this.clockFor(seat, name) : new Clock(0, 0),
    );
    const show = (result: Result | null = null): void => {
      const names = seats.map((_, seat) => nameOf(seat));
      onChange({
        game: this.game,
        names,
        truth: match.state.reveal(),
        clocks: clocks.map(readingOf),
        result,
      });
    };

    await playMatch(match, seats, {
      now: () => performance.now(),
      clocks,
      onAsk: show,
      onStep({ action }) {
        if (action.type === 'dig') tunneler?.confirm();
        show();
      },
    });
    if (this.lobby.isClosed) return;
    const verdict = match.outcome!;
    if (tunneler && verdict.forfeit?.seat === TUNNELER && verdict.forfeit.status !== 'timeout') {
      this.options.onNotice(
        `the Tunneler ${quote(guest.name)} ${verdict.forfeit.error}; another may take over`,
      );
      this.showEmpty();
      return;
    }

    // After a Tunneler's forfeit, the game is that of the Detector who was waiting for it.
    if (detector) detector.guest ??= this.lobby.take(DETECTOR);
    const score = verdict.ending === 'missed' ? null : verdict.scores[DETECTOR]!;
    const reason = reasonOf(verdict);
    const pairing = this.pairings.record({ tunneler: nameOf(TUNNELER)!, detector: nameOf(DETECTOR), score });
    show({ ending: verdict.ending, score, reason, match: pairing });
    if (tunneler && verdict.ending === 'no-tunnel') tunneler.dismiss(reason);
    detector?.dismiss({ correct: verdict.ending === 'found', score, reason });
    this.game++;
    this.seed = nextSeed(this.seed);
    this.tunnelerClocks.clear();
  }

  private newClock(seat: number): Clock {
    return new Clock(dig.seats[seat]!.clock, this.options.settings?.timeLimitMs);
  }

  private clockFor(seat: number, name: string): Clock {
    if (seat === DETECTOR) return this.newClock(seat);
    if (!this.tunnelerClocks.has(name)) this.tunnelerClocks.set(name, this.newClock(seat));
    return this.tunnelerClocks.get(name)!;
  }

  private showEmpty(): void {
    const truth = emptyNotebook(this.options.setup.options);
    const clocks = dig.seats.map((_, seat) => readingOf(this.newClock(seat)));
    this.options.onChange({ game: this.game, names: [null, null], truth, clocks, result: null });
  }
}

function readingOf({ leftMs, askedAt }: Clock): ClockReading {
  const runMs = askedAt === undefined ? 0 : performance.now() - askedAt;
  return { leftMs: leftMs && Math.max(0, Math.round(leftMs - runMs)), isRunning: askedAt !== undefined };
}

function reasonOf({ forfeit }: Verdict): string | undefined {
  return forfeit && `the ${ROLES[forfeit.seat]} forfeits: ${forfeit.error}`;
}
