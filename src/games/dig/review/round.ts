import { Random } from '../../../core/random.ts';
import type { Gaps } from '../bots/champion/deduce.ts';
import { Detector } from '../bots/champion/detector.ts';
import type { Evidence } from '../bots/champion/evidence.ts';
import { fittingPaths } from '../bots/champion/fitting.ts';
import { probesToFind, viewOf } from '../bots/champion/hasty.ts';
import { Sampler, tunnelOf } from '../bots/champion/sampler.ts';
import { neighboursIn } from '../bots/champion/streets.ts';
import { missedScore } from '../rules.ts';
import type { DetectorView, Dig, Edge, Vertex } from '../schemas.ts';
import { isOnGrid, vertexKey } from '../world/edges.ts';
import { reportsOf, withoutNeedless } from './reports.ts';

const SAMPLES = { count: 400, steps: 400_000 };
/** Tunnels times probes, beyond which no probe is tried for being needless. */
const WORK_OF_THINNING = 100_000;
/** The hasty Detector is at its worst where much is left open, so it thinks harder there, at this much more work. */
const CARE = { effort: 0.1, work: 2 };

/** One round of probing: the tunnels that fit so far, and what a set of probes would come to on them. */
export class Round {
  /** Where they can be listed, all are taken as equally likely. Otherwise some are drawn, as the champion draws them. */
  readonly paths: number[][] | undefined;
  readonly isLast: boolean;
  /** In intersections of the grid, for each game played out. */
  work = 0;
  private readonly tunnels: (() => Edge[])[];

  constructor(
    private readonly options: Dig['options'],
    private readonly view: DetectorView,
    private readonly evidence: Evidence,
    private readonly gaps: Gaps,
  ) {
    const { streets } = evidence;
    const random = new Random(view.round);
    this.isLast = view.round === options.p;
    this.paths = fittingPaths(evidence);
    this.tunnels = this.paths
      ? random.shuffle(this.paths).map((path) => () => streets.tunnelAlong(path))
      : new Sampler(evidence, gaps, random)
          .drawMany(SAMPLES.count, SAMPLES.steps)
          .map((sample) => () => tunnelOf(evidence, sample));
  }

  get canBePlayedOut(): boolean {
    return this.tunnels.length > 0;
  }

  /** Those that cost a probe: a repeated one is free. */
  charged(named: readonly Vertex[]): Vertex[] {
    const known = new Set(this.view.probed.map(vertexKey));
    return named.filter((vertex) => known.size < known.add(vertexKey(vertex)).size);
  }

  /** Less those whose report is certain. */
  telling(probes: readonly Vertex[]): Vertex[] {
    const { paths, gaps, options } = this;
    const { streets } = this.evidence;
    const isInDoubt = (vertex: number): boolean =>
      neighboursIn(gaps.network, vertex).some((next) => !streets.isTerminal(next));
    const onGrid = probes.filter((probe) => isOnGrid(probe, options.n));
    const canThin = paths && paths.length * onGrid.length <= WORK_OF_THINNING;
    return onGrid.filter(
      (probe) =>
        isInDoubt(streets.vertexAt(probe)) && (!canThin || reportsOf(paths, [streets.vertexAt(probe)]) > 1),
    );
  }

  /** Less those that tell nothing which the others do not. */
  thinned(probes: readonly Vertex[]): Vertex[] {
    const { paths } = this;
    const { streets } = this.evidence;
    const telling = this.telling(probes);
    if (!paths || paths.length * telling.length > WORK_OF_THINNING) return telling;
    return withoutNeedless(paths, this.numbersOf(telling)).map((vertex) => streets.pointOf(vertex));
  }

  /** The chance of a wrong guess after these telling probes, in a last round whose tunnels are listed. */
  doubtAfter(probes: readonly Vertex[]): number | undefined {
    const { paths, isLast } = this;
    if (!paths || !(isLast || paths.length === 1)) return undefined;
    return 1 - reportsOf(paths, this.numbersOf(probes)) / paths.length;
  }

  /** The score after these probes, if the tunnel is the one of this number. `areFew` says that good play takes more. */
  score(probes: Vertex[], world: number, areFew: boolean): number {
    const rest = this.rest(probes, world, areFew && !this.isLast);
    return this.isLast ? this.withDoubt(probes.length, rest) : this.view.probed.length + probes.length + rest;
  }

  withDoubt(count: number, doubt: number): number {
    return (1 - doubt) * (this.view.probed.length + count) + doubt * missedScore(this.options);
  }

  private numbersOf(probes: readonly Vertex[]): number[] {
    return probes.map((probe) => this.evidence.streets.vertexAt(probe));
  }

  /** The probes of the later rounds or, after the last, the chance of a wrong guess. */
  private rest(probes: Vertex[], world: number, takesCare: boolean): number {
    const { options, view } = this;
    const tunnel = this.tunnels[world % this.tunnels.length]!();
    const probed = view.probed.filter((probe) => isOnGrid(probe, options.n)).concat(probes);
    const random = new Random(world);
    this.work += this.evidence.streets.size * (takesCare ? CARE.work : 1);
    const effort = takesCare ? CARE.effort : undefined;
    if (!this.isLast)
      return probesToFind(tunnel, probed, view.round + 1, options, random, effort) - probed.length;
    const detector = new Detector(options, random);
    detector.observe(viewOf(tunnel, probed, view.round + 1));
    const { evidence } = detector;
    return evidence.unknownEdges().length === 0 ? 0 : 1 - 1 / (fittingPaths(evidence)?.length ?? Infinity);
  }
}
