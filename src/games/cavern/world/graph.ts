import FlatQueue from 'flatqueue';

export const NONE = -1;

/** Nodes are 0 to size - 1. The arcs out of a node run from `firstArc[node]` up to `firstArc[node + 1]`. */
export interface Graph {
  readonly size: number;
  readonly firstArc: Int32Array;
  readonly head: Int32Array;
  readonly weight: Float64Array;
}

export interface Arc {
  readonly from: number;
  readonly to: number;
  readonly weight: number;
}

export function graphOf(size: number, arcs: readonly Arc[]): Graph {
  const firstArc = new Int32Array(size + 1);
  for (const { from } of arcs) firstArc[from + 1]!++;
  for (let node = 0; node < size; node++) firstArc[node + 1]! += firstArc[node]!;
  const free = firstArc.slice();
  const head = new Int32Array(arcs.length);
  const weight = new Float64Array(arcs.length);
  for (const arc of arcs) {
    const slot = free[arc.from]!++;
    head[slot] = arc.to;
    weight[slot] = arc.weight;
  }
  return { size, firstArc, head, weight };
}

export function arcsOf({ size, firstArc, head, weight }: Graph): Arc[] {
  const arcs: Arc[] = [];
  for (let from = 0; from < size; from++) {
    for (let arc = firstArc[from]!; arc < firstArc[from + 1]!; arc++) {
      arcs.push({ from, to: head[arc]!, weight: weight[arc]! });
    }
  }
  return arcs;
}

export function reversed(graph: Graph): Graph {
  const arcs = arcsOf(graph).map(({ from, to, weight }) => ({ from: to, to: from, weight }));
  return graphOf(graph.size, arcs);
}

export function weightBetween({ firstArc, head, weight }: Graph, from: number, to: number): number {
  return weight[head.indexOf(to, firstArc[from])]!;
}

/** Whether a search goes on through the node that it has just settled, goes round it, or ends there. */
type Visit = (node: number, cost: number) => 'through' | 'round' | 'stop';

/** Dijkstra's search. A run costs only as much as it looks at, so many short ones suit a large graph. */
export class PathSearch {
  /** Infinity where the latest run did not get. */
  readonly cost: Float64Array;
  readonly previous: Int32Array;
  /** What the latest run took, in the units of Effort. */
  work = 0;
  private readonly queue = new FlatQueue<number>();
  private readonly touched: number[] = [];

  constructor(private readonly graph: Graph) {
    this.cost = new Float64Array(graph.size).fill(Infinity);
    this.previous = new Int32Array(graph.size).fill(NONE);
  }

  static from(graph: Graph, source: number): PathSearch {
    const search = new PathSearch(graph);
    search.run(source);
    return search;
  }

  /** Gives the node at which `visit` stopped it, or NONE. */
  run(source: number, visit?: Visit): number {
    const { cost, queue, touched } = this;
    const { firstArc, head, weight } = this.graph;
    for (const node of touched) cost[node] = Infinity;
    touched.length = 0;
    queue.clear();
    this.work = 0;
    this.reach(source, NONE, 0);
    while (queue.length > 0) {
      const spent = queue.peekValue()!;
      const node = queue.pop()!;
      if (spent > cost[node]!) continue;
      const verdict = visit?.(node, spent);
      if (verdict === 'stop') return node;
      if (verdict === 'round') continue;
      for (let arc = firstArc[node]!; arc < firstArc[node + 1]!; arc++) {
        this.work++;
        const total = spent + weight[arc]!;
        if (total < cost[head[arc]!]!) this.reach(head[arc]!, node, total);
      }
    }
    return NONE;
  }

  /** Searches no further than it must to settle `target`. */
  runTo(source: number, target: number): void {
    this.run(source, (node) => (node === target ? 'stop' : 'through'));
  }

  /** The nodes after the source, up to `node`. */
  pathTo(node: number): number[] {
    const path: number[] = [];
    for (let at = node; this.previous[at] !== NONE; at = this.previous[at]!) path.push(at);
    return path.reverse();
  }

  private reach(node: number, from: number, total: number): void {
    if (this.cost[node] === Infinity) this.touched.push(node);
    this.cost[node] = total;
    this.previous[node] = from;
    this.queue.push(node, total);
    this.work += 4;
  }
}
