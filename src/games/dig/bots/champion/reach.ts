import type { Network, Streets } from './streets.ts';
import { VertexSet } from './vertex-set.ts';

/** Breadth-first searches for where a tunnel could run. They share their memory, as a plan takes thousands. */
export class Reach {
  /** Vertices visited, as a measure of work. */
  work = 0;
  /** Loose ends, which no path passes through. */
  readonly ends: VertexSet;
  private readonly reached: VertexSet;
  private readonly queue: Int32Array;
  private readonly fromStart: Int32Array;
  private readonly toGoal: Int32Array;

  /** No path passes a vertex that `isProbed`. What the searches find is added to `region`. */
  constructor(
    private readonly streets: Streets,
    private readonly network: Network,
    private readonly isProbed: Uint8Array,
    private readonly region: VertexSet,
  ) {
    this.ends = new VertexSet(streets.size);
    this.reached = new VertexSet(streets.size);
    this.queue = new Int32Array(streets.size);
    this.fromStart = new Int32Array(streets.size);
    this.toGoal = new Int32Array(streets.size);
  }

  /** The shortest way, given that there is one of `length`. */
  distance(start: number, goal: number, length: number): number {
    const { xs, ys, bottom } = this.streets;
    const across = goal < bottom ? Math.abs(xs[start]! - xs[goal]!) : 0;
    if (length === across + Math.abs(ys[start]! - ys[goal]!)) return length;
    this.spread(start, goal, length, true);
    return this.fromStart[goal]!;
  }

  /** Adds all that lies on a way of at most `longest`. */
  addBetween(start: number, goal: number, longest: number): void {
    const { queue, fromStart, toGoal, reached, region } = this;
    const { first, to } = this.network;
    this.spread(start, goal, longest, false);
    reached.delete(goal);
    reached.delete(start);
    region.add(start);
    toGoal[goal] = 0;
    queue[0] = goal;
    let tail = 1;
    for (let head = 0; head < tail; head++) {
      const vertex = queue[head]!;
      const distance = toGoal[vertex]! + 1;
      region.add(vertex);
      for (let arc = first[vertex]!, end = first[vertex + 1]!; arc < end; arc++) {
        const next = to[arc]!;
        if (!reached.has(next) || distance + fromStart[next]! > longest) continue;
        reached.delete(next);
        toGoal[next] = distance;
        queue[tail++] = next;
      }
    }
    this.work += tail;
  }

  /** Adds all within `radius` of the first `count` of `sources`. */
  addAround(sources: Int32Array, count: number, radius: number): void {
    const { queue, reached, region, ends, isProbed } = this;
    const { first, to } = this.network;
    const { bottom } = this.streets;
    reached.clear();
    let tail = 0;
    for (; tail < count; tail++) {
      queue[tail] = sources[tail]!;
      reached.add(sources[tail]!);
    }
    for (let head = 0, layer = 0; layer < radius && head < tail; layer++) {
      for (const layerEnd = tail; head < layerEnd; head++) {
        for (let arc = first[queue[head]!]!, end = first[queue[head]! + 1]!; arc < end; arc++) {
          const next = to[arc]!;
          if (reached.has(next) || isProbed[next] || ends.has(next) || next >= bottom) continue;
          reached.add(next);
          queue[tail++] = next;
        }
      }
    }
    for (let place = 0; place < tail; place++) region.add(queue[place]!);
    this.work += tail;
  }

  /** Out from `start`, as far as the goal might still be reached within `longest`. */
  private spread(start: number, goal: number, longest: number, stopsAtGoal: boolean): void {
    const { queue, fromStart, reached, ends, isProbed } = this;
    const { first, to } = this.network;
    const { xs, ys, bottom } = this.streets;
    const goalX = xs[goal]!;
    const goalY = ys[goal]!;
    const across = goal < bottom ? 1 : 0;
    reached.clear();
    reached.add(start);
    fromStart[start] = 0;
    queue[0] = start;
    let tail = 1;
    for (let head = 0; head < tail && !(stopsAtGoal && reached.has(goal)); head++) {
      const vertex = queue[head]!;
      const distance = fromStart[vertex]! + 1;
      for (let arc = first[vertex]!, end = first[vertex + 1]!; arc < end; arc++) {
        const next = to[arc]!;
        if (reached.has(next) || isProbed[next]) continue;
        if (next !== goal) {
          const beeline = Math.abs(ys[next]! - goalY) + across * Math.abs(xs[next]! - goalX);
          if (ends.has(next) || distance + beeline > longest) continue;
          queue[tail++] = next;
        }
        reached.add(next);
        fromStart[next] = distance;
      }
    }
    this.work += tail;
  }
}
