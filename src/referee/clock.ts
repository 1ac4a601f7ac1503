import type { SeatFacts } from '../core/game.ts';

/** One seat's thinking time. */
export class Clock {
  totalMs = 0;
  /** When the turn that is now being thought about began. */
  askedAt: number | undefined;
  private phaseMs = 0;
  private phase: string | undefined;

  /** `overrideMs` replaces the game's own allowance; 0 is no limit. */
  constructor(
    private readonly allowance: SeatFacts['clock'],
    private readonly overrideMs: number | undefined,
  ) {}

  /** Null where there is no limit. */
  get limitMs(): number | null {
    const { allowance } = this;
    return (
      (this.overrideMs ?? (typeof allowance === 'number' ? allowance : allowance[this.phase ?? ''])) || null
    );
  }

  get leftMs(): number | null {
    const { limitMs } = this;
    return limitMs === null ? null : Math.max(0, Math.ceil(limitMs - this.phaseMs));
  }

  enter(phase: string | undefined): void {
    if (phase === this.phase || typeof this.allowance === 'number') return;
    this.phase = phase;
    this.phaseMs = 0;
  }

  /** Charges the turn that began at `askedAt`: all of it, unless the seat has a better measure. */
  stop(now: number, ms = now - this.askedAt!): void {
    this.askedAt = undefined;
    this.totalMs += ms;
    this.phaseMs = Math.max(0, this.phaseMs + ms);
  }
}
