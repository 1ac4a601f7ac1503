import type { Random } from '../../../../core/random.ts';
import type { Edge } from '../../schemas.ts';
import type { Gaps } from './deduce.ts';
import type { Evidence } from './evidence.ts';
import type { Joining } from './joinings.ts';
import { styleOdds, type WayOfDigging } from './styles.ts';
import { VertexSet } from './vertex-set.ts';

/** A tunnel that fits the reports: the path through each gap, from its lower-numbered end to the other. */
export type Sample = readonly (readonly number[])[];

/** How much less likely a joining is for each further edge that it needs. */
const ODDS_OF_AN_EDGE = 0.6;

export function tunnelOf(evidence: Evidence, sample: Sample): Edge[] {
  const { streets } = evidence;
  return streets.gridEdges([...evidence.dugEdges(), ...sample.flatMap((path) => streets.edgesAlong(path))]);
}

/** Draws tunnels that fit the reports. */
export class Sampler {
  private steps = 0;
  private readonly taken: VertexSet;

  constructor(
    private readonly evidence: Evidence,
    private readonly gaps: Gaps,
    private readonly random: Random,
  ) {
    this.taken = new VertexSet(evidence.streets.size);
  }

  /** In the styles that the reports make likely: `count` of them, or as many as `maxSteps` allow. */
  drawMany(count: number, maxSteps: number): Sample[] {
    const { joinings } = this.gaps;
    const styles = styleOdds(this.evidence);
    const joiningOdds = joinings.map((joining): [Joining, number] => [
      joining,
      ODDS_OF_AN_EDGE ** (joinings[0]!.slack - joining.slack),
    ]);
    const samples: Sample[] = [];
    while (samples.length < count && this.steps < maxSteps && joinings.length > 0) {
      const sample = this.draw(this.random.weighted(styles), this.random.weighted(joiningOdds));
      if (sample) samples.push(sample);
    }
    return samples;
  }

  /** Gives nothing if it digs itself in. */
  draw(way: WayOfDigging, { partners, slack }: Joining): Sample | undefined {
    const { random, taken } = this;
    const { ends, distances } = this.gaps;
    taken.clear();
    for (const end of ends) taken.add(end);
    const legs = partners.flatMap((goal, other) => {
      const start = ends[other]!;
      const shortest = distances[goal]![start]!;
      return start < ends[goal]!
        ? [{ start, goal, shortest, share: (shortest + 1) * (0.3 + random.real()) }]
        : [];
    });
    const direct = legs.reduce((sum, { shortest }) => sum + shortest, 0);
    const detour = Math.min(slack, way.detour(slack, direct, random));
    let shares = legs.reduce((sum, { share }) => sum + share, 0);
    let spent = 0;
    const sample: number[][] = [];
    for (const { start, goal, shortest, share } of random.shuffle(legs)) {
      // Between two points of a grid, a detour takes an even number of edges.
      const unit = this.evidence.streets.isTerminal(ends[goal]!) ? 1 : 2;
      const wish = Math.max(0, unit * Math.floor(((detour - spent) * share) / shares / unit + random.real()));
      const attempt = (extra: number) =>
        this.walk(start, goal, shortest + Math.min(slack - spent, extra), way);
      const path = attempt(wish) ?? attempt(wish + 4);
      if (!path) return undefined;
      sample.push(path);
      spent += path.length - 1 - shortest;
      shares -= share;
    }
    return sample;
  }

  /** A self-avoiding walk of about `length` edges, and no more. It backs out of dead ends. */
  private walk(
    start: number,
    goalEnd: number,
    length: number,
    { inertia, wallward = 1 }: WayOfDigging,
  ): number[] | undefined {
    const { random, taken } = this;
    const { streets } = this.evidence;
    const { first, to } = this.gaps.network;
    const goal = this.gaps.ends[goalEnd]!;
    const toGoal = this.gaps.distances[goalEnd]!;
    const behindStart = this.evidence.dugNeighbours(start)[0]!;
    const path = [start];
    let stumbles = 0;
    for (const lastStep = this.steps + 4 * length + 10; this.steps < lastStep; this.steps++) {
      const vertex = path.at(-1)!;
      const behind = path.at(-2) ?? behindStart;
      const ahead = behind === streets.bottom ? vertex + streets.side : 2 * vertex - behind;
      const left = length - path.length + 1;
      const spare = left - toGoal[vertex]!;
      // Spends the spare edges evenly over what is left of the way.
      const stray = Math.min(0.9, spare / left) / (1 + stumbles / 8);
      let chosen = -1;
      let total = 0;
      for (let arc = first[vertex]!; arc < first[vertex + 1]!; arc++) {
        const next = to[arc]!;
        const waste = toGoal[next]! + 1 - toGoal[vertex]!;
        if (waste > spare || (taken.has(next) && next !== goal)) continue;
        let weight = waste === 0 ? 1 : waste === 1 ? stray : stray * stray;
        if (next === goal && spare > 1) weight *= 0.3;
        else if (next === ahead) weight *= inertia;
        if (waste === 0 && !streets.isTerminal(goal)) {
          // Favours the axis that has further to go, or every walk would end in a straight line.
          const axis = Math.abs(next - vertex) === 1 ? streets.xs : streets.ys;
          weight *= (2 * Math.abs(axis[goal]! - axis[vertex]!) + spare + 0.6) / (left + 0.6);
        }
        if (streets.xs[next]! % streets.n === 0 && !streets.isTerminal(next)) weight *= wallward;
        total += weight;
        if (random.real() * total < weight) chosen = next;
      }
      if (chosen === goal) {
        this.steps++;
        return [...path, goal];
      }
      if (chosen < 0) this.retreat(path, Math.max(1, path.length - 1 - random.int(2 * ++stumbles)));
      else {
        path.push(chosen);
        taken.add(chosen);
      }
    }
    this.retreat(path, 1);
    return undefined;
  }

  private retreat(path: number[], length: number): void {
    while (path.length > length) this.taken.delete(path.pop()!);
  }
}
