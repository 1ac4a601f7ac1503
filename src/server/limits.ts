import { KIB, LIMITS } from '../core/limits.ts';
import { BEAT_MS } from './messages.ts';

interface Rate {
  readonly perSecond: number;
  readonly burst: number;
}

export const SERVER_LIMITS = {
  connections: 10_000,
  rooms: 2_000,
  spectators: 200,
  socketsInASeat: 4,
  /** An address may be a whole school. Loopback has no such limits, as it may be a proxy for everyone. */
  roomsOfAnAddress: 200,
  socketsOfAnAddress: 1_000,
  arrivalsOfAnAddress: { perSecond: 20, burst: 400 },
  requestBytes: 4 * KIB,
  frameBytes: LIMITS.lineBytes,
  frames: { perSecond: 40, burst: 120 },
  bytes: { perSecond: 256 * KIB, burst: 2 * LIMITS.lineBytes },
  /** What may wait to be sent to a socket that does not read. */
  unsentBytes: LIMITS.lineBytes,
  /** One game's actions, as JSON. */
  recordBytes: 512 * KIB,
  /** In a course. A request that opens a file of games counts as five. */
  requestsOfALink: { perSecond: 30, burst: 300 },
  uploadsOfALink: { perSecond: 0.1, burst: 20 },
  uploadsAtOnce: 5,
  uploadBytesInHand: 512 * 1024 * KIB,
  idleMs: 60 * 60_000,
  /** How long a room waits on the disk while its server is down. */
  keptMs: 7 * 24 * 60 * 60_000,
  beatMs: BEAT_MS,
};

export type ServerLimits = Readonly<typeof SERVER_LIMITS>;

/** A token bucket. */
export class Allowance {
  private left: number;
  private at = performance.now();

  constructor(private readonly rate: Rate) {
    this.left = rate.burst;
  }

  get isWhole(): boolean {
    return this.refill() === this.rate.burst;
  }

  take(amount = 1): boolean {
    if (this.refill() < amount) return false;
    this.left -= amount;
    return true;
  }

  private refill(): number {
    const now = performance.now();
    this.left = Math.min(this.rate.burst, this.left + ((now - this.at) / 1000) * this.rate.perSecond);
    this.at = now;
    return this.left;
  }
}
