import type { DetectorView } from '../../schemas.ts';
import { isOnGrid } from '../../world/edges.ts';
import type { Network, Streets } from './streets.ts';

const UNKNOWN = 0;
const DUG = 1;
const SOLID = 2;

/** The two loose ends of a known stretch of tunnel. */
type Piece = readonly [number, number];

/**
 * What is certain about each edge. The terminals count as joined by a dug edge, which closes the tunnel into a
 * ring: every vertex then has two dug edges or none.
 */
export class Evidence {
  private readonly states: Uint8Array;
  /** How many more edges the tunnel can have. */
  budget: number;

  constructor(
    readonly streets: Streets,
    k: number,
  ) {
    this.states = new Uint8Array(streets.tails.length);
    this.budget = Math.min(k + 2, streets.size - 1);
  }

  learn({ probed, found }: DetectorView): void {
    const { streets } = this;
    const { first, to, edge } = streets.all;
    for (const [from, onto] of found) {
      this.settle(streets.edgeBetween(streets.vertexAt(from), streets.vertexAt(onto)), DUG);
    }
    for (const point of probed) {
      if (!isOnGrid(point, streets.n)) continue;
      const vertex = streets.vertexAt(point);
      for (let arc = first[vertex]!; arc < first[vertex + 1]!; arc++) {
        if (!streets.isTerminal(to[arc]!)) this.settle(edge[arc]!, SOLID);
      }
    }
    this.propagate();
  }

  ruleOut(edges: readonly number[]): void {
    for (const edge of edges) this.settle(edge, SOLID);
    this.propagate();
  }

  unknownEdges(): number[] {
    return this.edgesIn(UNKNOWN);
  }

  dugEdges(): number[] {
    return this.edgesIn(DUG);
  }

  unknown(): Network {
    return this.streets.network((edge) => this.states[edge] === UNKNOWN);
  }

  /** Where the dug edges of `vertex` lead. */
  dugNeighbours(vertex: number): number[] {
    const { all, bottom, top } = this.streets;
    const neighbours = vertex >= bottom ? [bottom + top - vertex] : [];
    for (let arc = all.first[vertex]!; arc < all.first[vertex + 1]!; arc++) {
      if (this.states[all.edge[arc]!] === DUG) neighbours.push(all.to[arc]!);
    }
    return neighbours;
  }

  /** None once the whole tunnel is known. */
  pieces(): Piece[] {
    const pieces: Piece[] = [];
    for (let start = 0; start < this.streets.size; start++) {
      let ahead = this.dugNeighbours(start);
      if (ahead.length !== 1) continue;
      let end = start;
      while (ahead.length > 0) {
        const behind = end;
        end = ahead[0]!;
        ahead = this.dugNeighbours(end).filter((vertex) => vertex !== behind);
      }
      if (start < end) pieces.push([start, end]);
    }
    return pieces;
  }

  private edgesIn(state: number): number[] {
    return [...this.states.keys()].filter((edge) => this.states[edge] === state);
  }

  private settle(edge: number, state: number): void {
    if (this.states[edge] !== UNKNOWN) return;
    this.states[edge] = state;
    if (state === DUG) this.budget--;
  }

  /** A vertex's last unknown edge follows from the others, so this settles any forest of unknown edges. */
  private propagate(): void {
    const { first, to, edge } = this.streets.all;
    const pending = Array.from({ length: this.streets.size }, (_, vertex) => vertex);
    for (let vertex = pending.pop(); vertex !== undefined; vertex = pending.pop()) {
      let dug = this.streets.isTerminal(vertex) ? 1 : 0;
      let unknown = 0;
      for (let arc = first[vertex]!; arc < first[vertex + 1]!; arc++) {
        if (this.states[edge[arc]!] === DUG) dug++;
        else if (this.states[edge[arc]!] === UNKNOWN) unknown++;
      }
      // Only made-up reports come to this, and to follow their pieces might never end.
      if (dug > 2) throw new Error('no tunnel fits the reports, as it would have to branch');
      if (dug < 2 && unknown > 1) continue;
      for (let arc = first[vertex]!; arc < first[vertex + 1]!; arc++) {
        if (this.states[edge[arc]!] !== UNKNOWN) continue;
        this.settle(edge[arc]!, dug === 1 ? DUG : SOLID);
        pending.push(to[arc]!);
      }
    }
  }
}
