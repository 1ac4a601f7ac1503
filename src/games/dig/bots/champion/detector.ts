import { Random } from '../../../../core/random.ts';
import type { DetectorView, Dig, Edge, Vertex } from '../../schemas.ts';
import { allVertices, mirrorOf } from '../../world/edges.ts';
import { bookFor } from './book/index.ts';
import { deduce, type Gaps } from './deduce.ts';
import { draftRound } from './draft.ts';
import { Evidence } from './evidence.ts';
import { fittingPaths } from './fitting.ts';
import { Forecast } from './forecast.ts';
import { lastRound } from './last-round.ts';
import { latticePattern } from './lattice.ts';
import { Polisher } from './polish.ts';
import { ProbeLayouts } from './probe-layouts.ts';
import { Sampler, tunnelOf } from './sampler.ts';
import { neighboursIn, Streets } from './streets.ts';

/** In vertices visited, roughly. `middle` is shared by the rounds between the first and the last. */
const WORK = { opening: 3e7, middle: 1.2e7, last: 1e6, deduction: 6e6 };
/** More work than this for each open vertex finds nothing new. */
const WORK_A_VERTEX = 40_000;
const SAMPLES = { opening: 1000, middle: 400 };

/**
 * A lattice makes as good a first round as a planned one, and leaves no way round it to be learnt. It has one probe
 * in so many vertices, fewer on a larger grid and with more rounds to come. These figures were fitted to games.
 */
const PERIOD = { aRootOfN: 3.8, byRounds: 0.4, mostRounds: 16, spread: 0.15 };
/** Tunnels shorter than this many times n are nearly straight, and a planned first round finds them for less. */
const LEAST_WINDING = 1.5;

/** A planned first round depends on the options alone, so a batch works it out once. */
const plannedOpenings = new Map<string, readonly number[]>();
const OPENINGS_KEPT = 16;

export class Detector {
  private readonly streets: Streets;
  readonly evidence: Evidence;

  /** An `effort` below 1 plays faster and probes more. It is right all the same. */
  constructor(
    private readonly options: Dig['options'],
    private readonly random: Random,
    private readonly effort = 1,
  ) {
    this.streets = new Streets(options.n);
    this.evidence = new Evidence(this.streets, options.k);
  }

  /** Whether only one tunnel fits the reports so far. */
  get isSure(): boolean {
    return fittingPaths(this.evidence)?.length === 1;
  }

  /** Call for every turn that is not decided: the last round's probes rely on all that was ruled out before. */
  observe(view: DetectorView): Gaps {
    this.evidence.learn(view);
    return deduce(this.evidence, WORK.deduction * Math.sqrt(this.effort));
  }

  decide(view: DetectorView): Dig['action'] {
    const gaps = this.observe(view);
    if (view.round > this.options.p) return { type: 'guess', edges: this.guess(gaps) };
    const vertices = bookFor(this.options)?.probes(view, this.random) ?? this.probes(gaps, view.round);
    return { type: 'probe', vertices };
  }

  /** It differs with the seed, so that a Tunneler cannot count on it. */
  private opening(gaps: Gaps): Vertex[] {
    const { random, effort } = this;
    const { n, k, p } = this.options;
    if (p > 2 && k >= LEAST_WINDING * n) {
      const usual =
        PERIOD.aRootOfN * Math.sqrt(n) * (Math.min(p - 1, PERIOD.mostRounds) / 2) ** PERIOD.byRounds;
      const isProbed = latticePattern(
        Math.round(usual * (1 + PERIOD.spread * (2 * random.real() - 1))),
        random,
      );
      return allVertices(n).filter(([x, y]) => isProbed(x, y));
    }
    const key = String([n, k, p, effort]);
    const probes =
      plannedOpenings.get(key) ??
      this.plan(gaps, p - 1, SAMPLES.opening, effort * WORK.opening, new Random(0));
    if (plannedOpenings.size >= OPENINGS_KEPT) plannedOpenings.clear();
    plannedOpenings.set(key, probes);
    const mirror = Number(random.chance(0.5)) + 2 * Number(random.chance(0.5));
    return probes.map((vertex) => mirrorOf(this.streets.pointOf(vertex), n, mirror));
  }

  private probes(gaps: Gaps, round: number): Vertex[] {
    const { streets, random, effort } = this;
    const { p } = this.options;
    if (round === 1 && p > 1) return this.opening(gaps);
    // A long game is mostly over early, so its first rounds get the most.
    const work = (effort * WORK.middle) / Math.min(p - 2, 3 + round / 2);
    const probes =
      round === p
        ? lastRound(streets, gaps.network, random, effort * WORK.last)
        : this.plan(gaps, p - round, SAMPLES.middle, work, random);
    return probes.map((vertex) => streets.pointOf(vertex));
  }

  /** The probes that cost least together with the forecast for the later rounds. */
  private plan(
    gaps: Gaps,
    laterRounds: number,
    count: number,
    allowed: number,
    random: Random,
  ): readonly number[] {
    const { streets, evidence } = this;
    const work = Math.min(allowed, (this.effort * WORK_A_VERTEX * gaps.network.to.length) / 4);
    const samples = new Sampler(evidence, gaps, random).drawMany(count, work / 20);
    if (samples.length === 0) return this.nearLooseEnds(gaps, random);
    const forecast = new Forecast(streets, gaps.network, evidence.budget, laterRounds);
    const layouts = new ProbeLayouts(streets, gaps.network, samples, random);
    const draft = draftRound(samples, layouts, forecast, work / 2);
    return new Polisher(streets, samples, layouts, forecast, draft, random).polish(work);
  }

  /** For a tunnel too tangled to sample: those of a last round's probes that are likeliest to hit. */
  private nearLooseEnds({ network, ends }: Gaps, random: Random): number[] {
    const near = new Set(ends.flatMap((end) => [end, ...neighboursIn(network, end)]));
    return lastRound(this.streets, network, random, 0).filter((vertex) => near.has(vertex));
  }

  /** Gaps are left where the book or someone else chose the last probes. After the book's, only one tunnel fits. */
  private guess(gaps: Gaps): Edge[] {
    const { evidence } = this;
    const fitting = gaps.ends.length > 0 && fittingPaths(evidence)?.[0];
    if (fitting) return this.streets.tunnelAlong(fitting);
    const [sample = []] = new Sampler(evidence, gaps, this.random).drawMany(1, WORK.last);
    return tunnelOf(evidence, sample);
  }
}
