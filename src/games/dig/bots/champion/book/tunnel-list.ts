import type { Edge } from '../../../schemas.ts';
import { walkTunnels } from '../../../world/all-tunnels.ts';
import { edgesOfPath, MIRRORS, mirrorOf } from '../../../world/edges.ts';
import { Streets } from '../streets.ts';

/** Some of a list's tunnels, by their numbers, in rising order. */
export type Group = readonly number[];

/** A report has one bit for each of the four edges at a vertex. */
const REPORTS = 16;

/** Every tunnel of a small setting, with what each probe would report on it. */
export class TunnelList {
  readonly paths: number[][] = [];
  readonly streets: Streets;
  readonly all: Group;
  readonly vertices: readonly number[];
  /** By vertex, then by tunnel. */
  private readonly reports: Uint8Array[];
  private readonly counts: Int32Array;
  private numbers: Map<string, number> | undefined;

  constructor(
    readonly n: number,
    k: number,
  ) {
    walkTunnels(n, k, (path) => this.paths.push([...path]));
    this.streets = new Streets(n);
    this.all = [...this.paths.keys()];
    this.vertices = Array.from({ length: (n + 1) ** 2 }, (_, vertex) => vertex);
    this.reports = this.vertices.map(() => new Uint8Array(this.paths.length));
    this.counts = new Int32Array(REPORTS * this.paths.length);
    for (const [tunnel, path] of this.paths.entries()) {
      for (let step = 1; step < path.length; step++) {
        this.reports[path[step - 1]!]![tunnel]! |= wayOf(path[step - 1]!, path[step]!);
        this.reports[path[step]!]![tunnel]! |= wayOf(path[step]!, path[step - 1]!);
      }
    }
  }

  edgesOf(tunnel: number): Edge[] {
    return edgesOfPath(this.paths[tunnel]!.map((vertex) => this.streets.pointOf(vertex)));
  }

  mirrored(vertex: number, mirror: number): number {
    const { streets } = this;
    return streets.vertexAt(mirrorOf(streets.pointOf(vertex), this.n, mirror));
  }

  /** The numbers of a tunnel's four mirror images. Its path begins on the bottom row. */
  imagesOf(path: readonly number[]): number[] {
    this.numbers ??= new Map(this.paths.map((own, tunnel) => [String(own), tunnel]));
    return MIRRORS.map((mirror) => {
      const image = path.map((vertex) => this.mirrored(vertex, mirror));
      return this.numbers!.get(String(mirror & 2 ? image.reverse() : image))!;
    });
  }

  /** Those on which the probes would find just these edges. */
  fitting(group: Group, probes: readonly number[], found: readonly (readonly number[])[]): Group {
    const reports = new Uint8Array(this.vertices.length);
    for (const [from, to] of found) {
      reports[from!]! |= wayOf(from!, to!);
      reports[to!]! |= wayOf(to!, from!);
    }
    return group.filter((tunnel) => probes.every((probe) => this.reports[probe]![tunnel] === reports[probe]));
  }

  /** The vertices at which some of these tunnels differ. */
  telling(group: Group): number[] {
    return this.vertices.filter((vertex) => {
      const reports = this.reports[vertex]!;
      return group.some((tunnel) => reports[tunnel] !== reports[group[0]!]);
    });
  }

  /** Parts a group by what the probes report, in the order of each part's first tunnel. */
  split(group: Group, probes: readonly number[]): Group[] {
    const labels = new Int32Array(group.length);
    for (const probe of probes) this.refine(group, labels, probe);
    const parts: number[][] = [];
    for (let place = 0; place < group.length; place++) {
      if (labels[place] === parts.length) parts.push([]);
      parts[labels[place]!]!.push(group[place]!);
    }
    return parts;
  }

  /** Few probes that tell all these tunnels apart: each leaves the fewest pairs alike, and none is needless. */
  lastProbes(group: Group): number[] {
    const candidates = this.telling(group);
    const labels = new Int32Array(group.length);
    let probes: number[] = [];
    for (let fewest = group.length > 1 ? Infinity : 0; fewest > 0; ) {
      let best = 0;
      for (const vertex of candidates) {
        const pairs = this.pairsAlike(group, labels, vertex);
        if (pairs < fewest) [best, fewest] = [vertex, pairs];
      }
      probes.push(best);
      this.refine(group, labels, best);
    }
    for (const probe of probes.slice(0, -2)) {
      const others = probes.filter((other) => other !== probe);
      if (this.split(group, others).length === group.length) probes = others;
    }
    return probes;
  }

  /** Tunnels that have the same label keep it only if the probe reports the same on them. */
  private refine(group: Group, labels: Int32Array, probe: number): void {
    const [reports, counts] = [this.reports[probe]!, this.counts];
    let used = 0;
    for (let place = 0; place < group.length; place++) {
      const key = REPORTS * labels[place]! + reports[group[place]!]!;
      counts[key] ||= ++used;
      labels[place] = counts[key] - 1;
    }
    counts.fill(0, 0, REPORTS * used);
  }

  private pairsAlike(group: Group, labels: Int32Array, probe: number): number {
    const [reports, counts] = [this.reports[probe]!, this.counts];
    let pairs = 0;
    for (let place = 0; place < group.length; place++) {
      pairs += counts[REPORTS * labels[place]! + reports[group[place]!]!]!++;
    }
    for (let place = 0; place < group.length; place++) {
      counts[REPORTS * labels[place]! + reports[group[place]!]!] = 0;
    }
    return pairs;
  }
}

function wayOf(from: number, to: number): number {
  return (Math.abs(to - from) === 1 ? 1 : 4) * (to > from ? 1 : 2);
}
