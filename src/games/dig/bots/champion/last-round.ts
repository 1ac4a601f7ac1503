import type { Random } from '../../../../core/random.ts';
import { degreeIn, type Network, neighboursIn, type Streets } from './streets.ts';

/**
 * Few probes that leave no cycle among the unknown edges (a feedback vertex set). Two tunnels always differ by
 * cycles, so after these only one tunnel fits the reports.
 */
export function lastRound(streets: Streets, network: Network, random: Random, work: number): number[] {
  const forest = new Forest(network);
  const parts = connectedParts(network);
  const total = parts.flat().length;
  return parts.flatMap((part) =>
    breakCycles(part, streets, forest, random, Math.min(work / total, 30 * part.length)),
  );
}

function connectedParts(network: Network): number[][] {
  const seen = new Uint8Array(network.first.length - 1);
  const parts: number[][] = [];
  for (const start of seen.keys()) {
    if (seen[start] || degreeIn(network, start) === 0) continue;
    const part = [start];
    seen[start] = 1;
    for (const vertex of part) {
      for (const next of neighboursIn(network, vertex)) {
        if (!seen[next]) part.push(next);
        seen[next] = 1;
      }
    }
    parts.push(part);
  }
  return parts;
}

function breakCycles(
  part: number[],
  streets: Streets,
  forest: Forest,
  random: Random,
  tries: number,
): number[] {
  const { xs, ys } = streets;
  const terminals = part.filter((vertex) => streets.isTerminal(vertex));
  const vertices = part.filter((vertex) => !streets.isTerminal(vertex));
  // Every third diagonal is as few as an open field allows.
  const diagonals = [1, 2].flatMap((slope) =>
    [0, 1, 2].map((offset) =>
      vertices.filter((vertex) => (xs[vertex]! + slope * ys[vertex]!) % 3 === offset),
    ),
  );
  const byDegree = vertices.toSorted((a, b) => degreeIn(forest.network, a) - degreeIn(forest.network, b));
  let probes = [...diagonals, byDegree]
    .map((last) => forest.grow(terminals, vertices, last))
    .reduce((best, next) => (next.length < best.length ? next : best));
  let best = probes;

  for (let attempt = 0; attempt < tries && best.length > 1; attempt++) {
    // One more probe near another may make that one needless, and with luck a second.
    const step = random.pick([...neighboursIn(forest.network, random.pick(probes))]);
    const near = random.pick([step, ...neighboursIn(forest.network, step)]);
    const extra = streets.isTerminal(near) || probes.includes(near) ? random.pick(vertices) : near;
    probes = forest.grow(terminals, vertices, [...random.shuffle([...probes]), extra]);
    if (probes.length < best.length) best = probes;
  }
  return best;
}

/** Union-find over the vertices that stay unprobed. */
class Forest {
  /** -1 for a vertex that is not in the forest. */
  private readonly parents: Int32Array;
  private readonly isLate: Uint8Array;
  private readonly roots = new Int32Array(4);

  constructor(readonly network: Network) {
    this.parents = new Int32Array(network.first.length);
    this.isLate = new Uint8Array(network.first.length);
  }

  /** Takes in every vertex that closes no cycle, those in `late` last, and gives the others. */
  grow(terminals: readonly number[], vertices: readonly number[], late: readonly number[]): number[] {
    const left: number[] = [];
    for (const vertex of vertices) this.parents[vertex] = -1;
    for (const terminal of terminals) this.parents[terminal] = terminal;
    for (const vertex of late) this.isLate[vertex] = 1;
    for (const vertex of vertices) if (!this.isLate[vertex] && !this.add(vertex)) left.push(vertex);
    for (const vertex of late) {
      if (this.isLate[vertex] && !this.add(vertex)) left.push(vertex);
      this.isLate[vertex] = 0;
    }
    return left;
  }

  private add(vertex: number): boolean {
    const { parents, roots } = this;
    const { first, to } = this.network;
    let count = 0;
    for (let arc = first[vertex]!; arc < first[vertex + 1]!; arc++) {
      let root = to[arc]!;
      if (parents[root]! < 0) continue;
      for (; parents[root] !== root; root = parents[root]!) parents[root] = parents[parents[root]!]!;
      for (let index = 0; index < count; index++) if (roots[index] === root) return false;
      roots[count++] = root;
    }
    const joint = count > 0 ? roots[0]! : vertex;
    parents[vertex] = joint;
    for (let index = 1; index < count; index++) parents[roots[index]!] = joint;
    return true;
  }
}
