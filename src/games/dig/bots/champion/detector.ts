import { Random } from '../../../../core/random.ts';
import type { DetectorView, Dig, Edge, Vertex } from '../../schemas.ts';
import { deduce, type Gaps } from './deduce.ts';
import { draftRound } from './draft.ts';
import { Evidence } from './evidence.ts';
import { Forecast } from './forecast.ts';
import { lastRound } from './last-round.ts';
import { Polisher } from './polish.ts';
import { ProbeLayouts } from './probe-layouts.ts';
import { Sampler } from './sampler.ts';
import { neighboursIn, Streets } from './streets.ts';

/** In vertices visited, roughly. `middle` is shared by the rounds between the first and the last. */
const WORK = { opening: 3e7, middle: 1.2e7, last: 1e6, deduction: 6e6 };
/** More work than this for each open vertex finds nothing new. */
const WORK_A_VERTEX = 40_000;
const SAMPLES = { opening: 1000, middle: 400 };

/** The first round depends on the options alone, so a batch works it out once. */
const plannedOpenings = new Map<string, readonly number[]>();
const OPENINGS_KEPT = 16;
const FIRST_VIEW: DetectorView = { role: 'detector', round: 1, probed: [], found: [] };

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
    return this.evidence.unknownEdges().length === 0;
  }

  /** Call for every turn that is not decided: the last round's probes rely on all that was ruled out before. */
  observe(view: DetectorView): Gaps {
    this.evidence.learn(view);
    return deduce(this.evidence, WORK.deduction * Math.sqrt(this.effort));
  }

  decide(view: DetectorView): Dig['action'] {
    const gaps = this.observe(view);
    if (view.round > this.options.p) return { type: 'guess', edges: this.guess(gaps) };
    return { type: 'probe', vertices: this.probes(gaps, view.round) };
  }

  /** The first round of several, in its four mirror images. */
  openings(): Vertex[][] {
    const { n, k, p } = this.options;
    const key = String([n, k, p, this.effort]);
    const probes =
      plannedOpenings.get(key) ??
      this.plan(this.observe(FIRST_VIEW), p - 1, SAMPLES.opening, this.effort * WORK.opening, new Random(0));
    if (plannedOpenings.size >= OPENINGS_KEPT) plannedOpenings.clear();
    plannedOpenings.set(key, probes);
    const points = probes.map((vertex) => this.streets.pointOf(vertex));
    return [0, 1, 2, 3].map((flips) =>
      points.map(([x, y]) => [flips & 1 ? n - x : x, flips & 2 ? n - y : y]),
    );
  }

  private probes(gaps: Gaps, round: number): Vertex[] {
    const { streets, random, effort } = this;
    const { p } = this.options;
    // Mirrored by the seed, so that a Tunneler cannot count on it.
    if (round === 1 && p > 1)
      return this.openings()[Number(random.chance(0.5)) + 2 * Number(random.chance(0.5))]!;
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

  /** Gaps are left only where someone else chose the last probes. */
  private guess(gaps: Gaps): Edge[] {
    const { streets, evidence } = this;
    const [paths = []] = new Sampler(evidence, gaps, this.random).drawMany(1, WORK.last);
    return streets.gridEdges([...evidence.dugEdges(), ...paths.flatMap((path) => streets.edgesAlong(path))]);
  }
}
