import type { Dig, Edge, Vertex } from '../schemas.ts';
import { edgeKey, edgesByVertex, isOneBlock, isOnGrid, vertexKey } from './edges.ts';

const named = (vertex: Vertex): string => `(${vertexKey(vertex)})`;

/** Why these edges are no legal tunnel, or undefined if they are one. */
export function tunnelFault(edges: readonly Edge[], { n, k }: Dig['options']): string | undefined {
  if (edges.length === 0) return 'the tunnel has no edges';
  if (edges.length > k) return `the tunnel has ${edges.length} edges, and the limit is ${k}`;
  return edgeFault(edges, n) ?? pathFault(edges, n);
}

function edgeFault(edges: readonly Edge[], n: number): string | undefined {
  const seen = new Set<string>();
  for (const edge of edges) {
    const [from, to] = edge;
    const outside = edge.find((end) => !isOnGrid(end, n));
    if (outside) return `${named(outside)} is off the grid, which runs from 0 to ${n}`;
    const subject = `the edge from ${named(from)} to ${named(to)}`;
    if (!isOneBlock(edge)) return `${subject} is not one block long`;
    if (seen.has(edgeKey(edge))) return `${subject} is there twice`;
    seen.add(edgeKey(edge));
  }
  return undefined;
}

function pathFault(edges: readonly Edge[], n: number): string | undefined {
  const byVertex = edgesByVertex(edges);
  const branch = edges.flat().find((vertex) => byVertex.get(vertexKey(vertex))!.length > 2);
  if (branch) return `the tunnel branches at ${named(branch)}`;
  const [start, end] = looseEnds(edges, byVertex);
  if (!start || !end) return 'the tunnel is a loop';
  if (pathFrom(start, byVertex).length <= edges.length) return 'the tunnel is in more than one piece';
  if (start[1] === 0 && end[1] === n) return undefined;
  return `the tunnel must run from row 0 to row ${n}, but its ends are ${named(start)} and ${named(end)}`;
}

/** The crossings of a tunnel, from the bottom. Of one in pieces, those of the lowest piece. */
export function courseOf(edges: readonly Edge[]): Vertex[] {
  const byVertex = edgesByVertex(edges);
  const [start] = looseEnds(edges, byVertex);
  return start ? pathFrom(start, byVertex) : [];
}

/** The ends and bends among those. */
export function cornersOf(edges: readonly Edge[]): Vertex[] {
  const path = courseOf(edges);
  return path.filter((_, index) => {
    const [before, after] = [path[index - 1], path[index + 1]];
    return !before || !after || (before[0] !== after[0] && before[1] !== after[1]);
  });
}

/** The lowest first. */
export function looseEnds(edges: readonly Edge[], byVertex: ReadonlyMap<string, Edge[]>): Vertex[] {
  return edges
    .flat()
    .filter((vertex) => byVertex.get(vertexKey(vertex))!.length === 1)
    .sort((a, b) => a[1] - b[1]);
}

/** The vertices in order from one end of a path without branches. */
function pathFrom(start: Vertex, byVertex: ReadonlyMap<string, Edge[]>): Vertex[] {
  const path = [start];
  let arrival: Edge | undefined;
  for (;;) {
    const key = vertexKey(path.at(-1)!);
    arrival = byVertex.get(key)?.find((edge) => edge !== arrival);
    if (!arrival) return path;
    path.push(vertexKey(arrival[0]) === key ? arrival[1] : arrival[0]);
  }
}
