import type { CpuUse } from './cpu-meter.ts';

/** The time between two looks at a bot. */
interface Span extends CpuUse {
  /** How much of it was the bot's turn. */
  readonly onTurnMs: number;
  /** How much later than planned Karst came to look. */
  readonly lateMs: number;
  /** How long Karst was too busy to listen, or it or the whole machine waited for a core. */
  readonly othersWaitMs: number;
  /** Whether the bot slept all through it, with nothing sent either way. */
  readonly isDormant: boolean;
}

/** To be this late, Karst must have been stopped, and that may have been so for the whole span. */
const STOPPED_MS = 100;
/** No timer is this late by itself, on any system. */
const LATE_MS = 20;
/** A bot can keep itself waiting, by giving up its core again and again. It must run out all the same. */
const LEAST_SHARE = 0.01;

/**
 * Adds up the time that a bot really had: the time on its turn, less that in which it was kept waiting. Time in
 * which any of its threads ran is never taken off, so that it gains nothing by crowding itself.
 */
export class FairTime {
  ms = 0;
  /** The latest time in which nothing of the bot ran. It is charged as sleep, but may yet show as a wait. */
  doubtfulMs = 0;
  /** What the last span was excused only because an answer may have lain unread. */
  private onTrustMs = 0;

  add({ onTurnMs, cpuMs, waitMs, earlierWaitMs, isSteady, lateMs, othersWaitMs, isDormant }: Span): void {
    const wasStopped = lateMs >= STOPPED_MS;
    const idleMs = Math.max(0, onTurnMs - Math.max(cpuMs, wasStopped ? 0 : onTurnMs * LEAST_SHARE));
    // Processes that come and go can take CPU time unseen, and keep the others waiting meanwhile.
    const keptMs = isSteady
      ? waitMs - earlierWaitMs + Math.max(lateMs >= LATE_MS ? lateMs : 0, othersWaitMs)
      : 0;
    const excusedMs = wasStopped ? idleMs : Math.min(idleMs, keptMs);
    const refundMs = isSteady ? Math.min(this.doubtfulMs, earlierWaitMs) : 0;
    // It sleeps on and no answer has come, so nobody kept it waiting.
    const revokedMs = isDormant ? this.onTrustMs : 0;
    this.ms += onTurnMs - excusedMs - refundMs + revokedMs;
    this.doubtfulMs = (cpuMs === 0 ? this.doubtfulMs - refundMs : 0) + idleMs - excusedMs;
    this.onTrustMs = isDormant ? excusedMs : 0;
  }
}
