import type { CpuUse } from './cpu-meter.ts';

/** The time between two looks at a bot. */
export interface Span extends CpuUse {
  /** How much of it was the bot's turn. */
  readonly onTurnMs: number;
  /** How much later than planned Karst came to look. */
  readonly lateMs: number;
  /** How long Karst waited for a core. */
  readonly karstWaitMs: number;
  /** How long the whole machine did. */
  readonly stolenMs: number;
  /** Whether anything passed between Karst and the bot. */
  readonly hasTraded: boolean;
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

  add(span: Span): void {
    const { onTurnMs, cpuMs, earlierWaitMs, isSteady, lateMs, karstWaitMs, hasTraded } = span;
    // No answer lay there, so Karst kept nobody waiting.
    const revokedMs = hasTraded ? 0 : this.onTrustMs;
    const doubtfulMs = this.doubtfulMs + revokedMs;
    const { idleMs, excusedMs } = excuse(span);
    const refundMs = isSteady ? Math.min(doubtfulMs, earlierWaitMs) : 0;
    this.ms += onTurnMs - excusedMs - refundMs + revokedMs;
    this.doubtfulMs = (cpuMs === 0 ? doubtfulMs - refundMs : 0) + idleMs - excusedMs;
    const ifKarstHadACore = excuse({ ...span, karstWaitMs: 0, lateMs: Math.max(0, lateMs - karstWaitMs) });
    this.onTrustMs = hasTraded ? 0 : excusedMs - ifKarstHadACore.excusedMs;
  }
}

/** The time on its turn in which nothing of the bot ran, and how much of that it was kept waiting. */
function excuse(span: Span): { idleMs: number; excusedMs: number } {
  const { onTurnMs, cpuMs, waitMs, earlierWaitMs, isSteady, lateMs, karstWaitMs, stolenMs } = span;
  const wasStopped = lateMs >= STOPPED_MS;
  const idleMs = Math.max(0, onTurnMs - Math.max(cpuMs, wasStopped ? 0 : onTurnMs * LEAST_SHARE));
  // Processes that come and go can take CPU time unseen, and keep the others waiting meanwhile.
  const keptMs = isSteady
    ? waitMs - earlierWaitMs + Math.max(lateMs >= LATE_MS ? lateMs : 0, karstWaitMs + stolenMs)
    : 0;
  return { idleMs, excusedMs: wasStopped ? idleMs : Math.min(idleMs, keptMs) };
}
