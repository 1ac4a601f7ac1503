import type { Edge, Vertex } from '../schemas.ts';

export function vertexKey([x, y]: Vertex): string {
  return `${x},${y}`;
}

export function isOnGrid([x, y]: Vertex, n: number): boolean {
  return x >= 0 && x <= n && y >= 0 && y <= n;
}

export function isOneBlock([from, to]: Edge): boolean {
  return Math.abs(from[0] - to[0]) + Math.abs(from[1] - to[1]) === 1;
}

/** To the north, east, south and west, on the grid or off it. */
export function verticesAround([x, y]: Vertex): Vertex[] {
  return [
    [x, y + 1],
    [x + 1, y],
    [x, y - 1],
    [x - 1, y],
  ];
}

/** Every intersection, row by row from y = 0. */
export function allVertices(n: number): Vertex[] {
  return Array.from({ length: (n + 1) ** 2 }, (_, index) => [index % (n + 1), Math.floor(index / (n + 1))]);
}

/** Mirror 1 swaps left and right, 2 top and bottom, and 3 both. */
export const MIRRORS = [0, 1, 2, 3] as const;

export function mirrorOf([x, y]: Vertex, n: number, mirror: number): Vertex {
  return [mirror & 1 ? n - x : x, mirror & 2 ? n - y : y];
}

function compareVertices(a: Vertex, b: Vertex): number {
  return a[1] - b[1] || a[0] - b[0];
}

function lowerEndFirst(edge: Edge): Edge {
  return compareVertices(edge[0], edge[1]) <= 0 ? edge : [edge[1], edge[0]];
}

/** The same either way round. */
export function edgeKey(edge: Edge): string {
  return lowerEndFirst(edge).map(vertexKey).join(' ');
}

/** The edges in an order and orientation that tell nothing of how they were listed. */
export function sortedEdges(edges: readonly Edge[]): Edge[] {
  return edges.map(lowerEndFirst).sort((a, b) => compareVertices(a[0], b[0]) || compareVertices(a[1], b[1]));
}

export function sameEdges(a: readonly Edge[], b: readonly Edge[]): boolean {
  const [first, second] = [new Set(a.map(edgeKey)), new Set(b.map(edgeKey))];
  return first.size === second.size && [...first].every((key) => second.has(key));
}

export function edgesOfPath(path: readonly Vertex[]): Edge[] {
  return path.slice(1).map((vertex, index) => [path[index]!, vertex]);
}

/** The edges at each vertex, by its key. */
export function edgesByVertex(edges: readonly Edge[]): Map<string, Edge[]> {
  const byVertex = new Map<string, Edge[]>();
  for (const edge of edges) {
    for (const key of edge.map(vertexKey)) {
      if (!byVertex.get(key)?.push(edge)) byVertex.set(key, [edge]);
    }
  }
  return byVertex;
}

/** The edges that touch `probes`, each once: by probe, and then in their own order. */
export function edgesTouching(byVertex: ReadonlyMap<string, Edge[]>, probes: readonly Vertex[]): Edge[] {
  return [...new Set(probes.flatMap((probe) => byVertex.get(vertexKey(probe)) ?? []))];
}
