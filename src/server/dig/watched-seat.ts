import type { EndMessage, StartMessage, TurnMessage } from '../../core/bot.ts';
import type { Dig } from '../../games/dig/schemas.ts';
import type { Clock } from '../../referee/clock.ts';
import type { Seat } from '../../referee/seat.ts';
import type { ClockReading } from './snapshot.ts';

/** A seat whose clock can be read at any moment, and may have run before the game began. */
export class WatchedSeat implements Seat<Dig> {
  private askedAt: number | undefined;

  constructor(
    private readonly seat: Seat<Dig>,
    private readonly clock: Clock,
    private readonly onAsk: () => void,
  ) {}

  get name(): string {
    return this.seat.name;
  }

  get isTimed(): boolean {
    return this.seat.isTimed;
  }

  get reading(): ClockReading {
    const { leftMs } = this.clock;
    const runMs = this.askedAt === undefined ? 0 : performance.now() - this.askedAt;
    return {
      leftMs: leftMs === null || !this.isTimed ? null : Math.max(0, Math.round(leftMs - runMs)),
      isRunning: this.askedAt !== undefined,
    };
  }

  start(message: StartMessage<Dig>): void | Promise<void> {
    return this.seat.start(message);
  }

  async ask(turn: TurnMessage<Dig>): Promise<unknown> {
    this.askedAt = performance.now();
    this.onAsk();
    try {
      return await this.seat.ask({ ...turn, timeLeftMs: this.isTimed ? this.clock.leftMs : null });
    } finally {
      this.clock.charge(performance.now() - this.askedAt);
      this.askedAt = undefined;
    }
  }

  end(message: EndMessage): void | Promise<void> {
    return this.seat.end(message);
  }
}
