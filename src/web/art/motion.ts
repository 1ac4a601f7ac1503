import { between, distanceBetween, type Spot } from './brush.ts';

/** A glide covers two thirds of its way in this time. */
const GLIDE_MS = 62;
const CLOSE_ENOUGH = 0.004;

/** What a scene remembers between frames, so that its painter can draw from the present state alone. */
export class Motion {
  /** Whether this frame left anything under way. */
  isBusy = false;
  private now = 0;
  private elapsed = 0;
  private isFirstFrame = true;
  private spots = new Map<string, Spot>();
  private earlierSpots = new Map<string, Spot>();
  private readonly changes = new Map<string, { stamp: unknown; at: number }>();

  constructor(private readonly isStill: () => boolean) {}

  beginFrame(now: number): void {
    this.isFirstFrame = this.now === 0;
    // After a rest, the first frame of a glide must not use up all of it.
    this.elapsed = this.isBusy ? now - this.now : 16;
    this.now = now;
    this.isBusy = false;
    [this.earlierSpots, this.spots] = [this.spots, new Map()];
  }

  readonly glide = (name: string, to: Spot, reach = 4): Spot => {
    const from = this.earlierSpots.get(name) ?? to;
    const gap = distanceBetween(from, to);
    const isMoving = gap > CLOSE_ENOUGH && gap <= reach && !this.isStill();
    const spot = isMoving ? between(from, to, 1 - Math.exp(-this.elapsed / GLIDE_MS)) : to;
    this.isBusy ||= isMoving;
    this.spots.set(name, spot);
    return spot;
  };

  readonly progress = (name: string, stamp: unknown, ms: number): number => {
    let change = this.changes.get(name);
    if (!change || change.stamp !== stamp) {
      change = { stamp, at: this.isFirstFrame || this.isStill() ? -Infinity : this.now };
      this.changes.set(name, change);
    }
    const share = Math.min(1, (this.now - change.at) / ms);
    this.isBusy ||= share < 1;
    return share;
  };
}
