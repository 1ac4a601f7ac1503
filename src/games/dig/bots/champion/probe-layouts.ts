import type { Random } from '../../../../core/random.ts';
import { latticePattern, type Pattern } from './lattice.ts';
import type { Sample } from './sampler.ts';
import { degreeIn, type Network, neighboursIn, type Streets } from './streets.ts';

/** Of the lattices that are tried, from dense to sparse. */
const PERIODS = [2, 3, 3, 5, 5, 8, 8, 10, 13, 15, 18, 21];

const SAMPLES_TO_COVER = 200;
const BETWEEN_PATHS = -1;

/** Proposes the probes of a whole round, differently each time. */
export class ProbeLayouts {
  /** In the units of the Forecast's. */
  work = 0;
  /** The vertices that have an unknown edge. */
  readonly open: number[];
  /** The share of the samples that pass each vertex, blurred. */
  private readonly heat: Float64Array;
  /** The paths of some samples, end to end, and the places where each vertex occurs in them. */
  private readonly trail: number[];
  private readonly places: number[][];
  private readonly trailSamples: number;

  constructor(
    private readonly streets: Streets,
    network: Network,
    samples: readonly Sample[],
    private readonly random: Random,
  ) {
    this.open = [...streets.xs.keys()].filter(
      (vertex) => !streets.isTerminal(vertex) && degreeIn(network, vertex) > 0,
    );
    this.trailSamples = Math.min(SAMPLES_TO_COVER, samples.length);
    this.trail = samples
      .slice(0, SAMPLES_TO_COVER)
      .flatMap((paths) => paths.flatMap((path) => [...path, BETWEEN_PATHS]));
    this.places = Array.from({ length: streets.size }, () => []);
    for (const [place, vertex] of this.trail.entries())
      if (vertex !== BETWEEN_PATHS) this.places[vertex]!.push(place);

    const passes = new Float64Array(streets.size);
    for (const paths of samples) for (const path of paths) for (const vertex of path) passes[vertex]!++;
    passes.fill(0, streets.bottom);
    this.heat = passes.map((own, vertex) => {
      const around = neighboursIn(network, vertex).reduce((sum, next) => sum + passes[next]!, 0);
      return (own / 2 + around / 8) / samples.length;
    });
  }

  /** Either the likeliest spots, of which it takes at most `most`, or a pattern cut to the likely region. */
  propose(most: number): number[] {
    const { random, heat } = this;
    const { xs, ys } = this.streets;
    if (random.chance(0.5)) return this.likeliest(most);
    const pattern = random.chance(0.7) ? this.fences() : latticePattern(random.pick(PERIODS), random);
    const coldest = random.chance(0.25) ? 0 : 0.3 * random.real() ** 2;
    this.work += this.open.length;
    return this.open.filter((vertex) => heat[vertex]! >= coldest && pattern(xs[vertex]!, ys[vertex]!));
  }

  /** Greedily, the vertices that hit the most samples where no earlier one has hit them close by. */
  private likeliest(most: number): number[] {
    const { random, trail, places, open } = this;
    const closeBy = 1 + Math.floor((this.streets.n / 2) * random.real() ** 3);
    const leastHits = this.trailSamples * (0.03 + 0.5 * random.real() ** 2);
    const isCovered = new Uint8Array(trail.length);
    const hits = places.map(({ length }) => length);
    const probes: number[] = [];
    this.work += hits.length / 8;
    while (probes.length < most) {
      let best = open[0]!;
      for (const vertex of open) if (hits[vertex]! > hits[best]!) best = vertex;
      this.work += open.length / 8;
      if (probes.length > 0 && hits[best]! < leastHits) break;
      probes.push(best);
      for (const place of places[best]!) {
        for (let step = -1; step <= 1; step += 2) {
          for (
            let at = place;
            at >= 0 && Math.abs(at - place) <= closeBy && trail[at] !== BETWEEN_PATHS;
            at += step
          ) {
            if (!isCovered[at]) hits[trail[at]!]!--;
            isCovered[at] = 1;
            this.work += 0.25;
          }
        }
      }
    }
    return probes;
  }

  /** Zigzags from side to side. Diagonal steps stop a tunnel as well as level ones, and show more of it. */
  private fences(): Pattern {
    const { random } = this;
    const { side } = this.streets;
    const count = 1 + Math.floor((side / 3) * random.real() ** 2);
    const spacing = side / (count + 0.8 * (random.real() - 0.4));
    const centre = (side - 1) / 2 + (random.chance(0.5) ? 0 : (random.real() - 0.5) * spacing);
    const height = random.chance(0.4) ? 1 : random.between(1, Math.ceil(Math.min(spacing, side / 2)));
    const [phase, shift] = [random.int(2 * height), random.chance(0.5) ? height : 0];
    const rowsByColumn = Array.from({ length: side }, (_, x) =>
      Array.from({ length: count }, (_, fence) => {
        const wave = Math.abs(((x + phase + fence * shift) % (2 * height)) - height);
        return Math.round(centre + (fence - (count - 1) / 2) * spacing - height / 2) + wave;
      }),
    );
    return (x, y) => rowsByColumn[x]!.includes(y);
  }
}
