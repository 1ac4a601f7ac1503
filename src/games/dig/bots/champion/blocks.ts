import type { Network } from './streets.ts';
import { VertexSet } from './vertex-set.ts';

/** A block's vertices, less the one it is entered by, are `BlockSearch.stack` from `from` up to `to`. */
type BlockVisitor = (cycles: number, from: number, to: number) => void;

/**
 * Finds the blocks (biconnected components) of a region that lie between a root and some goal. A simple path
 * cannot visit any other, as it would have to leave by the vertex that it came in by.
 */
export class BlockSearch {
  readonly region: VertexSet;
  readonly goals: VertexSet;
  readonly stack: Int32Array;
  private readonly seen: VertexSet;
  private readonly trail: Int32Array;
  private readonly nextArc: Int32Array;
  private readonly order: Int32Array;
  private readonly low: Int32Array;
  private readonly edgesUp: Int32Array;
  private readonly leadsToGoal: Uint8Array;

  constructor(private readonly network: Network) {
    const size = network.first.length;
    this.region = new VertexSet(size);
    this.goals = new VertexSet(size);
    this.seen = new VertexSet(size);
    this.stack = new Int32Array(size);
    this.trail = new Int32Array(size);
    this.nextArc = new Int32Array(size);
    this.order = new Int32Array(size);
    this.low = new Int32Array(size);
    this.edgesUp = new Int32Array(size);
    this.leadsToGoal = new Uint8Array(size);
  }

  clear(): void {
    this.region.clear();
    this.goals.clear();
    this.seen.clear();
  }

  /** Hopcroft and Tarjan's search, without recursion. Does nothing from a root that it has met already. */
  from(root: number, visit: BlockVisitor): void {
    const { region, seen, stack, trail, nextArc, order, low, edgesUp, leadsToGoal } = this;
    const { first, to } = this.network;
    if (seen.has(root)) return;
    let height = 0;
    let depth = -1;
    let entering = root;
    for (;;) {
      if (entering >= 0) {
        seen.add(entering);
        // The height of the stack orders a vertex and its ancestors as well as a counter would.
        order[entering] = low[entering] = height;
        stack[height++] = trail[++depth] = entering;
        nextArc[entering] = first[entering]!;
        edgesUp[entering] = 0;
        leadsToGoal[entering] = this.goals.has(entering) ? 1 : 0;
        entering = -1;
      }
      const vertex = trail[depth]!;
      let arc = nextArc[vertex]!;
      for (const end = first[vertex + 1]!; arc < end && entering < 0; arc++) {
        const other = to[arc]!;
        if (!region.has(other)) continue;
        if (!seen.has(other)) entering = other;
        else if (order[other]! < order[vertex]!) {
          edgesUp[vertex]!++;
          if (order[other]! < low[vertex]!) low[vertex] = order[other]!;
        }
      }
      nextArc[vertex] = arc;
      if (entering >= 0) continue;
      if (depth === 0) return;
      const parent = trail[--depth]!;
      leadsToGoal[parent]! |= leadsToGoal[vertex]!;
      if (low[vertex]! < low[parent]!) low[parent] = low[vertex]!;
      if (low[vertex]! < order[parent]!) continue;
      if (leadsToGoal[vertex]) this.report(order[vertex]!, height, visit);
      height = order[vertex]!;
    }
  }

  private report(from: number, to: number, visit: BlockVisitor): void {
    let cycles = 0;
    for (let place = from; place < to; place++) cycles += this.edgesUp[this.stack[place]!]! - 1;
    visit(cycles, from, to);
  }
}
