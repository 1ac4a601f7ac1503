import type { Projection } from '../../server/messages.ts';

type Snapshot = Projection['snapshot'];

/** Long enough for a class to look up and read a result. The shorter time is for when others wait. */
const RESULT_MS = { alone: 8000, inLine: 4000 };
/** Beyond these, quick games are seen only in the table, or the screen would fall ever further behind. */
const MOST_WAITING = 4;

/** Gives each finished game its time on the screen. */
export class ResultQueue {
  private held: Snapshot | undefined;
  private heldSince = -Infinity;
  private waiting: Snapshot[] = [];
  /** The number of the latest game that has been given its place. */
  private latest: number | undefined;

  /** The live game, except that each result stays for a while, and the last until the next game has a player. */
  shown({ snapshot, finished }: Projection, now: number): Snapshot {
    if (this.latest === undefined) {
      // A result from before the page was opened has had its time.
      this.held = finished;
      this.latest = finished?.game ?? 0;
    }
    if (finished && finished.game !== this.latest) {
      this.latest = finished.game;
      this.waiting = [...this.waiting, finished].slice(-MOST_WAITING);
    }
    if (this.waiting.length > 0 && this.leftMs(now) <= 0) {
      this.held = this.waiting.shift();
      this.heldSince = now;
    }
    const isIdle = snapshot.names.every((name) => name === null);
    return ((this.leftMs(now) > 0 || isIdle) && this.held) || snapshot;
  }

  /** How much longer the result that is shown stays. */
  leftMs(now: number): number {
    return this.heldSince + RESULT_MS[this.waiting.length > 0 ? 'inLine' : 'alone'] - now;
  }
}
