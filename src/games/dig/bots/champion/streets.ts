import type { Edge, Vertex } from '../../schemas.ts';

/** Some of the streets, by vertex: those of `v` are the arcs from `first[v]` up to `first[v + 1]`. */
export interface Network {
  readonly first: Int32Array;
  readonly to: Int32Array;
  readonly edge: Int32Array;
}

/**
 * The grid with its vertices and edges numbered. Two more vertices, the terminals, are joined to all of the
 * bottom row and all of the top row. That makes every tunnel a path from one to the other, two edges longer.
 */
export class Streets {
  readonly side: number;
  readonly bottom: number;
  readonly top: number;
  readonly size: number;
  readonly xs: Int32Array;
  readonly ys: Int32Array;
  /** The two ends of each edge. */
  readonly tails: number[] = [];
  readonly heads: number[] = [];
  readonly all: Network;

  constructor(readonly n: number) {
    this.side = n + 1;
    this.bottom = this.side ** 2;
    this.top = this.bottom + 1;
    this.size = this.top + 1;
    this.xs = Int32Array.from({ length: this.size }, (_, vertex) => vertex % this.side);
    this.ys = Int32Array.from({ length: this.size }, (_, vertex) => Math.floor(vertex / this.side));
    this.ys.set([-1, n + 1], this.bottom);
    const join = (tail: number, head: number): void => {
      this.tails.push(tail);
      this.heads.push(head);
    };
    for (let vertex = 0; vertex < this.bottom; vertex++) {
      if (this.ys[vertex] === 0) join(vertex, this.bottom);
      if (this.xs[vertex]! < n) join(vertex, vertex + 1);
      join(vertex, this.ys[vertex]! < n ? vertex + this.side : this.top);
    }
    this.all = this.network(() => true);
  }

  isTerminal(vertex: number): boolean {
    return vertex >= this.bottom;
  }

  vertexAt([x, y]: Vertex): number {
    return y * this.side + x;
  }

  pointOf(vertex: number): Vertex {
    return [this.xs[vertex]!, this.ys[vertex]!];
  }

  edgeBetween(from: number, to: number): number {
    return this.all.edge[this.all.to.indexOf(to, this.all.first[from])]!;
  }

  edgesAlong(path: readonly number[]): number[] {
    return path.slice(1).map((vertex, index) => this.edgeBetween(path[index]!, vertex));
  }

  /** As the rules know them, so without those to the terminals. */
  gridEdges(edges: readonly number[]): Edge[] {
    return edges
      .filter((edge) => !this.isTerminal(this.heads[edge]!))
      .map((edge) => [this.pointOf(this.tails[edge]!), this.pointOf(this.heads[edge]!)]);
  }

  tunnelAlong(path: readonly number[]): Edge[] {
    return this.gridEdges(this.edgesAlong(path));
  }

  network(includes: (edge: number) => boolean): Network {
    const { tails, heads } = this;
    const edges = [...tails.keys()].filter(includes);
    const first = new Int32Array(this.size + 1);
    for (const edge of edges) {
      first[tails[edge]!]!++;
      first[heads[edge]!]!++;
    }
    for (let vertex = 1; vertex <= this.size; vertex++) first[vertex]! += first[vertex - 1]!;
    const network = { first, to: new Int32Array(2 * edges.length), edge: new Int32Array(2 * edges.length) };
    const addArc = (from: number, to: number, edge: number): void => {
      const arc = --first[from]!;
      network.to[arc] = to;
      network.edge[arc] = edge;
    };
    for (const edge of edges) {
      addArc(tails[edge]!, heads[edge]!, edge);
      addArc(heads[edge]!, tails[edge]!, edge);
    }
    return network;
  }
}

export function degreeIn({ first }: Network, vertex: number): number {
  return first[vertex + 1]! - first[vertex]!;
}

export function neighboursIn({ first, to }: Network, vertex: number): Int32Array {
  return to.subarray(first[vertex], first[vertex + 1]);
}
