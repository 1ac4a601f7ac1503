import FlatQueue from 'flatqueue';
import { Random } from '../../../../core/random.ts';
import type { Arc } from '../../world/graph.ts';
import type { Effort } from '../effort.ts';

/**
 * Joins two regions into a new one. Regions are numbered: first one for each edge, then one for each merge.
 * A region's rim is its nodes that also touch an edge outside it, and the start.
 */
export interface Merge {
  readonly left: number;
  readonly right: number;
  readonly rim: readonly number[];
  /** The nodes that were on a rim until now. */
  readonly enclosed: readonly number[];
}

export interface MergePlan {
  readonly merges: readonly Merge[];
  /** About how many rules its circuit will have. */
  readonly size: number;
}

/** The ways in which a walk can cross a rim of so many nodes, in a flat cavern. No wider rim is taken on. */
const CROSSINGS = [1, 2, 6, 24, 112, 568, 3032, 16_768, 95_200];
const MAX_TRIES = 150;
/** One more try is worth it while the tries so far took less work than this many times its size. */
const PLANNING_SHARE = 5;
const WORK_PER_PAIR = 30;

/** An order of merges that keeps the rims short: the best of several greedy tries. */
export function planMerges(edges: readonly Arc[], start: number, effort: Effort): MergePlan | undefined {
  const random = new Random(1);
  let best: MergePlan | undefined;
  let work = 0;
  for (let tries = 0; tries < MAX_TRIES && !effort.isOver; tries++) {
    const planner = new MergePlanner(edges, start, random, effort);
    const plan = planner.plan(best?.size ?? Infinity);
    best = plan ?? best;
    work += planner.work;
    if (best && work > best.size * PLANNING_SHARE) break;
  }
  return best;
}

class MergePlanner {
  work = 0;
  private readonly rims: (readonly number[] | undefined)[] = [];
  private readonly regionsAt: number[][] = [];
  private readonly queue = new FlatQueue<Merge>();
  /** How far this try prefers to swallow large regions, and how much it leaves to chance. */
  private readonly appetite: number;
  private readonly noise: number;

  constructor(
    private readonly edges: readonly Arc[],
    private readonly start: number,
    private readonly random: Random,
    private readonly effort: Effort,
  ) {
    this.appetite = random.real();
    this.noise = 0.1 + random.real();
  }

  /** Undefined unless it finds a plan below `sizeToBeat`. */
  plan(sizeToBeat: number): MergePlan | undefined {
    const { edges, rims, regionsAt, queue, effort } = this;
    for (const { from, to } of edges) this.addRegion([from, to]);
    for (let region = 0; region < edges.length && !effort.isOver; region++) this.offerMerges(region);
    const merges: Merge[] = [];
    let size = 0;
    while (queue.length > 0 && size < sizeToBeat && !effort.isOver) {
      const merge = queue.pop()!;
      const [left, right] = [rims[merge.left], rims[merge.right]];
      if (!left || !right) continue;
      size += (CROSSINGS[left.length]! * CROSSINGS[right.length]!) / 2 ** merge.enclosed.length;
      for (const region of [merge.left, merge.right]) {
        for (const node of rims[region]!) regionsAt[node]!.splice(regionsAt[node]!.indexOf(region), 1);
        rims[region] = undefined;
      }
      merges.push(merge);
      this.offerMerges(this.addRegion(merge.rim));
    }
    return merges.length === edges.length - 1 && size < sizeToBeat ? { merges, size } : undefined;
  }

  private addRegion(rim: readonly number[]): number {
    const region = this.rims.push(rim) - 1;
    for (const node of rim) {
      this.regionsAt[node] ??= [];
      this.regionsAt[node].push(region);
    }
    return region;
  }

  private offerMerges(right: number): void {
    const { rims, regionsAt } = this;
    const rightRim = rims[right]!;
    for (const shared of rightRim) {
      for (const left of regionsAt[shared]!) {
        if (left >= right) break;
        const leftRim = rims[left]!;
        const rim: number[] = [];
        const enclosed: number[] = [];
        const place = (node: number, inside: number): void => {
          (node === this.start || regionsAt[node]!.length > inside ? rim : enclosed).push(node);
        };
        for (const node of leftRim) place(node, rightRim.includes(node) ? 2 : 1);
        for (const node of rightRim) if (!leftRim.includes(node)) place(node, 1);
        this.work += WORK_PER_PAIR;
        this.effort.spend(WORK_PER_PAIR);
        if (rim.length >= CROSSINGS.length) continue;
        const swallowed = this.appetite * Math.max(leftRim.length, rightRim.length);
        this.queue.push(
          { left, right, rim, enclosed },
          rim.length - swallowed + this.noise * this.random.real(),
        );
      }
    }
  }
}
